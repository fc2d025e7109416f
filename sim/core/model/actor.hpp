// All that changes about one actor.
#pragma once

#include "core/model/kit.hpp"

namespace spar {

SPAR_ENUM(Refusal, none, cooldown, busy, wrong_mode, knocked_out, modal, typing, transition, no_target, duplicate,
          not_carried, absent, unreachable, locked, wrong_code, locked_out, failed, exhausted, stunned, disabled,
          unhurt, silenced);

SPAR_ENUM(Controller, script, policy, behaviour, passive);

// Wins and losses are this team's. Its members always fight, where others must be hostile first.
constexpr TeamId kHomeTeam{0};

SPAR_ENUM(Gait, still, heading, to_point, chasing);

struct Motion {
  Gait gait = Gait::still;
  bool is_routed = false;  // It steps towards `via` instead of by `step`.
  std::int8_t swerve = 0;  // The side on which it is passing someone.
  ActorId quarry;
  Length stride;  // The length of one step.
  Length reach;   // A chase ends this near its quarry.
  Vec step;
  Vec goal;
  Vec via;  // The next corner on the way to the goal, or the goal.
  SPAR_FIELDS(Motion, gait, is_routed, swerve, quarry, stride, reach, step, goal, via);
};

// A leap passes over bodies. A dart is a dash that has no time for steps, and is made all at once.
SPAR_ENUM(LungeKind, none, dash, leap, dart);

// While it lasts, it moves the actor instead of their own motion.
struct Lunge {
  LungeKind kind = LungeKind::none;
  Vec step;
  Vec goal;
  SPAR_FIELDS(Lunge, kind, step, goal);
};

// A push or a pull that is under way.
struct Shove {
  ActorId source;
  Vec left;
  std::int32_t steps = 0;
  SPAR_FIELDS(Shove, source, left, steps);
};

struct Stagger {
  Millis length;  // Added to each hit's time; zero when not staggered.
  Millis limit;
  SPAR_FIELDS(Stagger, length, limit);
};

// An ability's numbers, as they were at its press.
struct Measures {
  Millis cooldown;
  Millis windup;
  Millis telegraph;
  Millis recovery;
  Millis interval;
  Stagger stagger;
  std::int32_t repeats = 0;
  std::int32_t angle = 0;
  Length leeway;
  Length radius;
  Length width;
  Length knockback;
  SPAR_FIELDS(Measures, cooldown, windup, telegraph, recovery, interval, stagger, repeats, angle, leeway, radius, width,
              knockback);
};

// The ability under way, from its press to its last impact.
struct Action {
  SlotId slot;
  ActorId target;
  Millis began;
  Millis telegraph_ends = kNever;  // Never, once the swing has started.
  Millis lands = kNever;
  std::int32_t repeat = 0;  // How many of its impacts have landed.
  Percent bonus;            // To its damage, from a combo or from being held.
  bool fumbled = false;
  bool has_landed = false;  // Its latest impact.
  SPAR_FIELDS(Action, slot, target, began, telegraph_ends, lands, repeat, bonus, fumbled, has_landed);
};

// The latest press of an ability, which stays after its action is over.
struct LastPress {
  Vec origin;
  Vec aim;
  Length range;
  Measures measures;
  std::vector<ActorId> picked;  // By its repeats so far.
  SPAR_FIELDS(LastPress, origin, aim, range, measures, picked);

