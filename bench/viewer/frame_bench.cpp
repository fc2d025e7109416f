// Building the viewer's frames at 1280x720, and opening a long trace. Exits with 1 if either is slower than its target.
#include <benchmark/benchmark.h>

#include "offscreen.hpp"
#include "support.hpp"
#include "trace/recorder.hpp"

namespace spar::viewer {
namespace {

std::unique_ptr<Session> crowd_session() {
  return std::make_unique<Session>(std::vector{fight_file("crowd")}, LoadOptions{});
}

// All 200 have joined by one second, and most still stand two seconds later.
void build_frames(benchmark::State& state, bool plays, Millis step, std::string_view selected) {
  Content content{.replay = crowd_session()};
  Session& session = *content.replay;
  if (!selected.empty()) session.select(selected);
  if (plays) session.transport.toggle_playing();
  Offscreen offscreen{std::move(content), {.size = {1280, 720}}};
  offscreen.draw(4);
  state.counters["target_ms"] = 8;
  for (Millis since; state.KeepRunning(); since = {(since + step).raw % 2000}) {
    session.transport.seek(1000_ms + since);
    Renderer::build_frame(offscreen.screens, offscreen.pixels, 1);
  }
}

BENCHMARK_CAPTURE(build_frames, playing, true, 16_ms, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, playing_with_why, true, 16_ms, "archer")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, scrubbing, false, 16_ms, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, scrubbing_back, false, 1984_ms, "")->Unit(benchmark::kMillisecond);

void open_an_hour(benchmark::State& state) {
  const fs::path path = scratch_folder() / "hour.trace";
  write_trace(path, record_trace(bench_fight("hour"), {}));
  state.counters["target_ms"] = 1000;
  while (state.KeepRunning()) {
    Offscreen{{.replay = std::make_unique<Session>(std::vector{path}, LoadOptions{})}, {.size = {1280, 720}}}.draw(0);
  }
}
BENCHMARK(open_an_hour)->Unit(benchmark::kMillisecond)->Iterations(3);

class TargetReporter : public benchmark::ConsoleReporter {
 public:
  TargetReporter() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      if (run.run_type == Run::RT_Iteration && run.GetAdjustedRealTime() > run.counters.at("target_ms"))
        has_missed_ = true;
    }
  }

  [[nodiscard]] bool has_missed() const { return has_missed_; }

 private:
  bool has_missed_ = false;
};

}  // namespace
}  // namespace spar::viewer

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  spar::viewer::TargetReporter reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  return reporter.has_missed() ? 1 : 0;
}
