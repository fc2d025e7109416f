// Building the viewer's frames at 1280x720, without OpenGL's drawing of them.
#include <benchmark/benchmark.h>

#include "offscreen.hpp"

namespace spar::viewer {
namespace {

std::unique_ptr<Session> crowd_session() {
  return std::make_unique<Session>(std::vector<fs::path>{SPAR_SOURCE_DIR "/bench/fights/crowd.yaml"}, LoadOptions{});
}

// All 200 have joined by one second, and most still stand two seconds later.
void build_frames(benchmark::State& state, bool plays, Millis step, std::string_view selected) {
  Content content{.replay = crowd_session()};
  Session& session = *content.replay;
  if (!selected.empty()) session.select(selected);
  if (plays) session.transport.toggle_playing();
  Offscreen offscreen{std::move(content), {.size = {1280, 720}}};
  offscreen.draw(4);
  for (Millis since; state.KeepRunning(); since = {(since + step).raw % 2000}) {
    session.transport.seek(1000_ms + since);
    Renderer::build_frame(offscreen.screens, offscreen.pixels, 1);
  }
}

BENCHMARK_CAPTURE(build_frames, playing, true, 16_ms, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, playing_with_why, true, 16_ms, "archer")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, scrubbing, false, 16_ms, "")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(build_frames, scrubbing_back, false, 1984_ms, "")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spar::viewer
