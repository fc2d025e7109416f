// The vocabulary of what can be done: effects, whom they select, where they happen, and the triggers that set them off.
#pragma once

#include <vector>

#include "core/model/formula.hpp"

namespace spar {

// What a selector picks from, as its bearer sees them. Allies include the bearer.
SPAR_ENUM(Allegiance, enemies, allies, all);
SPAR_ENUM(Pick, all, nearest, farthest, random, weakest, strongest);
SPAR_ENUM(Whom, self, target, source, selection);
// For a projectile or a zone, `self` is where it is, and `source` where its maker is.
SPAR_ENUM(Anchor, self, target, source, aim, middle, room);
SPAR_ENUM(Outline, circle, square);
SPAR_ENUM(ReachTo, centre, edge);

// All but `whom` is for a selection.
struct Selector {
  Whom whom = Whom::self;
  Allegiance side = Allegiance::enemies;
  TagId tag;
  Anchor around = Anchor::self;
  bool is_ranged = false;
  Distance within;
  Outline shape = Outline::circle;  // A square faces the aim, and reaches `within` to each side.
  ReachTo reach = ReachTo::centre;
  bool spares_self = false;
  bool spares_target = false;
  Shared<Expression> where;  // With each candidate as `target`.
  Pick pick = Pick::all;
  bool is_counted = false;
  Count count;
  SPAR_FIELDS(Selector, whom, side, tag, around, is_ranged, within, shape, reach, spares_self, spares_target, where,
              pick, is_counted, count);
};

// A point on the floor: a share of the `way` to the anchor, moved `ahead` towards the aim, `right` and `down`, and then
// at random by up to `within`.
struct Spot {
  Anchor at = Anchor::self;
  Selector of;  // Whose middle.
  Chance way{kWhole};
  Distance ahead;
  Offset right;
  Offset down;
  Distance within;
  SPAR_FIELDS(Spot, at, of, way, ahead, right, down, within);
};

// How an ability, a projectile or an effect hurts.
struct Damage {
  Amount low;
  Amount high;  // The same as `low`, unless it is rolled.
  bool is_rolled = false;
  DamageTypeId type{0};
  AnyNumber proc;  // With 0, it fires no `hit` or `crit` trigger.
  Chance hit_chance{kWhole};
  Chance crit_chance;
  Share crit_multiplier{percent(200)};
  SPAR_FIELDS(Damage, low, high, is_rolled, type, proc, hit_chance, crit_chance, crit_multiplier);
};

// In its formulas, `self` is the attacker.
struct DamageType {
  std::string name;
  AnyNumber dealt{kOne};
  AnyNumber taken{kOne};
  Chance avoided;
  SPAR_FIELDS(DamageType, name, dealt, taken, avoided);
};

SPAR_ENUM(EffectKind, damage, heal, shield, restore, buff, stun, invulnerable, reduce_cooldown, dash, leap, shoot, zone,
          summon, push, pull, remove, vanish, group);
SPAR_ENUM(Timing, impact, press);

constexpr bool is_lunge(EffectKind kind) { return kind == EffectKind::dash || kind == EffectKind::leap; }
constexpr bool makes_something(EffectKind kind) {
  return kind == EffectKind::shoot || kind == EffectKind::zone || kind == EffectKind::summon;
}

// Each kind uses the few fields that it needs.
// NOLINTNEXTLINE(misc-no-recursion): a group holds effects.
struct Effect {
  EffectKind kind = EffectKind::damage;
  Timing at = Timing::impact;
  Selector to;
  Chance chance{kWhole};
  Shared<Expression> when;
  Shared<Spot> from;
  Shared<Spot> towards;
  Damage damage;
  Amount amount;
  Wait length;        // Of a stun or a push, say. Zero means a buff's or a zone's own, or for a summon no end.
  Distance distance;  // Of a lunge or a push. A zone's radius, unless it is zero.
  Count count{1};     // Of stacks, shots, summons, or times that a group runs.
  Count most;         // Of one actor's summons of the kit; zero for any number.
  Degrees spread;
  Degrees turn;
  AnyNumber potency{kOne};  // For the formulas of the buff or the thing to read.
  BuffId buff;
  AbilityId ability;  // None stands for all of the recipient's.
  ProjectileId projectile;
  ZoneId zone;
  KitId kit;
  std::vector<StatFormula> stats;
  std::vector<Effect> effects;
  std::uint64_t stream = 0;  // Names its dice.
  Where where;
  SPAR_FIELDS(Effect, kind, at, to, chance, when, from, towards, damage, amount, length, distance, count, most, spread,
              turn, potency, buff, ability, projectile, zone, kit, stats, effects, stream, where);
};

// What a trigger can wait for. `every` is a trigger's own timer.
SPAR_ENUM(SignalKind, start, use, hit, crit, kill, hurt, knockout, ally_knockout, buffed, touch, wall, expire, every);

struct Trigger {
  SignalKind event = SignalKind::every;
  Interval every{1000_ms};
  Shared<Expression> when;
  Chance chance{kWhole};
  Wait cooldown;
  Count nth{1};
  std::vector<Effect> effects;
  std::uint64_t stream = 0;  // Names it, and its dice. It comes from names in the file, not from their order.
  Where where;
  SPAR_FIELDS(Trigger, event, every, when, chance, cooldown, nth, effects, stream, where);
};

using Triggers = std::vector<Trigger>;

}  // namespace spar
