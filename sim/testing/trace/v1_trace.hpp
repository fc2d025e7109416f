// A trace of version 1. The layout is frozen.
#pragma once

#include "stored/v1_scenario.hpp"
#include "trace/trace.hpp"

namespace spar::v1 {

struct Trace {
  std::int32_t rules_version = 0;
  Origin origin;
  Scenario scenario;
  Millis ends;
  Events events;
  std::vector<Segment> segments;
  std::vector<Snapshot> snapshots;
  std::vector<Failure> failures;
  std::vector<Mismatch> mismatches;
  SPAR_FIELDS(Trace, rules_version, origin, scenario, ends, events, segments, snapshots, failures, mismatches);
};

}  // namespace spar::v1
