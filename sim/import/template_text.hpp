// Turning a mission's template into plain JSON, with nothing in it run, and every character left in its place.
#pragma once

#include "io/errors.hpp"

namespace spar {

using Warnings = std::vector<Problem>;

// A Ruby tag in a string becomes opaque text, and one that stands for a value becomes null. Of a condition's
// branches, the first is kept. Comments go too. Throws InputError for a tag that is never closed.
std::string plain_json_of(const SourcePtr& source, Warnings& warnings);

}  // namespace spar
