#include "search/climb.hpp"

#include "io/parallel.hpp"
#include "search/routine_player.hpp"

namespace spar {
namespace {

struct Climber {
  Chooser choose;
  bool heads_for_end = true;
  Routine routine;
  Attainment attained;
  std::size_t moves_made = 0;
  std::int64_t plays = 0;
};

// Each has an equal share of the budget. A loop is quick to find, and only then is each round of it worth polishing.
struct Heat {
  std::size_t climbers;
  bool unrolls;
};
constexpr std::array kHeats{Heat{48, false}, Heat{12, false}, Heat{6, true}, Heat{2, true}};

void climb_for(std::int64_t steps, Climber& climber, RoutinePlayer& player, const Scenario& scenario, const Goal& goal,
               std::size_t inputs) {
  constexpr std::int64_t kFreshStarts = 30;
  do {
    const bool is_starting = climber.plays < kFreshStarts;
    Routine tried =
        is_starting ? random_routine(inputs, climber.choose) : mutated(climber.routine, inputs, climber.choose);
    const State& end = player.play(tried, std::min(scenario.ends, goal.deadline_after(climber.attained)));
    const Attainment attained = goal.attainment_in(scenario, end);
    const auto order =
        goal.rank_of(attained, climber.heads_for_end) <=> goal.rank_of(climber.attained, climber.heads_for_end);
    // Drifting among equals is how it crosses flat ground, but idle moves must not pile up.
    const bool drifts =
        std::is_eq(order) && (tried.moves.size() <= climber.routine.moves.size() || climber.choose.one_in(4));
    if (climber.plays++ > 0 && !std::is_lt(order) && !drifts) continue;
    climber.routine = std::move(tried);
    climber.attained = attained;
    climber.moves_made = player.moves_made();
  } while (player.steps() < steps);
}

}  // namespace

Climb climb(const Scenario& scenario, const Goal& goal, const SearchLimits& limits, std::size_t jobs) {
  const std::vector<Input> inputs = inputs_of(scenario.stage);
  std::vector<Climber> climbers;
  for (std::size_t number = 0; number < kHeats.front().climbers; ++number)
    climbers.push_back({Chooser{scenario.stage.seed, number}, number % 4 != 0});

  for (const Heat& heat : kHeats) {
    const std::int64_t steps = limits.budget * 1'000'000 / static_cast<std::int64_t>(kHeats.size() * heat.climbers);
    parallel_for(heat.climbers, jobs, [&](std::size_t index, std::size_t /*worker*/) {
      Climber climber = climbers[index];  // A copy, to keep the threads off each other's cache lines.
      if (heat.unrolls) climber.routine = unrolled(climber.routine, climber.moves_made);
      RoutinePlayer player{scenario, inputs, limits.min_gap};
      climb_for(steps, climber, player, scenario, goal, inputs.size());
      climbers[index] = std::move(climber);
    });
    std::ranges::stable_sort(climbers, {}, [&](const Climber& each) { return goal.rank_of(each.attained); });
  }
  Climb result;
  RoutinePlayer{scenario, inputs, limits.min_gap}.play(climbers.front().routine, scenario.ends, &result.inputs);
  for (const Climber& climber : climbers) result.plays += climber.plays;
  return result;
}

}  // namespace spar
