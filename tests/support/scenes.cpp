#include "support/scenes.hpp"

#include <cmath>

#include "text/phrases.hpp"
#include "text/unicode.hpp"

namespace spar {

fs::path source_path(const fs::path& relative) { return SPAR_SOURCE_DIR / relative; }

std::uint64_t seeds(std::uint64_t usual) {
  const char* const factor = std::getenv("SPAR_SEEDS");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  return static_cast<std::uint64_t>(
      std::ceil(static_cast<double>(usual) * (factor != nullptr ? std::stod(factor) : 1)));
}

Scenario scenario_from(std::string_view yaml, const std::vector<std::string>& sets) {
  static RuleLibrary library;
  LoadOptions options;
  for (const std::string& assignment : sets) options.overrides.push_back(parse_override("--set", assignment));
  return build_scenario(parse_document("test.yaml", yaml), options, library);
}

std::string load_errors(std::string_view yaml, const std::vector<std::string>& sets) {
  try {
    scenario_from(yaml, sets);
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

::testing::AssertionResult holds(std::string_view yaml) {
  const Scenario scenario = scenario_from(yaml);
  const Run run = run_scenario(scenario);
  if (run.checks == 0) return ::testing::AssertionFailure() << "the scenario checks nothing";
  return ::testing::AssertionResult{run.failures.empty()} << report_failures(scenario.stage, run, "test.yaml");
}

std::vector<std::vector<std::string>> csv_fixture(const fs::path& relative) {
  const SourcePtr source = read_text_file(source_path("tests/fixtures") / relative);
  std::vector<std::vector<std::string>> rows;
  for (const std::string_view line : split(trimmed(source->text), '\n')) {
    const std::vector<std::string_view> cells = split(line, ',');
    rows.emplace_back(cells.begin(), cells.end());
  }
  return rows;
}

}  // namespace spar
