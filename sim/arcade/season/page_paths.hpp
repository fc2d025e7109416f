// What a season's `expect` steps can see of the page.
#pragma once

#include "page/visit.hpp"
#include "play/paths.hpp"

namespace spar {

// `page.columns` and the like, and `page.ID.FIELD` for each element that is there.
std::vector<Reading> read_page_paths(const Visit& visit);

}  // namespace spar
