#include "balance/parts.hpp"
#include "commands.hpp"
#include "league/league_parts.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

std::vector<fs::path> part_files(const Arguments& arguments) {
  std::vector<fs::path> files;
  for (const std::string& typed : arguments.all("PART")) {
    const bool is_folder = fs::is_directory(typed) && !fs::is_empty(typed);
    std::vector<fs::path> found = is_folder
                                      ? std::vector<fs::path>{fs::directory_iterator{typed}, fs::directory_iterator{}}
                                      : std::vector{fs::path{typed}};
    std::ranges::sort(found);
    files.insert(files.end(), found.begin(), found.end());
  }
  return files;
}

Exit run_merge(const Arguments& arguments) {
  const std::vector<fs::path> files = part_files(arguments);
  require_writable_outputs(arguments, {"--csv", "--html"}, files);
  if (is_archive_of(kLeagueKind, read_archive_file(files.front()))) return deliver(arguments, merge_leagues(files));
  return deliver(arguments, merge_parts(files));
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the parts of a sharded batch, sweep, comparison or league",
          .example = "spar merge parts/* --html report.html",
          .options = std::vector<Option>{{"PART", Takes::many, "", "Every part, in any order; or their folder", true}} +
                     report_options(),
          .run = run_merge};
}

}  // namespace spar::cli
