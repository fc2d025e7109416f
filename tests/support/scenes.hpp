// Scenarios for tests: from text, from files, and at random.
#pragma once

#include <gmock/gmock.h>

#include <string>

#include "load/loader.hpp"
#include "run/run.hpp"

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

// A seeded source of choices.
class Chooser {
 public:
  explicit Chooser(std::uint64_t seed) : dice_(dice_for(seed, 0)) {}

  int between(int low, int high) { return dice_.roll(kPlayer, Purpose::spread, count_++).between(low, high); }
  bool one_in(int count) { return between(1, count) == 1; }
  std::string pick(const std::vector<std::string>& choices) {
    return choices[static_cast<std::size_t>(between(0, static_cast<int>(choices.size()) - 1))];
  }

 private:
  Dice dice_;
  std::uint64_t count_ = 0;
};

// A few seconds of everything at once: odd rule values, policies, and every kind of input.
std::string random_scenario(std::uint64_t seed);

}  // namespace spar
