#include "golden/harness.hpp"

#include <fmt/core.h>
#include <fnmatch.h>

#include "golden/bands.hpp"
#include "golden/corrections.hpp"
#include "golden/failure_trace.hpp"
#include "golden/format.hpp"
#include "golden/game_case.hpp"
#include "golden/validation.hpp"
#include "io/parallel.hpp"
#include "io/watch.hpp"
#include "load/file_kind.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

constexpr std::size_t kLargestGolden = 512 * kMebibyte;

std::vector<std::string> scalars_at(const Node& root, std::string_view key) {
  std::vector<std::string> texts;
  if (const Entry* const entry = root.find(key)) {
    if (entry->value->is_scalar()) texts.push_back(entry->value->text);
    for (const NodePtr& item : entry->value->items) texts.push_back(item->text);
  }
  return texts;
}

template <class Match>
bool any_pair_matches(const std::vector<std::string>& wanted, const std::vector<std::string>& texts,
                      const Match& match) {
  return wanted.empty() || std::ranges::any_of(wanted, [&](const std::string& each) {
           return std::ranges::any_of(texts,
                                      [&](const std::string& text) { return match(folded(each), folded(text)); });
         });
}

bool is_selected(const Case& candidate, const Selection& selection) {
  if (selection.filters.empty() && selection.tags.empty()) return true;
  std::vector<std::string> names{candidate.scenario.string()};
  std::vector<std::string> tags = selection.tags;  // A file that cannot be read may have any tag, so it is reported.
  try {
    const Document document = read_document(candidate.scenario);
    for (const std::string& title : scalars_at(*document.root, "title")) names.push_back(title);
    tags = scalars_at(*document.root, "tags");
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): checking the case reports it.
  }
  const auto holds = [](const std::string& part, const std::string& text) {
    return text.find(part) != std::string::npos || fnmatch(("*" + part + "*").c_str(), text.c_str(), 0) == 0;
  };
  return any_pair_matches(selection.filters, names, holds) && any_pair_matches(selection.tags, tags, std::equal_to{});
}

std::vector<const Case*> share_of(const std::vector<const Case*>& cases, Shard shard) {
  std::vector<const Case*> share;
  for (std::int64_t place = shard.index - 1; place < std::ssize(cases); place += shard.count)
    share.push_back(cases[static_cast<std::size_t>(place)]);
  return share;
}

bool has_golden(const Case& checked) {
  Watcher::note(checked.golden());
  std::error_code ignored;
  return fs::exists(checked.golden(), ignored);
}

// A rule set or a roster is no test of its own.
bool is_only_validated(const Case& checked, FileKind kind) {
  return (kind == FileKind::rule_set || kind == FileKind::roster) && !has_golden(checked);
}

bool gives_a_result(const Case* checked) {
  try {
    return !is_only_validated(*checked, kind_of(read_document(checked->scenario)));
  } catch (const InputError&) {
    return true;
  }
}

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
  if (const SourcePtr golden = stored_golden(result)) {
    const std::string& stored = golden->text;
    const GoldenFormat& format = format_of(stored, path);
    const std::string actual = render(format);
    if (const std::string expected = with_corrections(stored, actual); expected != actual) {
      const GoldenDiff diff = diff_goldens(expected, actual);
      result.verdict = Verdict::differs;
      result.report += "differs from " + printable(path.string()) + "\n" + indented(diff.report);
      result.first_bad = diff.first_time;
      mismatches = mismatches_in(expected, diff, snapshots);
    } else if (options.will_update && !has_failed && format.version < golden_formats().back().version) {
      result.verdict = Verdict::differs;
      result.report += fmt::format("the golden had format version {}\n", format.version);
    }
  }
  if (has_failed) result.verdict = Verdict::failed;
  if (!failures.empty()) result.first_bad = std::min(result.first_bad, failures.front().time);
  if (result.can_be_accepted()) result.new_golden = render(golden_formats().back());
  return mismatches;
}

bool is_worth_seeing(const CaseResult& result, const HarnessOptions& options) {
  return result.verdict == Verdict::failed || (result.verdict == Verdict::differs && !options.will_update);
}

