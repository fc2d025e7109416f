// Where a log of real play departs from the model.
#pragma once

#include "audit/following.hpp"
#include "trace/trace.hpp"

namespace spar {

struct Departure {
  Millis time;
  std::int32_t line = 0;  // In the log, if the game has a side in it.
  std::string what;
  std::string game;
  std::string model;
};

// A log, and what `staged` makes of its stage.
struct StagedLog {
  Log log;
  Setup setup;
};

struct Audit {
  Followed followed;
  std::vector<Departure> departures;  // In time order.
};

// Throws InputError.
Audit audit(const StagedLog& played, Tolerance within, RuleLibrary& library);

// The model's run, with the log's positions as ghosts and its departures as failures.
Trace trace_of(const Audit& audit, const StagedLog& played, RuleLibrary& library);

}  // namespace spar
