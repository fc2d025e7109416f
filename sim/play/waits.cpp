#include "play/waits.hpp"

#include "core/formula/formulas.hpp"
#include "play/paths.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

bool is_wait_step(const Step& step) { return step.verb == Verb::wait_until; }

// `watch` is narrowed to when time alone could change the answer.
bool is_met(const Fight& fight, const Step& wait, Watch& watch) {
  if (!wait.condition) {
    watch.wakes = fight.now() + 1_ms;
    const StateView view{fight.stage, fight.state};
    return std::ranges::all_of(wait.expectations,
                               [&](const Expectation& each) { return matches(each.pattern, read_path(view, each)); });
  }
  const auto holds_with = [&](ActorId target) {
    return holds(fight, *wait.condition, cause_of(fight, kPlayer, target), watch);
  };
  return names_a_target(*wait.condition) ? fight.state.npcs().any(holds_with) : holds_with({});
}

// From one open instant to another.
void go_on_to(Fight& fight, Millis time) {
  if (time == fight.now()) return;
  close_instant(fight);
  advance(fight, time - 1_ms);
  open_instant(fight, time);
}

void wait_out(Fight& fight, const Step& wait) {
  const Millis deadline = fight.now() + wait.takes;
  while (fight.now() < deadline && !is_met(fight, wait)) {
    close_instant(fight);
    // A step sees what NPCs and policies decide one millisecond later.
    Watch watch{deadline};
    const Millis soonest = fight.now() + 1_ms;
    const bool has_come = is_met(fight, wait, watch);
    const Millis next = has_come ? soonest : std::clamp(std::min(watch.wakes, next_instant(fight)), soonest, deadline);
    advance(fight, next - 1_ms);
    open_instant(fight, next);
  }
}

}  // namespace

bool has_waits(std::span<const Step> script) { return std::ranges::any_of(script, is_wait_step); }

bool names_a_target(const Expression& condition) {
  return std::ranges::any_of(condition.code, [](const Instruction& each) {
    return each.op == Op::variable && (party_in(each) == Party::target || variable_in(each) == Variable::distance);
  });
}

bool is_met(const Fight& fight, const Step& wait) {
  Watch unused{kNever};
  return is_met(fight, wait, unused);
}

TimedScript timed_script(const Scenario& scenario, std::uint64_t fight_number) {
  TimedScript timed{scenario.script, scenario.ends};
  const std::ptrdiff_t waits = std::ranges::count_if(timed.script, is_wait_step);
  if (waits == 0) return timed;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, fight_number));
  Awaiting rest{fight, scenario.script};
  open_instant(fight, 0_ms);
  std::vector<Millis> wait_ends{0_ms};
  Millis now;
  for (Step& step : timed.script) {
    const Millis due = wait_ends[static_cast<std::size_t>(step.due.wait)] + step.due.offset;
    step.late_by = std::max(now - due, 0_ms);
    step.at = now = std::max(now, due);
    if (std::ssize(wait_ends) > waits) continue;
    go_on_to(fight, now);
    ++rest.next;
    if (!step.is_check()) apply_step(fight, step);
    if (!is_wait_step(step)) continue;
    wait_out(fight, step);
    step.waited = fight.now() - now;
    step.at = now = wait_ends.emplace_back(fight.now());
  }
  timed.ends = std::max(scenario.least_end, now);
  return timed;
}

}  // namespace spar
