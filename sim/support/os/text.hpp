// The system's own routines for text.
#pragma once

#include <string>
#include <string_view>

namespace spar::os {

// From UTF-8, or UTF-16 with a byte-order mark. It ends in a NUL at the first byte that cannot be decoded.
std::string to_utf8(std::string_view bytes);

// As a shell matches `*`, `?` and `[a-z]`, except that a slash is like any other character.
bool matches_wildcards(const std::string& pattern, const std::string& text);

}  // namespace spar::os
