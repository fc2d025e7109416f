#include "game/game_run.hpp"

#include <fmt/format.h>

#include <list>
#include <set>

#include "game/conditions.hpp"
#include "game/event_counts.hpp"
#include "game/messages.hpp"
#include "play/waits.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Text is shown bare, as the model's is, unless that would hide that it is text.
std::string value_text(const Answer& value, const Value& model) {
  return value.is_string() && model.kind == ValueKind::text ? value.get<std::string>() : brief_text(value);
}

// A game cannot go back, so each check is tried at every millisecond of its allowance until it holds.
class GamePlayback {
 public:
  GamePlayback(const Scenario& scenario, GameLink& game, Tolerance within, GameRun& run)
      : scenario_(scenario), game_(game), within_(within), run_(run), checks_(plan_checks(scenario, within.time)) {}

  void play() {
    game_.start(scenario_.stage.seed, stage_json(scenario_));
    const std::vector<Step>& script = scenario_.script;
    time_steps_from(0);
    for (Millis next = next_time(); next != kNever; next = next_time()) {
      advance_to(next);
      open_checks();
      while (played_ < script.size() && times_[played_] == now_ && play_step(script[played_])) ++played_;
      if (within_.time > 0_ms && has_changed_) try_checks();
      give_up_on_late_checks();
    }
    advance_to(waits_ ? scenario_.least_end : scenario_.ends);
    if (marks_.empty()) return;
    advance_to(marks_.back().time + within_.time);
    if (reports_events_) {
      check_event_counts(scenario_, marks_, within_, run_);
    } else {
      note_left_out("events");
    }
  }

 private:
  struct OpenCheck {
    const GameCheck* check = nullptr;
    std::optional<GameFailure> failure;  // What was read at its own step.
  };

  // False if it is a wait that goes on.
  bool play_step(const Step& step) {
    if (step.verb == Verb::expect || (within_.time > 0_ms && has_changed_)) try_checks();
    if (step.verb == Verb::wait_until) return has_waited(step);
    if (step.verb == Verb::expect_event) marks_.push_back({&step, now_, run_.events.size()});
    if (step.is_check()) return true;
    keep_events(game_.step(step_json(scenario_.stage, step)));
    has_changed_ = true;
    return true;
  }

  bool has_waited(const Step& wait) {
    const GameCondition condition = read_condition(scenario_.stage, wait, game_, now_, within_.distance);
    wait_began_ = std::min(wait_began_, now_);
    if (!condition.left_out.empty()) {
      note_left_out(condition.left_out);
    } else if (condition.is_met) {
      ++run_.held;
    } else if (now_ < wait_began_ + wait.takes + within_.time) {
      times_[played_] = now_ + 1_ms;
      return false;
    } else {
      run_.failures.push_back({{now_, wait.line, "the condition", "true within " + format_time(wait.takes), "false",
                                static_cast<std::int32_t>(run_.events.size()), Verb::wait_until, wait.file.name},
                               is_met_in_model(wait) ? "true after " + format_time(wait.waited) : "false"});
    }
    wait_began_ = kNever;
    wait_ends_.push_back(now_);
    time_steps_from(played_ + 1);
    return true;
  }

  [[nodiscard]] bool is_met_in_model(const Step& wait) const {
    bool has_held = false;
    Fight fight = start_fight(scenario_.stage, opening_state(scenario_.stage, scenario_.fight));
    play_until(fight, scenario_.script, wait.at, [&](const Step& step, const State& /*state*/) {
      if (&step == &wait) has_held = is_met(fight, wait);
    });
    return has_held;
  }

  // A wait ends when it does in the game, so the steps up to the next one get their times only then.
  void time_steps_from(std::size_t first) {
    const std::vector<Step>& script = scenario_.script;
    times_.resize(script.size(), kNever);
    for (std::size_t index = first; index < script.size(); ++index) {
      const Step& step = script[index];
      const Millis due = waits_ ? wait_ends_[static_cast<std::size_t>(step.due.wait)] + step.due.offset : step.at;
      times_[index] = std::max(due, index == first ? now_ : times_[index - 1]);
      if (times_[index] > due + within_.time && !std::exchange(was_late_, true))
        run_.failures.push_back({lateness_of(step, due, times_[index]), format_time(step.at - step.waited)});
      if (step.verb == Verb::wait_until) break;
    }
    for (; timed_ < checks_.size() && times_[checks_[timed_].step] != kNever; ++timed_) {
      GameCheck& check = checks_[timed_];
      check.at = times_[check.step];
      check.times = {std::max(check.at - within_.time, now_), check.at + within_.time};
    }
    open_checks();
  }

  void open_checks() {
    for (; unopened_ < timed_ && checks_[unopened_].times.low <= now_; ++unopened_)
      open_.push_back({&checks_[unopened_]});
  }

