// One version of a scenario, played as far as a question turns out to need.
#pragma once

#include <memory>
#include <mutex>

#include "balance/batch.hpp"
#include "load/setup.hpp"
#include "trial/contrast.hpp"
#include "trial/journal.hpp"

namespace spar {

// Each fight of a trial is kept, so that any two can be paired.
constexpr std::int64_t kMostTrialFights = 1'000'000;

// What every question plays its fights with.
struct Facilities {
  RuleLibrary& library;
  Workers workers;
  Journal& journal;
};

// A metric, and which way is up.
struct Gauge {
  AnyMetric metric;
  bool lower_is_better = false;

  [[nodiscard]] double sign() const { return lower_is_better ? -1 : 1; }
};

// As the player would wish it.
Gauge gauge_for(const Scenario& scenario, const AnyMetric& metric);

class Trial {
 public:
  // Throws InputError if it does not load.
  Trial(const Facilities& facilities, const Setup& setup, AnyMetric metric);

  // Plays those that it has not yet. Any thread may call it.
  Series first(std::int64_t fights);

  const Scenario scenario;
  const std::string arguments;  // For `spar run`.
  const std::uint64_t hash;     // Of the scenario.
  const bool has_dice;

 private:
  void play_up_to(std::int64_t fights);

  const Facilities& facilities_;
  AnyMetric metric_;
  std::uint64_t key_;
  std::mutex mutex_;
  Series played_;
};

std::string replay_command(const std::string& arguments, std::int64_t fight);

// The first line of its report, to quote in a sentence.
std::string gist_of(const InputError& error);

// For a change that spar itself makes.
Override made_override(const std::string& path, const std::string& value);

}  // namespace spar
