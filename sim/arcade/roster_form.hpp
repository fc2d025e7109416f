// The keys of a roster.
#pragma once

#include "arcade/roster.hpp"
#include "load/form.hpp"

namespace spar {

constexpr std::size_t kMostContenders = 24;
constexpr std::size_t kMostGames = 12;

void fill_roster(Form& form, Roster& roster);
Description describe_roster_format();

// What a path in the node starts from.
fs::path folder_of(const Node& node);

// Throws BadValue unless the text is one emoji, or one letter.
std::string checked_emoji(std::string_view text);

}  // namespace spar
