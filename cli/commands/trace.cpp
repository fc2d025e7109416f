#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/step_text.hpp"
#include "run/json.hpp"
#include "run/why.hpp"
#include "shared_options.hpp"
#include "text/table.hpp"
#include "trace/cursor.hpp"
#include "trace/divergence.hpp"

namespace spar::cli {
namespace {

std::string difference_table(const std::vector<Difference>& fields, const char* first, const char* second) {
  TableRows rows{{"field", first, second}};
  for (const Difference& each : fields) rows.push_back({printable(each.field), each.first, each.second});
  return render_table(rows);
}

Exit report_divergence(const Arguments& arguments, const std::optional<Divergence>& found, const std::string& text) {
  Json json{{"same", !found}};
  if (found) {
    json["time"] = found->time.raw;
    for (const Difference& each : found->fields)
      json["fields"].push_back({{"field", each.field}, {"values", {each.first, each.second}}});
  }
  print(arguments.has("--json") ? dump(json) : text);
  return found ? Exit::check_failed : Exit::ok;
}

Exit verify(const Arguments& arguments) {
  const Trace trace = read_trace(arguments.required("FILE"));
  const std::optional<Divergence> found = verify_trace(trace);
  if (!found)
    return report_divergence(arguments, found,
                             "The trace plays as recorded, to its end at " + format_time(trace.ends) + ".\n");
  return report_divergence(
      arguments, found,
      fmt::format("At {}, rules version {} first plays this differently from its recording under version {}.\n\n{}",
                  format_time(found->time), kRulesVersion, trace.rules_version,
                  difference_table(found->fields, "recorded", "now")));
}

Exit diff(const Arguments& arguments) {
  const Trace a = read_trace(arguments.required("FILE"));
  const Trace b = read_trace(arguments.required("FILE_B"));
  const std::optional<Divergence> found = diff_traces(a, b);
  std::string text = "The two runs are the same.\n";
  if (found)
    text = fmt::format("The runs first differ at {}.\n\n{}", format_time(found->time),
                       difference_table(found->fields, "A", "B"));
  if (const auto setup = diff_stages(a.scenario.stage, b.scenario.stage); !setup.empty()) {
    text += "\nThey were set up differently:\n\n" + difference_table(setup, "A", "B");
  }
  return report_divergence(arguments, found, text);
}

Exit dump_lines(const Arguments& arguments) {
  const Trace trace = read_trace(arguments.required("FILE"));
  const Stage& stage = trace.scenario.stage;
  const auto put = [](const char* type, const Json& body) {
    Json line{{"type", type}};
    line.update(body);
    print(dump(line, -1));
  };
  put("header", {{"format", trace.format},
                 {"rules_version", trace.rules_version},
                 {"file", trace.origin.file},
                 {"title", trace.scenario.title},
                 {"seed", stage.seed},
                 {"fight", trace.scenario.fight},
                 {"ends", trace.ends.raw}});
  for (const Step& step : trace.scenario.script)
    put("step", {{"time", step.at.raw}, {"line", step.line}, {"text", spell_step(stage, step)}});
  TraceCursor cursor{trace};
  TraceCursor earlier{trace};
  auto event = trace.events.begin();
  for (Millis time; time != kNever;
       time = time == trace.ends ? kNever : std::min(cursor.frame_after(time), trace.ends)) {
    const State& state = cursor.at(time);
    for (; event != trace.events.end() && event->time <= time; ++event) {
      Json json = event_json(stage, state, *event);
      if (const auto why =
              can_be_explained(*event) ? why_missed(stage, earlier.at(time - 1_ms), state, *event) : std::nullopt)
        json["why"] = to_text(stage, state, *why);
      put("event", json);
    }
    Json frame{{"time", time.raw}, {"hash", hash_text(cursor.hash_at(time))}};
    if (arguments.has("--states") || time == trace.ends) frame["state"] = state_json(stage, state);
    put("frame", frame);
  }
  for (const auto& [time, actor, pos] : trace.ghosts)
    put("ghost", {{"time", time.raw}, {"actor", actor}, {"pos", {whole_pixels(pos.x), whole_pixels(pos.y)}}});
  for (const Failure& failure : trace.failures) put("failure", failure_json(failure));
  return Exit::ok;
}

}  // namespace

Command trace_command() {
  const Option file{"FILE", Takes::one, "", "The trace", true};
  return {.name = "trace",
          .summary = "Check, print or compare recorded runs",
          .example = "spar trace diff before.trace after.trace",
          .subcommands = {
              {.name = "verify",
               .summary = "Play the trace's scenario again, and name the first difference",
               .example = "spar trace verify run.trace",
               .options = {file, json_option()},
               .run = verify},
              {.name = "dump",
               .summary = "Print the trace as JSON Lines",
               .example = "spar trace dump run.trace --states",
               .options = {file, {"--states", Takes::nothing, "", "Give every frame its state, not only the last"}},
               .run = dump_lines},
              {.name = "diff",
               .summary = "Name the first time and fields at which two traces differ",
               .example = "spar trace diff before.trace after.trace",
               .options = {file, {"FILE_B", Takes::one, "", "The other trace", true}, json_option()},
               .run = diff}}};
}

}  // namespace spar::cli
