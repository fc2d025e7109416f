// Signals, and the triggers that they fire.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The doing of one of an actor's statuses. Its `target` is whoever applied it.
Cause cause_of(const Fight& fight, ActorId bearer, const Status& status);

void queue_signals(Fight& fight, SignalKind kind, ActorId bearer, ActorId other, const Cause* from);

// Queues a signal for each trigger among the bearer's statuses that waits for it. `from` is what led to it.
inline void raise(Fight& fight, SignalKind kind, ActorId bearer, ActorId other, const Cause& from) {
  if (fight.state.actors[bearer].hears.has(kind)) [[unlikely]]
    queue_signals(fight, kind, bearer, other, &from);
}
inline void raise(Fight& fight, SignalKind kind, ActorId bearer, ActorId other = {}) {
  if (fight.state.actors[bearer].hears.has(kind)) queue_signals(fight, kind, bearer, other, nullptr);
}

// Likewise among one list: that of a buff which has just gone, or the cause's own.
void raise_among(Fight& fight, const Triggers& triggers, SignalKind kind, const Cause& cause);
inline void raise_own(Fight& fight, SignalKind kind, const Cause& cause) {
  if (cause.own.triggers != nullptr) [[unlikely]]
    raise_among(fight, *cause.own.triggers, kind, cause);
}

// Resolves the effects of each queued signal that passes its trigger's filters.
void fire_triggers(Fight& fight);

// The timers of triggers with `every`.
void start_timers(Fight& fight, ActorId id);
void stop_timers(Actor& actor, const Triggers& triggers);
void ring_timers(Fight& fight, ActorId id);
// Starts those of a list that have none running, and queues a signal for those that are due.
void run_timers(Fight& fight, const Triggers& triggers, std::vector<TriggerMemory>& memories, const Cause& cause);
Millis next_timer(const std::vector<TriggerMemory>& memories);

// Dice for the actor's next use of one trigger or effect.
Dice next_dice(Fight& fight, ActorId id, std::uint64_t stream);

// Blames the rule if there are too many in this instant. A caller with a count of its own passes that.
void count_consequence(Fight& fight, const Where& where, std::size_t so_far);
inline void count_consequence(Fight& fight, const Where& where) {
  count_consequence(fight, where, static_cast<std::size_t>(fight.pending.consequences++));
}

}  // namespace spar
