// Scenarios for tests: from text, from files, and at random.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "load/loader.hpp"
#include "run/run.hpp"
#include "search/chooser.hpp"

namespace spar {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

fs::path source_path(const fs::path& relative);

// As if read from `test.yaml`.
Scenario scenario_from(std::string_view yaml, const std::vector<std::string>& sets = {});

// The report of a scenario that does not load; empty if it does.
std::string load_errors(std::string_view yaml, const std::vector<std::string>& sets = {});

// Whether the scenario has `expect` steps, and all of them hold.
::testing::AssertionResult holds(std::string_view yaml);

std::vector<std::vector<std::string>> csv_fixture(const fs::path& relative);

// How many seeds a property tries. SPAR_SEEDS=20 makes that twenty times the usual, and 0.1 a tenth.
std::uint64_t seeds(std::uint64_t usual);

// A few seconds of everything at once: odd rule values, policies, and every kind of input.
std::string random_scenario(std::uint64_t seed);

// Policies and crowds that chase each other, on the open floor or through rooms, with no script to interrupt them.
std::string random_chase(std::uint64_t seed);

}  // namespace spar
