// Finding the real cause of broken YAML, which is seldom where the parser gives up.
#pragma once

#include <string>

#include "io/errors.hpp"

namespace spar {

constexpr int kDeepestNesting = 64;

// Throws for what yaml-cpp would misread in silence, or take too long over.
void check_before_parsing(const SourcePtr& source);

// `open_bracket` is the innermost `[` or `{` that was open, if any.
Problem explain_syntax_error(const Place& stopped_at, const std::string& parser_says, const Place& open_bracket);

// For text that the parser takes as the start of another document.
Problem explain_leftover(const Place& starts_at);

Problem nested_too_deeply(Place place);

}  // namespace spar
