#include <numbers>

#include "paint/painters.hpp"

namespace spar::viewer {
namespace {

constexpr float kDegree = std::numbers::pi_v<float> / 180;

float share_elapsed(Millis now, Millis from, Millis to) {
  return to <= from ? 1 : static_cast<float>((now - from).raw) / static_cast<float>((to - from).raw);
}

// `part` of the way out from the attacker.
void paint_area(const Canvas& world, const Actor& attacker, const Ability& ability, float part, ImU32 ink) {
  const float range = in_pixels(ability.range + ability.leeway) * part;
  if (ability.area == Area::single) {
    world.disc(attacker.pos, range, ink);
  } else {
    world.wedge(attacker.pos, range, static_cast<float>(index_of(attacker.facing)) * 45 * kDegree,
                static_cast<float>(ability.angle) * kDegree, ink);
  }
}

}  // namespace

// An attack's area fills as its impact nears.
void paint_attacks(const Canvas& world, const Moment& moment) {
  for (const ActorId id : moment.stage.actors.ids()) {
    const Actor& actor = moment.state.actors[id];
    if (!actor.action.slot) continue;
    const Ability& ability = moment.stage.ability_in(actor.action.slot);
    std::uint32_t colour = actor.action.telegraph_ends != kNever ? 0xff8800 : 0xff3030;
    if (id == kPlayer) colour = 0x00ccff;
    paint_area(world, actor, ability, 1, ink_of(colour, 0.14F));
    paint_area(world, actor, ability, share_elapsed(moment.state.time, actor.action.began, actor.action.lands),
               ink_of(colour, 0.25F));
  }
}

// Damage numbers and sparks, from the last second's events.
void paint_aftermath(const Canvas& world, const Moment& moment) {
  const Millis now = moment.state.time;
  for (const Event& event : events_between(moment.events, now - 999_ms, now)) {
    const float age = share_elapsed(now, event.time, event.time + 1000_ms);
    const ActorId hurt = whose_health_changed(event);
    const ActorId over = hurt ? hurt : event.actor;
    const Point spot = Point{moment.state.actors[over].pos} + Point{14, -24 - 50 * age};
    if (event.kind == EventKind::miss || event.kind == EventKind::fumbled)
      world.shadowed_text(spot, 7, ink_of(0xaab0c0, 2 - 2 * age), name_of(event.kind));
    if (!hurt) continue;
    const bool heals = event.kind == EventKind::healed;
    const std::uint32_t harm = event.critical ? 0xffa020 : 0xffe14a;
    world.shadowed_text(spot, event.critical ? 16 : 12, ink_of(heals ? 0x5aff7a : harm, 2 - 2 * age),
                        (heals ? "+" : "-") + std::to_string(event.amount));
    if (!heals && age < 0.15F)
      world.ring(Point{moment.state.actors[hurt].pos} - Point{0, 12}, 6 + age * 80, ink_of(0xffffff, 1 - age / 0.15F));
  }
}

}  // namespace spar::viewer
