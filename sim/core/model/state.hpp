// The whole game as one copyable value. Waits are stored as the instant at which they end, so time
// passing changes nothing here but `time`.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/random.hpp"
#include "core/model/interface.hpp"
#include "core/model/ledger.hpp"
#include "core/model/stage.hpp"
#include "core/model/walker.hpp"

namespace spar {

// One actor's copy of one ability.
struct Slot {
  AbilityId ability;
  AccountId account;
  SlotId next_in_group;       // A ring through the actor's slots that share a cooldown group.
  Millis full_at = kLongAgo;  // When every charge is back.
  Millis period;              // The cooldown, as it was last read.
  std::int32_t charges = 1;   // These three follow the actor's stats.
  Length range;
  Health cost = 0;
  // The layer above combat can bar a slot, or have it deal another's damage, or else a set amount.
  Refusal barred = Refusal::none;
  SlotId deals_as;
  std::int32_t deals_instead = -1;
  ModeId mode;  // The one that it needs, if any.
  SPAR_FIELDS(Slot, ability, account, next_in_group, full_at, period, charges, range, cost, barred, deals_as,
              deals_instead, mode);

  // The first instant at which it has a charge.
  [[nodiscard]] Millis ready_at() const { return full_at - period * (charges - 1); }
  [[nodiscard]] std::int32_t charges_left(Millis now) const {
    if (now >= full_at || period == 0_ms) return charges;
    return std::max(charges - align_up(full_at - now, period).raw / period.raw, 0);
  }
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

struct WaveProgress {
  std::int32_t come = 0;
  Millis next_due = kNever;
  SPAR_FIELDS(WaveProgress, come, next_due);
};

struct SavedGame {
  Millis time;
  Table<ActorId, Actor> actors;
  Table<ObjectId, Object> objects;
  Doors doors;
  std::vector<HeldItem> inventory;
  ItemId equipped;
  Table<ObjectiveId, Progress> objectives;
  WaveProgress waves;
  std::vector<Ward> wards;
  SPAR_FIELDS(SavedGame, time, actors, objects, doors, inventory, equipped, objectives, waves, wards);
};

// From the home team's side. A fight that is still undecided when its time runs out is a timeout.
SPAR_ENUM(Outcome, undecided, win, loss, draw);

// Raised when a release plays some stored scenario differently from the one before it.
constexpr std::int32_t kRulesVersion = 2;

struct State {
  Millis time{-1};  // The last instant resolved.
  Dice dice;
  Outcome outcome = Outcome::undecided;
  Millis decided_at;
  Refusal all_barred = Refusal::none;  // Why nobody may press anything. The layer above combat sets it.
  Table<ActorId, Actor> actors;        // In the order in which they joined. Nobody is ever taken out.
  Table<SlotId, Slot> slots;
  std::vector<Number> stats;  // All of one actor's, then all of the next's.
  std::vector<Projectile> projectiles;
  std::vector<Zone> zones;
  std::int32_t things_made = 0;
  Table<KitId, std::int32_t> summoned;
  WaveProgress waves;
  Ledger ledger;
  Table<ActorId, Walker> walkers;  // With frames, one for each actor. Otherwise it grows when someone is held up.

  Table<ObjectId, Object> objects;
  std::vector<HeldItem> inventory;
  Interface ui;
  Doors doors;
  RoomId room;  // The player's.
  ItemId equipped;
  Table<ObjectiveId, Progress> objectives;  // Empty if the rules have none.
  Shared<SavedGame> saved;
  SPAR_FIELDS(State, time, dice, outcome, decided_at, all_barred, actors, slots, stats, projectiles, zones, things_made,
              summoned, waves, ledger, walkers, objects, inventory, ui, doors, room, equipped, objectives, saved);

  [[nodiscard]] IdRange<ActorId> npcs() const { return {1, actors.count()}; }
};

}  // namespace spar
