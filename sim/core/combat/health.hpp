// Losing and regaining health and shield, once the amounts are known.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Before any of the round is applied, so that only the statuses which were there already hear of it.
void signal_damage(Fight& fight, Result& result);

// Each of these applies one Result, whose recipient's Toll has been added up.
void apply_damage(Fight& fight, const Result& result);
void apply_healing(Fight& fight, const Result& result);
void apply_shield(Fight& fight, const Result& result);

// A script's. Its damage is from nobody: it neither provokes nor staggers, and no modifier changes it.
void damage(Fight& fight, ActorId id, Health amount);
// A script's or an item's. False, with a refusal, for someone who is out.
bool heal(Fight& fight, ActorId id, Health amount, AccountId account = {});

}  // namespace spar
