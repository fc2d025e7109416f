#include "balance/parts.hpp"
#include "changes/folder_comparison.hpp"
#include "commands.hpp"
#include "league/league_parts.hpp"
#include "questions.hpp"
#include "rank/ranking.hpp"
#include "shared_options.hpp"
#include "tune/curve.hpp"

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
  require_writable_outputs(arguments, {"--csv", "--html", "--output"}, files);
  if (!arguments.one("--markdown").value_or("").empty()) require_writable_outputs(arguments, {"--markdown"}, files);
  const std::string first = read_archive_file(files.front());
  if (is_archive_of(Ranking::kKind, first)) return deliver(arguments, reports_of(merge_answers<Ranking>(files)));
  if (is_archive_of(Optimum::kKind, first)) return deliver(arguments, reports_of(merge_answers<Optimum>(files)));
  if (is_archive_of(TunedCurve::kKind, first)) return deliver(arguments, reports_of(merge_answers<TunedCurve>(files)));
  if (is_archive_of(FolderComparison::kKind, first))
    return deliver(arguments, reports_of(merge_answers<FolderComparison>(files)));
  refuse_options(arguments, {"--markdown"}, "a comparison of a folder");
  refuse_options(arguments, {"--output"}, "a search or a curve");
  if (is_archive_of(kLeagueKind, first)) return deliver(arguments, merge_leagues(files));
  return deliver(arguments, merge_parts(files));
}

}  // namespace

Command merge_command() {
  return {.name = "merge",
          .summary = "Join the parts of a sharded batch, sweep, comparison, ranking, search or league",
          .example = "spar merge parts/* --html report.html",
          .options =
              std::vector<Option>{{"PART", Takes::many, "", "Every part, in any order; or their folder", true},
                                  {"-o,--output", Takes::one, "FILE", "Write what a search found, or a curve's tables"},
                                  markdown_option()} +
              report_options(),
          .run = run_merge};
}

}  // namespace spar::cli
