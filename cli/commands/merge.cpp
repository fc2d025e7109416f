#include "balance/parts.hpp"
#include "commands.hpp"
#include "league/league_parts.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Exit run_merge(const Arguments& arguments) {
  const std::vector<std::string> files = arguments.all("PART");
  require_writable_outputs(arguments, {"--csv", "--html"});
  if (is_archive_of(kLeagueKind, read_archive_file(files.front())))
    return deliver(arguments, merge_leagues({files.begin(), files.end()}));
  return deliver(arguments, merge_parts({files.begin(), files.end()}));
}

}  // namespace

Command merge_command() {
  return {
      .name = "merge",
      .summary = "Join the parts of a sharded batch, sweep, comparison or league",
      .example = "spar merge parts/* --html report.html",
      .options = std::vector<Option>{{"PART", Takes::many, "", "Every part, in any order", true}} + report_options(),
      .run = run_merge};
}

}  // namespace spar::cli
