// A crowd's actors, grouped by team and kit.
#pragma once

#include "replay/timeline.hpp"

namespace spar {

// With more actors than this, a run is a crowd.
constexpr std::int32_t kMostSeenApart = 8;

struct Crew {
  std::string name;
  std::vector<ActorId> members;
  Lane lane;  // All of theirs in one, if there are several.
};

// The busiest first. The player is alone, and so is everyone who is in no crowd.
std::vector<Crew> crews_of(const Stage& stage, const State& last, const Timeline& timeline);

// The room, if there is only one; or else a box around all who stand.
Box ground_in_use(const Stage& stage, const State& state);

// How many of the actors have joined and still stand.
std::int32_t standing_among(const State& state, const std::vector<ActorId>& actors);

}  // namespace spar
