#include "game/checks.hpp"

#include <cmath>

#include "play/playback.hpp"

namespace spar {
namespace {

struct Measure {
  double scale = 1;  // From the game's unit to the pattern's.
  bool is_pixels = false;
  double slack = 0;
};

bool holds(const Pattern& pattern, const Answer& value, const Measure& measure) {
  switch (pattern.kind) {
    case ValueKind::text: return value.is_string() && value == pattern.text;
    case ValueKind::boolean: return value.is_boolean() && value == (pattern.low != 0);
    case ValueKind::list:
      return value.is_array() &&
             std::ranges::equal(pattern.items, value.get_ref<const Answer::array_t&>(),
                                [&](const Pattern& part, const Answer& item) { return holds(part, item, measure); });
    case ValueKind::number: break;
  }
  if (!value.is_number()) return false;
  const double scaled = value.get<double>() * measure.scale;
  const double number = measure.is_pixels ? std::floor(scaled + 0.5) : scaled;
  const double slack = (pattern.negated ? 0 : measure.slack) + 0.5e-6 * measure.scale;  // 0.1 + 0.2 is 0.3.
  const bool is_inside =
      number >= static_cast<double>(pattern.low) - slack && number <= static_cast<double>(pattern.high) + slack;
  return is_inside != pattern.negated;
}

std::vector<GameCheck> checks_of(const Scenario& scenario, Millis within) {
  std::vector<GameCheck> checks;
  for (std::size_t index = 0; index < scenario.script.size(); ++index) {
    const Step& step = scenario.script[index];
    if (step.verb != Verb::expect) continue;
    for (const Expectation& expectation : step.expectations) {
      checks.push_back({.expectation = &expectation,
                        .path = spell_path(scenario.stage, expectation),
                        .step = index,
                        .at = step.at,
                        .times = {std::max(step.at - within, 0_ms), step.at + within},
                        .steps = {0, scenario.script.size()}});
    }
  }
  return checks;
}

// Each step between two snapshots, so that playing it shows the state on both sides.
std::vector<Step> bracketed(const std::vector<Step>& script) {
  std::vector<Step> steps;
  for (const Step& step : script) {
    steps.push_back({.at = step.at});
    if (!step.is_check()) steps.push_back(step);
    steps.push_back({.at = step.at});
  }
  return steps;
}

}  // namespace

std::vector<GameCheck> plan_checks(const Scenario& scenario, Millis within) {
  std::vector<GameCheck> checks = checks_of(scenario, within);
  std::vector<Value> before;
  std::size_t snapshots = 0;
  const OnCheck on_snapshot = [&](const Step& snapshot, const State& state) {
    const std::size_t step = snapshots / 2;
    const bool is_before = snapshots++ % 2 == 0;
    const bool is_check = scenario.script[step].is_check();
    const std::span<GameCheck> near =
        is_check ? std::ranges::equal_range(checks, step, {}, &GameCheck::step)
                 : std::ranges::subrange{std::ranges::lower_bound(checks, snapshot.at - within, {}, &GameCheck::at),
                                         std::ranges::upper_bound(checks, snapshot.at + within, {}, &GameCheck::at)};
    before.resize(near.size());
    const StateView view{scenario.stage, state};
    for (std::size_t index = 0; index < near.size(); ++index) {
      GameCheck& check = near[index];
      Value value = read_path(view, *check.expectation);
      if (is_before) {
        (is_check ? check.model : before[index]) = std::move(value);
      } else if (!is_check && !matches(exactly(before[index]), value)) {
        if (step < check.step) check.steps.low = step + 1;
        if (step > check.step) check.steps.high = std::min(check.steps.high, step);
      }
    }
  };
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  if (!checks.empty()) play_until(fight, bracketed(scenario.script), scenario.script.back().at, on_snapshot);
  return checks;
}

bool holds_in_game(const Rules& rules, const Expectation& expectation, const Answer& value, Length within) {
  const PathType type = find_state_path(expectation.path)->type;
  Measure measure;
  if (type == PathType::health) measure.scale = static_cast<double>(HealthScale{rules.decimals}.point());
  if (type == PathType::stat) measure.scale = static_cast<double>(kOne.raw);
  if (type == PathType::point || type == PathType::rect)
    measure = {.is_pixels = true, .slack = static_cast<double>(within.raw) / kOnePixel};
  return holds(expectation.pattern, value, measure);
}

}  // namespace spar