void check_scenario(const Document& document, const HarnessOptions& options, RuleLibrary& library, CaseResult& result) {
  const Scenario scenario = build_scenario(document, options.load, library);
  const Run run = run_scenario(scenario);
  result.title = scenario.title;
  result.has_checks = run.checks > 0 || run.snapshots.size() > 1 || !scenario.bands.empty() ||
                      !scenario.search_bands.empty() || !scenario.invariants.empty();
  result.report = report_failures(scenario.stage, run, document.path.string()) +
                  report_broken_bands({document, options.load}, scenario, library, options.jobs, result.warnings);
  std::vector<Mismatch> mismatches =
      judge([&](const GoldenFormat& format) { return render_golden(scenario.stage, run, format); }, run.snapshots,
            run.failures, options, result);
  if (!options.leaves_traces) return;
  if (is_worth_seeing(result, options)) {
    Trace trace = record_trace(scenario, origin_of(document, options.load, library));
    trace.mismatches = std::move(mismatches);
    leave_trace(trace, result);
  } else {
    remove_stale_trace(result.checked);
  }
}

// A season leaves no trace: the viewer plays it again.
void check_season(const Document& document, const HarnessOptions& options, RuleLibrary& library, CaseResult& result) {
  const Season season = build_season(document, options.load, library);
  const SeasonRun run = run_season(season);
  result.title = season.title;
  result.has_checks = run.checks > 0 || run.snapshots.size() > 1;
  result.report = report_failures(run, document.path.string());
  judge([&](const GoldenFormat& format) { return render_golden(run, format); }, run.snapshots, run.failures, options,
        result);
  if (is_worth_seeing(result, options)) {
    result.report += fmt::format("to see it: spar-viewer {} --at {}\n", shell_arguments(document.path, options.load),
                                 format_time(std::min(result.first_bad, run.visit.state().time)));
  }
}

// None for a sound rule set or roster.
std::optional<CaseResult> check_case(const Case& checked, const HarnessOptions& options, RuleLibrary& library) {
  const auto began = std::chrono::steady_clock::now();
  CaseResult result{.checked = checked};
  try {
    const Document document = read_document(checked.scenario);
    const FileKind kind = kind_of(document);
    if (is_only_validated(checked, kind)) {
      validate(document, {}, library);
      return std::nullopt;
    }
    if (!checked.problem.empty())
      return CaseResult{.checked = checked, .verdict = Verdict::invalid, .report = checked.problem};
    const auto check_in_model = kind == FileKind::season ? check_season : check_scenario;
    (options.game != nullptr ? check_in_game : check_in_model)(document, options, library, result);
  } catch (const InputError& error) {
    result.verdict = Verdict::invalid;
    result.report = error.what();
  }
  result.took = std::chrono::steady_clock::now() - began;
  return result;
}

}  // namespace

std::vector<CaseResult> check_suite(const Suite& suite, const HarnessOptions& options, RuleLibrary& library) {
  std::vector<const Case*> matched;
  for (const Case& candidate : suite.cases) {
    if (is_selected(candidate, options.selection)) matched.push_back(&candidate);
  }
  const std::vector<const Case*> selected = share_of(matched, options.selection.shard.value_or(Shard{}));
  std::vector<std::optional<CaseResult>> outcomes(selected.size());
  parallel_for(selected.size(), options.game != nullptr ? 1 : options.jobs,
               [&](std::size_t index, std::size_t /*worker*/) {
                 outcomes[index] = check_case(*selected[index], options, library);
               });
  std::vector<CaseResult> results;
  for (std::optional<CaseResult>& outcome : outcomes) {
    if (outcome) results.push_back(std::move(*outcome));
  }
  if (options.game != nullptr) finish_game(*options.game, results);
  if (!results.empty() || std::ranges::any_of(matched, gives_a_result)) return results;
  if (options.selection.filters.empty() && options.selection.tags.empty())
    throw InputError("no scenarios were found", "scenarios are .yaml files; `spar init DIR` makes a first one");
  throw InputError(fmt::format("no scenarios are selected, of {}", counted(std::ssize(suite.cases), "file")),
                   "check --filter and --tag");
}

void accept(CaseResult& result) {
  if (!result.can_be_accepted()) return;
  try {
    write_file(result.checked.golden(), result.new_golden);
    result.verdict = Verdict::updated;
  } catch (const InputError& error) {
    result.verdict = Verdict::invalid;
    result.report = error.what();
  }
}

}  // namespace spar
