// Everything about a fight that never changes: the rules, the cast and the props.
#pragma once

#include <string>
#include <vector>

#include "core/model/actor.hpp"
#include "core/model/rules.hpp"
#include "core/space/floor_plan.hpp"

namespace spar {

// The first of the cast. Only the layers above combat treat this actor differently.
constexpr ActorId kPlayer{0};

struct Priority {
  AbilityId ability;
  std::int32_t slot = 0;  // The ability's place in the kit.
  Shared<Expression> when;
  Shared<Selector> target;
  bool wait = false;
  std::int32_t line = 0;
  Millis hold;
  SPAR_FIELDS(Priority, ability, slot, when, target, wait, line, hold);
};

struct Policy {
  Range<Millis> reaction;
  Percent fumble;
  Percent dodge;
  Length spacing;
  Percent heal_below;
  Shared<Selector> target;  // With none, the nearest foe.
  std::vector<Priority> priorities;
  SPAR_FIELDS(Policy, reaction, fumble, dodge, spacing, heal_below, target, priorities);
};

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

// What holds for an actor who is knocked out.
struct WhenDown {
  bool can_attack = false;
  bool is_attacked = false;
  bool can_heal = false;
  SPAR_FIELDS(WhenDown, can_attack, is_attacked, can_heal);
};

// All that is fixed about a kind of actor: an entry of `player` or `npcs`, or a kit that is summoned.
struct Archetype {
  std::string name;
  std::string label;
  KitId kit;
  TeamId team;  // A summon joins its owner's instead.
  Controller controller = Controller::script;
  Facing facing = Facing::down;
  bool hostile = false;
  bool hidden = false;
  bool keeps_space = false;
  WhenDown when_down;
  Shared<Number> hp;               // At the start; with none, all of it.
  Table<StatId, AnyNumber> bases;  // The rule set's, then the kit's, then its own.
  std::vector<PassiveStacks> passives;
  Shared<Damage> damage;  // Of its kit's first ability, if it has its own.
  Length aggro;
  ModeId mode;
  std::vector<ItemId> items;
  Policy policy;
  Protection protection = Protection::none;
  Patrol patrol;
  ActorId follows;                 // A summon follows its owner instead.
  std::int32_t numbers_taken = 0;  // By others of its name, after whom summons are numbered.
  SPAR_FIELDS(Archetype, name, label, kit, team, controller, facing, hostile, hidden, keeps_space, when_down, hp, bases,
              passives, damage, aggro, mode, items, policy, protection, patrol, follows, numbers_taken);
};

// An actor who has yet to join the fight.
struct Entrant {
  ActorName name;
  Vec pos;
  Vec scatter;  // A group's member starts up to this far from `pos` on each axis, by the dice.
  SPAR_FIELDS(Entrant, name, pos, scatter);
};

// One arrival. A wave that repeats is a row for each time.
struct Wave {
  std::vector<Entrant> entrants;
  Millis after;        // The floor is cleared,
  Millis at = kNever;  // unless it has a time of its own.
  Where where;
  SPAR_FIELDS(Wave, entrants, after, at, where);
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
  Occasion trigger = Occasion::knockout;
  std::int32_t subject = -1;
  SPAR_FIELDS(Objective, name, label, trigger, subject);
};

struct Stage {
  Rules rules;
  Table<ArchetypeId, Archetype> archetypes;
  Table<ActorId, Entrant> cast;  // Those who are there from the start: the player, then the NPCs in file order.
  std::vector<Wave> waves;
  Table<KitId, ArchetypeId> summons;  // Empty if the rules summon nobody.
  Table<TeamId, Name> teams{{"player"}, {"enemies"}};
  std::vector<StatId> stat_order;  // Each after all that it depends on.
  Table<ObjectId, ObjectSpec> objects;
  Pixel viewport{1280, 720};
  CharacterId character;
  std::uint64_t seed = 0;
  FloorPlan plan;
  Table<ObjectiveId, Objective> objectives;
  SPAR_FIELDS(Stage, rules, archetypes, cast, waves, summons, teams, stat_order, objects, viewport, character, seed,
              plan, objectives);

  [[nodiscard]] const Archetype& archetype_of(const Actor& actor) const { return archetypes[actor.name.archetype]; }
  [[nodiscard]] const Kit& kit_of(const Actor& actor) const { return rules.kits[archetype_of(actor).kit]; }
  [[nodiscard]] const Archetype& player() const { return archetypes[cast[kPlayer].name.archetype]; }
  [[nodiscard]] const Kit& players_kit() const { return rules.kits[player().kit]; }

  [[nodiscard]] std::string spelt(ActorName name) const {
    return archetypes[name.archetype].name + (name.number > 0 ? "_" + std::to_string(name.number) : "");
  }
  // What the viewer calls it.
  [[nodiscard]] std::string shown(ActorName name) const {
    const std::string& label = archetypes[name.archetype].label;
    return label.empty() ? spelt(name) : label + (name.number > 0 ? " " + std::to_string(name.number) : "");
  }
};

}  // namespace spar
