// What a stage allows, whether or not any fight has shown it.
#pragma once

#include <string>
#include <vector>

#include "core/model/fight.hpp"

namespace spar {

// How unlike the fights that were played a rare one may be.
struct Prospects {
  bool has_dice = true;
  std::int64_t longest_wait = 0;  // For anyone's next attack, in milliseconds.
  std::int64_t most_hp = 0;       // This and the rest are the player's.
  std::int64_t largest_blow = 0;
  std::int64_t burst_dps = 0;  // Of a fight that ends with its first blow, in thousandths.
  std::int32_t decimals = 0;   // Those that health keeps.
  SPAR_FIELDS(Prospects, has_dice, longest_wait, most_hp, largest_blow, burst_dps, decimals);
};

// If not, every fight goes the same way.
bool rolls_dice(const Stage& stage);

// Of a fight that has yet to begin.
Prospects prospects_of(const Fight& fight);

// Whether it can do anything to anyone but its user.
bool is_attack(const Ability& ability);

// Someone who is meant to attack: a player with a policy, or all the hostile NPCs of one kit and size.
struct Attacker {
  std::string name;  // Of the first of them.
  bool is_player = false;
  std::string kit;
  bool is_armed = false;
  Length range;    // Its longest.
  Length closest;  // How near its centre can come to its opponent's, along the axis on which they are widest.
  bool has_attacked = false;
  SPAR_FIELDS(Attacker, name, is_player, kit, is_armed, range, closest, has_attacked);

  [[nodiscard]] bool may_be_unable() const { return !is_armed || range < closest; }
};

struct AttackerSlots {
  Attacker attacker;
  std::vector<SlotId> slots;  // Those that reach an opponent.
};

// In an opening state.
std::vector<AttackerSlots> attackers_in(const Stage& stage, const State& state);

}  // namespace spar
