// One instant, played again before a witness.
#pragma once

#include <map>

#include "core/model/witness.hpp"
#include "play/scenario.hpp"
#include "replay/explain/explanation.hpp"

namespace spar {

// A trigger had its turn.
struct Reaction {
  const Trigger* trigger = nullptr;
  Cause cause;
  std::optional<std::size_t> deed;  // That set it off, if one did;
  std::optional<Cause> from;        // or else the press, the buff or the thing.
};

// One result, and where it came from.
struct Deed {
  Result result{{}, {}};
  std::optional<std::size_t> reaction;
  std::size_t events_before = 0;     // In its instant, when it was resolved.
  std::optional<std::size_t> event;  // The first that tells of it.
  std::int32_t thing = 0;            // The serial of what it made.
  std::vector<HitStep> steps;
  Explanations workings;
  Health lost = 0;
  Topic undying_by;
};

// What was seen of one event.
struct Observation {
  std::optional<std::size_t> deed;
  Explanations reasons;
  std::optional<Sketch> sketch;
};

// An attack's area did not take in the actor who was asked about.
struct NearMiss {
  AbilityId ability;
  Why why;
  Sketch sketch;
};

struct Testimony {
  Events events;
  std::vector<Observation> observations;  // One for each event.
  std::vector<Deed> deeds;
  std::vector<Reaction> reactions;
  std::optional<NearMiss> near_miss;
  std::vector<Thing> ended_things;
  State after;
};

// Plays the instant that follows the state's time.
Testimony witness_instant(const Scenario& scenario, State before, ActorId asked_about = {});

}  // namespace spar
