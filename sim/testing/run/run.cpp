#include "run/run.hpp"

#include <fmt/format.h>

#include <set>

#include "io/errors.hpp"
#include "play/invariants.hpp"
#include "play/paths.hpp"
#include "play/waits.hpp"
#include "run/event_checks.hpp"
#include "run/narration.hpp"
#include "run/reasons.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostEvents = 2'000'000;
constexpr std::size_t kMostSnapshotElements = 1'000'000;

class CheckedRun {
 public:
  CheckedRun(const Scenario& scenario, bool is_thorough)
      : scenario_(scenario),
        stage_(scenario.stage),
        is_thorough_(is_thorough),
        fight_(start_fight(stage_, opening_state(stage_, scenario.fight), &run_.events)) {}

  Run play(const std::function<void(const State&)>& on_instant) {
    constexpr Millis kSlice = 5000_ms;
    const OnCheck on_check = [this](const Step& step, const State& /*state*/) { check(step); };
    Millis wakes = kNever;
    bool checks_invariants = !scenario_.invariants.empty();
    run_.checks = std::ssize(scenario_.invariants);
    for (bool is_over = false; !is_over && (is_thorough_ || run_.failures.empty());) {
      const Millis until = on_instant || checks_invariants
                               ? std::min(next_instant(fight_, scenario_.script), std::exchange(wakes, kNever))
                               : fight_.now() + kSlice;
      is_over = play_run(fight_, scenario_, until, on_check);
      if (const Invariant* const broken = checks_invariants ? broken_invariant(scenario_, fight_, wakes) : nullptr) {
        fail({.line = broken->line,
              .path = broken->written,
              .expected = "true",
              .actual = "false",
              .file = broken->file.name});
        checks_invariants = false;
      }
      if (on_instant) on_instant(fight_.state);
      require_few_events(fight_);
    }
    check_lateness();
    run_.state = std::move(fight_.state);
    run_.snapshots.push_back({.time = run_.state.time, .hud = hud_in(run_.state), .only = scenario_.golden.only});
    if (is_thorough_) add_latest_misses(scenario_, run_);
    return std::move(run_);
  }

 private:
  void check(const Step& step) {
    switch (step.verb) {
      case Verb::snapshot: take_snapshot(step); break;
      case Verb::expect_event: check_events(step); break;
      case Verb::wait_until: check_wait(step); break;
      default: check_paths(step, "");
    }
  }

  void check_paths(const Step& step, const std::string& limit) {
    const StateView view{stage_, fight_.state};
    for (const Expectation& expectation : step.expectations) {
      const Value value = read_path(view, expectation);
      ++run_.checks;
      if (!matches(expectation.pattern, value))
        fail(step, expectation.line, spell_path(stage_, expectation), expectation.written + limit, to_text(value));
    }
  }

  void check_wait(const Step& step) {
    const std::string limit = " within " + format_time(step.takes);
    check_paths(step, limit);
    if (!step.condition) return;
    ++run_.checks;
    if (!is_met(fight_, step)) fail(step, step.line, step.name, "true" + limit, "false");
  }

  void check_events(const Step& step) {
    const std::span<const Event> latest =
        std::span{run_.events}.subspan(std::exchange(events_counted_, run_.events.size()));
    for (const EventPattern& pattern : step.events) {
      const std::int64_t count = count_matches(stage_, fight_.state, pattern, latest);
      ++run_.checks;
      if (!matches(pattern.count, number_value(count)))
        fail(step, pattern.line, count_path(pattern), pattern.written_count, std::to_string(count));
    }
  }

  [[nodiscard]] Hud hud_in(const State& state) const {
    return is_thorough_ || (run_.failures.empty() && !scenario_.golden.is_none) ? hud_of(stage_, state) : Hud{};
  }

  void take_snapshot(const Step& step) {
    run_.snapshots.push_back(
        {step.name, step.at, step.line, hud_in(fight_.state), step.only.empty() ? scenario_.golden.only : step.only});
    elements_ += run_.snapshots.back().hud.elements.size();
    if (elements_ > kMostSnapshotElements)
      throw InputError("the run's snapshots are over the limit of 1 million HUD elements");
  }

