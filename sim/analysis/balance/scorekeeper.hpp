// Adds finished fights of one stage to a tally, without allocating.
#pragma once

#include <array>
#include <vector>

#include "balance/tally.hpp"

namespace spar {

class Scorekeeper {
 public:
  explicit Scorekeeper(const Stage& stage);

  void add(const State& state, const Readings& readings, std::int64_t fight);
  [[nodiscard]] const Tally& tally() const { return tally_; }

 private:
  void add_rows_of(ArchetypeId id);
  void add_row(bool is_players, Topic topic, const std::string& name, bool is_optional);
  void add_accounts(const State& state);
  void add_uptime(const State& state);
  void add_policies(const State& state);

  const Stage& stage_;
  Tally tally_;
  Uptime uptime_;
  // By side, by the topic's kind, and by its id.
  std::array<std::array<std::vector<std::size_t>, kNames<SubjectKind>.size()>, 2> row_of_topic_;
  Table<ArchetypeId, std::vector<std::size_t>> rows_of_priorities_;
  std::vector<std::pair<SlotId, std::size_t>> attacks_;  // Each with its attacker's row.
};

}  // namespace spar
