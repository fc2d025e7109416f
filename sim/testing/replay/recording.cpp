#include "replay/recording.hpp"

#include "text/unicode.hpp"
#include "trace/recorder.hpp"

namespace spar {

Recording::Recording(Trace recorded) : trace(std::move(recorded)) {
  timeline.extend(trace.scenario.stage, trace.events, [this](Millis time) -> const State& { return cursor.at(time); });
}

std::unique_ptr<Recording> open_recording(const fs::path& path, const LoadOptions& options, RuleLibrary& library) {
  const std::string bytes = read_archive_file(path);
  if (path.extension() != ".trace" && !is_archive_of(kTraceKind, bytes)) {
    const Document document = read_document(path);
    const Scenario scenario = build_scenario(document, options, library);
    return std::make_unique<Recording>(record_trace(scenario, origin_of(document, options, library)));
  }
  try {
    auto recording = std::make_unique<Recording>(decode_trace(bytes, path));
    recording->drift = verify_trace(recording->trace);
    return recording;
  } catch (const DecodeError& error) {
    throw damaged_archive(kTraceKind, path, error.what());
  }
}

std::string source_line(const Origin& origin, std::int32_t line) {
  return line <= 0 ? "" : std::string{trimmed(Source{.text = origin.text}.line(line))};
}

}  // namespace spar
