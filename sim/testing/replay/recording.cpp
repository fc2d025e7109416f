#include "replay/recording.hpp"

#include "text/numbers.hpp"
#include "text/unicode.hpp"
#include "trace/recorder.hpp"

namespace spar {

Recording::Recording(Trace recorded) : trace(std::move(recorded)) {
  timeline.extend(trace.scenario.stage, trace.events, [this](Millis time) -> const State& { return cursor.at(time); });
}

const State& Recording::state_at(Millis time) {
  try {
    return cursor.at(time);
  } catch (const DecodeError& error) {
    damage = error.what();
    return last;
  }
}

void Recording::verify_until(Deadline deadline) {
  try {
    do {
      verifier->step();
    } while (!verifier->is_done() && Deadline::clock::now() < deadline);
    if (!verifier->is_done()) return;
    drift = verifier->divergence();
  } catch (const DecodeError& error) {
    damage = error.what();
  } catch (const std::runtime_error& error) {
    drift = {verifier->reached(), {{"error", "none", error.what()}}};
  }
  verifier.reset();
}

Explainer& Recording::explainer() {
  if (!damage.empty()) throw BadValue("This trace cannot be explained: it is damaged.");
  if (drift) {
    throw BadValue("This trace cannot be explained: today's rules play it differently from " +
                   format_time(drift->time) + ". Open its scenario instead.");
  }
  if (verifier) {
    throw BadValue("It can be explained once today's rules are seen to play it the same. They have, up to " +
                   format_time(verifier->reached()) + ".");
  }
  if (!explainer_) explainer_ = std::make_unique<Explainer>(trace);
  return *explainer_;
}

std::unique_ptr<Recording> open_recording(const fs::path& path, const LoadOptions& options, RuleLibrary& library) {
  const std::string bytes = read_archive_file(path);
  if (path.extension() != ".trace" && !is_archive_of(kTraceKind, bytes)) {
    const Document document = read_document(path);
    const Scenario scenario = build_scenario(document, options, library);
    auto recording = std::make_unique<Recording>(record_trace(scenario, origin_of(document, options, library)));
    recording->setup = {document, options};
    return recording;
  }
  try {
    auto recording = std::make_unique<Recording>(decode_trace(bytes, path));
    recording->verifier = std::make_unique<Verifier>(recording->trace);
    return recording;
  } catch (const DecodeError& error) {
    throw damaged_archive(kTraceKind, path, error.what());
  }
}

std::string source_line(const Origin& origin, std::int32_t line) {
  return line <= 0 ? "" : std::string{trimmed(Source{.text = origin.text}.line(line))};
}

}  // namespace spar
