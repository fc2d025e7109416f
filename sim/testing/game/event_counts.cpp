#include "game/event_counts.hpp"

#include "run/event_checks.hpp"

namespace spar {
namespace {

// For each such step, the model's count of each of its patterns.
std::vector<std::vector<std::int64_t>> counts_in_model(const Scenario& scenario) {
  std::vector<std::vector<std::int64_t>> counts;
  Events events;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight), &events);
  play_until(fight, scenario.script, scenario.script.back().at, [&](const Step& step, const State& state) {
    if (step.verb != Verb::expect_event) return;
    counts.emplace_back();
    for (const EventPattern& pattern : step.events)
      counts.back().push_back(count_matches(scenario.stage, state, pattern, events));
    events.clear();
  });
  return counts;
}

class EventCounter {
 public:
  EventCounter(const std::vector<Answer>& events, Tolerance within) : events_(events), within_(within) {}

  // The end nearest to the step's own with which it holds, or else its own.
  [[nodiscard]] std::size_t best_end(const EventMark& mark, std::size_t start) const {
    const std::size_t own = std::max(mark.events_before, start);
    const auto holds_up_to = [&](std::size_t end) {
      return std::ranges::all_of(mark.step->events, [&](const EventPattern& pattern) {
        return matches(pattern.count, number_value(count(pattern, start, end)));
      });
    };
    if (within_.time == 0_ms || holds_up_to(own)) return own;
    for (std::size_t end = own; end < events_.size() && is_near(events_[end], mark.time); ++end) {
      if (holds_up_to(end + 1)) return end + 1;
    }
    for (std::size_t end = own; end > start && is_near(events_[end - 1], mark.time); --end) {
      if (holds_up_to(end - 1)) return end - 1;
    }
    return own;
  }

  [[nodiscard]] std::int64_t count(const EventPattern& pattern, std::size_t start, std::size_t end) const {
    const double slack = static_cast<double>(within_.distance.raw) * static_cast<double>(kMillion) / kOnePixel;
    return std::ranges::count_if(std::span{events_}.subspan(start, end - start),
                                 [&](const Answer& event) { return event_matches(pattern, event, slack); });
  }

 private:
  [[nodiscard]] bool is_near(const Answer& event, Millis time) const {
    return event.contains("time") && event["time"].is_number() &&
           std::abs(event["time"].get<double>() - time.raw) <= within_.time.raw;
  }

  const std::vector<Answer>& events_;
  Tolerance within_;
};

}  // namespace

void check_event_counts(const Scenario& scenario, std::span<const EventMark> marks, Tolerance within, GameRun& run) {
  const std::vector<std::vector<std::int64_t>> in_model = counts_in_model(scenario);
  const EventCounter counter{run.events, within};
  std::size_t start = 0;
  for (std::size_t place = 0; place < marks.size(); ++place) {
    const EventMark& mark = marks[place];
    const std::size_t end = counter.best_end(mark, start);
    for (std::size_t index = 0; index < mark.step->events.size(); ++index) {
      const EventPattern& pattern = mark.step->events[index];
      const std::int64_t count = counter.count(pattern, start, end);
      if (matches(pattern.count, number_value(count))) {
        ++run.held;
        continue;
      }
      run.failures.push_back(
          {{mark.time, pattern.line, count_path(pattern), pattern.written_count, std::to_string(count),
            static_cast<std::int32_t>(end), Verb::expect_event, mark.step->file.name},
           std::to_string(in_model[place][index])});
    }
    start = end;
  }
}

}  // namespace spar
