#include "live/live_run.hpp"

#include <fmt/format.h>

#include "load/scalars.hpp"
#include "load/script_form.hpp"
#include "run/event_checks.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

InputError failed_check(Millis time, const std::string& path, const std::string& actual, const std::string& expected) {
  return InputError(fmt::format("at {}, {} is {}, expected {}", format_time(time), printable(path), ticked(actual, 400),
                                ticked(expected, 400)));
}

// A step that is not taken must define no item, or the next one would have another id than in the saved scenario.
void drop_unnamed_items(Stage& stage, std::size_t known, std::span<const Step> taken) {
  for (const Step& step : taken) known = std::max(known, static_cast<std::size_t>(step.item.raw + 1));
  stage.rules.items.resize(known);
}

}  // namespace

LiveRun::LiveRun(OpenedScenario opened)
    : opened_(std::make_shared<const OpenedScenario>(std::move(opened))),
      fight_(opened_->scenario.stage, opened_->scenario.script, opened_->scenario.fight) {}

// `spar run` would stop at the script's last step, which leaves nothing to drive.
bool LiveRun::is_open_ended() const {
  return !opened_->has_time_limit && (opened_->scenario.script.empty() || has_had_input_);
}

Millis LiveRun::latest_step() const { return opened_->has_time_limit ? opened_->scenario.ends : kLongestRun; }

bool LiveRun::play_until(Millis time) {
  const Scenario& scenario = opened_->scenario;
  const Millis ends = is_open_ended() ? kLongestRun : std::max(scenario.ends, fight_.now());
  fight_.go_to(std::min(time, ends), scenario.ends_at_outcome || is_open_ended() ? StopAt::outcome : StopAt::time);
  if (fight_.now() >= ends) fight_.close();
  return fight_.is_closed();
}

void LiveRun::take_steps(std::string_view yaml) {
  const std::size_t known_items = fight_.stage().rules.items.size();
  const std::size_t earlier = taken_.size();
  try {
    std::vector<Millis> wait_ends{0_ms};
    for (Step& step : read_steps(yaml, {fight_.now(), latest_step()}, fight_.stage(), opened_->rule_set)) {
      go_to(wait_ends[static_cast<std::size_t>(step.due.wait)] + step.due.offset);
      if (step.verb == Verb::wait_until) {
        wait_for(step);
        wait_ends.push_back(fight_.now());
      } else {
        take(std::move(step));
      }
    }
  } catch (...) {
    if (!fight_.is_closed()) drop_unnamed_items(fight_.stage(), known_items, std::span{taken_}.subspan(earlier));
    throw;
  }
}

void LiveRun::set_key(std::string_view name, bool is_down) {
  Key key{};
  try {
    key = static_cast<Key>(choose(name, kNames<Key>));
  } catch (const BadValue& bad) {
    throw InputError(bad.what(), bad.hint);
  }
  if (held_.contains(key) != is_down) take({.verb = is_down ? Verb::hold : Verb::release, .key = key});
}

void LiveRun::go_to(Millis time) {
  if (time <= fight_.now()) return;
  if (fight_.is_closed() || time > latest_step()) throw run_is_over();
  fight_.go_to(time, StopAt::time);
}

void LiveRun::take(Step step) {
  step.at = fight_.now();
  step.line = 0;
  step.due = {};
  if (step.is_check()) {
    check(step);
    // In a script it would come before the last decisions, and might see something else.
    if (!fight_.is_closed()) taken_.push_back(std::move(step));
    return;
  }
  if (fight_.is_closed()) throw run_is_over();
  has_had_input_ = true;
  const Interface before = fight_.state().ui;
  fight_.apply(step);
  // A game tells where the pointer is in every frame.
  if (step.verb == Verb::hover && fight_.state().ui == before) return;
  if (step.pointer.at == PointsAt::nothing) {
    if (step.verb == Verb::hold) held_.insert(step.key);
    if (step.verb == Verb::release || step.verb == Verb::press) held_.erase(step.key);
  }
  taken_.push_back(std::move(step));
}

void LiveRun::check(const Step& step) {
  const Stage& stage = fight_.stage();
  const StateView view{stage, fight_.state()};
  for (const Expectation& expectation : step.expectations) {
    if (const Value value = read_path(view, expectation); !matches(expectation.pattern, value))
      throw failed_check(fight_.now(), spell_path(stage, expectation), to_text(value), expectation.written);
  }
  for (const EventPattern& pattern : step.events) {
    const auto count = count_matches(stage, view.state, pattern, std::span{fight_.events()}.subspan(events_counted_));
    if (!matches(pattern.count, number_value(count)))
      throw failed_check(fight_.now(), count_path(pattern), std::to_string(count), pattern.written_count);
  }
  if (step.verb == Verb::expect_event) events_counted_ = fight_.events().size();
  if (step.verb == Verb::snapshot && !snapshots_.insert(folded(step.name)).second)
    throw InputError("the snapshot name " + ticked(step.name) + " is already used");
}

// The steps after it are saved with their times, so the wait itself is not.
void LiveRun::wait_for(const Step& wait) {
  const Millis deadline = std::min(fight_.now() + wait.takes, latest_step());
  while (!fight_.meets(wait)) {
    if (fight_.now() >= deadline || fight_.is_closed()) {
      check(wait);
      throw failed_check(fight_.now(), wait.name, "false", "true");
    }
    fight_.go_to(fight_.now() + 1_ms, StopAt::time);
  }
}

InputError LiveRun::run_is_over() const {
  return InputError("the run is over at " + format_time(fight_.is_closed() ? fight_.now() : latest_step()),
                    "with no policy in it, a scenario goes on for all of its `duration`, whoever has won");
}

std::string LiveRun::scenario_text() const {
  Scenario played = opened_->scenario;
  played.stage = fight_.stage();
  played.ends = fight_.now();
  std::erase_if(played.script, [&](const Step& step) { return step.is_check() || step.at > played.ends; });
  played.script.insert(played.script.end(), taken_.begin(), taken_.end());
  std::ranges::stable_sort(played.script, {}, &Step::at);
  const State opening = opening_state(played.stage, played.fight);
  if (auto text = scenario_ending_in(fight_.closed_state(), {}, opened_->origin, closed_by_expect(played, opening)))
    return std::move(*text);
  throw InputError("the scenario would not play as it did here, so it was not saved",
                   "a `reveal` that is still to come, or an item that only a script names, can cause that");
}

}  // namespace spar
