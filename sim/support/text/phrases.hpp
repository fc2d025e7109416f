// Small pieces of English for messages.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace spar {

// "did you mean `cooldown`?" if a known name is close to the typed one, else a list of the known names.
std::string hint_for(std::string_view typed, const std::vector<std::string>& known);

// The known name that is close to the typed one, or an empty string.
std::string closest_name(std::string_view typed, const std::vector<std::string>& known);

// "1 scenario", "1,200 scenarios".
std::string counted(std::int64_t count, std::string_view noun);

std::string with_commas(std::int64_t number);

// Every line, two spaces further in.
std::string indented(std::string_view text);

// Lines of at most `columns`, broken at a space where there is one.
std::vector<std::string> wrapped(std::string_view text, std::size_t columns);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);
std::vector<std::string_view> split(std::string_view text, char separator);

// At most `columns` wide, with an ellipsis if it was wider.
std::string cut_to(std::string_view text, std::size_t columns);

}  // namespace spar
