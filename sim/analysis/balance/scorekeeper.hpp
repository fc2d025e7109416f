// Adds finished fights of one scenario to a tally, without allocating.
#pragma once

#include <array>
#include <vector>

#include "balance/tally.hpp"
#include "play/scenario.hpp"

namespace spar {

class Scorekeeper {
 public:
  // `opening` is a fight that has yet to begin.
  Scorekeeper(const Scenario& scenario, const Fight& opening);

  void add(const Fight& ended, const Readings& readings, std::int64_t fight);
  // Of the scenario's own metrics, in the fight that was added last.
  [[nodiscard]] const std::vector<std::optional<Number>>& own_readings() const { return own_readings_; }
  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  void add_rows_of(ArchetypeId id);
  void add_row(Topic topic, const AbilityTotals& blank, bool is_summons);
  std::uint64_t add_own_metrics(const Fight& ended, std::int64_t fight);
  void add_accounts(const State& state);
  void add_uptime(const State& state);
  void add_policies(const State& state);

  const Stage& stage_;
  const std::vector<OwnMetric>& own_metrics_;
  std::vector<std::optional<Number>> own_readings_;
  SourceKeeper sources_;
  Tally tally_;
  Uptime uptime_;
  // By side, by the topic's kind, and by its id.
  std::array<std::array<std::vector<std::size_t>, kNames<SubjectKind>.size()>, 2> row_of_topic_;
  Table<ArchetypeId, std::vector<std::size_t>> rows_of_priorities_;
  std::vector<std::pair<SlotId, std::size_t>> attacks_;  // Each with its attacker's row.
};

}  // namespace spar
