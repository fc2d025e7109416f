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

void list_prey(Fight& fight, ActorId id);

// The opponents who are fair game, in order.
inline const std::vector<ActorId>& prey_of(Fight& fight, ActorId id) {
  const TeamId team = fight.state.actors[id].team;
  if ((fight.teams_with_known_prey >> static_cast<unsigned>(team.raw) & 1U) == 0) list_prey(fight, id);
  return fight.prey[team];
}

// Among those that `counts` accepts. Anyone taunting comes first, and the lowest id wins a tie.
template <class Counts>
ActorId nearest_foe(Fight& fight, ActorId id, const Counts& counts) {
  const Table<ActorId, Actor>& actors = fight.state.actors;
  const Vec pos = actors[id].pos;
  const std::vector<ActorId>& prey = prey_of(fight, id);
  if (prey.size() == 1) return counts(actors[prey.front()]) ? prey.front() : ActorId{};
  ActorId nearest;
  std::int64_t least = INT64_MAX;
  for (const ActorId other : prey) {
    const Actor& foe = actors[other];
    if (!counts(foe)) continue;
    const std::int64_t rank = farness(foe.pos - pos) + (foe.grants.has(Grant::taunting) ? INT64_MIN : 0);
    if (rank >= least) continue;
    least = rank;
    nearest = other;
  }
  return nearest;
}

inline ActorId nearest_foe(Fight& fight, ActorId id) {
  return nearest_foe(fight, id, [](const Actor& /*foe*/) { return true; });
}

}  // namespace spar
