// Everything about a fight that never changes: the rules, the cast and the props.
#pragma once

#include <string>
#include <vector>

#include "core/base/expression.hpp"
#include "core/space/floor_plan.hpp"
#include "core/model/rules.hpp"

namespace spar {

constexpr ActorId kPlayer{0};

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
  std::int32_t first_tally = 0;  // Where its priorities are counted in State::priority_uses.
  SPAR_FIELDS(Policy, reaction, fumble, dodge, spacing, heal_below, priorities, first_tally);
};

SPAR_ENUM(Controller, script, policy, behaviour, passive);

SPAR_ENUM(Protection, none, confirm, full);
SPAR_ENUM(PatrolOrder, sequence, random);

struct Waypoint {
  Vec pos;
  Millis dwell;
  SPAR_FIELDS(Waypoint, pos, dwell);
};

struct Patrol {
  std::vector<Waypoint> waypoints;
  PatrolOrder order = PatrolOrder::sequence;
  Speed speed;
  SPAR_FIELDS(Patrol, waypoints, order, speed);
};

struct ActorSpec {
  std::string name;
  KitId kit;
  Controller controller = Controller::script;
  Vec pos;
  Vec scatter;  // A group's member starts up to this far from `pos` on each axis, by the dice.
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
  std::string label;
  SPAR_FIELDS(ActorSpec, name, kit, controller, pos, scatter, facing, box, hp, max_hp, speed, aggro, hostile, mode,
              first_slot, last_slot, items, policy, hidden, keeps_space, protection, patrol, label);

  [[nodiscard]] const std::string& shown_name() const { return label.empty() ? name : label; }
  [[nodiscard]] IdRange<SlotId> slots() const { return {first_slot, last_slot}; }
};

// An ability as one actor has it.
struct SlotSpec {
  AbilityId ability;
  ModeId mode;           // The mode that it needs, if any.
  SlotId next_in_group;  // A ring through the actor's slots that share a cooldown group.
  Range<std::int32_t> damage;
  SPAR_FIELDS(SlotSpec, ability, mode, next_in_group, damage);
};

SPAR_ENUM(ObjectKind, prop, chair, item, furniture);

struct ObjectSpec {
  std::string name;
  ObjectKind kind = ObjectKind::prop;
  Vec pos;
  Vec box = point(16, 16);
  ItemId item;
  bool carried = false;  // Appears only when an NPC drops it.
  SPAR_FIELDS(ObjectSpec, name, kind, pos, box, item, carried);
};

struct Objective {
  std::string name;
  std::string label;
  Trigger trigger = Trigger::knockout;
  std::int32_t subject = -1;
  SPAR_FIELDS(Objective, name, label, trigger, subject);
};

struct Stage {
  Rules rules;
  Table<ActorId, ActorSpec> actors;  // The player, then the NPCs in file order.
  Table<SlotId, SlotSpec> slots;
  Table<ObjectId, ObjectSpec> objects;
  Pixel viewport{1280, 720};
  CharacterId character;
  std::uint64_t seed = 0;
  FloorPlan plan;
  Table<ObjectiveId, Objective> objectives;
  SPAR_FIELDS(Stage, rules, actors, slots, objects, viewport, character, seed, plan, objectives);

  [[nodiscard]] const Ability& ability_in(SlotId slot) const { return rules.abilities[slots[slot].ability]; }
  [[nodiscard]] const Kit& kit_of(ActorId id) const { return rules.kits[actors[id].kit]; }
  [[nodiscard]] IdRange<ActorId> npcs() const { return {1, actors.count()}; }

  // There are two teams: the player, and the NPCs.
  [[nodiscard]] IdRange<ActorId> other_team(ActorId id) const {
    return id == kPlayer ? npcs() : IdRange<ActorId>{0, 1};
  }

  [[nodiscard]] SlotId slot_of(ActorId id, AbilityId ability) const {
    for (const SlotId slot : actors[id].slots()) {
      if (slots[slot].ability == ability) return slot;
    }
    return {};
  }
};

}  // namespace spar
