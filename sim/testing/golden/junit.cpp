#include "golden/junit.hpp"

#include <fmt/format.h>

#include "text/escape.hpp"

namespace spar {
namespace {

std::string attribute(std::string_view text) { return markup_escaped(printable(text)); }

std::string test_case(const fs::path& file, std::string_view name, Seconds took, std::string_view outcome,
                      std::string_view report) {
  const std::string opening = fmt::format(R"(    <testcase classname="{0}" name="{1}" file="{0}" time="{2:.6f}")",
                                          attribute(file.string()), attribute(name), took.count());
  if (outcome.empty()) return opening + "/>\n";
  return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", opening, outcome,
                     attribute(report.substr(0, report.find('\n'))), markup_escaped(report));
}

}  // namespace

std::string junit_report(const std::vector<CaseResult>& results, const std::vector<fs::path>& orphans) {
  std::string cases;
  std::size_t failures = orphans.size();
  std::size_t errors = 0;
  Seconds took{};
  for (const CaseResult& result : results) {
    std::string_view outcome;
    if (result.is_skipped()) {
      outcome = "skipped";
    } else if (!result.is_green()) {
      outcome = result.verdict == Verdict::invalid ? "error" : "failure";
      ++(result.verdict == Verdict::invalid ? errors : failures);
    }
    const std::string& name = result.checked.chosen.name;
    const std::string known = result.verdict == Verdict::known_failure ? "known failure: " : "";
    cases += test_case(
        result.checked.scenario,
        result.title.empty() ? result.checked.name.string() : result.title + (name.empty() ? "" : " [" + name + "]"),
        result.took, outcome, result.is_excused() ? known + printable(result.reason) : result.report);
    took += result.took;
  }
  for (const fs::path& orphan : orphans)
    cases += test_case(orphan, "orphaned golden", {}, "failure", "this golden has no scenario");
  const std::string counts = fmt::format(R"(name="spar" tests="{}" failures="{}" errors="{}" time="{:.6f}")",
                                         results.size() + orphans.size(), failures, errors, took.count());
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0}>\n{1}  "
      "</testsuite>\n</testsuites>\n",
      counts, cases);
}

}  // namespace spar
