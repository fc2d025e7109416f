#include "core/combat/areas.hpp"

namespace spar {
namespace {

// By separating axes: the two of the floor, and the two of the facing.
bool box_ahead_touches(const Actor& attacker, const Box& target) {
  const Vec ahead = direction_of(attacker.facing);
  const Vec along = scaled_to(ahead, attacker.press.reach()) / 2;
  const Vec across = scaled_to({-ahead.y, ahead.x}, attacker.press.box_width()) / 2;
  const Vec gap = target.centre() - attacker.pos - along;
  const Vec half = target.size() / 2;
  const std::int64_t x = ahead.x.raw / kOnePixel;
  const std::int64_t y = ahead.y.raw / kOnePixel;
  const auto is_apart_on = [&](std::int64_t axis_x, std::int64_t axis_y) {
    const auto extent = [&](Vec vec) { return magnitude(vec.x * axis_x + vec.y * axis_y); };
    return extent(gap) > extent(along) + extent(across) + extent({half.x, {}}) + extent({{}, half.y});
  };
  return !is_apart_on(1, 0) && !is_apart_on(0, 1) && !is_apart_on(x, y) && !is_apart_on(-y, x);
}

}  // namespace

SPAR_COLD bool area_touches(const Ability& ability, const Actor& attacker, Vec target, Vec size) {
  const Box box = Box::around(target, size);
  if (ability.area == Area::box) return box_ahead_touches(attacker, box);
  const Vec centre = centre_of(ability, attacker);
  return ability.area == Area::circle && within(box.nearest_to(centre) - centre, attacker.press.circle_radius());
}

}  // namespace spar
