// The sentences and tables that the terminal and the page both show.
#include <fmt/format.h>

#include <cmath>

#include "rank/rank_reports.hpp"
#include "report/figures.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

const char* noun_of(RankKind kind) {
  constexpr std::array kNouns{"passive", "kit", "ally", "number"};
  return kNouns[index_of(kind)];
}

std::string name_of_row(const RankedRow& row) { return printable(row.entry->name); }

Estimate worth_of_row(const Placings& placings, const RankedRow& row) {
  return placings.ranking.worth_of(row.gain.difference.value_or(Estimate{}));
}

// What is certain has no ±.
std::string brief_value(const AnyMetric& metric, const std::optional<Estimate>& value) {
  return value && value->margin() == 0 ? figure(metric, value->mean) : brief_estimate(metric, value);
}

std::string change_in(const Placings& placings, const Gain& gain) {
  return gain.difference ? difference_figure(placings.metric, gain.difference->mean) : "-";
}

std::string verdict_on_the_best(const Placings& placings) {
  const Ranking& ranking = placings.ranking;
  const std::string metric = printable(ranking.metric);
  const auto is_clearly_worth_it = [&](const RankedRow& row) {
    return row.is_significant && worth_of_row(placings, row).mean > 0;
  };
  const auto best = std::ranges::find_if(placings.rows, is_clearly_worth_it);
  if (best == placings.rows.end())
    return fmt::format("No {} clearly {} {}.", noun_of(ranking.kind),
                       ranking.kind == RankKind::numbers ? "moves" : "improves", metric);
  if (ranking.kind == RankKind::numbers) {
    return fmt::format("{} matters most: {} a tenth down, and {} a tenth up, in {}.", name_of_row(*best),
                       change_in(placings, best->down), change_in(placings, best->up), metric);
  }
  const char* const strongest = ranking.build.empty() ? "is the strongest" : "is the strongest alone";
  const std::string line =
      fmt::format("{} {}: {} in {}", name_of_row(*best), ranking.kind == RankKind::party ? "is worth most" : strongest,
                  change_in(placings, best->gain), metric);
  if (best + 1 == placings.rows.end() || !best[1].gain.difference) return line + ".";
  const Estimate first = worth_of_row(placings, *best);
  const Estimate second = worth_of_row(placings, best[1]);
  if (first.low <= second.high) return line + ", with " + name_of_row(best[1]) + " close behind.";
  if (second.low > 0 && first.mean >= 1.5 * second.mean)
    return line + fmt::format(", {:.1f} times as much as the next.", first.mean / second.mean);
  return line + ".";
}

std::string verdict_on_pairs(const Placings& placings) {
  const std::int64_t broken =
      std::ranges::count_if(placings.pairs, [&](const RankedPair* pair) { return placings.is_broken(*pair); });
  const std::string all = counted(std::ssize(placings.pairs), "pair");
  if (broken == 0 && placings.pairs.size() == 1) return "The pair is not clearly worth more than its parts.";
  if (broken == 0) return fmt::format("Of {}, none is clearly worth more than its parts.", all);
  const RankedPair& worst = *placings.pairs.front();
  std::string line = fmt::format("{} is worth {} more than its parts.", placings.names_of(worst),
                                 difference_figure(placings.metric, std::abs(worst.synergy.mean.value())).substr(1));
  if (placings.pairs.size() == 1) return line;
  return line + (broken == 1 ? fmt::format(" Of {}, no other clearly is.", all)
                             : fmt::format(" Of {}, {} clearly are.", all, with_commas(broken)));
}

std::string what_was_changed(const Ranking& ranking) {
  const std::string seat = ranking.seat == "player" ? "the player" : printable(ranking.seat);
  const std::string policy = ranking.is_at_its_best ? ", played by the best policy found" : "";
  switch (ranking.kind) {
    case RankKind::passives: return "Each is one more stack on " + seat + policy;
    case RankKind::kits: return (seat.empty() ? "Each joins as an ally" : "Each is the kit of " + seat) + policy;
    case RankKind::party: return "Each is worth what the party loses without them";
    case RankKind::numbers: break;
  }
  return "The swing is from a tenth down to a tenth up";
}

