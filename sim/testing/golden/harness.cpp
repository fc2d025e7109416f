#include "golden/harness.hpp"

#include <fmt/format.h>

#include <atomic>

#include "golden/bands.hpp"
#include "golden/corrections.hpp"
#include "golden/failure_trace.hpp"
#include "golden/format.hpp"
#include "golden/game_case.hpp"
#include "golden/validation.hpp"
#include "io/parallel.hpp"
#include "load/file_kind.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

// If there is none to compare with, `result` says why. One with merge markers in it can be replaced like any other.
SourcePtr stored_golden(CaseResult& result) {
  const fs::path path = result.checked.golden();
  if (!has_golden(result.checked)) {
    result.verdict = Verdict::missing;
    result.report += "there is no golden at " + printable(path.string()) + "\n";
    return nullptr;
  }
  const std::string bytes = read_file(path, kLargestGolden);
  try {
    return decode_text(path.string(), bytes);
  } catch (const InputError& error) {
    result.verdict = Verdict::differs;
    result.report += error.what();
    return nullptr;
  }
}

const GoldenFormat& format_of(const std::string& golden, const fs::path& path) {
  const int newest = golden_formats().back().version;
  const int version = golden_version(golden).value_or(newest);
  if (version > newest)
    throw file_error(path, fmt::format("golden format version {} is newer than this spar reads ({})", version, newest),
                     "upgrade spar");
  return format_named_by(golden);
}

// `result` already reports any failed check. Returns the snapshots that differ.
std::vector<Mismatch> judge(const std::function<std::string(const GoldenFormat&)>& render,
                            const std::vector<Snapshot>& snapshots, const std::vector<Failure>& failures,
                            const HarnessOptions& options, CaseResult& result) {
  const bool has_failed = !result.report.empty();
  std::vector<Mismatch> mismatches;
  const fs::path path = result.checked.golden();
  if (const SourcePtr golden = result.wants_golden ? stored_golden(result) : nullptr) {
    const std::string& stored = golden->text;
    const GoldenFormat& format = format_of(stored, path);
    const std::string actual = render(format);
    if (const std::string expected = with_corrections(stored, actual); expected != actual) {
      const GoldenDiff diff = diff_goldens(expected, actual);
      result.verdict = Verdict::differs;
      result.report += "differs from " + printable(path.string()) + "\n" + indented(diff.report);
      result.first_bad = diff.first_time;
      result.changes = changes_between(expected, actual);
      mismatches = mismatches_in(expected, diff, snapshots);
      if (options.keeps_huds) result.huds = hud_changes(expected, actual, mismatches, snapshots);
    } else if (options.will_update && !has_failed && result.reason.empty() &&
               format.version < golden_formats().back().version) {
      result.verdict = Verdict::differs;
      result.report += fmt::format("the golden had format version {}\n", format.version);
    }
  }
  if (has_failed) result.verdict = Verdict::failed;
  if (!failures.empty()) result.first_bad = std::min(result.first_bad, failures.front().time);
  if (result.can_be_accepted()) result.new_golden = render(golden_formats().back());
  if (result.verdict == Verdict::missing)
    std::ranges::transform(golden_formats(), std::back_inserter(result.in_each_format), render);
  return mismatches;
}

bool is_worth_seeing(const CaseResult& result, const HarnessOptions& options) {
  return result.verdict == Verdict::failed || (result.verdict == Verdict::differs && !options.will_update);
}

// A misspelt id past its first dot cannot be told at load.
std::vector<std::string> never_kept_in(const std::vector<Snapshot>& snapshots) {
  std::map<std::string, bool> has_kept;
  for (const Snapshot& snapshot : snapshots) {
    for (const std::string& name : snapshot.only) {
      if (name.find('.') == std::string::npos || has_kept[name]) continue;
      has_kept[name] =
          std::ranges::any_of(snapshot.hud.elements, [&](const Element& each) { return is_kept({name}, {}, each); });
    }
  }
  std::vector<std::string> names;
  for (const auto& [name, has] : has_kept) {
    if (!has) names.push_back(name);
  }
  return names;
}

// The snapshot that differs, or else the last step up to the first difference.
void blame_step(const Scenario& scenario, const std::vector<Mismatch>& mismatches, CaseResult& result) {
  for (const Step& step : scenario.script) {
    if (step.at > result.first_bad) break;
    result.line = step.line;
    if (!step.file.name.empty()) result.script_file = step.file.name;
    if (step.verb == Verb::snapshot &&
        std::ranges::count(mismatches, Snapshot{.name = step.name}.heading(), &Mismatch::snapshot) > 0)
      break;
  }
}

void check_in_model(const Setup& setup, const Scenario& scenario, const HarnessOptions& options, RuleLibrary& library,
                    CaseResult& result) {
  const Run run = run_scenario(scenario);
  result.has_checks = run.checks > 0 || run.snapshots.size() > 1 || !scenario.bands.empty() ||
                      !scenario.search_bands.empty() || !scenario.invariants.empty();
  result.never_kept = never_kept_in(run.snapshots);
  result.report = report_failures(scenario.stage, run, setup.document.path.string()) +
                  report_broken_bands(setup, scenario, library, options.jobs, result.warnings);
  std::vector<Mismatch> mismatches =
      judge([&](const GoldenFormat& format) { return render_golden(scenario.stage, run, format); }, run.snapshots,
            run.failures, options, result);
  if (result.verdict == Verdict::differs) blame_step(scenario, mismatches, result);
  if (options.keeps_huds && result.huds.empty() && !run.failures.empty())
    result.huds = {hud_at_failure(scenario, run.failures.front())};
  if (!options.leaves_traces) return;
  if (is_worth_seeing(result, options) && result.reason.empty()) {
    Trace trace = record_trace(scenario, origin_of(setup.document, setup.options, library));
    trace.mismatches = std::move(mismatches);
    leave_trace(trace, result);
  } else {
    remove_stale_trace(result.checked);
  }
}

