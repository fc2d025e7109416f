// What a policy's conditions can see of a fight.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// An instruction's `value` is a Variable, with kOfTarget added if it is read from the target.
// Its `argument` is an AbilityId for `cooldown` and `charges`, and a BuffId for `buff` and `buff_left`.
SPAR_ENUM(Variable, time, distance, enemies, enemies_attacking, hp, max_hp, hp_percent, uses, attacking, telegraphing,
          impact_in, cooldown, charges, mode, shield, resource, combo, stunned, buff, buff_left, hostile, damage_taken,
          x, y);

constexpr std::int32_t kOfTarget = 256;

// `wakes` is lowered to the first instant at which time alone could change the answer.
bool condition_holds(const Fight& fight, const Expression& condition, ActorId self, ActorId target, Millis& wakes);

}  // namespace spar
