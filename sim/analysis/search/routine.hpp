// What `explore` searches among. A routine times its inputs by the state, so it still makes sense after a change.
#pragma once

#include "search/chooser.hpp"
#include "search/scripts.hpp"

namespace spar {

// One of the inputs that the rule set gives a person.
struct Input {
  Step step;
  bool is_aimed = false;  // At the nearest foe.
  bool retreats = false;  // A walk straight away from it.
};

std::vector<Input> inputs_of(const Stage& stage);

// What a move waits for, before its delay.
SPAR_ENUM(MoveCue, nothing, ready, in_range, impact, foe_attack);

struct Move {
  std::size_t input = 0;
  MoveCue cue = MoveCue::ready;
  Millis delay;
};

// The moves from `loop` on are repeated until the fight ends.
struct Routine {
  std::vector<Move> moves;
  std::size_t loop = 0;
};

constexpr std::size_t kMostMoves = 200;

Routine random_routine(std::size_t inputs, Chooser& choose);
Routine mutated(Routine routine, std::size_t inputs, Chooser& choose);

// With its loop written out to that many moves, so that each round can change alone.
Routine unrolled(Routine routine, std::size_t moves);

}  // namespace spar
