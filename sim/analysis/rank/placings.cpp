#include "rank/placings.hpp"

#include <fmt/format.h>

#include <map>

#include "rank/race.hpp"
#include "report/figures.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// The version that sets an entry apart from the fight as written.
std::size_t own_version_of(const RankEntry& entry) { return entry.plus == kAsWritten ? entry.minus : entry.plus; }

Gain gain_of(const Ranking& ranking, const RankEntry& entry, std::int64_t fights) {
  const RankedVersion& own = ranking.versions[own_version_of(entry)];
  const std::optional<Contrast> contrast = ranking.difference(entry.plus, entry.minus, fights);
  Gain gain{.value = value_of_series(metric_called(ranking.metric), ranking.first_fights(own_version_of(entry), fights),
                                     own.has_dice),
            .fights = fights,
            .replay = replay_command(own.arguments, contrast ? contrast->example : 0)};
  if (contrast) gain.difference = contrast->estimate();
  return gain;
}

bool play_alike(const Ranking& ranking, std::size_t version, std::int64_t fights) {
  return std::ranges::equal(ranking.first_fights(version, fights), ranking.first_fights(kAsWritten, fights));
}

// None unless nine in ten of the fights with that outcome take the same number.
std::optional<std::int64_t> usual_hits(const Ranking& ranking, std::size_t version, std::int64_t fights,
                                       Outcome outcome) {
  std::map<std::int64_t, std::int64_t> counts;
  std::int64_t all = 0;
  for (const FightRecord& fight : ranking.first_fights(version, fights)) {
    if (fight.outcome != outcome) continue;
    ++counts[fight.hits];
    ++all;
  }
  for (const auto& [hits, count] : counts) {
    if (count * 10 >= all * 9 && (all >= 5 || !ranking.versions[version].has_dice)) return hits;
  }
  return std::nullopt;
}

std::string breakpoint_of(const Ranking& ranking, const RankEntry& entry, std::int64_t fights) {
  for (const Outcome outcome : {Outcome::win, Outcome::loss}) {
    const std::optional<std::int64_t> usual = usual_hits(ranking, kAsWritten, fights, outcome);
    std::vector<std::string> others;
    for (const auto& [version, value] : {std::pair{entry.minus, entry.down}, {entry.plus, entry.up}}) {
      const std::optional<std::int64_t> hits = usual_hits(ranking, version, fights, outcome);
      if (usual && hits && hits != usual) others.push_back(fmt::format("{} at {}", *hits, printable(value)));
    }
    if (usual && !others.empty()) {
      return fmt::format("{} to {} become {}", counted(*usual, "hit"), outcome == Outcome::win ? "win" : "lose",
                         joined(others, " and "));
    }
  }
  return "";
}

RankedRow row_of(const Ranking& ranking, const RankEntry& entry, std::int64_t fights, std::int64_t rows) {
  RankedRow row{.entry = &entry, .gain = gain_of(ranking, entry, fights)};
  const std::optional<Contrast> contrast = ranking.difference(entry.plus, entry.minus, fights);
  row.is_significant = contrast && is_clear(contrast->estimate(rows));
  row.does_nothing = play_alike(ranking, entry.plus, fights) && play_alike(ranking, entry.minus, fights);
  if (ranking.kind != RankKind::numbers) return row;
  if (!entry.down.empty()) row.down = gain_of(ranking, {.plus = entry.minus}, fights);
  if (!entry.up.empty()) row.up = gain_of(ranking, {.plus = entry.plus}, fights);
  row.breakpoint = breakpoint_of(ranking, entry, fights);
  return row;
}

// In no fight does it have a worse outcome, less health, or less of the metric. And on the whole it is clearly better.
bool always_beats(const Ranking& ranking, const RankedRow& better, const RankedRow& worse) {
  const std::int64_t fights = std::min(better.gain.fights, worse.gain.fights);
  const double sign = ranking.lower_is_better ? -1 : 1;
  const auto is_no_worse = [&](const FightRecord& a, const FightRecord& b) {
    const double lead = static_cast<double>(a.amount) * b.weight - static_cast<double>(b.amount) * a.weight;
    return (a.outcome == Outcome::win || b.outcome != Outcome::win) && a.hp >= b.hp && lead * sign >= 0;
  };
  if (!std::ranges::equal(ranking.first_fights(better.entry->plus, fights),
                          ranking.first_fights(worse.entry->plus, fights), is_no_worse))
    return false;
  const std::optional<Contrast> lead = ranking.difference(better.entry->plus, worse.entry->plus, fights);
  return lead && ranking.worth_of(lead->estimate()).low > 0;
}

void find_who_always_beats_whom(const Ranking& ranking, std::vector<RankedRow>& rows) {
  if (ranking.kind == RankKind::numbers || ranking.kind == RankKind::party) return;
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    for (auto other = row + 1; other != rows.end() && !row->does_nothing; ++other) {
      if (other->does_nothing || !always_beats(ranking, *row, *other)) continue;
      row->always_beats.push_back(other->entry->name);
      row->always_in = std::min({row->always_in, row->gain.fights, other->gain.fights});
    }
  }
}