  [[nodiscard]] Length reach() const { return range + measures.leeway; }
  [[nodiscard]] Length circle_radius() const {
    return (measures.radius.raw > 0 ? measures.radius : range) + measures.leeway;
  }
  [[nodiscard]] Length box_width() const { return measures.width.raw > 0 ? measures.width : range; }
};

// A press that is not over: its button is still down, or it was too early and waits in the buffer.
struct PendingPress {
  SlotId slot;
  Key button{};
  Millis since;
  ActorId target;
  bool is_aimed = false;
  Vec aim;
  Millis fills_in;  // For one that charges: the ability's `hold_time`, as the button went down.
  SPAR_FIELDS(PendingPress, slot, button, since, target, is_aimed, aim, fills_in);
};

// The latest hits in a row, the last one last.
struct ComboChain {
  std::array<AbilityId, kLongestCombo - 1> landed{};
  Millis last_impact = kLongAgo;
  bool is_finishing = false;
  SPAR_FIELDS(ComboChain, landed, last_impact, is_finishing);
};

struct PatrolProgress {
  std::int32_t waypoint = 0;
  std::int32_t legs = 0;
  Millis dwells_until = kNever;
  bool has_set_off = false;
  SPAR_FIELDS(PatrolProgress, waypoint, legs, dwells_until, has_set_off);
};

struct ModeState {
  ModeId mode;    // In effect.
  ModeId chosen;  // Differs from `mode` only while an automatic attack borrows one.
  ModeId shown_before;
  Millis transition_began;
  Millis transition_ends;
  Millis reverts = kNever;
  SPAR_FIELDS(ModeState, mode, chosen, shown_before, transition_began, transition_ends, reverts);
};

SPAR_ENUM(Idle, cooldown, reaction, switching, out_of_range, evading, no_choice, unable);

struct PolicyState {
  std::int32_t chance = -1;   // The priority that it means to use next,
  Millis able_at = kNever;    // and the first instant at which it could, or will be able to.
  std::int32_t held = -1;     // The priority whose button it keeps down.
  bool is_dismissed = false;  // A script has taken over.
  Idle idling = Idle::no_choice;
  Millis idling_since;
  std::array<Millis, kNames<Idle>.size()> idle{};
  std::int32_t first_tally = 0;  // Where its priorities are counted in Ledger::priority_uses.
  SPAR_FIELDS(PolicyState, chance, able_at, held, is_dismissed, idling, idling_since, idle, first_tally);
};

struct StatValue {
  StatId stat;
  Number value;
  SPAR_FIELDS(StatValue, stat, value);
};

// How many draws an actor has taken from one trigger's or effect's dice.
struct DrawCount {
  std::uint64_t stream = 0;
  std::uint32_t count = 0;
  SPAR_FIELDS(DrawCount, stream, count);
};

// An actor's id in files and events: its archetype's name, with `_NUMBER` after it unless that is zero.
struct ActorName {
  ArchetypeId archetype;
  std::int32_t number = 0;
  SPAR_FIELDS(ActorName, archetype, number);
};

struct Actor {
  // What every step reads stands together, since a large crowd does not fit in the cache.
  Vec pos;
  Vec box;
  Facing facing = Facing::down;
  bool ko = false;
  bool hostile = false;
  bool hidden = false;  // Also once a summon has gone.
  TeamId team;
  Millis free_at;       // The end of its windup, recovery or stagger.
  Flags<Grant> grants;  // What its statuses add up to, like `hears`, `pace`, `max_hp` and the speeds.
  Number pace = kOne;   // Scales every step of its own.
  Motion motion;
  Lunge lunge;
  std::vector<Shove> shoves;

  ActorName name;
  Controller controller = Controller::script;
  bool has_started = false;
  bool has_guard = false;
  bool opens_doors = false;   // Its way may lead through closed doors that open at once.
  bool is_confirmed = false;  // It is protected, but may be hit from now on.
  Refusal last_refusal = Refusal::none;
  Flags<SignalKind> hears;
  IdRange<SlotId> slots;
  Health hp = 0;
  Health max_hp = 0;
  Health damage_taken = 0;
  std::int32_t uses = 0;
  std::int32_t strikes = 0;  // Targets reached so far, which numbers the hit, critical and damage draws.
  Stagger stagger;
  Action action;
  LastPress press;
  ModeState modes;
  PolicyState policy;
  Speed walk_speed;
  Speed run_speed;
  Pool shield;
  Pool resource;
  Millis calms_at = kNever;
  std::vector<PendingPress> held;
  PendingPress buffered;
  ComboChain combo;
  Vec home;
  PatrolProgress patrol;
  ActorId owner;  // Of a summon.
  Millis vanishes = kNever;
  std::vector<Status> statuses;  // In order of kind, then of index.
  std::vector<StatValue> own_bases;
  std::vector<TriggerMemory> triggers;
  std::vector<DrawCount> draws;
  std::vector<ActorId> touching;
  SPAR_FIELDS(Actor, pos, box, facing, ko, hostile, hidden, team, free_at, grants, pace, motion, lunge, shoves, name,
              controller, has_started, has_guard, opens_doors, is_confirmed, last_refusal, hears, slots, hp, max_hp,
              damage_taken, uses, strikes, stagger, action, press, modes, policy, walk_speed, run_speed, shield,
              resource, calms_at, held, buffered, combo, home, patrol, owner, vanishes, statuses, own_bases, triggers,
              draws, touching);

  [[nodiscard]] bool stands() const { return !ko && !hidden; }
  [[nodiscard]] bool has_body() const { return stands() && !grants.has(Grant::untargetable); }
  [[nodiscard]] bool fights() const { return hostile || team == kHomeTeam; }
  // A friendly NPC is a bystander, but a passive one is there to be hit.
  [[nodiscard]] bool takes_part() const { return !hidden && (fights() || controller == Controller::passive); }
  [[nodiscard]] bool is_in_the_fight() const { return has_body() && takes_part(); }
  [[nodiscard]] bool is_stunned() const { return grants.has(Grant::stunned); }
};

inline Length at_pace(const Actor& actor, Length length) {
  return actor.pace == kOne ? length : length * actor.pace.raw / kOne.raw;
}

}  // namespace spar
