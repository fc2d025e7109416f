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
void time_program(benchmark::State& state, const std::vector<std::string>& command, std::int64_t work = 1);

constexpr const char* kSpar = SPAR_BINARY_DIR "/spar";

fs::path fight_file(const std::string& name);
Scenario bench_scenario(const std::string& yaml);

}  // namespace spar
