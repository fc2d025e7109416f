#include "search/goal.hpp"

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

}  // namespace

Attainment Goal::attainment_in(const Stage& stage, const State& state) const {
  Attainment attained{
      .outcome = state.outcome, .value = readings_of(stage, state)[index_of(metric)], .time = state.time};
  for (const ActorId id : is_of_losses(metric) ? IdRange<ActorId>{0, 1} : stage.npcs())
    attained.distance += state.actors[id].hp;
  return attained;
}

std::array<std::int64_t, 5> Goal::rank_of(const Attainment& attained, bool heads_for_end) const {
  const Outcome wanted = outcome_wanted(*this);
  const bool misses = wanted != Outcome::undecided && attained.outcome != wanted;
  return {misses ? 1 : 0, misses && heads_for_end ? attained.distance : 0, minimises ? attained.value : -attained.value,
          attained.distance, attained.time.raw};
}

Millis Goal::deadline_after(const Attainment& attained) const {
  return minimises && is_time(metric) && attained.value != kNoSample ? attained.time : kNever;
}

std::string to_text(const Goal& goal, const Attainment& attained) {
  if (attained.value == kNoSample) return is_of_losses(goal.metric) ? "no loss" : "no win";
  const std::string value =
      format_decimal(attained.value * (kMillion / scale_of(goal.metric))) + (is_time(goal.metric) ? "ms" : "");
  return outcome_wanted(goal) == Outcome::win && attained.outcome != Outcome::win ? value + ", with no win" : value;
}

}  // namespace spar
