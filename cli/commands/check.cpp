#include <fmt/core.h>

#include "commands.hpp"
#include "console.hpp"
#include "golden/validation.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"

namespace spar::cli {
namespace {

// Empty if the file is sound.
std::string errors_in(const fs::path& file, const LoadOptions& options, RuleLibrary& library) {
  try {
    validate(read_document(file), options, library);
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
  for (const fs::path& path : suite_paths_from(arguments)) {
    for (const fs::path& file : fs::is_directory(path) ? find_yaml_files(path) : std::vector{path}) {
      const std::string errors = errors_in(file, options, library);
      print_error(errors);
      if (errors.empty()) {
        ++valid;
      } else {
        invalid.push_back({{"file", file.string()}, {"report", errors}});
      }
    }
  }
  if (valid == 0 && invalid.empty()) throw InputError("no .yaml files were found");
  print(arguments.has("--json") ? dump({{"valid", valid}, {"invalid", invalid}})
                                : fmt::format("{} valid, {} invalid\n", valid, invalid.size()));
  return invalid.empty() ? Exit::ok : Exit::bad_input;
}

}  // namespace

Command check_command() {
  return {.name = "check",
          .summary = "Validate scenarios, rule sets, rosters and seasons without running them",
          .example = "spar check scenarios rules",
          .options =
              std::vector<Option>{{"PATH", Takes::many, "", "Files or folders; by default, scenarios"}, json_option()} +
              load_options(),
          .run = check_files};
}

}  // namespace spar::cli