  void note_left_out(const std::string& path) {
    if (std::ranges::count(run_.left_out, path) == 0) run_.left_out.push_back(path);
  }

  [[nodiscard]] Millis next_time() const {
    Millis next = open_.empty() ? kNever : now_ + 1_ms;
    if (played_ < scenario_.script.size()) next = std::min(next, times_[played_]);
    return unopened_ < timed_ ? std::min(next, checks_[unopened_].times.low) : next;
  }

  void advance_to(Millis time) {
    if (time <= now_) return;
    keep_events(game_.advance(time));
    now_ = time;
    has_changed_ = true;
  }

  void keep_events(Answer events) {
    reports_events_ = reports_events_ || events.is_array();
    for (Answer& event : events) run_.events.push_back(std::move(event));
    if (run_.events.size() > 2'000'000) throw InputError("the game's run is over the limit of 2 million events");
  }

  [[nodiscard]] bool is_due(const GameCheck& check) const {
    return check.step == played_ || (within_.time > 0_ms && played_ >= check.steps.low && played_ <= check.steps.high);
  }

  void try_checks() {
    has_changed_ = false;
    std::set<std::string> paths;
    for (const OpenCheck& open : open_) {
      if (is_due(*open.check)) paths.insert(open.check->path);
    }
    if (paths.empty()) return;
    Answer values = game_.read({paths.begin(), paths.end()});
    open_.remove_if([&](OpenCheck& open) { return is_due(*open.check) && is_settled(open, values[open.check->path]); });
    for (const std::string& path : paths) run_.last_values[path] = std::move(values[path]);
  }

  // A value may be missing before its own step, as that of someone who has yet to be summoned is.
  bool is_settled(OpenCheck& open, const Answer& value) {
    const GameCheck& check = *open.check;
    if (holds_in_game(scenario_.stage.rules, *check.expectation, value, within_.distance)) {
      ++run_.held;
      return true;
    }
    if (check.step != played_ || check.at != now_) return false;
    if (value.is_null()) {
      note_left_out(check.path);
      return true;
    }
    open.failure = {
        {check.at, check.expectation->line, check.path, check.expectation->written, value_text(value, check.model),
         static_cast<std::int32_t>(run_.events.size()), Verb::expect, scenario_.script[check.step].file.name},
        to_text(check.model)};
    return false;
  }

  void give_up_on_late_checks() {
    open_.remove_if([&](const OpenCheck& open) {
      if (!open.failure || (now_ < open.check->times.high && played_ <= open.check->steps.high)) return false;
      run_.failures.push_back(*open.failure);
      return true;
    });
  }

  const Scenario& scenario_;
  GameLink& game_;
  Tolerance within_;
  GameRun& run_;
  std::vector<GameCheck> checks_;
  std::list<OpenCheck> open_;
  std::size_t unopened_ = 0;
  std::size_t timed_ = 0;      // How many of the checks have their times in the game.
  std::vector<Millis> times_;  // Of the steps.
  bool waits_ = has_waits(scenario_.script);
  std::vector<Millis> wait_ends_{0_ms};
  Millis wait_began_ = kNever;
  bool was_late_ = false;
  std::vector<EventMark> marks_;
  bool reports_events_ = false;
  std::size_t played_ = 0;  // Steps of the script.
  Millis now_;
  bool has_changed_ = true;  // Since the game was last read.
};

void require_playable(const Scenario& scenario) {
  if (scenario.stage.player().controller == Controller::policy)
    throw Unsupported("a policy plays the player, and policies run only in the model");
  if (!scenario.stage.waves.empty()) throw Unsupported("the protocol has no waves");
}

}  // namespace

std::string GameRun::why_not_checked() const {
  if (left_out.empty()) return unsupported;
  return "the game gave no value for " + cut_to(printable(joined(left_out, ", ")), 400);
}

GameRun run_in_game(const Scenario& scenario, GameLink& game, Tolerance within) {
  GameRun run;
  try {
    require_playable(scenario);
    GamePlayback{scenario, game, within, run}.play();
    if (run.held == 0 && run.failures.empty()) run.unsupported = "it has no `expect` step";
  } catch (const Unsupported& why) {
    run.unsupported = *why.what() == '\0' ? "the game does not support it" : why.what();
  }
  std::ranges::stable_sort(run.failures, {}, [](const GameFailure& each) { return each.failure.time; });
  return run;
}

std::string report_failures(const GameRun& run, std::string_view file) {
  std::vector<Failure> failures;
  for (const GameFailure& each : run.failures) failures.push_back(each.failure);
  return report_failures(
      failures, file, [&](std::size_t index) { return tell_game_event(run.events[index]); },
      [&](std::size_t index) {
        return " in the game and " + ticked(run.failures[index].model, 400) + " in the model";
      });
}

}  // namespace spar
