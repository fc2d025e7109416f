// The ground that an attack covers at its impact.
#pragma once

#include "core/model/stage.hpp"
#include "core/model/state.hpp"

namespace spar {

// Where a circle is centred, or will be when the attacker's leap ends.
inline Vec centre_of(const Ability& ability, const Actor& attacker) {
  if (ability.centre == Centre::aim) return attacker.press.aim;
  return attacker.lunge.kind == LungeKind::leap ? attacker.lunge.goal : attacker.pos;
}

// For a circle or a box: whether any part of the target's box is in it.
bool area_touches(const Ability& ability, const Actor& attacker, Vec target, Vec size);

inline bool area_hits(const Ability& ability, const Actor& attacker, Vec target, Vec size) {
  if (ability.area != Area::cone) return area_touches(ability, attacker, target, size);
  const Cone cone{
      .facing = attacker.facing, .range = attacker.press.reach(), .degrees_each_side = attacker.press.measures.angle};
  return cone_hits_box(cone, target - attacker.pos, size);
}

}  // namespace spar
