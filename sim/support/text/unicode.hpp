// UTF-8 text as a terminal and a file system see it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace spar {

bool is_ascii(std::string_view text);

// Removes the first code point from `text` and returns it; -1, and one byte, if that is not valid UTF-8.
std::int32_t take_code_point(std::string_view& text);

void append_code_point(std::string& text, std::int32_t code_point);

// The offset of the first byte that is not valid UTF-8, or npos.
std::size_t find_invalid_utf8(std::string_view text);

// Whether the code point shows as nothing, or as something that it is not: controls, odd spaces, direction marks.
bool is_invisible(std::int32_t code_point);

// The invisible ones that ordinary writing needs: French's no-break space, Persian's non-joiner, Hebrew's direction
// marks. Overrides of direction, which can disguise text, are not among them.
bool belongs_in_names(std::int32_t code_point);

// Removes and returns what a reader sees as the first character: a letter with its accents, or a whole emoji.
std::string_view take_cluster(std::string_view& text);
// Terminal columns.
std::size_t display_width(std::string_view text);

// Equal for two names that a case-insensitive, normalising file system would take for one.
std::string folded(std::string_view text);

std::string ascii_lower(std::string_view text);
std::string_view trimmed(std::string_view text);

}  // namespace spar
