// Actors joining a fight, at its start or at any time after, and summons leaving it.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The one way in. Its stats and health are there after the next catch_up, and it starts at the next start_newcomers.
// This can move every Actor in memory.
ActorId add_actor(Fight& fight, const Entrant& entrant, const Where& blamed, ActorId owner = {});
// Where the dice put a group's member.
Vec scattered_start(const Stage& stage, const State& state, ActorId id, const Entrant& entrant);

// Abilities that start on cooldown do, and `start` triggers are signalled.
void start_newcomers(Fight& fight);

void summon(Fight& fight, const Result& result);
// Leaves the fight for good, without being knocked out.
void vanish(Fight& fight, ActorId id);

}  // namespace spar
