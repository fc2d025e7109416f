#include "report/caveats.hpp"

#include <fmt/format.h>

#include "core/clock/opening.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

double share_of_outcome(const Totals& totals, Outcome outcome) {
  return static_cast<double>(totals.count_of(outcome)) / static_cast<double>(totals.fights);
}

Outcome outcome_measured_by(Metric metric) { return is_of_wins(metric) ? Outcome::win : Outcome::loss; }

Warning never_attacks_warning(const Attacker& attacker, const std::string& reason) {
  return {WarningCode::never_attacks,
          fmt::format("{} never attacks: {}.", attacker.is_player ? "The player" : ticked(attacker.name), reason)};
}

Warning timeouts_warning(const Totals& totals) {
  const std::int64_t limit = totals.yields.largest[Yields::kLength];
  const bool has_times = totals.count_of(Outcome::win) + totals.count_of(Outcome::loss) > 0;
  const std::int64_t more_seconds =
      std::min<std::int64_t>(std::max<std::int64_t>(limit / 200, 300), kLongestRun.raw / 1000);
  const StuckFights& stuck = totals.stuck;
  std::string advice;
  if (stuck.count > 0) {
    advice = fmt::format(" Someone cannot get through in {} of them: in fight {}, {}.", with_commas(stuck.count),
                         stuck.first, printable(stuck.who));
  }
  if (stuck.count < totals.count_of(Outcome::undecided))
    advice += fmt::format(" Allow more{} with `--set duration={}s`.", advice.empty() ? "" : " time", more_seconds);
  return {WarningCode::timeouts,
          fmt::format("{} of the fights ({}) run out of time{}.{}",
                      figure(Metric::win_rate, share_of_outcome(totals, Outcome::undecided)),
                      with_commas(totals.count_of(Outcome::undecided)),
                      has_times ? ", so the times leave out the slowest and read too low" : "", advice)};
}

// A change that loses the slow fights would meet a target for the time, so the rate has to be held as well.
void add_judged_survivors(const Totals& totals, std::span<const Metric> judged, WarningList& warnings) {
  constexpr double kNearlyAll = 0.9;
  if (std::ranges::count(judged, Metric::win_rate) > 0) return;
  for (const Metric metric : judged) {
    const double share = share_of_outcome(totals, outcome_measured_by(metric));
    if (!(is_of_wins(metric) || is_of_losses(metric)) || share == 0 || share >= kNearlyAll) continue;
    warnings.push_back(
        {WarningCode::survivors,
         fmt::format("{} counts only the {} of fights that are {}. Set a limit on win_rate too.", name_of(metric),
                     figure(Metric::win_rate, share), is_of_wins(metric) ? "won" : "lost")});
  }
}

// Among the points that have the outcome at all, the one that has it least often and the one that has it most.
std::optional<std::pair<std::size_t, std::size_t>> extremes_of(const Results& results, Outcome outcome) {
  std::vector<std::size_t> points;
  for (std::size_t point = 0; point < results.summaries.size(); ++point) {
    if (results.summaries[point].totals.count_of(outcome) > 0) points.push_back(point);
  }
  if (points.size() < 2) return std::nullopt;
  const auto [least, most] = std::ranges::minmax(
      points, {}, [&](std::size_t point) { return share_of_outcome(results.summaries[point].totals, outcome); });
  return std::pair{least, most};
}

void add_survivors(const Results& results, WarningList& warnings) {
  const bool of_wins = compares_survivors(results, Metric::time_to_kill);
  if (!of_wins && !compares_survivors(results, Metric::time_to_lose)) return;
  warnings.push_back({WarningCode::survivors,
                      fmt::format("{} {} equally often, so their times and hits are measured on different fights. {}",
                                  results.study().kind == StudyKind::compare ? "A and B do not" : "The points do not",
                                  of_wins ? "win" : "lose",
                                  of_wins ? "Where only the lucky fights are won, time_to_kill looks shorter."
                                          : "Where only the unlucky fights are lost, time_to_lose looks shorter.")});
}

// For each code, the warnings of one point stand for those of the rest.
WarningList sweep_warnings(const Results& results) {
  std::array<std::vector<std::size_t>, kNames<WarningCode>.size()> points_with;
  for (std::size_t point = 0; point < results.summaries.size(); ++point) {
    for (const Warning& warning : warnings_of(results, point)) {
      std::vector<std::size_t>& points = points_with[index_of(warning.code)];
      if (points.empty() || points.back() != point) points.push_back(point);
    }
  }
  WarningList warnings;
  for (std::size_t code = 0; code < points_with.size(); ++code) {
    const std::vector<std::size_t>& points = points_with[code];
    if (points.empty()) continue;
    const std::size_t worst = std::ranges::max(points, {}, [&](std::size_t point) {
      return share_of_outcome(results.summaries[point].totals, Outcome::undecided);
    });
    const std::string where =
        fmt::format("At {} of {}, such as {}: ", with_commas(std::ssize(points)),
                    counted(std::ssize(results.summaries), "point"), printable(results.study().points[worst].label));
    for (const Warning& warning : warnings_of(results, worst)) {
      if (index_of(warning.code) == code) warnings.push_back({warning.code, where + warning.text});
    }
  }
  return warnings;
}

