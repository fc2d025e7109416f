#include <fmt/core.h>

#include "commands.hpp"
#include "console.hpp"
#include "game_options.hpp"
#include "golden/junit.hpp"
#include "io/watch.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "suite_warnings.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

struct Totals {
  std::int64_t passed = 0;
  std::int64_t failed = 0;
  std::int64_t invalid = 0;
  std::int64_t acceptable = 0;
  std::int64_t unchecked = 0;
  bool lacks_values = false;

  [[nodiscard]] bool checked_nothing() const { return unchecked > 0 && passed + failed == 0; }
  [[nodiscard]] bool is_green() const { return failed == 0 && !lacks_values && !checked_nothing(); }
};

Totals totals_of(const std::vector<CaseResult>& results, const std::vector<fs::path>& orphans) {
  Totals totals{.failed = std::ssize(orphans)};
  for (const CaseResult& result : results) {
    totals.lacks_values = totals.lacks_values || result.lacks_values;
    if (result.verdict == Verdict::unchecked) {
      ++totals.unchecked;
      continue;
    }
    ++(result.is_green() ? totals.passed : totals.failed);
    totals.invalid += result.verdict == Verdict::invalid ? 1 : 0;
    totals.acceptable += result.can_be_accepted() ? 1 : 0;
  }
  return totals;
}

void print_results(const std::vector<CaseResult>& results, const std::vector<fs::path>& orphans, const Totals& totals) {
  for (const CaseResult& result : results) {
    const std::string file = printable(result.checked.scenario.string());
    if (result.verdict == Verdict::updated)
      print(fmt::format("{} {}\n", toned("wrote", Tone::yellow), printable(result.checked.golden().string())));
    if (result.is_green()) continue;
    if (result.verdict == Verdict::invalid) {
      print(fmt::format("{} {}\n", toned("ERROR", Tone::red), file));
      print_error(result.report);
    } else if (result.verdict == Verdict::unchecked) {
      print(fmt::format("{} {}: {}", toned("NOT CHECKED", result.is_skipped() ? Tone::yellow : Tone::red), file,
                        result.report));
    } else {
      print(fmt::format("{} {}{}\n{}\n", toned("FAIL", Tone::red), file,
                        result.title.empty() ? "" : ": " + printable(result.title),
                        toned_diff(indented(result.report))));
    }
  }
  print_orphans(orphans);
  if (totals.acceptable > 0)
    print("If the change is meant, accept it with `spar review`, or all at once with `spar test --update`.\n");
  if (totals.lacks_values)
    print("A value that is left out fails the run. For one that the game does not have, answer `unsupported`.\n");
  if (totals.checked_nothing()) print("Nothing was checked, so the run fails.\n");
  const std::string unchecked = totals.unchecked > 0 ? fmt::format(", {} not checked", totals.unchecked) : "";
  print(toned(fmt::format("{} passed, {} failed{}", totals.passed, totals.failed, unchecked),
              totals.is_green() ? Tone::green : Tone::red) +
        "\n");
}

void print_results_json(const std::vector<CaseResult>& results, const std::vector<fs::path>& orphans,
                        const Totals& totals, const std::vector<SuiteWarning>& warnings, bool has_game) {
  Json json{
      {"passed", totals.passed}, {"failed", totals.failed}, {"scenarios", Json::array()}, {"orphans", Json::array()}};
  for (const CaseResult& result : results) {
    json["scenarios"].push_back({{"file", result.checked.scenario.string()},
                                 {"title", result.title},
                                 {"verdict", name_of(result.verdict)},
                                 {"trace", result.trace.empty() ? Json{} : Json(result.trace.string())},
                                 {"report", result.is_green() ? "" : result.report}});
    if (result.verdict == Verdict::invalid) print_error(result.report);
  }
  for (const fs::path& orphan : orphans) json["orphans"].push_back(orphan.string());
  if (has_game) json["unchecked"] = totals.unchecked;
  json["warnings"] = Json::array();
  for (const auto& [code, text] : warnings) json["warnings"].push_back({{"code", code}, {"text", text}});
  print(dump(json));
}

void prune(std::vector<fs::path>& orphans) {
  for (const fs::path& orphan : orphans) {
    fs::remove(orphan);
    print_error("removed " + printable(orphan.string()) + "\n");
  }
  orphans.clear();
}

Exit test_once(const Arguments& arguments) {
  RuleLibrary library;
  HarnessOptions options = harness_options_from(arguments);
  const std::unique_ptr<GameLink> game = game_from(arguments, {"--update", "--prune", "--golden"});
  options.game = game.get();
  options.within = tolerance_from(arguments);
  options.leaves_traces = true;
  options.will_update = arguments.has("--update");
  const Suite suite = suite_from(arguments);
  const std::optional<std::string> junit = arguments.one("--junit");
  const bool is_full_run = !game && options.selection.is_everything() && !suite.whole_roots.empty();
  if (arguments.has("--prune") && !is_full_run)
    throw InputError("--prune needs a full run",
                     "give it a whole scenarios folder, with no --filter, --tag or --shard");
  if (junit) require_writable(*junit);

  std::vector<CaseResult> results = check_suite(suite, options, library);
  std::vector<fs::path> orphans = is_full_run ? find_orphans(suite) : std::vector<fs::path>{};
  if (arguments.has("--update")) {
    for (CaseResult& result : results) accept(result);
  }
  // An invalid file may be an orphan's scenario, half way through being renamed.
  if (arguments.has("--prune") && totals_of(results, orphans).invalid == 0) prune(orphans);

  const Totals totals = totals_of(results, orphans);
  const std::vector<SuiteWarning> warnings = warn_about(results, arguments);
  if (arguments.has("--json")) {
    print_results_json(results, orphans, totals, warnings, game != nullptr);
  } else {
    print_results(results, orphans, totals);
  }
  if (junit) write_file(*junit, junit_report(results, orphans));
  if (totals.invalid > 0) return Exit::bad_input;
  return totals.is_green() ? Exit::ok : Exit::check_failed;
}

[[noreturn]] void test_on_every_change(const Arguments& arguments) {
  suite_paths_from(arguments);  // In the wrong folder, there is nothing to wait for.
  while (true) {
    Watcher watcher;
    try {
      watcher.watch_inputs_of([&] { test_once(arguments); });
    } catch (const InputError& error) {
      print_error(error.what());
    }
    flush_output();
    print_error("Watching for changes; Ctrl-C stops.\n\n");
    watcher.wait_for_change();
  }
}

Exit run_tests(const Arguments& arguments) {
  if (arguments.has("--watch")) test_on_every_change(arguments);
  return test_once(arguments);
}

}  // namespace

Command test_command() {
  return {.name = "test",
          .summary = "Check scenarios against their expect steps and goldens",
          .example = "spar test scenarios --tag punches --junit results.xml",
          .options = suite_options() +
                     std::vector<Option>{{"--update", Takes::nothing, "",
                                          "Write missing and changed goldens, unless an expect step fails"},
                                         {"--prune", Takes::nothing, "", "Remove goldens that have no scenario"},
                                         {"--junit", Takes::one, "FILE", "Write a JUnit XML report"},
                                         {"--watch", Takes::nothing, "", "Run again whenever a file changes"},
                                         json_option()} +
                     game_options(),
          .run = run_tests};
}

}  // namespace spar::cli
