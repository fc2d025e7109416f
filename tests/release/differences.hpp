// Where two builds of spar first play a scenario differently, judged by what `spar run --json` prints.
#pragma once

#include <optional>
#include <string>

#include "run/json.hpp"

namespace spar {

constexpr const char* kOnlyOnePlaysIt = "only one build plays it";

struct RunDifference {
  std::string kind;  // Such as "hit: amount" or "state: npcs.*.pos".
  std::string before;
  std::string after;
  Millis time = kLongestRun;
};

// A key that only `after` has is no difference, since JSON may be added to.
std::optional<RunDifference> first_difference(const Json& before, const Json& after);

}  // namespace spar