  // The steps that follow a late one are late because of it.
  void check_lateness() {
    const auto late = std::ranges::find_if(scenario_.script, [](const Step& step) { return step.late_by > 0_ms; });
    if (late == scenario_.script.end()) return;
    const Millis came = late->at - late->waited;
    Failure failure = lateness_of(*late, came - late->late_by, came);
    failure.events_before =
        static_cast<std::int32_t>(std::ranges::lower_bound(run_.events, came, {}, &Event::time) - run_.events.begin());
    run_.failures.insert(std::ranges::upper_bound(run_.failures, came, {}, &Failure::time), std::move(failure));
  }

  void fail(const Step& step, std::int32_t line, std::string path, std::string expected, std::string actual) {
    fail({.line = line,
          .path = std::move(path),
          .expected = std::move(expected),
          .actual = std::move(actual),
          .verb = step.verb,
          .file = step.file.name});
  }

  void fail(Failure failure) {
    failure.time = fight_.now();
    failure.events_before = static_cast<std::int32_t>(run_.events.size());
    if (is_thorough_ && run_.failures.size() < kMostFailuresShown) {
      for (const Why& why : hold_ups_for(stage_, fight_.state, failure.path))
        failure.why.push_back(idle_line(stage_, fight_.state, why));
    }
    run_.failures.push_back(std::move(failure));
  }

  const Scenario& scenario_;
  const Stage& stage_;
  bool is_thorough_;
  Run run_;
  Fight fight_;
  std::size_t elements_ = 0;
  std::size_t events_counted_ = 0;
};

}  // namespace

Failure lateness_of(const Step& step, Millis due, Millis came) {
  return {.time = came,
          .line = step.line,
          .path = "the step's time",
          .expected = format_time(due),
          .actual = format_time(came),
          .verb = Verb::wait_until,
          .file = step.file.name,
          .why = {"a wait before it ended later than that; `after` counts from a wait's end"}};
}

void require_few_events(const Fight& fight) {
  if (fight.events->size() <= kMostEvents) return;
  throw InputError(fmt::format("by {}, the run is over the limit of 2 million events", format_time(fight.now())),
                   "shorten it, or use `spar batch`, which keeps no events");
}

Run run_scenario(const Scenario& scenario, const std::function<void(const State&)>& on_instant) {
  return CheckedRun{scenario, true}.play(on_instant);
}

Run run_to_first_failure(const Scenario& scenario) { return CheckedRun{scenario, false}.play({}); }

std::string report_failures(const Stage& stage, const Run& run, std::string_view file) {
  return report_failures(run.failures, file,
                         [&](std::size_t index) { return event_line(stage, run.state, run.events[index]); });
}

std::string report_failures(const std::vector<Failure>& failures, std::string_view file,
                            const std::function<std::string(std::size_t)>& tell_event,
                            const std::function<std::string(std::size_t)>& tell_more) {
  constexpr std::int32_t kEventsShown = 4;
  std::string report;
  std::int32_t events_told = 0;
  std::set<std::string> reasons_told;
  for (std::size_t index = 0; index < std::min(failures.size(), kMostFailuresShown); ++index) {
    const Failure& failure = failures[index];
    report +=
        fmt::format("{}:{}: at {}, {} is {}, expected {}\n", printable(failure.file.empty() ? file : failure.file),
                    failure.line, format_time(failure.time), printable(failure.path),
                    ticked(failure.actual, 400) + (tell_more ? tell_more(index) : ""), ticked(failure.expected, 400));
    for (events_told = std::max(events_told, failure.events_before - kEventsShown); events_told < failure.events_before;
         ++events_told) {
      report += "    after " + tell_event(static_cast<std::size_t>(events_told)) + "\n";
    }
    for (const std::string& reason : failure.why) {
      if (reasons_told.insert(reason).second) report += "    why: " + printable(reason) + "\n";
    }
  }
  if (failures.size() > kMostFailuresShown) {
    report += fmt::format("... and {}\n",
                          counted(std::ssize(failures) - std::int64_t{kMostFailuresShown}, "more failed expectation"));
  }
  return report;
}

}  // namespace spar
