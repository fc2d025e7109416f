// The nearest foe of each NPC in an army, without each of them looking at every foe.
#pragma once

#include "core/combat/targets.hpp"

namespace spar {

// It holds for as long as nobody moves, joins or falls: while all decide, and before any presses.
class FoeFinder {
 public:
  // As nearest_foe would pick among those within reach.
  ActorId nearest_within(Fight& fight, ActorId id, Length reach) {
    if (prey_of(fight, id).size() >= kMany && fight.takes_shortcuts() && ++questions_ > kMany / 4) [[unlikely]]
      return search_army(fight, id, reach);
    const Vec pos = fight.state.actors[id].pos;
    return nearest_foe(fight, id, [&](const Actor& foe) { return within(foe.pos - pos, reach); });
  }

 private:
  // With fewer foes, or few NPCs who ask, sorting costs more than it saves.
  static constexpr std::size_t kMany = 48;

  struct Foe {
    Vec pos;
    ActorId id;
  };
  // Each list is a k-d tree: its middle splits the rest on one axis, and each half is split on the other.
  struct Army {
    TeamId against;
    std::vector<Foe> taunting;
    std::vector<Foe> others;
  };
  class Search;

  ActorId search_army(Fight& fight, ActorId id, Length reach);
  const Army& army_against(Fight& fight, ActorId id);

  std::size_t questions_ = 0;
  std::vector<Army> armies_;
};

}  // namespace spar