WarningList comparison_warnings(const Results& results) {
  WarningList warnings = warnings_of(results, 0);
  for (Warning& warning : warnings) warning.text.insert(0, "In A: ");
  for (const Warning& warning : warnings_of(results, 1)) {
    const auto same = std::ranges::find(warnings, "In A: " + warning.text, &Warning::text);
    if (same == warnings.end()) {
      warnings.push_back({warning.code, "In B: " + warning.text});
    } else {
      same->text = "In A and B: " + warning.text;
    }
  }
  return warnings;
}

}  // namespace

Warning no_samples_warning(const AnyMetric& metric) {
  const char* const cause = is_of_wins(metric) ? "no fight is won" : "no fight is lost";
  return {WarningCode::no_samples, fmt::format("{} has no samples, since {}.", ticked(name_of(metric)),
                                               metric.is_own() ? "its `when` never holds" : cause)};
}

std::optional<std::string> why_never_attacks(const Attacker& attacker, std::int64_t fights, std::int64_t millis) {
  constexpr std::int64_t kTimeToArrive = 5000;
  if (attacker.has_attacked) return std::nullopt;
  if (!attacker.is_armed)
    return fmt::format("the kit {} has no ability that reaches an opponent", ticked(attacker.kit));
  if (attacker.may_be_unable()) {
    return fmt::format("its longest `range` is {} px, but its `box` and its opponent's keep their centres {} px apart",
                       format_length(attacker.range), format_length(attacker.closest));
  }
  if (millis < fights * kTimeToArrive) return std::nullopt;
  return fmt::format("check its {}, the `range` and `cost` of its abilities, and what is in its way",
                     attacker.is_player ? "policy" : "`aggro`");
}

WarningList warnings_of(const Totals& totals, std::span<const Metric> judged) {
  WarningList warnings;
  for (const Attacker& attacker : totals.attackers) {
    const auto reason = why_never_attacks(attacker, totals.fights, totals.millis);
    if (reason && totals.is_complete()) warnings.push_back(never_attacks_warning(attacker, *reason));
  }
  if (totals.count_of(Outcome::undecided) > 0) warnings.push_back(timeouts_warning(totals));
  add_judged_survivors(totals, judged, warnings);
  if (!totals.is_complete()) {
    warnings.push_back({WarningCode::old_part,
                        "Parts of version 1 lack healing, shielding, who attacked and the interval of overall_dps, and "
                        "their uptime counts every NPC. Play the shards again for those."});
  } else if (!totals.has_sources()) {
    warnings.push_back({WarningCode::old_part,
                        "Parts of version 2 lack the sources of damage, and the causes of losses. Play the shards "
                        "again for those."});
  }
  return warnings;
}

WarningList warnings_of(const Results& results, std::size_t point) {
  WarningList warnings = warnings_of(results.summaries[point].totals, results.judged);
  for (const OwnSpread& own : results.summaries[point].own) {
    if (own.spread.moments.count == 0) warnings.push_back(no_samples_warning(AnyMetric{own.name}));
  }
  if (const std::string& reason = results.study().points[point].no_contest; !reason.empty())
    warnings.insert(warnings.begin(), {WarningCode::no_contest, "There is no contest: " + printable(reason) + "."});
  return warnings;
}

WarningList warnings_of(const Results& results) {
  if (results.study().kind == StudyKind::batch) return warnings_of(results, 0);
  WarningList warnings =
      results.study().kind == StudyKind::compare ? comparison_warnings(results) : sweep_warnings(results);
  add_survivors(results, warnings);
  return warnings;
}

WarningList warnings_before_play(const Scenario& scenario) {
  constexpr std::int64_t kTrialFights = 5;
  const auto is_suspect = [](const AttackerSlots& each) { return each.attacker.may_be_unable(); };
  if (std::ranges::none_of(attackers_in(scenario.stage, opening_state(scenario.stage)), is_suspect)) return {};
  Scenario trial = scenario;
  trial.ends = 60'000_ms;
  const Batch batch = play_batch({&trial, 1}, {0, kTrialFights}, {});
  WarningList warnings;
  for (const Attacker& attacker : batch.sides.front().totals.attackers) {
    if (const auto reason = why_never_attacks(attacker, kTrialFights, 0))
      warnings.push_back(never_attacks_warning(attacker, *reason));
  }
  return warnings;
}

bool compares_survivors(const Results& results, Metric metric) {
  if (!is_of_wins(metric) && !is_of_losses(metric)) return false;
  const Outcome outcome = outcome_measured_by(metric);
  const auto extremes = extremes_of(results, outcome);
  if (!extremes) return false;
  if (results.study().kind == StudyKind::compare &&
      is_clear(results.whole.batch.difference(Metric::win_rate).value_or(Estimate{})))
    return true;
  const auto rate_at = [&](std::size_t point) {
    const Totals& totals = results.summaries[point].totals;
    return wilson_estimate(totals.count_of(outcome), totals.fights);
  };
  return rate_at(extremes->first).high < rate_at(extremes->second).low;
}

}  // namespace spar
