// Playing a log's inputs in the model, while its positions keep the bodies in line.
#pragma once

#include "audit/log.hpp"
#include "run/tolerance.hpp"

namespace spar {

struct PositionPair {
  const LoggedPosition* logged = nullptr;
  std::optional<Vec> model;  // None if the model has no such actor by then.
  bool agrees = false;
};

struct Followed {
  Scenario scenario;  // With a `place` step for each pull, so that it plays the same again.
  std::vector<Happening> events;
  std::vector<PositionPair> positions;
};

// `scenario` is what `staged` builds. It is played past the log's end by the tolerance. Throws InputError.
Followed follow(Scenario scenario, const Log& log, Tolerance within);

// The larger of the distances along the two axes.
Length gap_between(Vec first, Vec second);

}  // namespace spar
