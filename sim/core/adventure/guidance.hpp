// What follows from events only for the player's benefit: objectives, sound cues, prompts and damage numbers.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

constexpr Millis kNumberLifetime = 1000_ms;

void notice_now(Fight& fight, Trigger trigger, std::int32_t subject);
void show_number(Fight& fight, ActorId over, std::int32_t amount);

// `subject` is the id of the NPC, item, room or door that the trigger is about.
inline void notice(Fight& fight, Trigger trigger, std::int32_t subject = -1) {
  if (fight.is_guided) [[unlikely]]
    notice_now(fight, trigger, subject);
}

// The first that is not done.
ObjectiveId current_objective(const State& state);

}  // namespace spar
