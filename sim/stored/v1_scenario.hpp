// A scenario as version 1 of traces and parts holds it. These layouts are frozen: names, order, types and defaults.
// A record that has only gained fields since is read as today's.
#pragma once

#include "play/scenario.hpp"

namespace spar::v1 {

using Bonuses = std::array<Percent, 5>;  // By Bonus.

struct Effect {
  EffectKind kind = EffectKind::damage;
  Whom to = Whom::self;
  Timing at = Timing::impact;
  std::int32_t amount = 0;
  Millis length;
  Length distance;
  BuffId buff;
  AbilityId ability;
  SPAR_FIELDS(Effect, kind, to, at, amount, length, distance, buff, ability);
};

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

struct Ability {
  std::string name;
  Range<std::int32_t> damage;
  Millis cooldown;
  Millis windup;
  Millis telegraph;
  Millis recovery;
  Length range;
  Length leeway;
  Length knockback;
  std::int32_t charges = 1;
  Percent hit_chance = kWhole;
  Percent crit_chance;
  Percent crit_multiplier = percent(200);
  Area area = Area::cone;
  std::int32_t angle = 30;
  bool stands_still = false;
  bool interruptible = false;
  Millis stagger;
  Millis stagger_limit = 2000_ms;
  std::int32_t cost = 0;
  Length radius;
  Length width;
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
  Bonus scales_with = Bonus::damage;
  Style style;
  SPAR_FIELDS(Ability, name, damage, cooldown, windup, telegraph, recovery, range, leeway, knockback, charges,
              hit_chance, crit_chance, crit_multiplier, area, angle, stands_still, interruptible, stagger,
              stagger_limit, cost, radius, width, centre, repeats, interval, picks, hold_time, hold_bonus, effects,
              keys, group, animation, label, glyph, callout, is_ultimate, scales_with, style);
};

struct PoolRules {
  std::int32_t max = 0;
  Millis delay;
  Millis every;
  SPAR_FIELDS(PoolRules, max, delay, every);
};

struct Kit {
  std::string name;
  std::int32_t hp = 100;
  Speed speed = pixels_per_second(150);
  Speed run_speed = pixels_per_second(225);
  Vec box = point(18, 10);
  std::vector<AbilityId> abilities;
  std::vector<ModeId> modes;
  PoolRules shield;
  PoolRules resource;
  std::string resource_name = "resource";
  Style style;
  SPAR_FIELDS(Kit, name, hp, speed, run_speed, box, abilities, modes, shield, resource, resource_name, style);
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
  Table<BuffId, Buff> buffs;
  ComboRules combos;
  ChairRules chairs;
  Table<LockId, Lock> locks;
  InventoryRules inventory;
  SavingRules saving;
  Table<CueId, Cue> cues;
  SPAR_FIELDS(Rules, abilities, modes, kits, switching, interaction, behaviour, knockout, keys, hud, characters, items,
              buffs, combos, chairs, locks, inventory, saving, cues);
};

struct Priority {
  AbilityId ability;
  SlotId slot;
  Expression when;
  bool wait = false;
  std::int32_t line = 0;
  Millis hold;
  SPAR_FIELDS(Priority, ability, slot, when, wait, line, hold);
};

struct Policy {
  Range<Millis> reaction;
  Percent fumble;
  Percent dodge;
  Length spacing;
  Percent heal_below;
  std::vector<Priority> priorities;
  std::int32_t first_tally = 0;
  SPAR_FIELDS(Policy, reaction, fumble, dodge, spacing, heal_below, priorities, first_tally);
};

struct ActorSpec {
  std::string name;
  KitId kit;
  Controller controller = Controller::script;
  Vec pos;
  Vec scatter;
  Facing facing = Facing::down;
  Vec box;
  std::int32_t hp = 0;
  std::int32_t max_hp = 0;
  Speed speed;
  Length aggro;
  bool hostile = false;
  ModeId mode;
  std::int32_t first_slot = 0;
  std::int32_t last_slot = 0;
  std::vector<ItemId> items;
  Policy policy;
  bool hidden = false;
  bool keeps_space = false;
  Protection protection = Protection::none;
  Patrol patrol;
  SPAR_FIELDS(ActorSpec, name, kit, controller, pos, scatter, facing, box, hp, max_hp, speed, aggro, hostile, mode,
              first_slot, last_slot, items, policy, hidden, keeps_space, protection, patrol);
};

struct SlotSpec {
  AbilityId ability;
  ModeId mode;
  SlotId next_in_group;
  Range<std::int32_t> damage;
  SPAR_FIELDS(SlotSpec, ability, mode, next_in_group, damage);
};

struct Stage {
  Rules rules;
  Table<ActorId, ActorSpec> actors;
  Table<SlotId, SlotSpec> slots;
  Table<ObjectId, ObjectSpec> objects;
  Pixel viewport{1280, 720};
  CharacterId character;
  std::uint64_t seed = 0;
  FloorPlan plan;
  Table<ObjectiveId, Objective> objectives;
  SPAR_FIELDS(Stage, rules, actors, slots, objects, viewport, character, seed, plan, objectives);
};

struct Scenario {
  std::string title;
  std::vector<std::string> tags;
  Stage stage;
  std::vector<Step> script;
  Millis ends;
  bool ends_at_outcome = false;
  std::uint64_t fight = 0;
  std::int64_t fights = 10'000;
  std::vector<Band> bands;
  std::vector<Band> search_bands;
  SearchLimits search;
  std::vector<Invariant> invariants;
  SPAR_FIELDS(Scenario, title, tags, stage, script, ends, ends_at_outcome, fight, fights, bands, search_bands, search,
              invariants);
};

// What the loader would make of the same file today. The result has passed check_integrity. Throws DecodeError.
spar::Scenario upgraded(const Scenario& old);

}  // namespace spar::v1
