// A state being played: what every rule function takes.
#pragma once

#include <functional>
#include <vector>

#include "core/model/agenda.hpp"
#include "core/model/cause.hpp"
#include "core/model/events.hpp"
#include "core/model/leeway.hpp"
#include "core/model/queries.hpp"
#include "core/model/traffic.hpp"
#include "core/space/crowd.hpp"
#include "core/space/navigator.hpp"
#include "core/space/room_finder.hpp"

namespace spar {

struct Fight;
class Witness;

// How the layer above combat hears of what happens in it. Each is null unless the stage has a use for it.
struct Hooks {
  bool (*is_protected)(const Fight& fight, ActorId id) = nullptr;
  void (*on_blow)(Fight& fight, ActorId target) = nullptr;  // Even one that the target is protected from.
  void (*on_harm)(Fight& fight, ActorId id, Health amount) = nullptr;
  void (*on_knockout)(Fight& fight, ActorId id) = nullptr;
  bool (*on_area)(Fight& fight, ActorId attacker) = nullptr;  // True if the attack struck something there.
  void (*on_moved)(Fight& fight) = nullptr;
  void (*on_join)(Fight& fight, ActorId id) = nullptr;
};

// A body during one frame. Its velocity is for one frame too, and starts as how far it moved.
struct Mover {
  Vec from;
  Vec moved;
  Vec velocity;
};

// Health that someone lost. A batch logs these for its reports, since they cost far less than events.
struct Wound {
  Millis time;
  ActorId victim;
  ActorId doer;
  AccountId account;
  Topic topic;
  Health lost = 0;
};

// The reference takes none of the shortcuts: it visits every millisecond, and works everything out anew.
// Tests hold the fast way to the same results.
SPAR_ENUM(Pace, fast, reference);

// start_fight, in clock/opening.hpp, makes one.
struct Fight {
  Fight(const Stage& played_on, State from, Events* log, Hooks above, Pace chosen);

  // Continues from another state of the same stage. Allocates nothing once the buffers have grown.
  void resume(const State& from);
  void wake_everything();
  // Makes room for an actor who has just been added to the state.
  void enrol(ActorId id);

  [[nodiscard]] Millis now() const { return state.time; }
  [[nodiscard]] bool takes_shortcuts() const { return pace == Pace::fast; }

  [[nodiscard]] const Archetype& archetype_of(ActorId id) const { return stage.archetype_of(state.actors[id]); }
  [[nodiscard]] const Ability& ability_in(SlotId slot) const {
    return stage.rules.abilities[state.slots[slot].ability];
  }
  [[nodiscard]] Number stat(ActorId id, StatId stat) const { return stat_of(stage, state, id, stat); }
  [[nodiscard]] const BoxTree* solids() const { return takes_shortcuts() ? &navigator.solids() : nullptr; }
  [[nodiscard]] Terrain terrain_for(Vec body) const { return {stage.plan, state.doors, body, solids()}; }
  [[nodiscard]] Terrain terrain_of(ActorId id) const { return terrain_for(state.actors[id].box); }
  // Everyone on another team, standing or not, in id order.
  [[nodiscard]] const std::vector<ActorId>& opponents_of(ActorId id) const { return opponents_[state.actors[id].team]; }

  void record(Event event) const {
    if (events != nullptr) [[unlikely]]
      append(event);
  }

  void announce(Changes changes) {
    if ((changes & kCensusChange) != 0) {
      traffic.has_new_bodies = true;
      teams_with_known_prey = 0;
    }
    agenda.unread |= changes;
    if ((agenda.listening & changes) == 0) return;
    agenda.unheard |= changes;
    agenda.decisions = now();
  }

  // The actor's steps may be longer from now on. That matters to nobody before the next of them.
  void announce_pace(const Actor& actor) {
    traffic.has_new_movers = true;
    agenda.unread |= pace_of(actor.team);
    agenda.unheard |= pace_of(actor.team);
  }
  // For a change that only this actor's own decisions hang on.
  void wake(ActorId id) {
    agenda.next_decisions[id] = {};
    agenda.decisions = now();
  }

  // Its statuses have changed, so its stats must be worked out again.
  void mark_stale(ActorId id) {
    agenda.stats[id] = kWakeNow;
    agenda.stat_inputs |= kStatusChange;
    announce_statuses_of(id);
  }
  // For how long a flag is granted can bear on any press.
  void announce_statuses_of(ActorId id) {
    announce(kStatusChange);
    if ((agenda.next_decisions[id].watch.changes & kOwnChange) != 0 || state.actors[id].grants.raw != 0) wake(id);
  }

  // Call it before a buff begins or ends, or an actor joins or leaves the fight.
  void count_uptime() {
    if (!stage.rules.buffs.empty()) spar::count_uptime(stage, state, state.ledger.uptime);
  }

  // Records why an action did not happen. Always false, so that a rule can `return fight.refuse(...)`.
  bool refuse(Event refusal);

  const Stage& stage;
  State state;
  Agenda agenda;
  Pending pending;
  Events* events;         // None in a batch.
  std::int32_t line = 0;  // Stamped on events.
  std::vector<Wound>* wounds = nullptr;
  Witness* witness = nullptr;  // Only with `events`, while an instant is played again to explain it.
  const Hooks hooks;
  const Pace pace;
  const HealthScale health;
  const bool has_live_stats;  // Some formula, aura or `touch` trigger has to follow the fight as it changes.
  const bool has_auras;
  const bool has_touches;
  const bool has_triggers;
  const bool has_chairs;
  const bool has_frames;
  const bool keeps_surroundings;
  const Vec largest_body;
  // Whether the script is yet to reveal this hidden actor. Whoever plays a script sets it.
  std::function<bool(ActorId)> is_awaited;
  Navigator navigator;
  DoorSurvey door_survey;
  const RoomFinder room_finder;
  const BoxTree door_spots;
  Crowd crowd;
  Traffic traffic;
  Table<TeamId, std::vector<ActorId>> prey;  // See prey_of.
  std::uint32_t teams_with_known_prey = 0;
  Table<AbilityId, Measures> fixed_measures;  // Of each ability that has no formula among them, once it is used.

  // Room to work in.
  std::vector<std::pair<ActorId, Intent>> pressing;
  std::vector<ActorId> acting;
  std::vector<ActorId> selected;
  std::vector<Obstacle> obstacles;
  std::vector<Vec> goals;
  std::vector<Mover> movers;
  std::vector<Number> factors;
  std::vector<std::pair<const Modifier*, const Status*>> modifiers;
  std::vector<std::pair<std::int64_t, std::int32_t>> candidates;

 private:
  void append(Event event) const;
  void enrol_everyone();

  Table<TeamId, std::vector<ActorId>> opponents_;
};

}  // namespace spar
