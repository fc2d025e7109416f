#include "suite_output.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "console.hpp"
#include "golden/junit.hpp"
#include "results/reports.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

// NOLINTBEGIN(concurrency-mt-unsafe): nothing changes the environment.
std::string annotations_for_ci(const SuiteOutcome& outcome) {
  const char* const is_on = std::getenv("GITHUB_ACTIONS");
  const char* const workspace = std::getenv("GITHUB_WORKSPACE");
  if (is_on == nullptr || std::string_view{is_on} != "true") return "";
  return github_annotations(outcome, workspace != nullptr ? workspace : ".");
}
// NOLINTEND(concurrency-mt-unsafe)

void print_written(const CaseResult& result) {
  const std::string golden = printable(result.checked.golden().string());
  print(result.moved_from.empty() ? fmt::format("{} {}\n", toned("wrote", Tone::yellow), golden)
                                  : fmt::format("{} {} to {}\n", toned("moved", Tone::yellow),
                                                printable(result.moved_from.string()), golden));
}

void print_failure(const SuiteOutcome& outcome, const FailureGroup& group) {
  const CaseResult& first = outcome.results[group.members.front()];
  if (first.verdict == Verdict::invalid) {
    print(fmt::format("{} {}\n", toned("ERROR", Tone::red), printable(first.checked.id())));
    print_error(first.report);
    return;
  }
  for (const std::size_t member : group.members)
    print(fmt::format("{} {}\n", toned("FAIL", Tone::red), heading_of(outcome.results[member])));
  print(toned_diff(indented(group.report)) + "\n");
}

void print_results(const SuiteOutcome& outcome) {
  const std::vector<FailureGroup> groups = group_failures(outcome.results);
  auto group = groups.begin();
  for (std::size_t index = 0; index < outcome.results.size(); ++index) {
    const CaseResult& result = outcome.results[index];
    const std::string id = printable(result.checked.id());
    const bool leads_a_group = group != groups.end() && group->members.front() == index;
    if (result.verdict == Verdict::updated) {
      print_written(result);
    } else if (result.is_excused()) {
      print(fmt::format("{} {}: {}\n",
                        toned(result.verdict == Verdict::skipped ? "SKIP" : "KNOWN FAILURE", Tone::yellow), id,
                        printable(result.reason)));
    } else if (result.verdict == Verdict::unchecked) {
      print(fmt::format("{} {}: {}", toned("NOT CHECKED", result.is_skipped() ? Tone::yellow : Tone::red), id,
                        result.report));
    } else if (leads_a_group) {
      print_failure(outcome, *group);
    }
    if (leads_a_group) ++group;
  }
  print_orphans(outcome.orphans);
}

void print_summary(const SuiteOutcome& outcome, const Arguments& arguments) {
  if (arguments.has("--fail-fast") && outcome.failed() > std::ssize(outcome.orphans))
    print("Stopped at the first failure.\n");
  if (outcome.acceptable() > 0)
    print("If the change is meant, accept it with `spar review`, or all at once with `spar test --update`.\n");
  if (outcome.lacks_values())
    print("A value that is left out fails the run. For one that the game does not have, answer `unsupported`.\n");
  if (outcome.checked_nothing()) print("Nothing was checked, so the run fails.\n");
  print(toned(outcome.summary(), outcome.is_green() ? Tone::green : Tone::red) + "\n");
}

Json test_json(const Case& checked) {
  return {{"file", checked.scenario.string()},
          {"case", checked.chosen.name.empty() ? Json{} : Json(checked.chosen.name)}};
}

void print_results_json(const SuiteOutcome& outcome, const std::vector<SuiteWarning>& warnings, bool has_game) {
  Json json{{"passed", outcome.passed()},
            {"failed", outcome.failed()},
            {"skipped", outcome.count(Verdict::skipped)},
            {"known_failures", outcome.count(Verdict::known_failure)},
            {"scenarios", Json::array()},
            {"orphans", Json::array()}};
  for (const CaseResult& result : outcome.results) {
    Json& entry = json["scenarios"].emplace_back(test_json(result.checked));
    entry.update({{"title", result.title},
                  {"verdict", name_of(result.verdict)},
                  {"trace", result.trace.empty() ? Json{} : Json(result.trace.string())},
                  {"report", result.is_green() ? "" : result.report}});
    if (result.is_excused()) entry["reason"] = result.reason;
    if (!result.moved_from.empty()) entry["moved_from"] = result.moved_from.string();
    if (result.verdict == Verdict::invalid) print_error(result.report);
  }
  for (const fs::path& orphan : outcome.orphans) json["orphans"].push_back(orphan.string());
  if (has_game) json["unchecked"] = outcome.count(Verdict::unchecked);
  json["warnings"] = Json::array();
  for (const auto& [code, text] : warnings) json["warnings"].push_back({{"code", code}, {"text", text}});
  print(dump(json));
}

}  // namespace

std::vector<Option> suite_output_options() {
  return {{"--junit", Takes::one, "FILE", "Write a JUnit XML report"},
          {"--markdown", Takes::one, "FILE", "Write each failure with its diff, for a pull request"},
          {"--html", Takes::one, "FILE", "Likewise as a page, with pictures of the HUD and links to replays"},
          json_option()};
}

void require_writable_reports(const Arguments& arguments) {
  if (const auto junit = arguments.one("--junit")) require_writable(*junit);
  std::vector<fs::path> taken;
  for (const char* const option : {"PATH", "--junit"})
    std::ranges::copy(arguments.all(option), std::back_inserter(taken));
  require_writable_outputs(arguments, {"--markdown", "--html"}, taken);
  if (arguments.has("--html")) given_blank_page();
}

void print_list(const std::vector<const Case*>& cases, const Arguments& arguments) {
  Json list = Json::array();
  for (const Case* const each : cases) {
    if (!is_a_test(*each)) continue;
    list.push_back(test_json(*each));
    if (!arguments.has("--json")) print(printable(each->id()) + "\n");
  }
  if (arguments.has("--json")) print(dump({{"scenarios", list}}));
}

void deliver_outcome(const SuiteOutcome& outcome, const Arguments& arguments) {
  const std::vector<SuiteWarning> warnings = warn_about(outcome.results, arguments);
  if (arguments.has("--json")) {
    print_results_json(outcome, warnings, arguments.has("--game"));
    print_error(annotations_for_ci(outcome));
  } else {
    print_results(outcome);
    print(annotations_for_ci(outcome));
    print_summary(outcome, arguments);
  }
  if (const auto path = arguments.one("--junit")) write_file(*path, junit_report(outcome.results, outcome.orphans));
  if (const auto path = arguments.one("--markdown")) write_file(*path, markdown_report(outcome));
  if (const auto path = arguments.one("--html"))
    write_file(*path, html_report(outcome, write_replay_pages(outcome, given_blank_page(), *path)));
}

}  // namespace spar::cli