void judge_known_failure(const Setup& setup, CaseResult& result) {
  if (result.verdict == Verdict::failed || result.verdict == Verdict::differs) {
    result.verdict = Verdict::known_failure;
  } else if (result.verdict == Verdict::passed || result.verdict == Verdict::missing) {
    Problems none;
    const Place place =
        scenario_ingredients_of(setup.document, setup.options.overrides, none).root->find("known_failure")->place;
    result.verdict = Verdict::failed;
    result.report =
        fmt::format("{}:{}: it passes, so remove its `known_failure`: {}\n",
                    printable(setup.document.file_of(place).string()), place.line, printable(result.reason));
  }
}

void check_scenario(const Setup& setup, const HarnessOptions& options, RuleLibrary& library, CaseResult& result) {
  const Scenario scenario = setup.build(library);
  result.title = scenario.title;
  result.wants_golden = !scenario.golden.is_none;
  result.reason = scenario.skip.empty() ? scenario.known_failure : scenario.skip;
  if (!scenario.skip.empty()) {
    result.verdict = Verdict::skipped;
    return;
  }
  if (options.game != nullptr) {
    check_in_game(scenario, setup.document.path, options, result);
  } else {
    check_in_model(setup, scenario, options, library, result);
  }
  if (!scenario.known_failure.empty()) judge_known_failure(setup, result);
}

// A season leaves no trace: the viewer plays it again.
void check_season(const Document& document, const HarnessOptions& options, RuleLibrary& library, CaseResult& result) {
  if (options.game != nullptr) {
    result.verdict = Verdict::unchecked;
    result.report = "a season runs only in the model\n";
    return;
  }
  const Season season = build_season(document, options.load, library);
  const SeasonRun run = run_season(season);
  result.title = season.title;
  result.has_checks = run.checks > 0 || run.snapshots.size() > 1;
  result.report = report_failures(run, document.path.string());
  judge([&](const GoldenFormat& format) { return render_golden(run, format); }, run.snapshots, run.failures, options,
        result);
  if (is_worth_seeing(result, options)) {
    result.how_to_see = fmt::format("to see it: spar-viewer {} --at {}\n", shell_arguments(document.path, options.load),
                                    format_time(std::min(result.first_bad, run.visit.state().time)));
    result.report += result.how_to_see;
  }
}

// None for a sound rule set or roster.
std::optional<CaseResult> check_case(const Case& checked, const HarnessOptions& options, RuleLibrary& library) {
  const auto began = std::chrono::steady_clock::now();
  CaseResult result{.checked = checked};
  try {
    const Document document = checked.document();
    if (is_only_validated(checked, document)) {
      validate(document, {}, library);
      return std::nullopt;
    }
    if (!checked.problem.empty())
      return CaseResult{.checked = checked, .verdict = Verdict::invalid, .report = checked.problem};
    if (kind_of(document) == FileKind::season) {
      check_season(document, options, library, result);
    } else {
      check_scenario({document, with_case(options.load, checked.chosen.name)}, options, library, result);
    }
  } catch (const InputError& error) {
    result.verdict = Verdict::invalid;
    result.report = error.what();
  }
  result.took = std::chrono::steady_clock::now() - began;
  return result;
}

}  // namespace

std::vector<CaseResult> check_suite(const Suite& suite, const HarnessOptions& options, RuleLibrary& library) {
  const std::vector<const Case*> selected = select_cases(suite, options.selection);
  std::vector<std::optional<CaseResult>> outcomes(selected.size());
  const auto stops_the_run = [&](const std::optional<CaseResult>& outcome) {
    return options.fails_fast && outcome && outcome->is_failure() &&
           !(options.will_update && outcome->can_be_accepted());
  };
  // Cases are handed out in order, so all that come before a failure still run.
  std::atomic<std::size_t> last{selected.size()};
  parallel_for(selected.size(), options.game != nullptr ? 1 : options.jobs,
               [&](std::size_t index, std::size_t /*worker*/) {
                 if (index > last) return;
                 outcomes[index] = check_case(*selected[index], options, library);
                 if (stops_the_run(outcomes[index])) last = index;
               });
  std::vector<CaseResult> results;
  for (std::optional<CaseResult>& outcome : outcomes) {
    const bool is_last = stops_the_run(outcome);
    if (outcome) results.push_back(std::move(*outcome));
    if (is_last) break;
  }
  if (options.game != nullptr) finish_game(*options.game, results);
  return results;
}

void accept(CaseResult& result) {
  if (!result.can_be_accepted()) return;
  try {
    write_file(result.checked.golden(), result.new_golden);
    if (std::error_code error; !result.moved_from.empty() && !fs::remove(result.moved_from, error) && error)
      throw file_error(result.moved_from, "cannot remove the file: " + error.message());
    result.verdict = Verdict::updated;
  } catch (const InputError& error) {
    result.verdict = Verdict::invalid;
    result.report = error.what();
  }
}

}  // namespace spar
