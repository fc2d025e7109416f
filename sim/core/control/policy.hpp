// A policy plays an actor through the inputs that a person has: walk, turn, the mode key, attack.
#pragma once

#include "core/control/priorities.hpp"

namespace spar {

// Steers the actor. If now is the moment to attack, it wakes at once, with that attack planned.
NextDecision follow_policy(Fight& fight, ActorId id);
// Presses what it planned, and plans again.
void act_on_policy(Fight& fight, ActorId id, const Intent& intent);
// How a policy sees things now.
struct PolicyReview {
  ActorId target;
  Plan plan;
  std::vector<Weighing> weighings;
  Millis presses = kNever;  // If it has already set its mind on the plan's attack.
};

// The fight must take no shortcuts.
PolicyReview review_policy(Fight& fight, ActorId id);

// Hands the actor over to the script, or back.
void dismiss_policy(Fight& fight, ActorId id, bool is_dismissed);
// Adds the idle time that has passed since it was last counted.
void count_idle_time(PolicyState& policy, Millis free_at, Millis now);

}  // namespace spar
