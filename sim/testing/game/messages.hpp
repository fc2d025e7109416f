// A stage and its steps as a game is sent them, and a game's events in words.
#pragma once

#include "game/link.hpp"

namespace spar {

// With every default filled in, and each member of a group in its place.
Json stage_json(const Scenario& scenario);

// Such as {"click": "guard"}.
Json step_json(const Stage& stage, const Step& step);

// Its `text`, or else its keys.
std::string tell_game_event(const Answer& event);

}  // namespace spar
