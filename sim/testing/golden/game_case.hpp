// A suite's scenario, checked against a real game instead of its golden.
#pragma once

#include "game/game_run.hpp"
#include "golden/harness.hpp"

namespace spar {

void check_in_game(const Scenario& scenario, const fs::path& file, const HarnessOptions& options, CaseResult& result);

// A game that ends badly spoils the last scenario that was checked in it.
void finish_game(GameLink& game, std::vector<CaseResult>& results);

}  // namespace spar
