#include "commands.hpp"
#include "console.hpp"
#include "results/shared_page.hpp"
#include "shared_options.hpp"
#include "trace/recorder.hpp"

namespace spar::cli {
namespace {

struct SharedRun {
  std::string title;
  std::string trace;
};

SharedRun run_to_share(const fs::path& file, const LoadOptions& options, RuleLibrary& library) {
  std::string bytes = read_archive_file(file);
  if (file.extension() == ".trace" || is_archive_of(kTraceKind, bytes)) {
    if (options.rules || !options.overrides.empty() || options.seed || options.fight)
      throw file_error(file, "a trace is shown as it was recorded", "to change it, share its scenario instead");
    return {decode_trace(bytes, file).scenario.title, std::move(bytes)};
  }
  const Document document = read_document(file);
  const Scenario scenario = build_scenario(document, options, library);
  return {scenario.title,
          pack_archive(kTraceKind, encode(record_trace(scenario, origin_of(document, options, library))))};
}

Exit share(const Arguments& arguments) {
  const fs::path file = arguments.required("FILE");
  RuleLibrary library;
  const auto [title, trace] = run_to_share(file, load_options_from(arguments), library);
  const std::optional<BlankPage> blank = given_blank_page();
  if (!blank) throw InputError("this build of spar does not have the viewer's page", kHowToGetThePage);
  std::vector<fs::path> also_read = library.files();
  also_read.push_back(blank->path());
  require_writable_outputs(arguments, {"--output"}, also_read);
  const std::string& output = arguments.required("--output");
  write_file(output, blank->filled(title.empty() ? file.filename().string() : title, trace));
  print("wrote " + printable(output) + "\n");
  return Exit::ok;
}

}  // namespace

Command share_command() {
  return {.name = "share",
          .summary = "Write a replay as one page, which opens in any browser with no network",
          .example = "spar share spar-results/first-punch.trace -o first-punch.html",
          .options = std::vector<Option>{{"FILE", Takes::one, "", "A trace or a scenario", true},
                                         {"-o,--output", Takes::one, "OUT.html",
                                          "The page; add #at=500ms to its address to open at that moment", true},
                                         fight_option()} +
                     scenario_options(),
          .run = share};
}

}  // namespace spar::cli
