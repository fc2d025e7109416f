#include "report/answers.hpp"

#include <fmt/format.h>

#include <numeric>

#include "report/caveats.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

Estimate win_rate_of(const Summary& summary) { return summary.estimate(Metric::win_rate).value_or(Estimate{}); }

std::string outcome_counts(const Totals& totals) {
  std::vector<std::string> parts;
  for (const Outcome outcome : {Outcome::win, Outcome::loss, Outcome::draw, Outcome::undecided}) {
    if (totals.count_of(outcome) > 0)
      parts.push_back(fmt::format("{} {}", outcome_word(outcome), with_commas(totals.count_of(outcome))));
  }
  return joined(parts, ", ");
}

std::vector<std::string> batch_headlines(const Summary& summary) {
  const Estimate rate = win_rate_of(summary);
  std::vector<std::string> lines{
      fmt::format("The player wins {} of {} (95% interval {})", figure(Metric::win_rate, rate.mean),
                  counted(summary.totals.fights, "fight"), interval_text(Metric::win_rate, rate))};
  const auto time = summary.estimate(Metric::time_to_kill);
  if (time && summary.totals.count_of(Outcome::undecided) == 0)
    lines[0] += ", in " + figure(Metric::time_to_kill, time->mean) + " on average";
  lines[0] += ".";
  lines.push_back("Outcomes: " + outcome_counts(summary.totals) + ".");
  return lines;
}

std::string verdict_on(const Results& results) {
  const Totals& a = results.summaries.front().totals;
  const Totals& b = results.summaries.back().totals;
  if (a.digest == b.digest) {
    const bool is_certain = results.whole.batch.sides_are_equal || !(a.prospects.has_dice || b.prospects.has_dice);
    if (is_certain) return "No difference: every fight went the same way in A and B.";
    return fmt::format("No difference in {}: every fight went the same way in A and B, though a rarer one may not.",
                       counted(a.fights, "fight"));
  }
  std::vector<std::string> claims;
  for (const Metric metric : {Metric::win_rate, Metric::time_to_kill}) {
    const std::optional<Estimate> change = results.whole.batch.difference(metric);
    if (!change || !is_clear(*change) || compares_survivors(results, metric)) continue;
    const char* const up = metric == Metric::win_rate ? "more often" : "more slowly";
    const char* const down = metric == Metric::win_rate ? "less often" : "faster";
    claims.push_back(fmt::format("{} ({})", change->mean > 0 ? up : down, difference_figure(metric, change->mean)));
  }
  if (!claims.empty()) return "B wins " + joined(claims, " and ") + " than A.";
  if (a.fights == 1) return "One fight is too few to tell A from B.";
  return fmt::format("Too close to call on win rate and time to kill, after {} each.", counted(a.fights, "fight"));
}

const char* remark_on(const Results& results, const AnyMetric& metric, const Estimate& change) {
  if (compares_survivors(results, metric)) return "of different fights";
  if (!change.has_interval || is_clear(change)) return "";
  return change.half_width() == 0 ? "the same" : "too close to call";
}

// The first of the main metrics that the grid moves.
std::string sweep_headline(const Results& results) {
  std::vector<AnyMetric> metrics = results.own_metrics();
  metrics.insert(metrics.begin(),
                 {Metric::win_rate, Metric::time_to_kill, Metric::hp_left, Metric::time_to_lose, Metric::overall_dps});
  for (const AnyMetric& metric : metrics) {
    if (compares_survivors(results, metric)) continue;
    std::vector<std::pair<double, std::size_t>> means;
    for (std::size_t point = 0; point < results.summaries.size(); ++point) {
      if (const auto estimate = results.summaries[point].estimate(metric)) means.emplace_back(estimate->mean, point);
    }
    if (means.empty()) continue;
    const auto low = std::ranges::min(means, {}, &std::pair<double, std::size_t>::first);
    const auto high = std::ranges::max(means, {}, &std::pair<double, std::size_t>::first);
    if (low.first == high.first) continue;
    const auto at = [&](const auto& end) {
      return fmt::format("{} ({})", figure(metric, end.first), printable(results.study().points[end.second].label));
    };
    return fmt::format("{} runs from {} to {}.", name_of(metric), at(low), at(high));
  }
  return "Every point gives the same result.";
}

