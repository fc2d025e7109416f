// Working formulas and conditions out in a fight.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// For a `random()` that no effect's dice cover. They change with each of the actor's presses and blows.
inline Dice dice_of_the_moment(const Fight& fight, const Actor& actor) {
  return {fight.state.dice.key ^
          (static_cast<std::uint64_t>(actor.uses) << 32U | static_cast<std::uint32_t>(actor.strikes))};
}

// An actor's own doing, from where it stands, towards the target or else straight ahead.
Cause cause_of(const Fight& fight, ActorId self, ActorId target = {});

// These blame the formula's line if it overflows. A Watch is narrowed to all that could change the answer.
Number work_out(const Fight& fight, const Expression& formula, const Cause& cause);
Number work_out(const Fight& fight, const Expression& formula, const Cause& cause, Watch& watch);

// A condition's numbers stop at their limit instead.
bool holds(const Fight& fight, const Expression& condition, const Cause& cause);
bool holds(const Fight& fight, const Expression& condition, const Cause& cause, Watch& watch);

// With no condition, it holds.
template <class... Watches>
bool holds(const Fight& fight, const Shared<Expression>& condition, const Cause& cause, Watches&... watch) {
  return !condition || holds(fight, *condition, cause, watch...);
}

template <const auto& Limits, class... Watches>
auto value_of(const Fight& fight, const Formula<Limits>& formula, const Cause& cause, Watches&... watch) {
  if (!formula.expression) [[likely]]
    return formula.fixed;
  return Formula<Limits>::held(work_out(fight, *formula.expression, cause, watch...));
}

}  // namespace spar
