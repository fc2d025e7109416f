// `spar run --game`.
#pragma once

#include "command.hpp"
#include "game/link.hpp"

namespace spar::cli {

Exit play_in_game(const Arguments& arguments, const Scenario& scenario, GameLink& game);

}  // namespace spar::cli
