// Strict JSON, as a tree whose values know their places. Of a repeated key the last counts. Both throw InputError.
#pragma once

#include "yaml/node.hpp"

namespace spar {

// `text` is the source's own, or has every character in the same place.
NodePtr parse_json(const SourcePtr& source, std::string_view text);

// `line` is a view into the source's text.
NodePtr parse_json_line(const SourcePtr& source, std::string_view line, int number);

}  // namespace spar
