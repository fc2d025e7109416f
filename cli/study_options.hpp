// What the balance commands share: their options, playing a study, and delivering its results.
#pragma once

#include "balance/study.hpp"
#include "command.hpp"
#include "league/league.hpp"
#include "report/report.hpp"

namespace spar::cli {

// The scenario, what it is loaded with, the number of fights, threads and reports.
std::vector<Option> study_options();
// `--until-error`, `--shard` and `--out`.
std::vector<Option> splitting_options();
std::vector<Option> shard_options();
std::vector<Option> report_options();

Setup setup_from(const Arguments& arguments);
std::vector<Axis> axes_from(const Arguments& arguments);
// A shard that has whole tasks, and not some of the fights of each, can tell when one is known well enough.
enum class SharedOut : std::uint8_t { by_fights, by_tasks };
// Also checks that every output can be written, before any fight is played.
Effort effort_from(const Arguments& arguments, SharedOut shared_out = SharedOut::by_fights);

// The report says so too, but only once a long run is over, and a shard has none.
void warn_if_no_contest(const Study& study);
// For a batch or a comparison.
Exit play_and_deliver(const Arguments& arguments, Part part);
void deliver_part(const Arguments& arguments, Shard shard, const std::function<void(const fs::path&)>& write);
// Writes the part if `--out` is given, and otherwise the reports.
Exit deliver(const Arguments& arguments, Part part);
Exit deliver(const Arguments& arguments, const League& league);
void deliver_reports(const Arguments& arguments, const Results& results, const std::vector<std::string>& lead,
                     const Json& json);

}  // namespace spar::cli
