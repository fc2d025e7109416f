// `expect_event` steps, checked on the events that a real game has reported.
#pragma once

#include "game/game_run.hpp"

namespace spar {

// Where such a step came in the game's run.
struct EventMark {
  const Step* step = nullptr;
  Millis time;
  std::size_t events_before = 0;
};

// Once the run is over. An event whose `time` is within the allowance of a step may count on either side of it.
void check_event_counts(const Scenario& scenario, std::span<const EventMark> marks, Tolerance within, GameRun& run);

}  // namespace spar
