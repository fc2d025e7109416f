// All that changes about the player or an NPC.
#pragma once

#include "core/model/kit.hpp"

namespace spar {

SPAR_ENUM(Refusal, none, cooldown, busy, wrong_mode, knocked_out, modal, typing, transition, no_target, duplicate,
          not_carried, absent, unreachable, locked, wrong_code, locked_out, failed, exhausted, stunned, disabled,
          unhurt);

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

// The ability under way, from its press to its impact.
struct Action {
  SlotId slot;
  ActorId target;
  Millis began;
  Millis telegraph_ends = kNever;  // Never, once the swing has started.
  Millis lands = kNever;
  std::int32_t repeat = 0;  // How many of its impacts have landed.
  Percent bonus;            // To its damage, from a combo or from being held.
  bool fumbled = false;
  SPAR_FIELDS(Action, slot, target, began, telegraph_ends, lands, repeat, bonus, fumbled);
};

SPAR_ENUM(LungeKind, none, dash, leap);

// While it lasts, it moves the actor instead of their own motion. A leap passes over bodies.
struct Lunge {
  LungeKind kind = LungeKind::none;
  Vec step;
  Vec goal;
  SPAR_FIELDS(Lunge, kind, step, goal);
};

// An ability whose button is down, and which starts when it comes up.
struct Holding {
  SlotId slot;
  Millis since;
  bool is_aimed = false;
  Vec aim;
  SPAR_FIELDS(Holding, slot, since, is_aimed, aim);
};

// The latest hits in a row, the last one last.
struct Chain {
  std::array<AbilityId, kLongestCombo - 1> landed{};
  Millis last_impact = kLongAgo;
  bool is_finishing = false;
  SPAR_FIELDS(Chain, landed, last_impact, is_finishing);
};

// How far along its patrol an NPC is.
struct Round {
  std::int32_t waypoint = 0;
  std::int32_t legs = 0;
  Millis dwells_until = kNever;
  bool has_set_off = false;
  SPAR_FIELDS(Round, waypoint, legs, dwells_until, has_set_off);
};

struct Stagger {
  Millis length;  // Added to each hit's time; zero when not staggered.
  Millis limit;
  SPAR_FIELDS(Stagger, length, limit);
};

struct Hands {
  ModeId mode;    // In effect.
  ModeId chosen;  // Differs from `mode` only while an automatic attack borrows one.
  ModeId shown_before;
  Millis transition_began;
  Millis transition_ends;
  Millis reverts = kNever;
  SPAR_FIELDS(Hands, mode, chosen, shown_before, transition_began, transition_ends, reverts);
};

SPAR_ENUM(Idle, cooldown, reaction, switching, out_of_range, evading, no_choice, unable);

// What a policy remembers.
struct Mind {
  Millis able_at = kNever;    // The first instant at which it could act, or will be able to.
  bool is_dismissed = false;  // A script has taken over.
  Idle idling = Idle::no_choice;
  Millis idling_since;
  std::array<Millis, kNames<Idle>.size()> idle{};
  SPAR_FIELDS(Mind, able_at, is_dismissed, idling, idling_since, idle);
};

struct Actor {
  // What every step reads stands together, since a large crowd does not fit in the cache.
  Vec pos;
  Facing facing = Facing::down;
  bool ko = false;
  bool hostile = false;
  bool hidden = false;
  Millis free_at;   // The end of its windup, recovery or stagger.
  Bonuses bonus{};  // What its buffs add up to.
  Motion motion;
  Lunge lunge;

  bool is_confirmed = false;  // The player has said that it may be hit.
  Refusal last_refusal = Refusal::none;
  std::int32_t hp = 0;
  std::int32_t uses = 0;
  std::int32_t strikes = 0;  // Targets reached so far, which numbers the hit, critical and damage draws.
  Stagger stagger;
  Action action;
  Hands hands;
  Mind mind;
  std::int64_t damage_taken = 0;
  Millis stunned_until;
  Millis invulnerable_until;
  Millis calms_at = kNever;
  Pool shield;
  Pool resource;
  Vec origin;  // Where it last pressed an ability that needs an aim, and what at.
  Vec aim;
  Holding holding;
  Chain chain;
  Round round;
  SPAR_FIELDS(Actor, pos, facing, ko, hostile, hidden, is_confirmed, last_refusal, hp, uses, strikes, free_at, stagger,
              action, motion, hands, mind, damage_taken, stunned_until, invulnerable_until, calms_at, shield, resource,
              bonus, origin, aim, lunge, holding, chain, round);

  [[nodiscard]] bool has_body() const { return !ko && !hidden; }
};

}  // namespace spar
