// The one list of paths behind a season's `expect` steps and a career's JSON.
#pragma once

#include "page/visit.hpp"
#include "play/paths.hpp"

namespace spar {

std::vector<Reading> read_career_paths(const Arcade& arcade);
std::vector<std::string> career_paths(const Arcade& arcade);

// `page.columns` and the like, and `page.ID.FIELD` for each element that is there.
std::vector<Reading> read_page_paths(const Visit& visit);

}  // namespace spar
