// The whole game as one copyable value. Waits are stored as the instant at which they end, so time
// passing changes nothing here but `time`.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/random.hpp"
#include "core/stage.hpp"

namespace spar {

SPAR_ENUM(Refusal, none, cooldown, busy, wrong_mode, knocked_out, modal, typing, transition, no_target, duplicate,
          not_carried, absent);

SPAR_ENUM(Gait, still, heading, to_point, chasing);

struct Motion {
  Gait gait = Gait::still;
  ActorId quarry;
  Length stride;  // The length of one step.
  Length reach;   // A chase ends this near its quarry.
  Vec step;       // When heading or chasing.
  Vec goal;       // When walking to a point.
  SPAR_FIELDS(Motion, gait, quarry, stride, reach, step, goal);
};

// The ability under way, from its press to its impact.
struct Action {
  SlotId slot;
  ActorId target;
  Millis began;
  Millis telegraph_ends = kNever;  // Never, once the swing has started.
  Millis lands = kNever;
  bool fumbled = false;
  SPAR_FIELDS(Action, slot, target, began, telegraph_ends, lands, fumbled);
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
  Vec pos;
  Facing facing = Facing::down;
  bool ko = false;
  bool hostile = false;
  Refusal last_refusal = Refusal::none;
  std::int32_t hp = 0;
  std::int32_t uses = 0;
  std::int32_t strikes = 0;  // Targets reached so far, which numbers the hit, critical and damage draws.
  Millis free_at;            // The end of its windup, recovery or stagger.
  Stagger stagger;
  Action action;
  Motion motion;
  Hands hands;
  Mind mind;
  std::int64_t damage_taken = 0;
  SPAR_FIELDS(Actor, pos, facing, ko, hostile, last_refusal, hp, uses, strikes, free_at, stagger, action, motion, hands,
              mind, damage_taken);
};

struct Slot {
  Millis full_at = kLongAgo;  // When every charge is back.
  std::int32_t uses = 0;
  std::int64_t hits = 0;
  std::int64_t dealt = 0;
  std::int64_t overkill = 0;
  SPAR_FIELDS(Slot, full_at, uses, hits, dealt, overkill);
};

SPAR_ENUM(Presence, carried, on_floor, taken);

struct Object {
  Vec pos;
  Presence presence = Presence::on_floor;
  SPAR_FIELDS(Object, pos, presence);
};

struct HeldItem {
  ItemId item;
  Millis since = kLongAgo;
  SPAR_FIELDS(HeldItem, item, since);
};

SPAR_ENUM(Modal, none, preferences, chat, game_over);
SPAR_ENUM(WidgetKind, none, bar, avatar, hearts, inventory, item, scroll_back, scroll_on, drawer, mode, modal, close,
          character);

// A part of the HUD that takes the pointer or the keyboard.
struct Widget {
  WidgetKind kind = WidgetKind::none;
  std::int32_t index = 0;  // An ItemId or a CharacterId.
  SPAR_FIELDS(Widget, kind, index);
};

struct Interface {
  Pixel viewport;
  Modal modal = Modal::none;
  ActorId chat_with;
  Millis game_over_at = kNever;
  CharacterId character;
  bool typing = false;
  bool drawer_open = false;
  std::int32_t scroll = 0;
  Widget hovered;
  Widget pressed;
  Widget focused;
  std::vector<Key> held;
  SPAR_FIELDS(Interface, viewport, modal, chat_with, game_over_at, character, typing, drawer_open, scroll, hovered,
              pressed, focused, held);
};

// From the player's side. A fight that is still undecided when its time runs out is a timeout.
SPAR_ENUM(Outcome, undecided, win, loss, draw);

// Raised when a release plays some stored scenario differently from the one before it.
constexpr std::int32_t kRulesVersion = 1;

struct State {
  Millis time{-1};  // The last instant resolved.
  Dice dice;
  Outcome outcome = Outcome::undecided;
  Millis decided_at;
  Table<ActorId, Actor> actors;
  Table<SlotId, Slot> slots;
  Table<ObjectId, Object> objects;
  std::vector<HeldItem> inventory;
  std::vector<std::int32_t> priority_uses;
  Interface ui;
  SPAR_FIELDS(State, time, dice, outcome, decided_at, actors, slots, objects, inventory, priority_uses, ui);
};

// The state just before instant 0 of the stage's fight number `fight`.
State opening_state(const Stage& stage, std::uint64_t fight = 0);

// Turns a copy of any opening state into that of another fight, without allocating.
void deal_fight(const Stage& stage, State& opening, std::uint64_t fight);

}  // namespace spar