std::string row_label(const AbilityTotals& row) {
  if (!row.is_players) return "NPCs' " + printable(row.name);
  if (row.whose == row.name) return printable(row.name);
  return printable((row.whose.empty() ? "player " : row.whose + "'s ") + row.name);
}

}  // namespace

std::vector<std::string> headlines(const Results& results) {
  const Study& study = results.study();
  if (study.kind == StudyKind::batch) return batch_headlines(results.summaries.front());
  if (study.kind == StudyKind::compare) {
    return {verdict_on(results), "A: " + printable(study.points.front().label),
            "B: " + printable(study.points.back().label)};
  }
  return {sweep_headline(results),
          fmt::format("{}, {}{} each; ± is the 95% interval.", counted(std::ssize(study.points), "point"),
                      study.until_error.raw > 0 ? "up to " : "", counted(study.fights, "fight"))};
}

std::vector<std::string> headlines(const Tuning& tuning, const Summary& confirmed) {
  std::vector<std::string> values;
  values.reserve(tuning.values.size());
  for (const Assignment& value : tuning.values) values.push_back(printable(value.path + "=" + value.value));
  std::vector<std::string> lines{(tuning.reached ? "Reached with " : "Not reached. The closest is ") +
                                 joined(values, ", ") + "."};
  for (const Target& target : tuning.targets) {
    const std::optional<Estimate> estimate = confirmed.estimate(target.metric);
    lines.push_back(fmt::format("{} is {} on fresh seeds, {} the target of {}.", name_of(target.metric),
                                estimate ? brief_estimate(target.metric, estimate) : "without samples",
                                target.is_met_by(confirmed) ? "within" : "outside",
                                interval_text(target.metric, {.low = target.low, .high = target.high})));
    if (estimate && !target.is_met_by(confirmed) && estimate->low <= target.high && estimate->high >= target.low)
      lines.emplace_back("That miss is within its interval, so more fights (-n) may reach it.");
  }
  return lines;
}

TableRows metric_table(const Summary& summary) {
  TableRows rows{{"metric", "mean", "95% interval"}};
  rows[0].insert(rows[0].end(), kNames<Landmark>.begin(), kNames<Landmark>.end());
  std::vector<AnyMetric> metrics{kShownMetrics.begin(), kShownMetrics.end()};
  for (const OwnSpread& own : summary.own) metrics.emplace_back(own.name);
  for (const AnyMetric& metric : metrics) {
    const std::optional<Estimate> estimate = summary.estimate(metric);
    if (!estimate) continue;
    rows.push_back({printable(name_of(metric)), figure(metric, estimate->mean), interval_text(metric, *estimate)});
    for (const Sample& sample : summary.spread(metric).landmarks) {
      if (has_percentiles(metric))
        rows.back().push_back(sample_figure(metric, sample, summary.totals.scale_of(metric)));
    }
  }
  return rows;
}

TableRows difference_table(const Results& results) {
  TableRows rows{{"metric", "A", "B", "B - A", "95% interval", ""}};
  for (const AnyMetric& metric : results.metrics()) {
    rows.push_back({printable(name_of(metric))});
    for (const Summary& side : results.summaries) {
      const std::optional<Estimate> estimate = side.estimate(metric);
      rows.back().push_back(estimate ? figure(metric, estimate->mean) : "-");
    }
    const std::optional<Estimate> change = results.whole.batch.difference(metric);
    if (!change) continue;
    rows.back().insert(rows.back().end(), {difference_figure(metric, change->mean),
                                           difference_interval(metric, *change), remark_on(results, metric, *change)});
  }
  return rows;
}

