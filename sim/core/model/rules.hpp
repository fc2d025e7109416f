// A rule set, with every name resolved to an id. `spar rules NAME` prints each value with its meaning.
#pragma once

#include <string>
#include <vector>

#include "core/base/table.hpp"
#include "core/base/units.hpp"
#include "core/model/keys.hpp"
#include "core/model/kit.hpp"
#include "core/model/movement_rules.hpp"
#include "core/model/things.hpp"
#include "core/space/geometry.hpp"

namespace spar {

SPAR_ENUM(DuringTransition, starts_next, dropped);
SPAR_ENUM(DamageFrom, thrown, mode_at_impact);

struct SwitchingRules {
  DuringTransition during_transition = DuringTransition::starts_next;
  DamageFrom damage_from = DamageFrom::thrown;
  SPAR_FIELDS(SwitchingRules, during_transition, damage_from);
};

struct InteractionRules {
  Length reach = pixels(32);
  Length door_reach = pixels(64);
  Length stop_short = pixels(24);
  ModeId auto_mode;
  Millis auto_revert = 100_ms;
  bool auto_on_hostiles = true;
  Length drop_radius = pixels(8);
  SPAR_FIELDS(InteractionRules, reach, door_reach, stop_short, auto_mode, auto_revert, auto_on_hostiles, drop_radius);
};

struct BehaviourRules {
  Length aggro = pixels(400);
  Length notice = pixels(96);
  Length home_radius = pixels(32);
  Speed stroll_speed = pixels_per_second(100);
  Length personal_space = pixels(48);
  Speed back_away_speed = pixels_per_second(30);
  Millis forgive_after = kNever;
  bool protects = false;
  Length follow_distance = pixels(48);
  SPAR_FIELDS(BehaviourRules, aggro, notice, home_radius, stroll_speed, personal_space, back_away_speed, forgive_after,
              protects, follow_distance);
};

SPAR_ENUM(Loser, player, team);

// What holds for a knocked-out player.
struct KnockoutRules {
  bool can_attack = false;
  bool is_attacked = false;
  bool can_heal = false;
  Millis game_over_after = kNever;
  Loser loses = Loser::player;  // Who must be out for the fight to be lost.
  SPAR_FIELDS(KnockoutRules, can_attack, is_attacked, can_heal, game_over_after, loses);
};

SPAR_ENUM(HeartsPlace, bar, centred);
SPAR_ENUM(ToggleHover, brighten, orange);

SPAR_ENUM(TogglePlace, bar, bottom_right, top_right);
SPAR_ENUM(HudKind, bar, abilities);
enum class Layout : std::uint8_t { a, b, c, d };
constexpr std::array<std::string_view, 4> enum_names(Layout /*tag*/) { return {"A", "B", "C", "D"}; }
SPAR_ENUM(StyleFrom, character, stat);
SPAR_ENUM(Surface, hp_fill, hp_track, shield_fill, shield_track, resource_fill);

struct HudRules {
  HudKind kind = HudKind::bar;
  HeartsPlace hearts = HeartsPlace::bar;
  ToggleHover toggle_hover = ToggleHover::brighten;
  TogglePlace toggle = TogglePlace::bar;
  bool cooldown_bar = false;
  bool damage_numbers = false;
  bool between_frames = false;
  bool gear = false;
  bool objectives = false;
  Layout layout = Layout::b;
  StyleFrom style_from = StyleFrom::character;
  std::array<Style, kNames<Surface>.size()> surfaces{};
  std::array<Style, kNames<Bonus>.size()> stats{};
  SPAR_FIELDS(HudRules, kind, hearts, toggle_hover, toggle, cooldown_bar, damage_numbers, between_frames, gear,
              objectives, layout, style_from, surfaces, stats);
};

struct ChairRules {
  Speed kick_speed = pixels_per_second(1200);
  Speed top_speed = pixels_per_second(200);  // On each axis, like the drag.
  Speed drag = pixels_per_second(100);       // Lost each second.
  Percent bounce = percent(30);
  SPAR_FIELDS(ChairRules, kick_speed, top_speed, drag, bounce);
};

SPAR_ENUM(LockKind, key, code, minigame);

struct Lock {
  std::string name;
  LockKind kind = LockKind::key;
  ItemId pick;
  std::int32_t tries = 3;
  SPAR_FIELDS(Lock, name, kind, pick, tries);
};

struct ComboRules {
  Millis window;  // Zero turns combos off.
  Table<ComboId, Combo> sequences;
  SPAR_FIELDS(ComboRules, window, sequences);
};

SPAR_ENUM(Sorting, none, type, name);

struct InventoryRules {
  bool usable = false;
  Sorting sort = Sorting::none;
  SPAR_FIELDS(InventoryRules, usable, sort);
};

struct SavingRules {
  bool enabled = false;
  bool keeps_mode = false;
  bool keeps_hostility = true;
  SPAR_FIELDS(SavingRules, enabled, keeps_mode, keeps_hostility);
};

// What objectives and cues can wait for. `hit` is harm to an NPC, and `hurt` to the player.
SPAR_ENUM(Occasion, knockout, gain, enter, open, talk, mode, hit, hurt, hostile, locked);

// With a prompt it is shown once; without, it is a sound.
struct Cue {
  std::string name;
  Occasion when = Occasion::mode;
  std::string prompt;
  SPAR_FIELDS(Cue, name, when, prompt);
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
  std::string type;
  std::int32_t heals = 0;
  SPAR_FIELDS(Item, name, label, icon, type, heals);
};

struct Name {
  std::string name;
  SPAR_FIELDS(Name, name);
};

struct Rules {
  std::int32_t decimals = 0;  // The places that health, shields and damage keep.
  Table<StatId, Stat> stats = built_in_stats();
  Table<DamageTypeId, DamageType> damage_types{{"normal"}};
  Table<PassiveId, Passive> passives;
  Table<ProjectileId, ProjectileRules> projectiles;
  Table<ZoneId, ZoneRules> zones;
  Table<TagId, Name> tags;
  Millis input_buffer;  // For how long a press that came too early is kept.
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
  Table<BuffId, Buff> buffs;
  ComboRules combos;
  ChairRules chairs;
  Table<LockId, Lock> locks;
  InventoryRules inventory;
  SavingRules saving;
  Table<CueId, Cue> cues;
  MovementRules movement;
  SPAR_FIELDS(Rules, decimals, stats, damage_types, passives, projectiles, zones, tags, input_buffer, abilities, modes,
              kits, switching, interaction, behaviour, knockout, keys, hud, characters, items, buffs, combos, chairs,
              locks, inventory, saving, cues, movement);
};

}  // namespace spar
