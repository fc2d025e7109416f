// Scenarios with random rules that use every combat primitive.
#pragma once

#include <cstdint>
#include <string>

namespace spar {

struct KitOptions {
  bool has_dice = true;
  bool has_summons = true;
  std::uint64_t order = 0;  // Any other number gives the same rules, with their definitions in another order.
};

// Three teams, waves, policies and a script.
std::string random_battle(std::uint64_t seed, const KitOptions& options = {});

// Two fighters who are alike in everything, face to face.
std::string random_mirror_match(std::uint64_t seed, const KitOptions& options);

}  // namespace spar
