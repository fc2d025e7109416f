// Projectiles and zones: their rules, and those that are on the floor.
#pragma once

#include "core/base/random.hpp"
#include "core/model/status.hpp"
#include "core/model/style.hpp"

namespace spar {

// A projectile's numbers are read when it is shot, except its damage, which is read when it hits, and its curve,
// which is read at each step.
struct ProjectileRules {
  std::string name;
  Formula<kSpeeds> speed{pixels_per_second(200)};
  Distance radius{pixels(2)};
  Interval lasts{2000_ms};
  Damage damage{.proc = {kOne}};
  Distance knockback;
  std::vector<Effect> effects;
  Triggers triggers;
  Selector hits{.whom = Whom::selection};
  bool hits_again = false;  // A body that it has left.
  bool passes_walls = false;
  Count pierce;
  Count bounces;
  Count chains;
  Distance chain_within{pixels(100)};
  Pick chain_pick = Pick::nearest;
  ReachTo chain_reach = ReachTo::centre;
  Degrees homing;  // In a second, as is `curve`.
  Degrees curve;
  Distance orbit;
  Style style;
  SPAR_FIELDS(ProjectileRules, name, speed, radius, lasts, damage, knockback, effects, triggers, hits, hits_again,
              passes_walls, pierce, bounces, chains, chain_within, chain_pick, chain_reach, homing, curve, orbit,
              style);
};

struct ZoneRules {
  std::string name;
  Distance radius{pixels(50)};
  Interval lasts{1000_ms};
  Wait every;  // With zero, it never ticks.
  bool follows = false;
  bool once = false;  // It goes off as soon as it has someone to select.
  Selector to{.whom = Whom::selection};
  std::vector<Effect> effects;
  Triggers triggers;
  Style style;
  SPAR_FIELDS(ZoneRules, name, radius, lasts, every, follows, once, to, effects, triggers, style);
};

// One bearer's trigger, as a link in a chain of causes.
struct Firing {
  ActorId bearer;
  std::uint64_t stream = 0;
  SPAR_FIELDS(Firing, bearer, stream);
};

// What projectiles and zones have in common.
struct Thing {
  std::int32_t serial = 0;  // In the order of making.
  ActorId maker;
  AccountId account;
  Number potency = kOne;
  Dice dice;
  Vec pos;
  Vec heading;  // One pixel long.
  Length radius;
  Millis began;
  Millis ends;
  bool is_over = false;
  std::vector<ActorId> touched;  // Those whom it has hit, or who are in it.
  std::vector<Firing> chain;     // The triggers that led to it, which it cannot set off again.
  std::vector<TriggerMemory> triggers;
  SPAR_FIELDS(Thing, serial, maker, account, potency, dice, pos, heading, radius, began, ends, is_over, touched, chain,
              triggers);
};

struct Projectile {
  ProjectileId rules;
  Thing thing;
  Length stride;
  Length orbit;
  Vec turn;  // The most that it turns in a step, as a heading.
  std::int32_t pierce = 0;
  std::int32_t bounces = 0;
  std::int32_t chains = 0;
  std::int32_t chained = 0;
  Length chain_within;
  std::vector<ActorId> inside;  // With `hits_again`: those whom it has hit, and not yet left.
  SPAR_FIELDS(Projectile, rules, thing, stride, orbit, turn, pierce, bounces, chains, chained, chain_within, inside);
};

struct Zone {
  ZoneId rules;
  Thing thing;
  ActorId follows;
  Millis every;
  Millis ticks = kNever;
  SPAR_FIELDS(Zone, rules, thing, follows, every, ticks);
};

}  // namespace spar
