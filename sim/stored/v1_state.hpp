// A state as version 1 of traces holds it. These layouts are frozen: names, order, types and defaults.
// A record that has only gained fields since is read as today's. So is an event.
#pragma once

#include "core/model/fight.hpp"
#include "stored/v1_scenario.hpp"

namespace spar::v1 {

static_assert(kNames<Idle>.size() == 7 && kLongestCombo == 6,
              "an array's length is hashed, so version 1 now needs its own PolicyState or ComboChain");

struct Actor {
  Vec pos;
  Facing facing = Facing::down;
  bool ko = false;
  bool hostile = false;
  bool hidden = false;
  bool is_confirmed = false;
  Refusal last_refusal = Refusal::none;
  std::int32_t hp = 0;
  std::int32_t uses = 0;
  std::int32_t strikes = 0;
  Millis free_at;
  Stagger stagger;
  Action action;
  Motion motion;
  ModeState hands;
  PolicyState mind;
  std::int64_t damage_taken = 0;
  Millis stunned_until;
  Millis invulnerable_until;
  Millis calms_at = kNever;
  Pool shield;
  Pool resource;
  Bonuses bonus{};
  Vec origin;
  Vec aim;
  Lunge lunge;
  PendingPress holding;
  ComboChain chain;
  PatrolProgress round;
  SPAR_FIELDS(Actor, pos, facing, ko, hostile, hidden, is_confirmed, last_refusal, hp, uses, strikes, free_at, stagger,
              action, motion, hands, mind, damage_taken, stunned_until, invulnerable_until, calms_at, shield, resource,
              bonus, origin, aim, lunge, holding, chain, round);
};

struct Slot {
  Millis full_at = kLongAgo;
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
  ActorId source;
  SlotId slot;
  std::int32_t stacks = 0;
  Millis began;
  Millis renewed;
  Millis ends;
  Millis ticks = kNever;
  SPAR_FIELDS(ActiveBuff, bearer, buff, source, slot, stacks, began, renewed, ends, ticks);
};

struct BuffTime {
  std::int64_t of_player = 0;
  std::int64_t of_npcs = 0;
  SPAR_FIELDS(BuffTime, of_player, of_npcs);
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

struct State {
  Millis time{-1};
  Dice dice;
  Outcome outcome = Outcome::undecided;
  Millis decided_at;
  Table<ActorId, Actor> actors;
  Table<SlotId, Slot> slots;
  Table<ObjectId, Object> objects;
  std::vector<HeldItem> inventory;
  std::vector<std::int32_t> priority_uses;
  Interface ui;
  std::vector<ActiveBuff> buffs;
  Table<BuffId, BuffTime> buff_times;
  Doors doors;
  RoomId room;
  ItemId equipped;
  Table<ObjectiveId, Progress> objectives;
  SavedGame saved;
  SPAR_FIELDS(State, time, dice, outcome, decided_at, actors, slots, objects, inventory, priority_uses, ui, buffs,
              buff_times, doors, room, equipped, objectives, saved);
};

// Lays what was recorded over the stage's opening state, which supplies all that version 1 kept in its stage.
class StateUpgrader {
 public:
  // The events are the run's, in order. They tell which ability each actor pressed last.
  StateUpgrader(const spar::Stage& stage, const Events& events);

  // The result has passed check_integrity, and holds until the next call. Throws DecodeError.
  const spar::State& upgraded(const State& old);

 private:
  void lay_actor_over(const State& old, ActorId id);
  void lay_bonuses_over(const Bonuses& bonuses, ActorId id);
  [[nodiscard]] LastPress last_press(const Actor& old, ActorId id) const;
  spar::SavedGame saved_game_from(const SavedGame& old);

  spar::State opening_;
  Fight fight_;  // Never played. The rules that bar slots and try keys work on one.
  Table<ActorId, Events> presses_;
};

}  // namespace spar::v1
