// A rule set, with every name resolved to an id. `spar rules NAME` prints each value with its meaning.
#pragma once

#include <string>
#include <vector>

#include "core/geometry.hpp"
#include "core/keys.hpp"
#include "core/table.hpp"
#include "core/units.hpp"

namespace spar {

SPAR_ENUM(Area, cone, single);

struct Ability {
  std::string name;
  Range<std::int32_t> damage;
  Millis cooldown;
  Millis windup;     // From the press to the impact.
  Millis telegraph;  // The first part of the windup.
  Millis recovery;
  Length range;
  Length leeway;  // Extra range at the impact.
  Length knockback;
  std::int32_t charges = 1;
  Percent hit_chance = kWhole;
  Percent crit_chance;
  Percent crit_multiplier = percent(200);
  Area area = Area::cone;
  std::int32_t angle = 30;
  bool stands_still = false;
  Millis stagger;  // Zero if a hit does not interrupt the swing.
  Millis stagger_limit = 2000_ms;
  std::string group;
  std::string animation;
  SPAR_FIELDS(Ability, name, damage, cooldown, windup, telegraph, recovery, range, leeway, knockback, charges,
              hit_chance, crit_chance, crit_multiplier, area, angle, stands_still, stagger, stagger_limit, group,
              animation);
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

struct Kit {
  std::string name;
  std::int32_t hp = 100;
  Speed speed = pixels_per_second(150);
  Speed run_speed = pixels_per_second(225);
  Vec box = point(18, 10);
  std::vector<AbilityId> abilities;
  std::vector<ModeId> modes;  // In cycling order.
  SPAR_FIELDS(Kit, name, hp, speed, run_speed, box, abilities, modes);
};

SPAR_ENUM(DuringTransition, starts_next, dropped);
SPAR_ENUM(DamageFrom, thrown, mode_at_impact);

struct SwitchingRules {
  DuringTransition during_transition = DuringTransition::starts_next;
  DamageFrom damage_from = DamageFrom::thrown;
  SPAR_FIELDS(SwitchingRules, during_transition, damage_from);
};

struct InteractionRules {
  Length reach = pixels(32);
  Length stop_short = pixels(24);
  ModeId auto_mode;
  Millis auto_revert = 100_ms;
  bool auto_on_hostiles = true;
  Length drop_radius = pixels(8);
  SPAR_FIELDS(InteractionRules, reach, stop_short, auto_mode, auto_revert, auto_on_hostiles, drop_radius);
};

struct BehaviourRules {
  Length aggro = pixels(400);
  Length notice = pixels(96);
  Length home_radius = pixels(32);
  Speed stroll_speed = pixels_per_second(100);
  SPAR_FIELDS(BehaviourRules, aggro, notice, home_radius, stroll_speed);
};

// What holds for a knocked-out player.
struct KnockoutRules {
  bool can_attack = false;
  bool is_attacked = false;
  bool can_heal = false;
  Millis game_over_after = kNever;
  SPAR_FIELDS(KnockoutRules, can_attack, is_attacked, can_heal, game_over_after);
};

SPAR_ENUM(HeartsPlace, bar, centred);
SPAR_ENUM(ToggleHover, brighten, orange);

struct HudRules {
  HeartsPlace hearts = HeartsPlace::bar;
  ToggleHover toggle_hover = ToggleHover::brighten;
  SPAR_FIELDS(HudRules, hearts, toggle_hover);
};

struct Character {
  std::string name;
  std::string label;
  std::string headshot;
  SPAR_FIELDS(Character, name, label, headshot);
};

struct Item {
  std::string name;
  std::string label;
  std::string icon;
  SPAR_FIELDS(Item, name, label, icon);
};

struct Rules {
  Table<AbilityId, Ability> abilities;
  Table<ModeId, Mode> modes;
  Table<KitId, Kit> kits;
  SwitchingRules switching;
  InteractionRules interaction;
  BehaviourRules behaviour;
  KnockoutRules knockout;
  Bindings keys;
  HudRules hud;
  Table<CharacterId, Character> characters;
  Table<ItemId, Item> items;
  SPAR_FIELDS(Rules, abilities, modes, kits, switching, interaction, behaviour, knockout, keys, hud, characters, items);
};

}  // namespace spar
