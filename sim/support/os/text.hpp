// The system's own routines for text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace spar::os {

// From UTF-8, or UTF-16 with a byte-order mark. It ends in a NUL at the first byte that cannot be decoded.
std::string to_utf8(std::string_view bytes);

// Such as `-1.5e3`, and nothing more. Not every standard library has std::from_chars for a double.
std::optional<double> parse_double(const std::string& text);

// As a shell matches `*`, `?` and `[a-z]`, except that a slash is like any other character.
bool matches_wildcards(const std::string& pattern, const std::string& text);

}  // namespace spar::os
