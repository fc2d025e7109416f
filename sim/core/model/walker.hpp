// What an actor remembers in order to get about. It stands apart from Actor because most fights need none of it.
#pragma once

#include <vector>

#include "core/base/table.hpp"
#include "core/space/geometry.hpp"

namespace spar {

SPAR_ENUM(Trip, none, chase, patrol, home, click);

// A way over the path grid.
struct Course {
  Trip trip = Trip::none;
  std::vector<Vec> stops;  // The next one last.
  Vec goal;
  Millis since;
  SPAR_FIELDS(Course, trip, stops, goal, since);
};

// A knockback or a bump, which moves the actor in place of its own walk, up to and including the frame at `ends`.
struct Drift {
  Vec step;
  Millis ends = kLongAgo;
  SPAR_FIELDS(Drift, step, ends);
};

// Other bodies are in the way.
struct Holdup {
  Millis since = kLongAgo;
  Length left;  // Of its way, at that time.
  // When it last found no way round, who stood in it, and a hash of all that the search hung on.
  Millis barred_at = kLongAgo;
  ActorId barred_by;
  std::uint64_t barred_among = 0;
  std::vector<ActorId> shunned;  // The foes that a policy has found no way to.
  SPAR_FIELDS(Holdup, since, left, barred_at, barred_by, barred_among, shunned);
};

// The way out of a holdup.
struct Detour {
  std::vector<Vec> stops;  // The next one last.
  Vec goal;
  Millis stepped_at = kLongAgo;
  bool barges = false;  // It pushes through those who stand, too.
  SPAR_FIELDS(Detour, stops, goal, stepped_at, barges);
};

// Each ability has an animation for each facing.
struct Swing {
  AbilityId ability;
  Facing facing = Facing::down;
  SPAR_FIELDS(Swing, ability, facing);
};

struct Walker {
  Course course;
  Drift drift;
  Holdup holdup;
  Detour detour;
  Swing swing;  // Of the latest press.
  std::vector<Swing> slowed;
  SPAR_FIELDS(Walker, course, drift, holdup, detour, swing, slowed);
};

}  // namespace spar
