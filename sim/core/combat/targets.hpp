// Who may be attacked, and who is.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline bool can_be_hit(const Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  return actor.has_body() || (actor.ko && fight.stage.archetype_of(actor).when_down.is_attacked);
}

// Whether someone on another team would seek it out. Bystanders are only ever hit by the way.
inline bool is_fair_game(const Fight& fight, ActorId id) {
  return fight.state.actors[id].takes_part() && can_be_hit(fight, id);
}

// Among those that `counts` accepts. Anyone taunting comes first, and the lowest id wins a tie.
template <class Counts>
ActorId nearest_foe(const Fight& fight, ActorId id, const Counts& counts) {
  const Table<ActorId, Actor>& actors = fight.state.actors;
  const auto rank = [&](ActorId foe) {
    return std::pair{!actors[foe].grants.has(Grant::taunting), farness(actors[foe].pos - actors[id].pos)};
  };
  ActorId nearest;
  for (const ActorId other : fight.opponents_of(id)) {
    if (is_fair_game(fight, other) && counts(actors[other]) && (!nearest || rank(other) < rank(nearest)))
      nearest = other;
  }
  return nearest;
}

inline ActorId nearest_foe(const Fight& fight, ActorId id) {
  return nearest_foe(fight, id, [](const Actor& /*foe*/) { return true; });
}

}  // namespace spar
