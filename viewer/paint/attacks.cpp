#include <cmath>
#include <numbers>

#include "core/combat/areas.hpp"
#include "hud/readout.hpp"
#include "paint/painters.hpp"
#include "paint/surface.hpp"

namespace spar::viewer {
namespace {

constexpr float kDegree = std::numbers::pi_v<float> / 180;

float share_elapsed(Millis now, Millis from, Millis to) {
  return to <= from ? 1 : static_cast<float>((now - from).raw) / static_cast<float>((to - from).raw);
}

// An attack's area fills as its impact nears.
void paint_windup(const Canvas& world, const Moment& moment, ActorId id, const Look& look) {
  const Actor& actor = moment.state.actors[id];
  const Ability& ability = moment.stage.rules.abilities[moment.state.slots[actor.action.slot].ability];
  const bool warns = actor.team != kHomeTeam && actor.action.telegraph_ends != kNever;
  const Colour colour = warns ? opaque(0xff8800) : style_of(moment.stage, actor, ability).colour;
  const Point centre = ability.area == Area::circle ? centre_of(ability, actor) : actor.pos;
  if (actor.lunge.kind != LungeKind::none) world.line(actor.press.origin, actor.pos, ink_of(colour, 0.45F), 7);
  if (actor.action.repeat > 0) return;
  if (look.has_tokens && ability.area == Area::single) {
    if (actor.action.target)
      world.line(actor.pos, moment.state.actors[actor.action.target].pos, ink_of(colour, 0.5F), 1 / world.scale);
    return;
  }
  paint_area(world, centre, actor.facing, ability.area, actor.press, 1, ink_of(colour, 0.14F));
  paint_area(world, centre, actor.facing, ability.area, actor.press,
             share_elapsed(moment.state.time, actor.action.began, actor.action.lands), ink_of(colour, 0.25F));
}

// Its user may have pressed something else since, so only what a formula gives is taken from their latest press.
LastPress size_of(const Ability& ability, LastPress latest) {
  const auto prefer = [](const Distance& own, Length& length) { length = own.expression ? length : own.fixed; };
  prefer(ability.range, latest.range);
  prefer(ability.leeway, latest.measures.leeway);
  prefer(ability.radius, latest.measures.radius);
  prefer(ability.width, latest.measures.width);
  return latest;
}

void paint_burst(const Canvas& world, const Moment& moment, const Event& event, float fade) {
  const Ability& ability = moment.stage.rules.abilities[{event.subject}];
  const Actor& user = moment.state.actors[event.actor];
  const LastPress size = size_of(ability, user.press);
  const Style style = style_of(moment.stage, user, ability);
  const Point centre = event.pos;
  paint_area(world, centre, user.facing, ability.area, size, 1, ink_of(style.colour, 0.6F * fade));
  if (ability.area != Area::circle) return;
  const float radius = in_pixels(size.circle_radius());
  paint_texture(world, Frame::around(centre, {2 * radius, 2 * radius}), style, 2, fade,
                [&](Point spot) { return std::hypot(spot.x - centre.x, spot.y - centre.y) < radius; });
  world.ring(centre, radius * (1.25F - 0.25F * fade), ink_of(style.colour, fade), 2);
}

// It looks like the ability that gave it, or else like whoever did.
Colour colour_of(const Moment& moment, const Status& buff) {
  const Actor& source = moment.state.actors[buff.source];
  const Topic given_by = buff.account ? moment.state.ledger.accounts[buff.account].topic : Topic{};
  return (given_by.kind == SubjectKind::ability
              ? style_of(moment.stage, source, moment.stage.rules.abilities[{given_by.id}])
              : style_of(moment.stage, source, Style{}))
      .colour;
}

void paint_buff(const Canvas& world, const Moment& moment, const Actor& bearer, const Status& buff) {
  const Colour colour = colour_of(moment, buff);
  world.ring(bearer.pos, 13, ink_of(colour, 0.8F), 1.5F);
  if (!moment.stage.rules.buffs[{buff.index}].trail || bearer.motion.gait == Gait::still) return;
  const Point behind = Point{direction_of(bearer.facing)} * -9;
  for (const float place : {1.0F, 2.0F, 3.0F, 4.0F}) {
    world.fill(Frame::around(Point{bearer.pos} + behind * place - Point{0, 12}, {12, 24 - 4 * place}),
               ink_of(colour, 0.5F - 0.1F * place), 3);
  }
}

void paint_number(const Canvas& world, const Rules& rules, const Event& event, Point spot, float fade) {
  const bool heals = event.kind == EventKind::healed;
  std::uint32_t colour = event.critical ? 0xffa020 : 0xffe14a;
  if (event.absorbed == event.amount) colour = 0xffffff;
  world.shadowed_text(spot, event.critical ? 16 : 12, ink_of(heals ? 0x5aff7a : colour, fade),
                      (heals ? "+" : "-") + decimal_text(event.amount, rules.decimals));
}

}  // namespace

void paint_area(const Canvas& world, Point centre, Facing facing, Area area, const LastPress& size, float part,
                ImU32 ink) {
  const float range = in_pixels(size.reach()) * part;
  const Point ahead = scaled_to(direction_of(facing), pixels(1));
  const Point aside = Point{-ahead.y, ahead.x} * (in_pixels(size.box_width()) / 2);
  switch (area) {
    case Area::single: world.disc(centre, range, ink); break;
    case Area::circle: world.disc(centre, in_pixels(size.circle_radius()) * part, ink); break;
    case Area::cone:
      world.wedge(centre, range, static_cast<float>(index_of(facing)) * 45 * kDegree,
                  static_cast<float>(size.measures.angle) * kDegree, ink);
      break;
    case Area::box:
      world.list.AddQuadFilled(world.to_screen(centre - aside), world.to_screen(centre - aside + ahead * range),
                               world.to_screen(centre + aside + ahead * range), world.to_screen(centre + aside), ink);
      break;
    case Area::self: break;
  }
}

void paint_attacks(const Canvas& world, const Moment& moment, const Look& look) {
  const Millis now = moment.state.time;
  for (const ActorId id : moment.state.actors.ids()) {
    if (moment.state.actors[id].action.slot) paint_windup(world, moment, id, look);
  }
  for (const Event& event : events_between(moment.events, now - 299_ms, now)) {
    if (event.kind == EventKind::landed)
      paint_burst(world, moment, event,
                  (1 - share_elapsed(now, event.time, event.time + 300_ms)) * (look.has_tokens ? 0.4F : 1));
  }
  if (look.has_tokens) return;
  for (const Actor& bearer : moment.state.actors) {
    for (const Status& status : bearer.statuses) {
      if (status.kind == StatusKind::buff && status.source) paint_buff(world, moment, bearer, status);
    }
  }
}

// Numbers, words and sparks, from the last second's events.
void paint_aftermath(const Canvas& world, const Moment& moment) {
  const Millis now = moment.state.time;
  for (const Event& event : events_between(moment.events, now - 999_ms, now)) {
    const float age = share_elapsed(now, event.time, event.time + 1000_ms);
    const ActorId hurt = whose_health_changed(event);
    const Point over = moment.state.actors[hurt ? hurt : event.actor].pos;
    const Point spot = over + Point{14, -24 - 50 * age};
    if (event.kind == EventKind::miss || event.kind == EventKind::fumbled || event.kind == EventKind::blocked) {
      world.shadowed_text(spot, 7, ink_of(0xaab0c0, 2 - 2 * age), name_of(event.kind));
    } else if (event.kind == EventKind::use) {
      const Ability& ability = moment.stage.rules.abilities[{event.subject}];
      world.shadowed_text(spot - Point{14, 16}, 14,
                          ink_of(style_of(moment.stage, moment.state.actors[event.actor], ability).colour, 2 - 2 * age),
                          ability.callout);
    } else if (hurt && event.kind != EventKind::rescaled) {
      if (!moment.stage.rules.hud.damage_numbers || event.kind == EventKind::healed)
        paint_number(world, moment.stage.rules, event, spot, 2 - 2 * age);
      if (event.kind == EventKind::hit && age < 0.15F)
        world.ring(over - Point{0, 12}, 6 + age * 80, ink_of(0xffffff, 1 - age / 0.15F));
    }
  }
}

}  // namespace spar::viewer
