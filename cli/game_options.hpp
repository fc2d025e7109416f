// The options for checking a real game.
#pragma once

#include "command.hpp"
#include "game/link.hpp"
#include "run/tolerance.hpp"

namespace spar::cli {

Option within_option();
Tolerance tolerance_from(const Arguments& arguments);

std::vector<Option> game_options();
// Null without --game. `model_only` are the command's options that cannot go with it.
std::unique_ptr<GameLink> game_from(const Arguments& arguments, const std::vector<std::string>& model_only);

}  // namespace spar::cli
