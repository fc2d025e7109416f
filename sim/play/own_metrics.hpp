// Reading a scenario's own metrics at the end of a fight.
#pragma once

#include <optional>

#include "core/model/fight.hpp"
#include "play/scenario.hpp"

namespace spar {

// What a metric's formula can name, besides what any formula can.
SPAR_ENUM(FightFact, won, lost, dealt, hits, hits_taken);

// No hit lies behind a metric, so these facts travel in the variables that describe one.
constexpr Instruction reading_of(FightFact fact) {
  constexpr std::array kCarriers{Variable::hit_critical, Variable::hit_targets, Variable::hit_dealt, Variable::hit_proc,
                                 Variable::hit_damage};
  return reading_of(kCarriers[index_of(fact)]);
}

// None if its `when` does not hold.
std::optional<Number> value_at_end(const Fight& fight, const OwnMetric& metric);

}  // namespace spar
