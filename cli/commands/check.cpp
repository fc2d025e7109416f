#include <fmt/core.h>

#include "commands.hpp"
#include "console.hpp"
#include "golden/validation.hpp"
#include "load/file_kind.hpp"
#include "report/caveats.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"

namespace spar::cli {
namespace {

void warn_about(const Document& document, const Scenario& scenario, WarningList& warnings) {
  for (const Warning& warning : warnings_before_play(scenario)) {
    warnings.push_back({warning.code, printable(document.path.string()) + ": " + warning.text});
    print_error("spar: warning: " + warnings.back().text + "\n");
  }
}

// Empty if the file is sound.
std::string errors_in(const fs::path& file, const LoadOptions& options, RuleLibrary& library, WarningList& warnings) {
  try {
    const Document document = read_document(file);
    if (kind_of(document) == FileKind::scenario) {
      warn_about(document, build_scenario(document, options, library), warnings);
    } else {
      validate(document, options, library);
    }
    return "";
  } catch (const InputError& error) {
    return error.what();
  }
}

Exit check_files(const Arguments& arguments) {
  const LoadOptions options = load_options_from(arguments);
  RuleLibrary library;
  std::size_t valid = 0;
  Json invalid = Json::array();
  WarningList warnings;
  for (const fs::path& path : suite_paths_from(arguments)) {
    for (const fs::path& file : fs::is_directory(path) ? find_yaml_files(path) : std::vector{path}) {
      const std::string errors = errors_in(file, options, library, warnings);
      print_error(errors);
      if (errors.empty()) {
        ++valid;
      } else {
        invalid.push_back({{"file", file.string()}, {"report", errors}});
      }
    }
  }
  if (valid == 0 && invalid.empty()) throw InputError("no .yaml files were found");
  print(arguments.has("--json") ? dump({{"valid", valid}, {"invalid", invalid}, {"warnings", warnings_json(warnings)}})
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
