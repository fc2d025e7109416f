// Who may be attacked, and who is.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline bool can_be_hit(const Fight& fight, ActorId id) {
  return fight.state.actors[id].has_body() || (id == kPlayer && fight.stage.rules.knockout.is_attacked);
}

// An NPC that the player has to beat, standing or not. A friendly one is a bystander.
inline bool is_foe(const Stage& stage, const State& state, ActorId npc) {
  return !state.actors[npc].hidden &&
         (state.actors[npc].hostile || stage.actors[npc].controller == Controller::passive);
}

// The lowest id wins a tie.
template <class Counts>
ActorId nearest_foe(const Fight& fight, const Counts& counts) {
  const auto& actors = fight.state.actors;
  ActorId nearest;
  for (const ActorId npc : fight.stage.npcs()) {
    if (actors[npc].ko || !is_foe(fight.stage, fight.state, npc) || !counts(actors[npc])) continue;
    if (!nearest ||
        farness(actors[npc].pos - actors[kPlayer].pos) < farness(actors[nearest].pos - actors[kPlayer].pos)) {
      nearest = npc;
    }
  }
  return nearest;
}

inline ActorId nearest_opponent(const Fight& fight, ActorId id) {
  if (id != kPlayer) return can_be_hit(fight, kPlayer) ? kPlayer : ActorId{};
  return nearest_foe(fight, [](const Actor& /*npc*/) { return true; });
}

}  // namespace spar
