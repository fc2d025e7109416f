// What a search is after, and which of two fights comes nearer to it.
#pragma once

#include "balance/tally.hpp"
#include "play/scenario.hpp"

namespace spar {

struct Attainment {
  Outcome outcome = Outcome::undecided;
  std::int64_t value = kNoSample;  // As readings_of gives it.
  std::int64_t distance = 0;       // The health left to whoever has to fall.
  Millis time;
  std::int64_t scale = 1;  // Of the value.
};

struct Goal {
  AnyMetric metric = Metric::time_to_kill;
  bool minimises = true;

  [[nodiscard]] Attainment attainment_in(const Scenario& scenario, const State& state) const;

  // Lower is better. Where keeping away would score best, a win comes before any value. A search that `heads_for_end`
  // prefers, among fights with the wrong outcome, the one that is nearer to the right one.
  [[nodiscard]] std::array<std::int64_t, 5> rank_of(const Attainment& attained, bool heads_for_end = false) const;

  // No fight that goes on past this can do better.
  [[nodiscard]] Millis deadline_after(const Attainment& attained) const;
};

// Such as `2551ms`, or "no win".
std::string to_text(const Goal& goal, const Attainment& attained);

}  // namespace spar