TableRows sweep_table(const Results& results) {
  const Study& study = results.study();
  const bool has_timeouts = std::ranges::any_of(
      results.summaries, [](const Summary& each) { return each.totals.count_of(Outcome::undecided) > 0; });
  const std::vector<AnyMetric> metrics = results.main_metrics();
  TableRows rows(1);
  for (const AxisLabels& axis : study.axes) rows[0].push_back(printable(axis.name));
  for (const AnyMetric& metric : metrics) rows[0].push_back(printable(name_of(metric)));
  if (has_timeouts) rows[0].emplace_back("timeouts");
  for (std::size_t point = 0; const Summary& summary : results.summaries) {
    std::vector<std::string>& row = rows.emplace_back();
    for (std::size_t axis = 0; axis < study.axes.size(); ++axis)
      row.push_back(printable(study.axes[axis].labels[study.place_on(axis, point)]));
    for (const AnyMetric& metric : metrics) row.push_back(brief_estimate(metric, summary.estimate(metric)));
    if (has_timeouts) row.push_back(with_commas(summary.totals.count_of(Outcome::undecided)));
    ++point;
  }
  return rows;
}

TableRows ability_table(const Totals& totals) {
  const auto each = [&](std::int64_t total) {
    return fmt::format("{:.2f}", static_cast<double>(total) / static_cast<double>(totals.fights));
  };
  const auto points = [&](const WideSum& health) { return fmt::format("{:.2f}", totals.per_fight(health)); };
  std::vector<AbilityTotals> sources = totals.abilities;
  std::erase_if(sources, [](const AbilityTotals& row) { return row.is_blank(); });
  TableRows rows{{"per fight", "uses", "hits", "damage", "overkill"}};
  for (const AbilityTotals& row : sources) {
    rows.push_back({row_label(row), each(row.uses), each(row.hits), points(row.damage), points(row.overkill)});
  }
  for (const ItemTotals& item : totals.items) {
    if (item.healed.value() == 0) continue;
    sources.push_back({.healed = item.healed});
    rows.push_back({"item " + printable(item.name), "-", "-", "-", "-"});
  }
  for (const auto& [heading, total] : {std::pair{"absorbed", &AbilityTotals::absorbed},
                                       {"healed", &AbilityTotals::healed},
                                       {"shielded", &AbilityTotals::shielded}}) {
    if (std::ranges::count(sources, WideSum{}, total) == std::ssize(sources)) continue;
    rows[0].emplace_back(heading);
    for (std::size_t row = 0; const AbilityTotals& source : sources) rows[++row].push_back(points(source.*total));
  }
  return rows.size() > 1 ? rows : TableRows{};
}

std::vector<std::string> policy_remarks(const Totals& totals) {
  std::vector<std::string> causes;
  for (std::size_t index = 0; const std::int64_t millis : totals.idle) {
    const double seconds = static_cast<double>(millis) / static_cast<double>(totals.fights) / 1000;
    if (millis > 0) causes.push_back(fmt::format("{} {:.3f}s", kNames<Idle>[index], seconds));
    ++index;
  }
  std::vector<std::string> remarks;
  if (!causes.empty()) remarks.push_back("The player's idle time per fight: " + joined(causes, ", ") + ".");
  for (const BuffTotals& buff : totals.buffs) {
    for (const auto& [share, bearer] :
         {std::pair{totals.uptime_on_player(buff), totals.ally_millis > 0 ? "an ally" : "the player"},
          {totals.uptime_on_npcs(buff), "a foe"}}) {
      if (share > 0)
        remarks.push_back(
            fmt::format("Uptime of {} on {}: {}.", printable(buff.name), bearer, figure(Metric::win_rate, share)));
    }
  }
  for (const PriorityTotals& entry : totals.priorities) {
    if (entry.uses > 0) continue;
    const std::string whose = entry.whose.empty() ? "the player's" : printable(entry.whose) + "'s";
    remarks.push_back(fmt::format("Never fired: {} priority {}, {}{}.", entry.is_players ? whose : "an NPC's",
                                  entry.place, printable(entry.ability),
                                  entry.line > 0 ? fmt::format(" (line {})", entry.line) : ""));
  }
  return remarks;
}

}  // namespace spar
