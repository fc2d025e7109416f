// Who is to be woken, and by what. All of it only saves time, so it is no part of the state: waking early is always
// harmless, and a new agenda has everything due at once.
#pragma once

#include "core/model/actor.hpp"

namespace spar {

// Kinds of change, as bits. A rule announces each that it makes.
using Changes = std::uint32_t;
constexpr Changes kSceneChange = 1U;    // Something that any decision may hang on: an arrival or an interruption, say.
constexpr Changes kHealthChange = 2U;   // Someone's health, shield or resource.
constexpr Changes kActionChange = 4U;   // A press, a swing, an impact, a cooldown or a mode.
constexpr Changes kPlaceChange = 8U;    // Someone moved.
constexpr Changes kCensusChange = 16U;  // Someone joined, fell, left or changed sides.
constexpr Changes kStatusChange = 32U;  // Someone's statuses or stats.
constexpr Changes kOwnChange = 64U;     // Those of the one who watches. Only that actor is told.
constexpr Changes kRenewal = 128U;      // A buff's end has moved.
constexpr Changes kCooldownChange = 256U;
constexpr Changes kTelegraph = 512U;  // One has begun.
// Someone has set off, sped up, or been moved other than by steps of their own. Each team has its bit.
constexpr Changes kPaceChanges = 0xffff0000U;
constexpr Changes kAnyChange = ~0U;

constexpr std::int32_t kLastPaceBit = 15;  // The teams from this one on share it.
constexpr Changes pace_of(TeamId team) { return 0x10000U << static_cast<unsigned>(std::min(team.raw, kLastPaceBit)); }
constexpr Changes pace_of_foes_of(TeamId team) {
  return team.raw < kLastPaceBit ? kPaceChanges & ~pace_of(team) : kPaceChanges;
}

inline void schedule(Millis& due, Millis time) { due = std::min(due, time); }

// An answer holds until this time, or until one of these changes.
struct Watch {
  Millis wakes = kNever;
  Changes changes = 0;

  void narrow_to(Watch other) { *this = {std::min(wakes, other.wakes), changes | other.changes}; }
  [[nodiscard]] bool is_due(Millis now, Changes happened) const { return wakes <= now || (changes & happened) != 0; }
};

constexpr Watch kWakeNow{.wakes = kLongAgo, .changes = kAnyChange};

SPAR_ENUM(ErrandKind, none, use_item, pick_up, open_door, let_go);

struct Errand {
  ErrandKind kind = ErrandKind::none;
  std::int32_t subject = -1;
};

// An attack or an errand that has been decided on, and has yet to be pressed.
struct Intent {
  ActorId target;
  SlotId slot;
  std::int32_t priority = -1;
  Errand errand;
};

// When a policy or an NPC next has to think.
struct NextDecision {
  Watch watch = kWakeNow;
  Intent planned;          // If it has a slot: what will be decided at that time, unless a change comes first.
  Millis steers = kNever;  // Until then, a think only turns its chase towards where the quarry is now.
};

struct Agenda {
  // When each phase of an instant next has work.
  Millis statuses;
  Millis timers;
  Millis step;
  Millis impacts;
  Millis buttons;
  Millis decisions;
  bool newcomers = false;
  bool knockouts = false;
  bool outcome = false;

  Changes unheard = 0;  // By policies and NPCs, who between them listen for `listening`.
  Changes listening = kAnyChange;
  Table<ActorId, NextDecision> next_decisions;

  Changes unread = 0;  // By stats and auras, which between them depend on `stat_inputs`.
  Changes stat_inputs = kAnyChange;
  Table<ActorId, Watch> stats;
  Watch auras;
  Watch touches;
};

}  // namespace spar
