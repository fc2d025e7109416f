// Questions about a state that the rules, the HUD and the reports all ask.
#pragma once

#include "core/model/state.hpp"

namespace spar {

inline std::size_t place_of_stat(const Stage& stage, ActorId id, StatId stat) {
  return static_cast<std::size_t>(id.raw) * stage.stat_order.size() + static_cast<std::size_t>(stat.raw);
}

inline Number stat_of(const Stage& stage, const State& state, ActorId id, StatId stat) {
  return state.stats[place_of_stat(stage, id, stat)];
}

inline std::string name_of(const Stage& stage, const State& state, ActorId id) {
  return stage.spelt(state.actors[id].name);
}

// The latest to have joined under that name, if anyone has.
ActorId find_actor(const State& state, ActorName name);
SlotId find_slot(const State& state, ActorId id, AbilityId ability);
bool has_tag(const Stage& stage, const Actor& actor, TagId tag);

// How many who take part still stand, on the teams other than this one.
std::int32_t standing_foes_of(const State& state, TeamId team);

// Whether the player is out, or by rule their whole team. Summons do not count.
bool is_lost(const Rules& rules, const State& state);

// Of a stun or invulnerability.
const Traits& traits_of(StatusKind kind);
inline const Traits& traits_of(const Rules& rules, const Status& status) {
  if (status.kind == StatusKind::buff) return rules.buffs[{status.index}].traits;
  if (status.kind == StatusKind::passive) return rules.passives[{status.index}].traits;
  return status.kind == StatusKind::kit ? rules.kits[{status.index}].traits : traits_of(status.kind);
}
Topic topic_of(const Status& status);

// All of an actor's statuses of one kind and index as one: their stacks added up, and the latest end.
Status total_of(const Actor& actor, StatusKind kind, std::int32_t index);

// When the statuses that grant it will have run out; long ago if there are none.
Millis granted_until(const Rules& rules, const Actor& actor, Grant grant);

// The end of its windup, recovery, stagger or stun.
inline Millis busy_until(const Rules& rules, const Actor& actor) {
  return actor.is_stunned() ? std::max(actor.free_at, granted_until(rules, actor, Grant::stunned)) : actor.free_at;
}

// The combo that the ability would finish if it were pressed now. The longest wins, and then the first by name.
ComboId combo_finished_by(const Rules& rules, const Actor& actor, AbilityId ability, Millis now);
// How many hits of some combo have landed so far.
std::int32_t combo_progress(const Rules& rules, const Actor& actor, Millis now);
// The first instant at which a press no longer continues the chain.
inline Millis combo_breaks(const Rules& rules, const Actor& actor) {
  return actor.combo.last_impact + rules.combos.window + 1_ms;
}

// Brings `uptime` up to the state's time.
void count_uptime(const Stage& stage, const State& state, Uptime& uptime);

}  // namespace spar
