// A `wait_until` step's condition, read from a real game.
#pragma once

#include "game/link.hpp"

namespace spar {

struct GameCondition {
  bool is_met = false;
  std::string left_out;  // A path that the game gave no value for.
};

// A formula's names are read through their state paths. Throws Unsupported for a name that has none.
GameCondition read_condition(const Stage& stage, const Step& wait, GameLink& game, Millis now, Length within);

}  // namespace spar
