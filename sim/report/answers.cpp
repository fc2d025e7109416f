#include "report/answers.hpp"

#include <fmt/format.h>

#include <numeric>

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
  if (const auto time = summary.estimate(Metric::time_to_kill))
    lines[0] += ", in " + figure(Metric::time_to_kill, time->mean) + " on average";
  lines[0] += ".";
  lines.push_back("Outcomes: " + outcome_counts(summary.totals) + ".");
  return lines;
}

std::string verdict_on(const Results& results) {
  if (results.summaries.front().totals.digest == results.summaries.back().totals.digest) {
    return "No difference: every fight went the same way in A and B.";
  }
  std::vector<std::string> claims;
  for (const Metric metric : {Metric::win_rate, Metric::time_to_kill}) {
    const std::optional<Estimate> change = results.whole.batch.difference(metric);
    if (!change || !is_clear(*change)) continue;
    const char* const up = metric == Metric::win_rate ? "more often" : "more slowly";
    const char* const down = metric == Metric::win_rate ? "less often" : "faster";
    claims.push_back(fmt::format("{} ({})", change->mean > 0 ? up : down, difference_figure(metric, change->mean)));
  }
  if (!claims.empty()) return "B wins " + joined(claims, " and ") + " than A.";
  return fmt::format("Too close to call on win rate and time to kill, after {} each.",
                     counted(results.summaries.front().totals.fights, "fight"));
}

// The first of the main metrics that the grid moves.
std::string sweep_headline(const Results& results) {
  for (const Metric metric :
       {Metric::win_rate, Metric::time_to_kill, Metric::hp_left, Metric::time_to_lose, Metric::dps}) {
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
  for (const Metric metric : kMetrics) {
    const std::optional<Estimate> estimate = summary.estimate(metric);
    if (!estimate) continue;
    rows.push_back({std::string{name_of(metric)}, figure(metric, estimate->mean), interval_text(metric, *estimate)});
    if (metric == Metric::win_rate) continue;
    for (const Sample& sample : summary.spread(metric).landmarks) rows.back().push_back(sample_figure(metric, sample));
  }
  return rows;
}

TableRows difference_table(const Results& results) {
  TableRows rows{{"metric", "A", "B", "B - A", "95% interval", ""}};
  for (const Metric metric : results.metrics()) {
    rows.push_back({std::string{name_of(metric)}});
    for (const Summary& side : results.summaries) {
      const std::optional<Estimate> estimate = side.estimate(metric);
      rows.back().push_back(estimate ? figure(metric, estimate->mean) : "-");
    }
    const std::optional<Estimate> change = results.whole.batch.difference(metric);
    if (!change) continue;
    const auto end = [&](double value) { return std::string{split(difference_figure(metric, value), ' ').front()}; };
    const char* const unclear = change->half_width() == 0 ? "the same" : "too close to call";
    rows.back().insert(rows.back().end(),
                       {difference_figure(metric, change->mean), end(change->low) + " to " + end(change->high),
                        is_clear(*change) ? "" : unclear});
  }
  return rows;
}

TableRows sweep_table(const Results& results) {
  constexpr std::array kShown{Metric::win_rate, Metric::time_to_kill, Metric::hp_left, Metric::dps};
  const Study& study = results.study();
  const bool has_timeouts = std::ranges::any_of(
      results.summaries, [](const Summary& each) { return each.totals.count_of(Outcome::undecided) > 0; });
  TableRows rows(1);
  for (const AxisLabels& axis : study.axes) rows[0].push_back(printable(axis.name));
  for (const Metric metric : kShown) rows[0].emplace_back(name_of(metric));
  if (has_timeouts) rows[0].emplace_back("timeouts");
  for (std::size_t point = 0; const Summary& summary : results.summaries) {
    std::vector<std::string>& row = rows.emplace_back();
    for (std::size_t axis = 0; axis < study.axes.size(); ++axis)
      row.push_back(printable(study.axes[axis].labels[study.place_on(axis, point)]));
    for (const Metric metric : kShown) row.push_back(brief_estimate(metric, summary.estimate(metric)));
    if (has_timeouts) row.push_back(with_commas(summary.totals.count_of(Outcome::undecided)));
    ++point;
  }
  return rows;
}

TableRows ability_table(const Totals& totals) {
  TableRows rows{{"per fight", "uses", "hits", "damage", "overkill"}};
  const bool has_shields =
      std::ranges::any_of(totals.abilities, [](const AbilityTotals& row) { return row.absorbed.value() > 0; });
  if (has_shields) rows[0].emplace_back("absorbed");
  const auto each = [&](Int128 total) {
    return fmt::format("{:.2f}", static_cast<double>(total) / static_cast<double>(totals.fights));
  };
  for (const AbilityTotals& row : totals.abilities) {
    if (row.uses == 0) continue;
    rows.push_back({(row.is_players ? "player " : "NPCs' ") + printable(row.name), each(row.uses), each(row.hits),
                    each(row.damage.value()), each(row.overkill.value())});
    if (has_shields) rows.back().push_back(each(row.absorbed.value()));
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
    for (const auto& [time, bearer] : {std::pair{buff.on_player, "the player"}, {buff.on_npcs, "an NPC"}}) {
      if (time > 0)
        remarks.push_back(fmt::format("Uptime of {} on {}: {}.", printable(buff.name), bearer,
                                      figure(Metric::win_rate, totals.uptime(time))));
    }
  }
  for (const PriorityTotals& entry : totals.priorities) {
    if (entry.uses > 0) continue;
    remarks.push_back(fmt::format("Never fired: {} priority {}, {}{}.", entry.is_players ? "the player's" : "an NPC's",
                                  entry.place, printable(entry.ability),
                                  entry.line > 0 ? fmt::format(" (line {})", entry.line) : ""));
  }
  return remarks;
}

}  // namespace spar
