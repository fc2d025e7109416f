// Which fields differ between two states, or two stages, by name.
#pragma once

#include <string>
#include <vector>

#include "core/model/stage.hpp"
#include "core/model/state.hpp"

namespace spar {

struct Difference {
  std::string field;
  std::string first;
  std::string second;
};

// Both give the first few dozen. Things are named as the first stage names them.
std::vector<Difference> diff_states(const Stage& stage, const State& first, const State& second);
std::vector<Difference> diff_stages(const Stage& first, const Stage& second);

}  // namespace spar
