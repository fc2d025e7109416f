// Playing one scenario from start to end, with its checks.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/model/fight.hpp"
#include "hud/model.hpp"
#include "play/playback.hpp"
#include "text/escape.hpp"

namespace spar {

struct Snapshot {
  std::string name;  // Empty for the one at the end.
  Millis time;
  std::int32_t line = 0;
  Hud hud;
  SPAR_FIELDS(Snapshot, name, time, line, hud);

  [[nodiscard]] std::string heading() const { return name.empty() ? "end" : "snapshot " + word_or_quoted(name); }
};

// An `expect` that did not hold.
struct Failure {
  Millis time;
  std::int32_t line = 0;
  std::string path;
  std::string expected;
  std::string actual;
  std::int32_t events_before = 0;
  SPAR_FIELDS(Failure, time, line, path, expected, actual, events_before);
};

struct Run {
  State state;
  Events events;
  std::vector<Snapshot> snapshots;
  std::vector<Failure> failures;
  std::int64_t checks = 0;
};

// Throws InputError if its log has outgrown its limit.
void require_few_events(const Fight& fight);

// Throws InputError if the run's record outgrows its limits.
// `on_instant` sees every instant at which anything may have changed.
Run run_scenario(const Scenario& scenario, const std::function<void(const State&)>& on_instant = {});

// Each failure with its file, line, time, path, both values and the events that led to it. The output is capped.
std::string report_failures(const Stage& stage, const Run& run, std::string_view file);
// `tell_more` gives what follows a failure's actual value.
std::string report_failures(const std::vector<Failure>& failures, std::string_view file,
                            const std::function<std::string(std::size_t)>& tell_event,
                            const std::function<std::string(std::size_t)>& tell_more = {});

}  // namespace spar