std::string remark_on_row(const Placings& placings, const RankedRow& row) {
  if (!row.gain.difference) return "no samples";
  if (row.entry->plus == row.entry->minus && placings.ranking.kind == RankKind::kits) return "as written";
  if (row.does_nothing) return "does nothing";
  if (!row.breakpoint.empty()) return "breakpoint";
  if (!row.is_significant && is_clear(*row.gain.difference)) return "could be chance";
  if (!row.is_significant) return row.gain.difference->margin() > 0 ? "too close to call" : "";
  return worth_of_row(placings, row).mean < 0 ? "harms" : "";
}

std::string interval_of(const Placings& placings, const std::optional<Estimate>& difference) {
  return difference ? difference_interval(placings.metric, *difference) : "-";
}

void add_idle_remark(const Placings& placings, std::vector<std::string>& lines) {
  std::vector<std::string> idle;
  std::int64_t fewest = kMostTrialFights;
  for (const RankedRow& row : placings.rows) {
    if (remark_on_row(placings, row) != "does nothing") continue;
    idle.push_back(row.entry->name);
    fewest = std::min(fewest, row.gain.fights);
  }
  if (idle.empty()) return;
  lines.push_back(fmt::format("{} nothing, in {} or more: {}.", idle.size() == 1 ? "This changes" : "These change",
                              counted(fewest, "fight"),
                              some_of(idle, placings.ranking.kind == RankKind::numbers ? 12 : 100)));
}

}  // namespace

std::vector<std::string> ranking_lead(const Placings& placings) {
  const Ranking& ranking = placings.ranking;
  std::vector<std::string> lines{verdict_on_the_best(placings)};
  if (!placings.pairs.empty()) lines.push_back(verdict_on_pairs(placings));
  std::vector<std::string> harmful;
  std::int64_t idle = 0;
  for (const RankedRow& row : placings.rows) {
    const std::string remark = remark_on_row(placings, row);
    if (remark == "harms") harmful.insert(harmful.begin(), row.entry->name);
    idle += remark == "does nothing" ? 1 : 0;
  }
  std::vector<std::string> rest;
  if (!harmful.empty()) rest.push_back(fmt::format("The player does worse with {}.", some_of(harmful, 4)));
  if (idle > 0)
    rest.push_back(fmt::format("{} of {} {} nothing here.", idle, placings.rows.size(), idle == 1 ? "does" : "do"));
  if (!rest.empty()) lines.push_back(joined(rest, " "));
  lines.push_back(fmt::format("As written, {} is {}. {}.", printable(ranking.metric),
                              brief_value(placings.metric, placings.baseline.value), what_was_changed(ranking)));
  if (ranking.replaces_win_rate) lines.back() += " The win rate cannot tell them apart.";
  return lines;
}

std::vector<std::string> ranking_remarks(const Placings& placings) {
  constexpr std::size_t kMostNamed = 10;
  std::vector<std::string> lines;
  std::size_t named = 0;
  for (const RankedRow& row : placings.rows) {
    if (!row.breakpoint.empty()) lines.push_back(fmt::format("Breakpoint: {}: {}.", name_of_row(row), row.breakpoint));
    if (!row.always_beats.empty() && named++ < kMostNamed)
      lines.push_back(fmt::format("{} is always better than {}, in {} or more.", name_of_row(row),
                                  some_of(row.always_beats, 3), counted(row.always_in, "fight")));
  }
  if (named > kMostNamed)
    lines.push_back(fmt::format("--json names {} more that always beat another.", named - kMostNamed));
  add_idle_remark(placings, lines);
  lines.push_back("It took " + counted(placings.played, "fight"));
  if (placings.evenly > placings.played)
    lines.back() += fmt::format(", where an even split takes {}", with_commas(placings.evenly));
  if (!placings.pairs.empty())
    lines.back() += fmt::format(", and the pairs took {}", with_commas(placings.played_for_pairs));
  lines.back() += ".";
  return lines;
}

