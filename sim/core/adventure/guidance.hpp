// What follows from events only for the player's benefit: objectives, sound cues, prompts and damage numbers.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

constexpr Millis kNumberLifetime = 1000_ms;

// `subject` is the id of the NPC, item, room or door that the occasion is about.
void notice(Fight& fight, Occasion trigger, std::int32_t subject = -1);
void show_number(Fight& fight, ActorId over, Health amount);
// Notices that the player is in another room.
void track_room(Fight& fight);

// The first that is not done.
ObjectiveId current_objective(const State& state);

}  // namespace spar
