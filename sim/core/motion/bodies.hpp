// Which bodies are near a spot, and which of them are in each other's way.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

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

// Call it before for_each_near, whenever someone may have moved. What it finds stays good while each takes one step.
inline void muster_crowd(Fight& fight) { fight.traffic.is_crowd_stale = true; }

// Visits at least everyone whose body could overlap the area, in no order, and some more than once.
template <class Visit>
void for_each_near(Fight& fight, const Box& area, const Visit& visit) {
  if (uses_crowd(fight)) {
    if (fight.traffic.is_crowd_stale) fill_crowd(fight);
    fight.crowd.for_each_near(area, visit);
    return;
  }
  const Box near = area.widened_for(fight.largest_body);
  // One comparison for each axis: what is below the range wraps round to above it.
  const auto offset = [](Length at, Length low) { return static_cast<std::uint64_t>(at.raw - low.raw); };
  const std::uint64_t width = fight.takes_shortcuts() ? offset(near.high.x, near.low.x) : UINT64_MAX;
  const std::uint64_t height = fight.takes_shortcuts() ? offset(near.high.y, near.low.y) : UINT64_MAX;
  for (ActorId id{0}; const Actor& actor : fight.state.actors) {
    if (offset(actor.pos.x, near.low.x) <= width && offset(actor.pos.y, near.low.y) <= height) visit(id);
    ++id.raw;
  }
}

// A step that minds nothing but solids. It uses Fight::obstacles.
Slide slide_along_solids(Fight& fight, Vec from, Vec step, Vec body);

}  // namespace spar
