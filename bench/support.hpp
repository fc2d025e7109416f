#pragma once

#include <benchmark/benchmark.h>

#include <string>
#include <vector>

#include "load/loader.hpp"

namespace spar {

// One of bench/fights.
Scenario bench_fight(const std::string& name, const std::vector<std::string>& sets = {});

// Removed when the program ends.
const fs::path& scratch_folder();

// Runs a built program once an iteration, and reports its peak memory as the counter `peak_MiB`.
void time_program(benchmark::State& state, const std::vector<std::string>& command);

}  // namespace spar
