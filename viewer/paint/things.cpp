#include "core/combat/zones.hpp"
#include "hud/readout.hpp"
#include "paint/painters.hpp"

namespace spar::viewer {

void paint_zones(const Canvas& world, const Moment& moment) {
  for (const Zone& zone : moment.state.zones) {
    const Thing& thing = zone.thing;
    const Colour colour =
        style_of(moment.stage, moment.state.actors[thing.maker], moment.stage.rules.zones[zone.rules].style).colour;
    const Point centre = position_of(moment.state, zone);
    const bool has_just_ticked = zone.ticks != kNever && moment.state.time - (zone.ticks - zone.every) < 80_ms;
    world.disc(centre, in_pixels(thing.radius), ink_of(colour, has_just_ticked ? 0.22F : 0.1F));
    world.ring(centre, in_pixels(thing.radius), ink_of(colour, 0.7F));
  }
}

void paint_projectiles(const Canvas& world, const Moment& moment) {
  for (const Projectile& projectile : moment.state.projectiles) {
    const Thing& thing = projectile.thing;
    const Style& own = moment.stage.rules.projectiles[projectile.rules].style;
    const Colour colour = style_of(moment.stage, moment.state.actors[thing.maker], own).colour;
    const float radius = std::max(in_pixels(thing.radius), 1.5F);
    if (projectile.orbit.raw == 0) {
      const Point tail = Point{thing.heading} * (-4 * in_pixels(projectile.stride));
      world.line(thing.pos, Point{thing.pos} + tail, ink_of(colour, 0.45F), std::min(radius, 3.0F));
    }
    world.disc(thing.pos, radius, ink_of(colour, radius > 6 ? 0.5F : 1));
  }
}

}  // namespace spar::viewer
