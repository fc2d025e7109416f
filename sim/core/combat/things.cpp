#include "core/combat/things.hpp"

#include "core/combat/selectors.hpp"
#include "core/combat/triggers.hpp"
#include "core/combat/zones.hpp"
#include "core/formula/formulas.hpp"
#include "core/model/witness.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

// `own` is how the thing's formulas see the fight: with its maker as `self`, and its own potency.
Thing make_thing(Fight& fight, const Effect& effect, const Cause& cause, Cause& own) {
  const Pending& pending = fight.pending;
  if (fight.state.projectiles.size() + fight.state.zones.size() + pending.projectiles.size() + pending.zones.size() >=
      kMostThings) {
    effect.where.blame("at " + std::to_string(fight.now().raw) +
                           "ms, this takes the fight over the limit of 20,000 projectiles and zones at once",
                       "make fewer, or lower how long each `lasts`");
  }
  own = cause;
  own.self = own.source = cause.doer;
  own.age = {};
  own.potency = value_of(fight, effect.potency, cause);
  Thing thing{.maker = cause.doer,
              .account = cause.account,
              .potency = own.potency,
              .dice = cause.dice,
              .pos = cause.place,
              .heading = heading_towards(fight, cause, cause.aim),
              .began = fight.now()};
  for (std::int32_t link = cause.chain; link >= 0; link = pending.links[static_cast<std::size_t>(link)].before)
    thing.chain.push_back(pending.links[static_cast<std::size_t>(link)].firing);
  return thing;
}

// A full turn or more is shared out evenly, and less is the angle between the outermost two.
Number angle_in_fan(std::int32_t shot, std::int32_t count, Number spread) {
  if (magnitude(spread) >= number(360)) return spread * shot / count;
  return count == 1 ? Number{} : spread * shot / (count - 1) - spread / 2;
}

Projectile make_projectile(Fight& fight, const Effect& effect, const Cause& cause, Number angle) {
  const ProjectileRules& rules = fight.stage.rules.projectiles[effect.projectile];
  Cause own;
  Projectile shot{.rules = effect.projectile, .thing = make_thing(fight, effect, cause, own)};
  const auto read = [&](const auto& formula) { return value_of(fight, formula, own); };
  Thing& thing = shot.thing;
  if (angle.raw != 0) thing.heading = scaled_to(turned_by(thing.heading, heading_at(angle)), pixels(1));
  thing.radius = read(rules.radius);
  thing.ends = fight.now() + read(rules.lasts);
  shot.stride = stride_at(read(rules.speed));
  shot.orbit = read(rules.orbit);
  shot.pierce = read(rules.pierce);
  shot.bounces = read(rules.bounces);
  shot.chains = read(rules.chains);
  shot.chain_within = read(rules.chain_within);
  if (shot.orbit.raw > 0) {
    constexpr std::int64_t kRadian = 57'295'780;
    shot.turn = heading_at({shot.stride.raw * kRadian / shot.orbit.raw});
    thing.pos = clamped_to_floor(fight.state.actors[thing.maker].pos + scaled_to(thing.heading, shot.orbit));
  } else if (const Number homing = magnitude(read(rules.homing)); homing.raw > 0) {
    shot.turn = heading_at(std::min(homing * kStepInterval.raw / 1000, number(180)));
  }
  return shot;
}

Cause cause_of(Fight& fight, Thing& thing, Topic topic, const Triggers& triggers) {
  Cause cause = cause_of(fight, thing.maker);
  cause.account = thing.account;
  cause.topic = topic;
  cause.potency = thing.potency;
  cause.age = fight.now() - thing.began;
  cause.place = thing.pos;
  cause.aim = thing.pos + thing.heading;
  cause.dice = thing.dice = thing.dice.branch(0, 1);
  cause.own = {&triggers, thing.serial};
  for (const Firing& firing : thing.chain) {
    fight.pending.links.push_back({firing, cause.chain});
    cause.chain = static_cast<std::int32_t>(fight.pending.links.size()) - 1;
  }
  return cause;
}

template <class Row>
void join_floor(Fight& fight, std::vector<Row>& rows, Row&& made, EventKind kind) {
  Row& row = rows.emplace_back(std::forward<Row>(made));
  row.thing.serial = ++fight.state.things_made;
  fight.record({.kind = kind, .actor = row.thing.maker, .subject = row.rules.raw, .pos = whole_pixels(row.thing.pos)});
  const Cause cause = cause_of(fight, row);
  raise_own(fight, SignalKind::start, cause);
  run_timers(fight, *cause.own.triggers, row.thing.triggers, cause);
}

template <class Row>
Thing* find_thing(std::vector<Row>& rows, std::int32_t serial) {
  const auto found = std::ranges::lower_bound(rows, serial, {}, [](const Row& row) { return row.thing.serial; });
  return found != rows.end() && found->thing.serial == serial ? &found->thing : nullptr;
}

