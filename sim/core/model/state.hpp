// The whole game as one copyable value. Waits are stored as the instant at which they end, so time
// passing changes nothing here but `time`.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/model/actor.hpp"
#include "core/model/interface.hpp"
#include "core/base/random.hpp"
#include "core/model/stage.hpp"

namespace spar {

struct Slot {
  Millis full_at = kLongAgo;  // When every charge is back.
  std::int32_t uses = 0;
  std::int64_t hits = 0;
  std::int64_t dealt = 0;
  std::int64_t overkill = 0;
  std::int64_t absorbed = 0;
  SPAR_FIELDS(Slot, full_at, uses, hits, dealt, overkill, absorbed);
};

struct ActiveBuff {
  ActorId bearer;
  BuffId buff;
  ActorId source;  // Of its latest application, as is the slot whose books its damage goes on.
  SlotId slot;
  std::int32_t stacks = 0;
  Millis began;
  Millis renewed;
  Millis ends;
  Millis ticks = kNever;
  SPAR_FIELDS(ActiveBuff, bearer, buff, source, slot, stacks, began, renewed, ends, ticks);
};

// Of the spells of a buff that are over.
struct BuffTime {
  std::int64_t of_player = 0;
  std::int64_t of_npcs = 0;
  SPAR_FIELDS(BuffTime, of_player, of_npcs);
};

// Milliseconds up to `counted_to`, added up over the foes while they stand. Kept only if the rules have buffs.
struct Uptime {
  Millis counted_to;
  std::int64_t of_foes = 0;
  Table<BuffId, std::int64_t> on_foes;
  SPAR_FIELDS(Uptime, counted_to, of_foes, on_foes);
};

// The part of an actor's shield that one ability gave it.
struct Ward {
  ActorId bearer;
  SlotId source;
  std::int64_t left = 0;
  SPAR_FIELDS(Ward, bearer, source, left);
};

// Books that only reports read, and no rule does. Each table ends at its last entry that is not zero.
struct Ledger {
  Uptime uptime;
  std::vector<Ward> wards;
  Table<SlotId, std::int64_t> shielded;
  Table<SlotId, std::int64_t> healed;
  Table<ItemId, std::int64_t> healed_by_items;
  SPAR_FIELDS(Ledger, uptime, wards, shielded, healed, healed_by_items);
};

SPAR_ENUM(Presence, carried, on_floor, taken);

struct Object {
  Vec pos;
  Presence presence = Presence::on_floor;
  Vec velocity;  // In a second.
  SPAR_FIELDS(Object, pos, presence, velocity);
};

struct HeldItem {
  ItemId item;
  Millis since = kLongAgo;
  SPAR_FIELDS(HeldItem, item, since);
};

struct Progress {
  bool is_done = false;
  SPAR_FIELDS(Progress, is_done);
};

struct SavedActor {
  Vec pos;
  std::int32_t hp = 0;
  bool ko = false;
  bool hostile = false;
  bool hidden = false;
  ModeId mode;
  SPAR_FIELDS(SavedActor, pos, hp, ko, hostile, hidden, mode);
};

// With no actors, nothing has been saved.
struct SavedGame {
  Table<ActorId, SavedActor> actors;
  Table<ObjectId, Object> objects;
  Doors doors;
  std::vector<HeldItem> inventory;
  Table<ObjectiveId, Progress> objectives;
  SPAR_FIELDS(SavedGame, actors, objects, doors, inventory, objectives);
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
  std::vector<ActiveBuff> buffs;  // In order of bearer, then of buff.
  Table<BuffId, BuffTime> buff_times;
  Doors doors;
  RoomId room;  // The player's.
  ItemId equipped;
  Table<ObjectiveId, Progress> objectives;  // Empty if the rules have none.
  SavedGame saved;
  Ledger ledger;
  SPAR_FIELDS(State, time, dice, outcome, decided_at, actors, slots, objects, inventory, priority_uses, ui, buffs,
              buff_times, doors, room, equipped, objectives, saved, ledger);
};

Actor opening_actor(const Stage& stage, ActorId id);
// The state just before instant 0 of the stage's fight number `fight`.
State opening_state(const Stage& stage, std::uint64_t fight = 0);

// Turns a copy of any opening state into that of another fight, without allocating.
void deal_fight(const Stage& stage, State& opening, std::uint64_t fight);

}  // namespace spar
