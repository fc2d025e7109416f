// Results go to standard output; errors and progress go to standard error.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace spar::cli {

void print(std::string_view text);
void print_error(std::string_view text);

// Whether standard error is a terminal on which a line can be drawn again.
bool can_redraw_errors();

// Throws InputError if any output was lost.
void flush_output();

enum class Tone : std::uint8_t { bold = 1, red = 31, green = 32, yellow = 33 };

// Plain unless standard output is a terminal, TERM is not `dumb` and NO_COLOR is unset.
std::string toned(std::string_view text, Tone tone);

// Colours the lines that start with `- ` and `+ `.
std::string toned_diff(std::string_view text);

}  // namespace spar::cli
