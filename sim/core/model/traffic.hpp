// Who is moving, and who is near whom. Like the agenda, it only saves time, and is no part of the state.
#pragma once

#include "core/model/actor.hpp"

namespace spar {

struct Neighbour {
  ActorId id;
  Vec contact;  // Their boxes overlap if their centres are nearer than this on both axes.
};

// All that one walker could run into for a while.
struct Surroundings {
  Length good_until{-1};  // A reading of Traffic::horizon.
  bool has_solid = false;
  std::vector<Neighbour> bodies;
};

struct Traveller {
  ActorId id;
  Length coasts_until{-1};  // Up to this horizon it meets nothing and does not arrive, whichever way it heads.
};

struct Traffic {
  bool has_new_movers = true;
  std::vector<Traveller> movers;  // At least everyone who walks, lunges or is shoved, in order.
  Length longest_step;

  bool has_new_bodies = true;  // Or one has been moved at a stroke.
  Length odometer;             // Nobody has gone further, by the end of this step.
  Length horizon;              // A step beyond that.
  Table<ActorId, Surroundings> surroundings;

  bool is_crowd_stale = true;
};

}  // namespace spar