bool counts_other_fights(const Ranking& ranking, const RankedRow& row) {
  const std::int64_t fights = row.gain.fights;
  const std::optional<Contrast> wins = contrast_of(
      Metric::win_rate,
      {{1, ranking.first_fights(row.entry->plus, fights)}, {-1, ranking.first_fights(row.entry->minus, fights)}}, true);
  return wins && is_clear(wins->estimate());
}

WarningList warnings_on(const Placings& placings) {
  const Ranking& ranking = placings.ranking;
  const Metric metric = placings.metric;
  const bool is_of_some = is_of_wins(metric) || is_of_losses(metric);
  WarningList warnings;
  if (!ranking.no_contest.empty())
    warnings.push_back({WarningCode::no_contest, "There is no contest: " + printable(ranking.no_contest) + "."});
  const SeriesView written = ranking.first_fights(kAsWritten, placings.baseline.fights);
  const auto timeouts = std::ranges::count(written, Outcome::undecided, &FightRecord::outcome);
  if (timeouts > 0 && (is_of_some || metric == Metric::win_rate)) {
    warnings.push_back({WarningCode::timeouts,
                        fmt::format("As written, {} of {} run out of time, and count as neither won nor lost. Raise "
                                    "`duration`.",
                                    with_commas(timeouts), counted(std::ssize(written), "fight"))});
  }
  std::vector<std::string> unequal;
  std::vector<std::string> unmeasured;
  for (const RankedRow& row : placings.rows) {
    if (!row.gain.difference) unmeasured.push_back(row.entry->name);
    if (row.gain.difference && is_of_some && counts_other_fights(ranking, row)) unequal.push_back(row.entry->name);
  }
  if (!unequal.empty()) {
    warnings.push_back({WarningCode::survivors,
                        fmt::format("The win rate changes with {}, so {} is measured on different fights there.",
                                    some_of(unequal, 5), name_of(metric))});
  }
  if (!unmeasured.empty()) {
    warnings.push_back({WarningCode::no_samples,
                        fmt::format("{} has no samples with {}.", ticked(ranking.metric), some_of(unmeasured, 5))});
  }
  for (const std::string& reason : ranking.left_out)
    warnings.push_back({WarningCode::left_out, "Left out " + printable(reason) + "."});
  return warnings;
}

}  // namespace

Placings::Placings(const Ranking& whole) : ranking(whole), metric(metric_called(whole.metric)) {
  const std::vector<std::int64_t> judged_on = run_race(ranking);
  const std::int64_t ranked = std::ranges::count(ranking.entries, 0, &RankEntry::stacks);
  std::map<std::size_t, std::int64_t> needed{{kAsWritten, 0}};
  for (std::size_t index = 0; const RankEntry& entry : ranking.entries) {
    const std::int64_t fights = judged_on[index++];
    for (const std::size_t version : std::array<std::size_t, 3>{kAsWritten, entry.plus, entry.minus})
      needed[version] = std::max(needed[version], fights);
    if (entry.stacks == 0) rows.push_back(row_of(ranking, entry, fights, ranked));
    for (RankedRow& row : rows) {
      if (entry.stacks != 0 && row.entry->name == entry.name)
        row.curve.emplace_back(entry.stacks, gain_of(ranking, entry, fights));
    }
  }
  baseline = gain_of(ranking, {}, needed[kAsWritten]);
  for (const auto& [version, fights] : needed) {
    const bool has_dice = ranking.versions[version].has_dice;
    played += has_dice ? fights : 1;
    evenly += has_dice ? baseline.fights : 1;
  }
  std::ranges::stable_sort(rows, {}, [&](const RankedRow& row) {
    return std::tuple{!row.gain.difference, -ranking.worth_of(row.gain.difference.value_or(Estimate{})).mean,
                      row.does_nothing};
  });
  find_who_always_beats_whom(ranking, rows);
  for (const RankedPair& pair : ranking.pairs) {
    pairs.push_back(&pair);
    played_for_pairs += pair.fights;
  }
  std::ranges::sort(pairs, {}, [&](const RankedPair* pair) {
    const double worth = ranking.worth_of(pair->synergy.value().value_or(Estimate{})).mean;
    return std::tuple{!is_broken(*pair), !pair->synergy.is_known, -worth, pair->first, pair->second};
  });
  warnings = warnings_on(*this);
}

std::string Placings::names_of(const RankedPair& pair) const {
  return printable(ranking.entries[pair.first].name + " + " + ranking.entries[pair.second].name);
}

bool Placings::is_broken(const RankedPair& pair) const {
  return pair.is_significant && (pair.synergy.mean.value() < 0) == ranking.lower_is_better;
}

}  // namespace spar
