// Keeping State::ledger.
#pragma once

#include "core/model/state.hpp"

namespace spar {

// Brings `uptime` up to the state's time. Call it before a buff begins or ends, or an NPC joins or leaves the fight.
void count_uptime(const Stage& stage, const State& state, Uptime& uptime);
inline void count_uptime(const Stage& stage, State& state) {
  if (!stage.rules.buffs.empty()) count_uptime(stage, state, state.ledger.uptime);
}

void credit_healing(Ledger& ledger, SlotId source, std::int32_t gained);
void credit_healing(Ledger& ledger, ItemId source, std::int32_t gained);

void add_ward(Ledger& ledger, const Ward& ward);
// Wards are spent oldest first, and before the shield that the bearer's kit has of its own.
void credit_shielding(Ledger& ledger, ActorId bearer, std::int64_t absorbed);

}  // namespace spar
