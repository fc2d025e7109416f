// What must hold of every state, whatever the rules and the inputs.
#pragma once

#include <string>

#include "core/model/events.hpp"
#include "core/model/fight.hpp"
#include "hud/model.hpp"
#include "play/scenario.hpp"

namespace spar {

// Follows one run. The functions that return text name the first thing that is wrong, or return nothing.
class Invariants {
 public:
  explicit Invariants(const Stage& stage);

  // Health and charges are in bounds, the accounts add up, and nobody is in a wall. `events` is the log so far.
  std::string broken_in(const State& state, const Events& events);

 private:
  void read_log(const State& state, const Events& events);
  [[nodiscard]] std::string broken_for(const State& state, ActorId id) const;

  const Stage& stage_;
  std::size_t events_read_ = 0;
  Table<ActorId, std::int64_t> hp_by_log_;
  std::int64_t attempted_ = 0;
};

// Elements of one parent and one layer do not overlap, and none leaves the screen.
std::string layout_fault_in(const Hud& hud);

// The first of the scenario's own that does not hold. `wakes` is lowered to when time alone could change that.
const Invariant* broken_invariant(const Scenario& scenario, const Fight& fight, Millis& wakes);

}  // namespace spar
