#include "search/goal.hpp"

#include "core/clock/opening.hpp"
#include "play/own_metrics.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// Undecided if any will do.
Outcome outcome_wanted(const Goal& goal) {
  if (is_of_losses(goal.metric)) return Outcome::loss;
  if (is_of_wins(goal.metric)) return Outcome::win;
  const bool is_players_wish = goal.minimises == (goal.metric == Metric::damage_taken);
  return is_players_wish && !is_dps(goal.metric) ? Outcome::win : Outcome::undecided;
}

std::int64_t reading_for(const Goal& goal, const Scenario& scenario, const State& state) {
  const OwnMetric* const own = definition_of(scenario, goal.metric);
  if (own == nullptr) return readings_of(scenario.stage, state)[goal.metric.raw];
  const std::optional<Number> value = value_at_end(start_fight(scenario.stage, state), *own);
  if (!value) return kNoSample;
  return value->raw == kNoSample ? 0 : value->raw;  // A millionth below zero must not read as none.
}

}  // namespace

Attainment Goal::attainment_in(const Scenario& scenario, const State& state) const {
  const Stage& stage = scenario.stage;
  Attainment attained{.outcome = state.outcome,
                      .value = reading_for(*this, scenario, state),
                      .time = state.time,
                      .scale = scale_of(metric, stage.rules.decimals)};
  for (const Actor& actor : state.actors)
    attained.distance += (actor.team == kHomeTeam) == is_of_losses(metric) ? actor.hp : 0;
  // Foes who are still to come are further off than any who are here.
  constexpr std::int64_t kWave = std::int64_t{1} << 44;
  if (!is_of_losses(metric)) attained.distance += (std::ssize(stage.waves) - state.waves.come) * kWave;
  return attained;
}

std::array<std::int64_t, 5> Goal::rank_of(const Attainment& attained, bool heads_for_end) const {
  const Outcome wanted = outcome_wanted(*this);
  const bool misses = (wanted != Outcome::undecided && attained.outcome != wanted) || attained.value == kNoSample;
  return {misses ? 1 : 0, misses && heads_for_end ? attained.distance : 0, minimises ? attained.value : -attained.value,
          attained.distance, attained.time.raw};
}

Millis Goal::deadline_after(const Attainment& attained) const {
  return minimises && is_time(metric) && attained.value != kNoSample ? attained.time : kNever;
}

std::string to_text(const Goal& goal, const Attainment& attained) {
  if (attained.value == kNoSample && goal.metric.is_own()) return "no sample";
  if (attained.value == kNoSample) return is_of_losses(goal.metric) ? "no loss" : "no win";
  const std::string value =
      format_decimal(attained.value * (kMillion / attained.scale)) + (is_time(goal.metric) ? "ms" : "");
  return outcome_wanted(goal) == Outcome::win && attained.outcome != Outcome::win ? value + ", with no win" : value;
}

}  // namespace spar