template <class Row>
void ring_timers_among(Fight& fight, std::vector<Row>& rows, Millis& next) {
  for (Row& row : rows) {
    if (next_timer(row.thing.triggers) <= fight.now()) {
      const Cause cause = cause_of(fight, row);
      run_timers(fight, *cause.own.triggers, row.thing.triggers, cause);
    }
    schedule(next, next_timer(row.thing.triggers));
  }
}

}  // namespace

Vec heading_at(Number degrees) {
  constexpr std::int64_t kParts = 360'000;
  return on_circle(pixels(1), (degrees.raw / 1000 % kParts + kParts) % kParts, kParts);
}

void resolve_shots(Fight& fight, const Effect& effect, const Cause& cause) {
  const std::int32_t count = value_of(fight, effect.count, cause);
  const Number spread = value_of(fight, effect.spread, cause);
  Cause of_shot = cause;
  for (std::int32_t shot = 0; shot < count; ++shot) {
    of_shot.dice = cause.dice.branch(1, static_cast<std::uint32_t>(shot));
    const Number angle = angle_in_fan(shot, count, spread) + value_of(fight, effect.turn, of_shot);
    Projectile made = make_projectile(fight, effect, of_shot, angle);
    Result& result = fight.pending.results.emplace_back(cause.doer, cause);
    result.kind = EffectKind::shoot;
    result.made = fight.pending.projectiles.size();
    fight.pending.projectiles.push_back(std::move(made));
  }
}

void resolve_zone(Fight& fight, Result& result) {
  const Effect& effect = *result.effect;
  const ZoneRules& rules = fight.stage.rules.zones[effect.zone];
  Cause own;
  Zone zone{.rules = effect.zone, .thing = make_thing(fight, effect, result.cause, own)};
  zone.thing.radius =
      effect.distance.is_zero() ? value_of(fight, rules.radius, own) : value_of(fight, effect.distance, result.cause);
  zone.thing.ends =
      fight.now() + (effect.length.is_zero() ? value_of(fight, rules.lasts, own)
                                             : std::max(value_of(fight, effect.length, result.cause), 1_ms));
  zone.every = value_of(fight, rules.every, own);
  if (zone.every > 0_ms) zone.ticks = fight.now() + zone.every;
  if (rules.follows) zone.follows = result.recipient;
  result.made = fight.pending.zones.size();
  fight.pending.zones.push_back(std::move(zone));
}

void place_thing(Fight& fight, const Result& result) {
  State& state = fight.state;
  if (result.kind == EffectKind::shoot) {
    join_floor(fight, state.projectiles, std::move(fight.pending.projectiles[result.made]), EventKind::shot);
  } else {
    join_floor(fight, state.zones, std::move(fight.pending.zones[result.made]), EventKind::laid);
    schedule(fight.agenda.statuses, next_zone_change(state.zones.back()));
  }
  schedule_step(fight);
}

Cause cause_of(Fight& fight, Projectile& projectile) {
  Cause cause = cause_of(fight, projectile.thing, {SubjectKind::projectile, projectile.rules.raw},
                         fight.stage.rules.projectiles[projectile.rules].triggers);
  cause.hit.chained = projectile.chained;
  return cause;
}

Cause cause_of(Fight& fight, Zone& zone) {
  zone.thing.pos = position_of(fight.state, zone);
  return cause_of(fight, zone.thing, {SubjectKind::zone, zone.rules.raw}, fight.stage.rules.zones[zone.rules].triggers);
}

Thing& thing_numbered(Fight& fight, std::int32_t serial) {
  Thing* const projectile = find_thing(fight.state.projectiles, serial);
  Thing* const found = projectile != nullptr ? projectile : find_thing(fight.state.zones, serial);
  if (found == nullptr) fail_assertion("a thing stays until its triggers have fired", __FILE__, __LINE__);
  return *found;
}

void remove_thing(Fight& fight, std::int32_t serial) { end_thing(fight, thing_numbered(fight, serial)); }

void end_thing(Fight& fight, Thing& thing) {
  thing.is_over = true;
  fight.pending.has_ended_things = true;
  if (fight.witness != nullptr) fight.witness->on_end_of(thing);
}

SPAR_COLD void sweep_things(Fight& fight) {
  fight.pending.has_ended_things = false;
  std::erase_if(fight.state.projectiles, [](const Projectile& each) { return each.thing.is_over; });
  std::erase_if(fight.state.zones, [](const Zone& each) { return each.thing.is_over; });
}

Millis ring_timers_of_things(Fight& fight) {
  Millis next = kNever;
  ring_timers_among(fight, fight.state.projectiles, next);
  ring_timers_among(fight, fight.state.zones, next);
  return next;
}

}  // namespace spar
