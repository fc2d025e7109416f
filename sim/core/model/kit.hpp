// What an actor fights with: abilities, their effects, buffs, modes, combos and kits.
#pragma once

#include <string>
#include <vector>

#include "core/space/geometry.hpp"
#include "core/model/keys.hpp"
#include "core/model/pools.hpp"
#include "core/model/style.hpp"
#include "core/base/table.hpp"

namespace spar {

constexpr std::int32_t kMostHealth = 1'000'000;

SPAR_ENUM(Stat, damage, speed, damage_taken, hit_chance, crit_chance);
using Bonuses = std::array<Percent, kNames<Stat>.size()>;

SPAR_ENUM(EffectKind, damage, heal, shield, restore, buff, stun, invulnerable, reduce_cooldown, dash, leap);
SPAR_ENUM(Recipient, self, target);
SPAR_ENUM(Timing, impact, press);

// Each kind uses the few fields that it needs.
struct Effect {
  EffectKind kind = EffectKind::damage;
  Recipient to = Recipient::self;
  Timing at = Timing::impact;
  std::int32_t amount = 0;
  Millis length;
  Length distance;
  BuffId buff;
  AbilityId ability;  // None stands for all of the recipient's.
  SPAR_FIELDS(Effect, kind, to, at, amount, length, distance, buff, ability);
};

SPAR_ENUM(Stacking, refresh, extend, stack);

// The effects of a buff go to whoever has it.
struct Buff {
  std::string name;
  Millis duration = 1000_ms;
  Stacking stacking = Stacking::refresh;
  std::int32_t max_stacks = 1;
  Bonuses modifies{};
  Millis every = 1000_ms;
  std::vector<Effect> tick;
  std::vector<Effect> on_end;
  bool trail = false;
  SPAR_FIELDS(Buff, name, duration, stacking, max_stacks, modifies, every, tick, on_end, trail);
};

SPAR_ENUM(Area, cone, single, circle, box, self);
SPAR_ENUM(Centre, self, aim);
SPAR_ENUM(Picking, same, nearest, random);

struct Ability {
  std::string name;
  Range<std::int32_t> damage;
  Millis cooldown;
  Millis windup;     // From the press to the impact.
  Millis telegraph;  // The first part of the windup.
  Millis recovery;
  Length range;
  Length leeway;  // Extra reach at the impact.
  Length knockback;
  std::int32_t charges = 1;
  Percent hit_chance = kWhole;
  Percent crit_chance;
  Percent crit_multiplier = percent(200);
  Area area = Area::cone;
  std::int32_t angle = 30;
  bool stands_still = false;
  bool interruptible = false;
  Millis stagger;  // Zero if a hit does not interrupt the swing.
  Millis stagger_limit = 2000_ms;
  std::int32_t cost = 0;
  Length radius;  // Of a circle, if not its range.
  Length width;   // Of a box, likewise.
  Centre centre = Centre::self;
  std::int32_t repeats = 1;
  Millis interval = 100_ms;
  Picking picks = Picking::same;
  Millis hold_time;
  Percent hold_bonus = kWhole;
  std::vector<Effect> effects;
  std::vector<Key> keys;
  std::string group;
  std::string animation;
  std::string label;
  std::string glyph = "star";
  std::string callout;
  bool is_ultimate = false;
  Stat scales_with = Stat::damage;
  Style style;
  SPAR_FIELDS(Ability, name, damage, cooldown, windup, telegraph, recovery, range, leeway, knockback, charges,
              hit_chance, crit_chance, crit_multiplier, area, angle, stands_still, interruptible, stagger,
              stagger_limit, cost, radius, width, centre, repeats, interval, picks, hold_time, hold_bonus, effects,
              keys, group, animation, label, glyph, callout, is_ultimate, scales_with, style);

  [[nodiscard]] Length circle_radius() const { return (radius.raw > 0 ? radius : range) + leeway; }
  [[nodiscard]] Length box_width() const { return width.raw > 0 ? width : range; }
};

struct Mode {
  std::string name;
  AbilityId ability;  // None in a mode that interacts.
  Millis transition;
  std::int32_t stray_damage = 0;
  std::string label;
  Colour border = opaque(0xffffff);
  std::string icon;
  std::int32_t frame = 0;
  SPAR_FIELDS(Mode, name, ability, transition, stray_damage, label, border, icon, frame);
};

constexpr std::size_t kLongestCombo = 6;

struct Combo {
  std::string name;
  std::vector<AbilityId> sequence;
  Percent bonus;
  bool skips_wait = true;
  SPAR_FIELDS(Combo, name, sequence, bonus, skips_wait);
};

struct Kit {
  std::string name;
  std::int32_t hp = 100;
  Speed speed = pixels_per_second(150);
  Speed run_speed = pixels_per_second(225);
  Vec box = point(18, 10);
  std::vector<AbilityId> abilities;
  std::vector<ModeId> modes;  // In cycling order.
  PoolRules shield;
  PoolRules resource;
  std::string resource_name = "resource";
  Style style;
  SPAR_FIELDS(Kit, name, hp, speed, run_speed, box, abilities, modes, shield, resource, resource_name, style);
};

}  // namespace spar
