#include "core/combat/targets.hpp"

namespace spar {

SPAR_PHASE void list_prey(Fight& fight, ActorId id) {
  static_assert(kMostTeams <= 32);
  const TeamId team = fight.state.actors[id].team;
  std::vector<ActorId>& prey = fight.prey[team];
  prey.clear();
  for (const ActorId other : fight.opponents_of(id)) {
    if (is_fair_game(fight, other)) prey.push_back(other);
  }
  if (fight.takes_shortcuts()) fight.teams_with_known_prey |= 1U << static_cast<unsigned>(team.raw);
}

}  // namespace spar
