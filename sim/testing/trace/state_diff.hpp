// Which fields differ between two states, or two stages, by name.
#pragma once

#include <string>
#include <vector>

#include "play/paths.hpp"

namespace spar {

struct Difference {
  std::string field;
  std::string first;
  std::string second;
};

// Each gives the first few dozen. Things are named as the first of the two names them.
std::vector<Difference> diff_states(const Stage& stage, const State& first, const State& second);
std::vector<Difference> diff_stages(const Stage& first, const Stage& second);

// Only by the state paths, which mean the same whichever version of spar made the states.
std::vector<Difference> diff_readings(const StateView& first, const StateView& second);

}  // namespace spar
