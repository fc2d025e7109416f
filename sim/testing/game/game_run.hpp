// Playing one scenario in a real game, with its checks.
#pragma once

#include "game/checks.hpp"

namespace spar {

struct GameFailure {
  Failure failure;  // Its `actual` is the game's value.
  std::string model;
};

struct GameRun {
  std::vector<Answer> events;
  std::int64_t held = 0;
  std::vector<GameFailure> failures;
  // Either of these means that the scenario was not checked.
  std::string unsupported;
  std::vector<std::string> left_out;  // Paths that the game was asked for, and did not give.
  Answer last_values;                 // Of each path, as it was last read.

  [[nodiscard]] bool was_checked() const { return unsupported.empty() && left_out.empty(); }
  [[nodiscard]] std::string why_not_checked() const;
};

// Throws InputError if the game reports an error or breaks the protocol.
GameRun run_in_game(const Scenario& scenario, GameLink& game, Tolerance within);

// Each failure with the game's value beside the model's, and the game's events that led to it.
std::string report_failures(const GameRun& run, std::string_view file);

}  // namespace spar
