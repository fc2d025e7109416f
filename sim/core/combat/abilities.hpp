// An ability from its press to its swing: cooldowns, costs, the windup, and all that can cut it short.
#pragma once

#include <optional>

#include "core/combat/readiness.hpp"
#include "core/model/fight.hpp"

namespace spar {

// With no target, an ability's is the nearest foe. With no aim, it goes straight ahead.
struct Press {
  ActorId target;
  std::optional<Vec> aim;
  Millis held;
  bool is_fumbled = false;  // It costs what it costs, and does nothing.
};

inline Readiness earliest_press(const Fight& fight, ActorId id, SlotId slot) {
  return earliest_press(fight.stage, fight.state, id, slot);
}
inline Refusal why_unable(const Fight& fight, ActorId id) { return earliest_act(fight.stage, fight.state, id).reason; }

// For a caller that has asked earliest_press.
void begin_action(Fight& fight, ActorId id, SlotId slot, const Press& press);

// The doing of the ability that is under way.
Cause cause_of_action(const Fight& fight, ActorId id);

void end_telegraph(Fight& fight, ActorId id);
void cancel_action(Fight& fight, ActorId id, EventKind why);
// A blow cancels a swing that can be staggered, and each further one prolongs the stagger up to its limit.
void stagger(Fight& fight, ActorId id);
// What a stun or a knockout does: the action is cancelled, and every button is let go with nothing fired.
void drop_everything(Fight& fight, ActorId id);

// Of one ability, or with none named, of all.
void reduce_cooldowns(Fight& fight, ActorId id, AbilityId ability, Millis by);
// Empties the slot, as if every charge had just been spent.
void start_on_cooldown(Fight& fight, ActorId id, SlotId slot);

}  // namespace spar