std::vector<const RankedRow*> rows_to_show(const Placings& placings) {
  const auto is_idle = [&](const RankedRow& row) { return remark_on_row(placings, row) == "does nothing"; };
  const bool are_all_idle = std::ranges::all_of(placings.rows, is_idle);
  std::vector<const RankedRow*> shown;
  for (const RankedRow& row : placings.rows) {
    if (are_all_idle || !is_idle(row)) shown.push_back(&row);
  }
  return shown;
}

std::vector<const RankedPair*> pairs_to_show(const Placings& placings) {
  if (placings.pairs.size() <= 10) return placings.pairs;
  std::vector<const RankedPair*> flagged = placings.pairs;
  std::erase_if(flagged, [](const RankedPair* pair) { return !pair->is_significant; });
  const auto overlaps = std::ranges::find_if(flagged, [&](const auto* pair) { return !placings.is_broken(*pair); });
  std::reverse(overlaps, flagged.end());
  return flagged;
}

TableRows ranking_table(const Placings& placings) {
  const RankKind kind = placings.ranking.kind;
  TableRows rows{{noun_of(kind), kind == RankKind::party ? "without" : printable(placings.ranking.metric), "difference",
                  "95% interval", "fights", ""}};
  if (kind == RankKind::numbers) rows = {{"number", "is", "down", "up", "swing", "95% interval", "fights", ""}};
  const auto moved = [&](const std::string& value, const Gain& gain) {
    return value.empty()
               ? "-"
               : fmt::format("{}: {}",
                             value.starts_with('(') ? value.substr(value.rfind('*')) : cut_to(printable(value), 20),
                             change_in(placings, gain));
  };
  for (const RankedRow* const row : rows_to_show(placings)) {
    std::vector<std::string>& cells = rows.emplace_back(1, name_of_row(*row));
    if (kind == RankKind::numbers) {
      cells.insert(cells.end(), {cut_to(printable(row->entry->written), 20), moved(row->entry->down, row->down),
                                 moved(row->entry->up, row->up)});
    } else {
      cells.push_back(row->gain.value ? figure(placings.metric, row->gain.value->mean) : "-");
    }
    cells.insert(cells.end(), {change_in(placings, row->gain), interval_of(placings, row->gain.difference),
                               with_commas(row->gain.fights), remark_on_row(placings, *row)});
  }
  return rows;
}

TableRows pair_table(const Placings& placings, std::size_t most) {
  std::vector<const RankedPair*> shown = pairs_to_show(placings);
  if (shown.empty()) return {};
  const std::size_t left_out = shown.size() - std::min(shown.size(), most);
  shown.resize(shown.size() - left_out);
  TableRows rows{{"pair", "together", "synergy", "95% interval", "fights", ""}};
  for (const RankedPair* const pair : shown) {
    const char* const flag = placings.is_broken(*pair) ? "more than its parts" : "less than its parts";
    rows.push_back({placings.names_of(*pair), change_in(placings, {.difference = pair->together.value()}),
                    change_in(placings, {.difference = pair->synergy.value()}),
                    interval_of(placings, pair->synergy.value()), with_commas(pair->fights),
                    pair->is_significant ? flag : ""});
  }
  if (left_out > 0) rows.push_back({fmt::format("and {} more", left_out)});
  return rows;
}

TableRows stack_table(const Placings& placings) {
  TableRows rows{{printable(placings.ranking.metric) + " with more stacks", "stacks", "value", "difference"}};
  for (const RankedRow& row : placings.rows) {
    for (const auto& [stacks, gain] : row.curve) {
      rows.push_back({name_of_row(row), std::to_string(stacks), brief_value(placings.metric, gain.value),
                      brief_difference(placings.metric, gain.difference)});
    }
  }
  return rows.size() > 1 ? rows : TableRows{};
}

}  // namespace spar
