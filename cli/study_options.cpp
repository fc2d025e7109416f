#include "study_options.hpp"

#include <fmt/format.h>

#include "balance/parts.hpp"
#include "console.hpp"
#include "io/csv.hpp"
#include "league/league_parts.hpp"
#include "league/league_report.hpp"
#include "load/scalars.hpp"
#include "progress.hpp"
#include "report/answers.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"

namespace spar::cli {

std::vector<Option> study_options() {
  return std::vector<Option>{
             {"FILE", Takes::one, "", "The scenario", true},
             {"-n,--fights", Takes::one, "N", "How many fights; by default the scenario's `fights`, or 10,000"},
             jobs_option()} +
         scenario_options() + report_options();
}

std::vector<Option> splitting_options() {
  return std::vector<Option>{
             {"--until-error", Takes::one, "PERCENT",
              "Stop once the win rate and the time to kill are known this closely; -n is then the most"}} +
         shard_options();
}

std::vector<Option> shard_options() {
  return {{"--shard", Takes::one, "I/N", "Play only part I of N, from 1; auto asks Open MPI, Slurm or Kubernetes"},
          {"--out", Takes::one, "PART",
           "Write the part here, for spar merge; {} stands for I, and a folder gets a file for each"}};
}

std::vector<Option> report_options() {
  return {json_option(),
          {"--csv", Takes::one, "FILE", "Write a row for each point"},
          {"--html", Takes::one, "FILE", "Write an offline page with charts"}};
}

namespace {

// Every rank of a scheduler runs the same command, so each needs a name of its own.
fs::path part_path(const Arguments& arguments, Shard shard) {
  std::string path = arguments.required("--out");
  if (const std::size_t slot = path.find("{}"); slot != std::string::npos)
    return path.replace(slot, 2, std::to_string(shard.index));
  if (path.ends_with('/') || fs::is_directory(path))
    return fs::path{path} / fmt::format("{}-of-{}.part", shard.index, shard.count);
  const bool is_automatic = arguments.one("--shard") == "auto" && shard.count > 1;
  return is_automatic ? fmt::format("{}.{}", path, shard.index) : path;
}

}  // namespace

void deliver_part(const Arguments& arguments, Shard shard, const std::function<void(const fs::path&)>& write) {
  const fs::path path = part_path(arguments, shard);
  write(path);
  print_error(fmt::format("wrote shard {}/{} to {}\n", shard.index, shard.count, printable(path.string())));
}

Setup setup_from(const Arguments& arguments) {
  return {read_document(arguments.required("FILE")), load_options_from(arguments)};
}

std::vector<Axis> axes_from(const Arguments& arguments) {
  std::vector<Axis> axes;
  for (const std::string& assignment : arguments.all("--vary")) axes.push_back(parse_axis(assignment));
  return axes;
}

Effort effort_from(const Arguments& arguments, SharedOut shared_out) {
  Effort effort{.fights = whole_option(arguments, "--fights", 1, kMostFights),
                .shard = arguments.parsed("--shard", parse_shard).value_or(Shard{})};
  effort.until_error = arguments
                           .parsed("--until-error",
                                   [](std::string_view text) {
                                     Percent error;
                                     chance().read_text(text, error);
                                     if (error.raw == 0)
                                       throw BadValue("an error of 0 is never reached", "for example: 0.5%");
                                     return error;
                                   })
                           .value_or(Percent{});
  if (shared_out == SharedOut::by_fights && arguments.has("--shard") && arguments.has("--until-error")) {
    throw InputError("--until-error cannot be used with --shard, since no shard sees the whole answer",
                     "give a number of fights with -n");
  }
  if (arguments.has("--shard") != arguments.has("--out"))
    throw InputError("--shard and --out go together", "for example: --shard 1/4 --out parts/");
  for (const char* const report : {"--json", "--csv", "--html", "--markdown", "--output"}) {
    if (arguments.has("--shard") && arguments.has(report))
      throw InputError(fmt::format("a shard has no report, so {} does nothing here", report),
                       "give it to `spar merge`");
  }
  Arguments resolved = arguments;
  if (arguments.has("--out")) resolved.add("--out", {part_path(arguments, effort.shard).string()});
  require_writable_outputs(resolved, {"--csv", "--html", "--output", "--out"});
  if (!arguments.one("--markdown").value_or("").empty()) require_writable_outputs(arguments, {"--markdown"});
  if (arguments.has("--json") && arguments.one("--markdown") == "")
    throw InputError("--json and --markdown would both print", "give --markdown a file");
  return effort;
}

void warn_if_no_contest(const Study& study) {
  if (const std::string& reason = study.points[study.middle_point()].no_contest; !reason.empty())
    print_error("spar: warning: " + reason + "\n");
}

Exit play_and_deliver(const Arguments& arguments, Part part) {
  warn_if_no_contest(part.study);
  {
    ProgressBar bar{part.study.until_error.raw > 0 ? 0 : fights_left(part)};
    play_part(part, {jobs_from(arguments), [&](std::int64_t fights) { bar.add(fights); }});
  }
  return deliver(arguments, std::move(part));
}

Exit deliver(const Arguments& arguments, Part part) {
  if (arguments.has("--out")) {
    deliver_part(arguments, {part.shard, part.shards}, [&](const fs::path& path) { write_part(path, part); });
  } else {
    const Results results{std::move(part)};
    deliver_reports(arguments, results, headlines(results), arguments.has("--json") ? json_report(results) : Json{});
  }
  return Exit::ok;
}

Exit deliver(const Arguments& arguments, const League& league) {
  if (arguments.has("--out")) {
    deliver_part(arguments, {league.shard, league.shards},
                 [&](const fs::path& path) { write_archive(kLeagueKind, path, league); });
    return Exit::ok;
  }
  print(arguments.has("--json") ? dump(json_report(league)) : text_report(league));
  if (const auto csv = arguments.one("--csv")) write_csv(*csv, csv_report(league));
  if (const auto html = arguments.one("--html")) write_file(*html, html_report(league));
  return Exit::ok;
}

void deliver_reports(const Arguments& arguments, const Results& results, const std::vector<std::string>& lead,
                     const Json& json) {
  std::vector<std::string> toned_lead = lead;
  toned_lead.front() = toned(lead.front(), Tone::bold);
  print(arguments.has("--json") ? dump(json) : text_report(results, toned_lead));
  if (const auto csv = arguments.one("--csv")) write_csv(*csv, csv_report(results));
  if (const auto html = arguments.one("--html")) write_file(*html, html_report(results, lead));
}

}  // namespace spar::cli
