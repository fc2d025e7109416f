// What a range of fights adds up to. Tallies merge exactly, in any order.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "balance/own_samples.hpp"
#include "balance/prospects.hpp"
#include "balance/sources.hpp"
#include "balance/statistics.hpp"
#include "balance/stuck.hpp"
#include "core/model/state.hpp"
#include "play/metrics.hpp"

namespace spar {

constexpr std::int64_t kNoSample = -1;

// Samples are integers, so `dps` is kept in thousandths, and health in the rules' smallest unit.
constexpr std::int64_t kDpsScale = 1000;
inline std::int64_t scale_of(const AnyMetric& metric, std::int32_t decimals) {
  if (metric.is_own()) return kOwnScale;
  if (is_dps(metric)) return kDpsScale;
  return metric == Metric::hp_left || metric == Metric::damage_taken ? HealthScale{decimals}.point() : 1;
}

// `overall_dps` is no mean of samples, and comes last.
constexpr std::span kSampledMetrics = std::span{kMetrics}.first<index_of(Metric::overall_dps)>();

using Readings = std::array<std::int64_t, kMetricCount>;

// The metrics of a fight that is over.
Readings readings_of(const Stage& stage, const State& state);

// The health that the player's team took from others in one fight, and its length in milliseconds.
using Yield = std::array<std::int64_t, 2>;

Yield yield_of(const State& state);

// What the interval of `overall_dps` needs.
struct Yields {
  std::array<Moments, 2> moments{};
  WideSum products;
  Yield largest{};
  SPAR_FIELDS(Yields, moments, products, largest);

  static constexpr std::size_t kDealt = 0;
  static constexpr std::size_t kLength = 1;

  void add(const Yield& yield);
  void merge(const Yields& other);
};

// Of an ability, a passive or a kit's own triggers. The player's team is one side, and all the others are the other.
struct AbilityTotals {
  bool is_players = false;
  std::string name;
  std::int64_t uses = 0;
  std::int64_t hits = 0;
  WideSum damage;
  WideSum overkill;
  WideSum absorbed;  // By its targets' shields.
  WideSum healed;
  WideSum shielded;          // Absorbed by the shields that it gave.
  bool is_optional = false;  // A passive's or a summon's, which a summary leaves out if nothing came of it.
  std::string whose;         // On the player's side: an ally's kit, `team` if several have it, or empty for the player.
  SPAR_FIELDS(AbilityTotals, is_players, name, uses, hits, damage, overkill, absorbed, healed, shielded, is_optional,
              whose);

  [[nodiscard]] bool is_blank() const {
    return *this == AbilityTotals{is_players, name, {}, {}, {}, {}, {}, {}, {}, is_optional, whose};
  }
};

struct ItemTotals {
  std::string name;
  WideSum healed;
  SPAR_FIELDS(ItemTotals, name, healed);
};

// Milliseconds, added up over the player's team and over the foes, while they stand.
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
  std::string whose;  // An ally's kit.
  SPAR_FIELDS(PriorityTotals, is_players, place, line, ability, uses, whose);
};

// `undecided` counts the timeouts.
using Outcomes = std::array<Bin, kNames<Outcome>.size()>;

void merge_outcomes(Outcomes& outcomes, const Outcomes& more);
void merge_attackers(std::vector<Attacker>& attackers, const std::vector<Attacker>& more);

// The part of a tally that is as small for a billion fights as for one.
struct Totals {
  std::int64_t fights = 0;
  Outcomes outcomes{};
  std::vector<AbilityTotals> abilities;
  std::vector<PriorityTotals> priorities;
  std::array<std::int64_t, kNames<Idle>.size()> idle{};  // Milliseconds, if a policy plays the player.
  std::uint64_t digest = 0;                              // Equal only if every fight went the same way.
  std::vector<BuffTotals> buffs;
  std::int64_t millis = 0;      // The length of all the fights.
  std::int64_t foe_millis = 0;  // What BuffTotals::on_npcs is a share of.
  std::vector<ItemTotals> items;
  std::vector<Attacker> attackers;
  Yields yields;
  Prospects prospects;
  std::int64_t ally_millis = 0;  // What BuffTotals::on_player is a share of, besides `millis`.
  StuckFights stuck;             // Among the timeouts.
  Attribution attribution;
  SPAR_FIELDS(Totals, fights, outcomes, abilities, priorities, idle, digest, buffs, millis, foe_millis, items,
              attackers, yields, prospects, ally_millis, stuck, attribution);

  [[nodiscard]] std::int64_t scale_of(const AnyMetric& metric) const {
    return spar::scale_of(metric, prospects.decimals);
  }

  // In points of health.
  [[nodiscard]] double per_fight(const WideSum& health) const {
    return static_cast<double>(health.value()) / static_cast<double>(fights) /
           static_cast<double>(scale_of(Metric::hp_left));
  }

  // False if some fights are from a part of version 1, which has no yields, healing, shielding or attackers.
  [[nodiscard]] bool is_complete() const {
    return yields.moments[Yields::kDealt].count == fights && yields.moments[Yields::kLength].count == fights;
  }

  // False if some fights are from a part before version 3.
  [[nodiscard]] bool has_sources() const { return attribution.fights == fights; }

  [[nodiscard]] double uptime_on_player(const BuffTotals& buff) const {
    return static_cast<double>(buff.on_player) / static_cast<double>(std::max<std::int64_t>(millis + ally_millis, 1));
  }
  [[nodiscard]] double uptime_on_npcs(const BuffTotals& buff) const {
    return static_cast<double>(buff.on_npcs) / static_cast<double>(std::max<std::int64_t>(foe_millis, 1));
  }

  [[nodiscard]] std::int64_t count_of(Outcome outcome) const { return outcomes[index_of(outcome)].count; }
};

struct Tally {
  Totals totals;
  std::array<Distribution, kMetricCount> metrics{};
  std::vector<OwnSamples> own;
  SPAR_FIELDS(Tally, totals, metrics, own);

  void merge(const Tally& other);
};

}  // namespace spar
