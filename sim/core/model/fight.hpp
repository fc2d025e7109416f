// A state being played: what every rule function takes.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/space/crowd.hpp"
#include "core/model/events.hpp"
#include "core/space/navigator.hpp"
#include "core/model/stage.hpp"
#include "core/model/state.hpp"

namespace spar {

// Kinds of change that can wake a sleeping policy or NPC, as bits.
using News = std::uint32_t;
constexpr News kSceneNews = 1U;   // Someone arrived, was moved, fell, turned hostile or was interrupted; all listen.
constexpr News kHealthNews = 2U;  // Someone's health changed.
constexpr News kActionNews = 4U;  // An ability was pressed, or reached its swing or its impact.
constexpr News kStepNews = 8U;    // Someone took a step.
constexpr News kAllNews = ~0U;

SPAR_ENUM(ErrandKind, none, use_item, pick_up, open_door);

struct Errand {
  ErrandKind kind = ErrandKind::none;
  std::int32_t subject = -1;
};

// An attack or an errand that has been decided on, and has yet to be pressed.
struct Intent {
  ActorId actor;
  ActorId target;
  SlotId slot;
  std::int32_t priority = -1;
  Errand errand;
};

struct Sleeper {
  Millis wakes;
  News listens = kAllNews;
  Intent planned;  // If it has a slot: what the sleeper will decide when it wakes, unless news comes first.
};

// When each part of an instant next has work to do. It only saves time, so it is no part of the state:
// waking early is always harmless, and a new agenda has everything due at once.
struct Agenda {
  Millis timers;
  Millis step;
  Millis impacts;
  Millis decisions;
  bool knockouts = false;
  News news = 0;
  News listening = kAllNews;
  Table<ActorId, Sleeper> sleepers;
};

// An impact that has found its target, and has yet to hurt it.
struct Blow {
  ActorId attacker;
  ActorId target;
  SlotId slot;
  std::int32_t damage = 0;
  bool critical = false;
  bool is_spared = false;
  Vec push;
};

// Whose doing an effect is, and through what.
struct Cause {
  ActorId actor;
  SlotId slot;
  BuffId buff;
  std::int32_t stacks = 1;
};

struct Fight {
  Fight(const Stage& played_on, State from, Events* log = nullptr);

  // Continues from another state of the same stage. Allocates nothing once the buffers have grown.
  void resume(const State& from);

  [[nodiscard]] Millis now() const { return state.time; }

  [[nodiscard]] const Ability& ability_in(SlotId slot) const { return *arms_[slot].ability; }
  // Whether the ability is only a wait and a blow, so that every other mechanic can be skipped with one test.
  [[nodiscard]] bool is_plain(SlotId slot) const { return arms_[slot].is_plain; }
  [[nodiscard]] Terrain terrain_of(ActorId id) const { return {stage.plan, state.doors, stage.actors[id].box}; }

  void record(const Event& event) const {
    if (events != nullptr) [[unlikely]]
      append(event);
  }

  void announce(News kind) {
    if ((agenda.listening & kind) == 0) return;
    agenda.news |= kind;
    agenda.decisions = now();
  }

  // Records why an action did not happen. Always false, so that a rule can `return fight.refuse(...)`.
  bool refuse(Event refusal);

  const Stage& stage;
  State state;
  Agenda agenda;
  Events* events;           // None in a batch.
  std::int32_t line = 0;    // Stamped on events.
  bool has_extras = false;  // Some ability is not plain.
  bool is_guided = false;   // There are objectives, cues or damage numbers.
  Navigator navigator;
  Table<ActorId, Vec> boxes;  // The stage's, packed for the cache.

  // Room to work in, kept so that a fight allocates nothing.
  std::vector<Blow> blows;
  std::vector<Cause> casts;
  std::vector<ActorId> pressing;
  std::vector<ActiveBuff> due_buffs;
  std::vector<Obstacle> obstacles;
  std::vector<std::pair<std::int64_t, std::int32_t>> candidates;
  Crowd crowd;

 private:
  struct Arm {
    const Ability* ability;
    bool is_plain;
  };

  void append(Event event) const;
  void wake_everything();

  Table<SlotId, Arm> arms_;
};

inline void schedule(Millis& due, Millis time) { due = std::min(due, time); }

}  // namespace spar
