// The reasons behind a run's misses and failures.
#pragma once

#include <map>

#include "run/run.hpp"
#include "run/why.hpp"

namespace spar {

using WhyByEvent = std::map<std::size_t, Why>;

// Plays the scenario again, to see the states on either side of each of these events. `events` is its whole log.
WhyByEvent why_each_missed(const Scenario& scenario, const Events& events, std::span<const std::size_t> wanted);
WhyByEvent why_each_missed(const Scenario& scenario, const Events& events);

// For each NPC who has never attacked, and is not about to.
std::vector<Why> why_each_is_idle(const Stage& stage, const State& state);

// Such as "guard is not attacking: it is not hostile".
std::string idle_line(const Stage& stage, const State& state, const Why& why);

// The few idle NPCs, and the attacks under way, that could have to do with a failure at this path.
std::vector<Why> hold_ups_for(const Stage& stage, const State& state, std::string_view path);

// Puts the latest misses before each of the first few failures into its `why`.
void add_latest_misses(const Scenario& scenario, Run& run);

}  // namespace spar
