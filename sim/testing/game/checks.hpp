// What a game has to show for a scenario's `expect` steps to hold, and when it may show it.
#pragma once

#include "game/link.hpp"
#include "run/tolerance.hpp"

namespace spar {

// One path of one `expect` step.
struct GameCheck {
  const Expectation* expectation = nullptr;
  std::string path;
  std::size_t step = 0;  // Its place in the script.
  Millis at;
  Value model;
  // The game may be read for it at these times, while this many of the script's steps have been played.
  Range<Millis> times;
  Range<std::size_t> steps;
};

// Plays the model. The allowance in time stops at a step that itself changes the path: otherwise, a check before a
// step could hold by what the step did.
std::vector<GameCheck> plan_checks(const Scenario& scenario, Millis within);

// Positions are rounded to whole pixels, as the model's are. No other number is.
bool holds_in_game(const Rules& rules, const Expectation& expectation, const Answer& value, Length within);

}  // namespace spar
