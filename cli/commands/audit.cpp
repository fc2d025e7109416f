#include <fmt/format.h>

#include "audit/fit.hpp"
#include "commands.hpp"
#include "console.hpp"
#include "game_options.hpp"
#include "report/report.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "text/unicode.hpp"
#include "yaml/extension.hpp"

namespace spar::cli {
namespace {

struct AuditedLog {
  const Log* log = nullptr;
  std::vector<Departure> departures;
  fs::path trace;
};

bool names_a_stage(const fs::path& file) {
  const std::string extension = ascii_lower(file.extension().string());
  return is_yaml_extension(extension);
}

fs::path stage_beside(const fs::path& log) {
  fs::path stage = fs::path{log}.replace_extension(".yaml");
  if (fs::exists(stage)) return stage;
  throw file_error(log, "no stage is named before this log, and there is no " + printable(stage.string()),
                   "for example: spar audit stage.yaml fight.jsonl");
}

// Each log goes with the last stage before it, or with the one that has its own name.
std::vector<StagedLog> logs_from(const Arguments& arguments, RuleLibrary& library) {
  const std::vector<std::string> files = arguments.all("FILE");
  const LoadOptions options = load_options_from(arguments);
  std::vector<StagedLog> logs;
  std::optional<fs::path> stage;
  for (auto file = files.begin(); file != files.end(); ++file) {
    const bool is_last = file + 1 == files.end();
    if (names_a_stage(*file) || (file == files.begin() && !is_last && !file->ends_with(".jsonl"))) {
      if (is_last || names_a_stage(file[1]))
        throw file_error(*file, "no log follows this stage", "for example: spar audit stage.yaml fight.jsonl");
      stage = *file;
      continue;
    }
    Log log = read_log(*file);
    Setup setup = staged({read_document(stage ? *stage : stage_beside(*file)), options}, log, library);
    std::ignore = setup.build(library);  // So that a bad input is not taken for a bad value of --fit.
    logs.push_back({std::move(log), std::move(setup)});
  }
  return logs;
}

Overrides changes_of(const Fit& fitted) {
  Overrides changes;
  for (const FittedValue& value : fitted.values)
    changes.insert(changes.end(), value.best.changes.begin(), value.best.changes.end());
  return changes;
}

Fit fit_and_warn(const Arguments& arguments, const std::vector<StagedLog>& logs, RuleLibrary& library) {
  std::vector<Axis> axes;
  for (const std::string& assignment : arguments.all("--fit")) axes.push_back(parse_axis(assignment, "--fit"));
  Fit fitted = fit(logs, axes, tolerance_from(arguments), library, jobs_from(arguments));
  for (const std::string& path : fitted.unaffected)
    print_error("spar: warning: the logs say nothing of " + printable(path) + ", so it is left as it was\n");
  for (const FittedValue& value : fitted.values) {
    if (value.is_at_edge)
      print_error("spar: warning: " + printable(value.path) + " fits best at an end of its range; try a wider one\n");
  }
  return fitted;
}

// Logs from different folders may have one name.
fs::path trace_path_for(const Log& log, const std::vector<AuditedLog>& earlier) {
  const std::string name = "spar-results/" + fs::path{log.source->name}.stem().string();
  fs::path path = name + ".audit.trace";
  for (int copy = 2; std::ranges::count(earlier, path, &AuditedLog::trace) > 0; ++copy)
    path = fmt::format("{}-{}.audit.trace", name, copy);
  return path;
}

std::string sentence_of(const Departure& departure) {
  return printable(
      fmt::format("{} is {} in the game, and {} in the model", departure.what, departure.game, departure.model));
}

void print_audit(const AuditedLog& audited) {
  constexpr std::size_t kMostShown = 5;
  const std::string file = printable(audited.log->source->name);
  const std::vector<Departure>& departures = audited.departures;
  if (departures.empty()) {
    print(fmt::format("{} {}: {} and {}\n", toned("AGREES", Tone::green), file,
                      counted(std::ssize(audited.log->events), "event"),
                      counted(std::ssize(audited.log->positions), "position")));
    return;
  }
  print(fmt::format("{} {}: {}\n", toned("DEPARTS", Tone::red), file, counted(std::ssize(departures), "departure")));
  for (const Departure& departure : std::span{departures}.first(std::min(departures.size(), kMostShown))) {
    print(fmt::format("  {}{}: {}\n", format_time(departure.time),
                      departure.line > 0 ? fmt::format(", line {}", departure.line) : "", sentence_of(departure)));
  }
  if (departures.size() > kMostShown) print("  ... --json lists them all\n");
  print(fmt::format("  to see it: spar-viewer {} --at {}\n", shell_path(audited.trace.string()),
                    format_time(departures.front().time)));
}

void print_fit(const Fit& fitted) {
  if (!fitted.values.empty()) print("The values that fit best:\n");
  for (const FittedValue& value : fitted.values) {
    const std::string others =
        value.least == value.most ? "" : fmt::format(" (or any from {} to {})", value.least, value.most);
    print("  " + printable(value.path + "=" + value.best.label + others) + "\n");
  }
}

Json audit_json(const std::vector<AuditedLog>& audits, bool agrees) {
  Json json{{"agrees", agrees}, {"departures", Json::array()}, {"traces", Json::array()}};
  for (const auto& [log, departures, trace] : audits) {
    for (const Departure& departure : departures) {
      json["departures"].push_back({{"time", departure.time.raw},
                                    {"what", departure.what},
                                    {"game", departure.game},
                                    {"model", departure.model},
                                    {"log", log->source->name},
                                    {"line", departure.line > 0 ? Json(departure.line) : Json{}}});
    }
    if (!trace.empty()) json["traces"].push_back(trace.string());
  }
  return json;
}

void require_fitting_options(const Arguments& arguments, std::size_t logs) {
  if (arguments.has("--output") && !arguments.has("--fit")) throw InputError("--output needs --fit");
  if (arguments.has("--trace") && logs > 1) throw InputError("--trace takes one log");
}

Exit run_audit(const Arguments& arguments) {
  RuleLibrary library;
  const Tolerance within = tolerance_from(arguments);
  std::vector<StagedLog> logs = logs_from(arguments, library);
  require_fitting_options(arguments, logs.size());
  std::vector<fs::path> read = library.files();
  for (const StagedLog& played : logs) read.push_back(played.setup.document.path);
  require_writable_outputs(arguments, {"--output", "--trace"}, read);

  const Fit fitted = arguments.has("--fit") ? fit_and_warn(arguments, logs, library) : Fit{};
  if (const auto file = arguments.one("--output"))
    write_file(*file, override_file_text("Fitted to logs by spar.", changes_of(fitted)));
  std::vector<AuditedLog> audits;
  for (StagedLog& played : logs) {
    played.setup = played.setup.with(changes_of(fitted));
    const Audit result = audit(played, within, library);
    fs::path trace = result.departures.empty() ? fs::path{} : trace_path_for(played.log, audits);
    if (arguments.has("--trace")) trace = arguments.required("--trace");
    if (!trace.empty()) write_trace(trace, trace_of(result, played, library));
    audits.push_back({&played.log, result.departures, trace});
  }

  const bool agrees = std::ranges::all_of(audits, [](const AuditedLog& each) { return each.departures.empty(); });
  if (arguments.has("--json")) {
    Json json = audit_json(audits, agrees);
    if (arguments.has("--fit")) json["values"] = Json::object();
    for (const FittedValue& value : fitted.values) json["values"][value.path] = assigned_json(value.best.label);
    print(dump(json));
  } else {
    for (const AuditedLog& audited : audits) print_audit(audited);
    if (!agrees && !arguments.has("--within"))
      print("A game that runs in frames needs --within, as in 20ms and 2px.\n");
    print_fit(fitted);
  }
  return agrees ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command audit_command() {
  return {
      .name = "audit",
      .summary = "Compare a log of real play with the model, or find the values that explain it",
      .example = "spar audit stage.yaml fight.jsonl --within 20ms --fit abilities.jab.damage=1..50 -o fitted.yaml",
      .options =
          std::vector<Option>{
              {"FILE", Takes::many, "", "A stage and its logs, and so on; or logs with NAME.yaml beside each", true},
              within_option(),
              {"--fit", Takes::many, "PATH=LO..HI", "A path to search, with an optional :STEP; repeatable"},
              {"-o,--output", Takes::one, "FILE", "Write the fitted values as a file for --overrides"},
              {"--trace", Takes::one, "OUT", "Write the trace here; by default in spar-results, if the log departs"},
              jobs_option(),
              json_option()} +
          scenario_options(),
      .run = run_audit};
}

}  // namespace spar::cli
