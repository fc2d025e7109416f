#include <fmt/core.h>

#include "commands.hpp"
#include "console.hpp"
#include "golden/harness.hpp"
#include "io/embedded.hpp"
#include "text/escape.hpp"

namespace spar::cli {
namespace {

constexpr auto kStarterFiles = std::to_array<EmbeddedFile>({
#include "starter.inc"
});

Exit init_project(const Arguments& arguments) {
  const fs::path folder = arguments.required("DIR");
  const auto require_absent = [](const fs::path& path) {
    if (fs::exists(fs::symlink_status(path)))
      throw file_error(path, "this already exists, so nothing was written", "choose a new or empty folder");
  };
  for (const char* const name : {"scenarios", "golden"}) require_absent(folder / name);
  for (const EmbeddedFile& file : kStarterFiles) require_absent(folder / file.path);

  for (const EmbeddedFile& file : kStarterFiles) {
    write_file(folder / file.path, file.text);
    print("wrote " + printable((folder / file.path).string()) + "\n");
  }
  RuleLibrary library;
  for (CaseResult& result : check_suite(discover_suite({folder / "scenarios"}, std::nullopt), {}, library)) {
    accept(result);
    if (!result.is_green()) throw InputError("the starter scenario fails:\n" + result.report);
    print("wrote " + printable(result.checked.golden().string()) + "\n");
  }
  print(fmt::format("\nNext: cd {} && spar test\n", shell_path(folder.string())));
  return Exit::ok;
}

}  // namespace

Command init_command() {
  return {.name = "init",
          .summary = "Start a project whose spar test passes at once",
          .example = "spar init my-game",
          .options = {{"DIR", Takes::one, "", "The project's folder; it is made if need be", true}},
          .run = init_project};
}

}  // namespace spar::cli
