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
  std::vector<std::string> only;  // What a golden keeps of it, if not all. It has events if any snapshot keeps them.
  SPAR_FIELDS(Snapshot, name, time, line, hud, only);

  [[nodiscard]] std::string heading() const { return name.empty() ? "end" : "snapshot " + word_or_quoted(name); }
};

// A check that did not hold.
struct Failure {
  Millis time;
  std::int32_t line = 0;
  std::string path;
  std::string expected;
  std::string actual;
  std::int32_t events_before = 0;
  Verb verb = Verb::expect;
  std::string file;              // That of its line, if it is one that the scenario extends.
  std::vector<std::string> why;  // The latest misses, and the NPCs who are not attacking.
  SPAR_FIELDS(Failure, time, line, path, expected, actual, events_before, verb, file, why);
};

// Only so many are reported in full, and have a `why`.
constexpr std::size_t kMostFailuresShown = 5;

// Of a step that a wait has pushed past its time.
Failure lateness_of(const Step& step, Millis due, Millis came);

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

// For when only the verdict counts: it stops soon after a failure, and explains nothing.
Run run_to_first_failure(const Scenario& scenario);

// Each failure with its file, line, time, path, both values and the events that led to it. The output is capped.
std::string report_failures(const Stage& stage, const Run& run, std::string_view file);
// `tell_more` gives what follows a failure's actual value.
std::string report_failures(const std::vector<Failure>& failures, std::string_view file,
                            const std::function<std::string(std::size_t)>& tell_event,
                            const std::function<std::string(std::size_t)>& tell_more = {});

}  // namespace spar
