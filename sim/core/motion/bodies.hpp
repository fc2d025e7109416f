// Which bodies are near a spot, and which of them are in each other's way.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline Length at_pace(const Actor& actor, Length length) {
  return actor.pace == kOne ? length : length * actor.pace.raw / kOne.raw;
}

inline bool is_in_the_way(const Actor& body, const Actor& mover) {
  if (!body.has_body() || mover.grants.has(Grant::untargetable)) return false;
  return body.team != mover.team || !(body.grants.has(Grant::phasing) || mover.grants.has(Grant::phasing));
}

// Whether its own attack, a stagger or a status holds the actor in place.
inline bool is_held_in_place(const Fight& fight, const Actor& actor) {
  if (actor.is_stunned() || actor.grants.has(Grant::rooted)) return true;
  if (fight.now() >= actor.free_at) return false;
  return actor.stagger.length > 0_ms || (actor.action.slot && fight.ability_in(actor.action.slot).stands_still);
}

inline bool uses_crowd(const Fight& fight) {
  return fight.state.actors.count() >= Crowd::kSmallest && fight.takes_shortcuts();
}

void fill_crowd(Fight& fight);

// Notes where everyone is, for for_each_near. That stays good while each takes one step.
inline void muster_crowd(Fight& fight) {
  if (uses_crowd(fight)) fill_crowd(fight);
}

// Visits at least everyone whose body could overlap the area, in no order, and some more than once.
template <class Visit>
void for_each_near(const Fight& fight, const Box& area, const Visit& visit) {
  if (uses_crowd(fight)) {
    fight.crowd.for_each_near(area, visit);
    return;
  }
  for (const ActorId id : fight.state.actors.ids()) visit(id);
}

// Fills Fight::obstacles with whatever the actor could meet on a step of this length. A body that it already overlaps
// is no obstacle. Where bodies push, only a policy minds them.
void gather_obstacles(Fight& fight, ActorId id, Vec step);

// A step that minds nothing but solids. It uses Fight::obstacles.
Slide slide_along_solids(Fight& fight, Vec from, Vec step, Vec body);

}  // namespace spar
