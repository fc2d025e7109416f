#include <fmt/format.h>

#include <set>

#include "commands.hpp"
#include "console.hpp"
#include "golden/expansion.hpp"
#include "golden/validation.hpp"
#include "load/dead_values.hpp"
#include "load/file_kind.hpp"
#include "report/caveats.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"

namespace spar::cli {
namespace {

class FileChecker {
 public:
  explicit FileChecker(LoadOptions options) : options_(std::move(options)) {}

  // Empty if it is sound.
  std::string errors_in(const Case& test) {
    try {
      const Document document = test.document();
      const FileKind kind = kind_of(document);
      if (kind == FileKind::scenario) {
        check_scenario(test, document);
        return "";
      }
      validate(document, options_, library_);
      if (kind == FileKind::rule_set) {
        const auto rules = library_.resolve((fs::path{"."} / document.path).string(), "", {});
        warn_of(dead_values_in(*rules->tree, rules->set.rules));
      }
      return "";
    } catch (const InputError& error) {
      return error.what();
    }
  }

  Json warnings = Json::array();

 private:
  void check_scenario(const Case& test, const Document& document) {
    const LoadOptions options = with_case(options_, test.chosen.name);
    const Scenario scenario = build_scenario(document, options, library_);
    for (const Warning& warning : warnings_before_play(scenario)) {
      const std::string text = printable(test.id()) + ": " + warning.text;
      warnings.push_back({{"code", name_of(warning.code)}, {"text", text}});
      print_error("spar: warning: " + text + "\n");
    }
    Problems none;
    const Ingredients parts = ingredients_of(document, options, library_, none);
    warn_of(dead_values_in(*parts.rules_tree(none), scenario.stage.rules));
    warn_of(dead_values_in(*parts.root, scenario.stage));
  }

  // Many scenarios share their rules, so each is told once.
  void warn_of(const std::vector<Problem>& dead_values) {
    for (const Problem& problem : dead_values) {
      const std::string line = to_warning(problem);
      if (!told_.insert(line).second) continue;
      warnings.push_back({{"code", "no_effect"},
                          {"text", fmt::format("{}:{}: {}", printable(problem.place.source->name), problem.place.line,
                                               problem.message)}});
      print_error(line);
    }
  }

  LoadOptions options_;
  RuleLibrary library_;
  std::set<std::string> told_;
};

Exit check_files(const Arguments& arguments) {
  FileChecker checker{load_options_from(arguments)};
  std::vector<Case> files;
  for (const fs::path& path : suite_paths_from(arguments)) {
    for (const fs::path& file : fs::is_directory(path) ? find_yaml_files(path) : std::vector{path})
      files.push_back({.scenario = file});
  }
  if (files.empty()) throw InputError("no .yaml files were found");
  std::map<fs::path, std::string> reports;
  const std::vector<Case> tests = tests_in(files, 1);
  if (tests.empty())
    throw InputError("these files are only extended by others", "check the scenarios that extend them");
  for (const Case& test : tests) {
    const std::string errors = checker.errors_in(test);
    if (reports[test.scenario].find(errors) != std::string::npos) continue;
    reports[test.scenario] += errors;
    print_error(errors);
  }
  Json invalid = Json::array();
  for (const Case& file : files) {
    if (!reports[file.scenario].empty())
      invalid.push_back({{"file", file.scenario.string()}, {"report", reports[file.scenario]}});
  }
  const std::size_t valid = files.size() - invalid.size();
  print(arguments.has("--json") ? dump({{"valid", valid}, {"invalid", invalid}, {"warnings", checker.warnings}})
                                : fmt::format("{} valid, {} invalid\n", valid, invalid.size()));
  return invalid.empty() ? Exit::ok : Exit::bad_input;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Validate scenarios, rule sets, rosters and seasons, and warn of a fighter who can never attack",
          .example = "spar check scenarios rules",
          .options =
              std::vector<Option>{{"PATH", Takes::many, "", "Files or folders; by default, scenarios"}, json_option()} +
              load_options(),
          .run = check_files};
}

}  // namespace spar::cli
