// Telling which of some changes to a scenario does best, with few fights.
#pragma once

#include "trial/trial.hpp"

namespace spar {

// Higher is better. After the metric comes what breaks a tie, such as the health that is left.
using Merit = std::array<double, 4>;

struct Appraisal {
  Merit merit{};
  std::optional<Estimate> value;
};

// Every change plays the same fights, so that it is judged by its effect and not by the dice.
class Judge {
 public:
  // With several stages, a change is made in each and the fights are shared out among them.
  Judge(const Facilities& facilities, std::vector<Setup> stages, Gauge gauge, std::int64_t fights);

  // All play a few fights, and the best third go on to twice as many. Of equals the first wins.
  // A change that does not load is passed over, and if none does this throws its InputError.
  std::size_t best_of(const std::vector<Overrides>& changes);

  // Enough fights to settle one step of a search. None if it does not load.
  std::optional<Merit> merit_of(const Overrides& changes);
  // All the fights.
  Appraisal appraise(const Overrides& changes);

  [[nodiscard]] const Facilities& facilities() const { return facilities_; }
  [[nodiscard]] const Setup& stage() const { return stages_.front(); }
  [[nodiscard]] const Gauge& gauge() const { return gauge_; }
  [[nodiscard]] std::int64_t fights() const { return fights_; }
  [[nodiscard]] std::int64_t tried() const { return tried_; }

 private:
  using Trials = std::vector<std::unique_ptr<Trial>>;

  [[nodiscard]] Trials enter(const Overrides& changes) const;
  [[nodiscard]] Appraisal appraise(const Trials& trials, std::int64_t fights) const;

  const Facilities& facilities_;
  std::vector<Setup> stages_;
  Gauge gauge_;
  std::int64_t fights_;
  std::int64_t first_round_;
  std::int64_t last_round_;
  std::int64_t tried_ = 0;
};

// Unless a number is asked for, a search judges by the scenario's own number of fights, up to 2,000.
std::int64_t fights_for_search(const Scenario& scenario, std::optional<std::int64_t> asked);

}  // namespace spar
