// JSON Schemas for editors, made from the forms that the loader reads with.
#pragma once

#include <string>

#include "load/description.hpp"

namespace spar {

std::string scenario_schema();
std::string rule_set_schema();

// `settable` are the formats whose paths its `set` can name.
std::string document_schema(Description format, const std::vector<Description>& settable, const std::string& title);

}  // namespace spar
