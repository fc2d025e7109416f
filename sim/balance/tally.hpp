// What a range of fights adds up to. Tallies merge exactly, in any order.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "balance/distribution.hpp"
#include "core/state.hpp"
#include "play/metrics.hpp"

namespace spar {

constexpr std::int64_t kNoSample = -1;

// Samples are integers, so `dps` is kept in thousandths.
constexpr std::int64_t scale_of(Metric metric) { return metric == Metric::dps ? 1000 : 1; }

using Readings = std::array<std::int64_t, kMetricCount>;

// The metrics of a fight that is over.
Readings readings_of(const Stage& stage, const State& state);

// All NPCs count as one side.
struct AbilityTotals {
  bool is_players = false;
  std::string name;
  std::int64_t uses = 0;
  std::int64_t hits = 0;
  WideSum damage;
  WideSum overkill;
  WideSum absorbed;
  SPAR_FIELDS(AbilityTotals, is_players, name, uses, hits, damage, overkill, absorbed);
};

// Milliseconds. That of the NPCs is for one of them on average.
struct BuffTotals {
  std::string name;
  std::int64_t on_player = 0;
  std::int64_t on_npcs = 0;
  SPAR_FIELDS(BuffTotals, name, on_player, on_npcs);
};

struct PriorityTotals {
  bool is_players = false;
  std::int32_t place = 0;  // In its policy, from 1.
  std::int32_t line = 0;
  std::string ability;
  std::int64_t uses = 0;
  SPAR_FIELDS(PriorityTotals, is_players, place, line, ability, uses);
};

// `undecided` counts the timeouts.
using Outcomes = std::array<Bin, kNames<Outcome>.size()>;

void merge_outcomes(Outcomes& outcomes, const Outcomes& more);

// The part of a tally that is as small for a billion fights as for one.
struct Totals {
  std::int64_t fights = 0;
  Outcomes outcomes{};
  std::vector<AbilityTotals> abilities;
  std::vector<PriorityTotals> priorities;
  std::array<std::int64_t, kNames<Idle>.size()> idle{};  // Milliseconds, if a policy plays the player.
  std::uint64_t digest = 0;                              // Equal only if every fight went the same way.
  std::vector<BuffTotals> buffs;
  std::int64_t millis = 0;  // The length of all the fights.
  SPAR_FIELDS(Totals, fights, outcomes, abilities, priorities, idle, digest, buffs, millis);

  [[nodiscard]] double uptime(std::int64_t time) const {
    return static_cast<double>(time) / static_cast<double>(std::max<std::int64_t>(millis, 1));
  }

  [[nodiscard]] std::int64_t count_of(Outcome outcome) const { return outcomes[index_of(outcome)].count; }
};

struct Tally {
  Totals totals;
  std::array<Distribution, kMetricCount> metrics{};
  SPAR_FIELDS(Tally, totals, metrics);

  void merge(const Tally& other);
};

// Adds finished fights of one stage to a tally, without allocating.
class Scorekeeper {
 public:
  explicit Scorekeeper(const Stage& stage);

  void add(const State& state, const Readings& readings, std::int64_t fight);

  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  Tally tally_;
  bool counts_idle_time_;
  std::vector<std::size_t> ability_row_of_slot_;
  std::vector<std::size_t> row_of_priority_;
};

}  // namespace spar
