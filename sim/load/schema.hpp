// JSON Schemas for editors, made from the forms that the loader reads with.
#pragma once

#include <string>

namespace spar {

std::string scenario_schema();
std::string rule_set_schema();

}  // namespace spar
