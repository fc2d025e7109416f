// What an actor fights with: abilities, modes, combos and kits.
#pragma once

#include <string>
#include <vector>

#include "core/model/keys.hpp"
#include "core/model/pools.hpp"
#include "core/model/status.hpp"
#include "core/model/style.hpp"

namespace spar {

// What a buff's `modifies` can name, and the HUD can take a style from.
SPAR_ENUM(Bonus, damage, speed, damage_taken, hit_chance, crit_chance);

// With no value yet.
inline Modifier modifier_for(Bonus bonus) {
  constexpr std::array kStats{kDamageBonus, kSpeed, kDamageTakenBonus, kHitBonus, kCritBonus};
  return {kStats[index_of(bonus)], bonus == Bonus::speed ? Layer::increase : Layer::add, {}, true};
}

SPAR_ENUM(Area, cone, single, circle, box, self);
SPAR_ENUM(Centre, self, aim);
SPAR_ENUM(Picking, same, nearest, random);

// Its damage is read at the impact, and the rest at the press. `range`, `cost` and `charges` are needed before that,
// so each Slot keeps them up to date.
struct Ability {
  std::string name;
  Area area = Area::cone;
  Centre centre = Centre::self;
  Picking picks = Picking::same;
  bool stands_still = false;
  bool interruptible = false;
  bool auto_repeat = false;
  bool starts_on_cooldown = false;
  BuffId while_held;
  Wait cooldown;
  Wait windup;     // From the press to the impact.
  Wait telegraph;  // The first part of the windup.
  Wait recovery;
  Distance range;
  Distance leeway;  // Extra reach at the impact.
  Distance knockback;
  Distance radius;  // Of a circle, if not its range.
  Distance width;   // Of a box, likewise.
  Formula<kAngles> angle{30};
  Formula<kUses> charges{1};
  Formula<kUses> repeats{1};
  Interval interval{100_ms};
  Wait stagger;  // Zero if a hit does not interrupt the swing.
  Wait stagger_limit{2000_ms};
  Amount cost;
  Wait hold_time;
  Share hold_bonus{kWhole};
  Damage damage{.proc = {kOne}};
  std::vector<Effect> effects;
  Triggers triggers;
  std::vector<Key> keys;
  std::string group;
  std::string animation;
  std::string label;
  std::string glyph = "star";
  std::string callout;
  bool is_ultimate = false;
  Bonus scales_with = Bonus::damage;
  Style style;
  SPAR_FIELDS(Ability, name, area, centre, picks, stands_still, interruptible, auto_repeat, starts_on_cooldown,
              while_held, cooldown, windup, telegraph, recovery, range, leeway, knockback, radius, width, angle,
              charges, repeats, interval, stagger, stagger_limit, cost, hold_time, hold_bonus, damage, effects,
              triggers, keys, group, animation, label, glyph, callout, is_ultimate, scales_with, style);

  [[nodiscard]] bool can_be_held() const { return !hold_time.is_zero() || auto_repeat || while_held; }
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

struct Combo {
  std::string name;
  std::vector<AbilityId> sequence;
  Percent bonus;
  bool skips_wait = true;
  SPAR_FIELDS(Combo, name, sequence, bonus, skips_wait);
};

struct Kit {
  std::string name;
  Amount hp{number(100)};
  Formula<kSpeeds> speed{pixels_per_second(150)};
  Formula<kSpeeds> run_speed{pixels_per_second(225)};
  Vec box = point(18, 10);
  std::vector<AbilityId> abilities;
  std::vector<ModeId> modes;  // In cycling order.
  PoolRules shield;
  PoolRules resource;
  std::string resource_name = "resource";
  Style style;
  std::vector<StatFormula> stats;
  std::vector<PassiveStacks> passives;
  std::vector<TagId> tags;
  Traits traits;
  bool is_passive = false;  // These three are what an NPC or a summon of the kit has by default.
  std::string policy;
  Shared<Length> aggro;
  bool flinches = true;
  SPAR_FIELDS(Kit, name, hp, speed, run_speed, box, abilities, modes, shield, resource, resource_name, style, stats,
              passives, tags, traits, is_passive, policy, aggro, flinches);
};

}  // namespace spar
