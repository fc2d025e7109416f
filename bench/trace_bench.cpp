// Seeking in a one-hour trace of 50 NPCs who keep chasing a player who keeps dodging.
#include <benchmark/benchmark.h>

#include "core/base/random.hpp"
#include "play/playback.hpp"
#include "support.hpp"
#include "trace/cursor.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

const Trace& hour_trace() {
  static const Trace trace = record_trace(bench_fight("hour"), {});
  return trace;
}

void play_through(benchmark::State& state) {
  const Scenario scenario = bench_fight("hour");
  while (state.KeepRunning()) {
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
    play_run(fight, scenario);
  }
}
BENCHMARK(play_through)->Name("trace/play")->Unit(benchmark::kMillisecond);

void seek_at_random(benchmark::State& state) {
  TraceCursor cursor{hour_trace()};
  const Dice dice = dice_for(1, 1);
  for (std::uint64_t count = 0; state.KeepRunning(); ++count) {
    benchmark::DoNotOptimize(cursor.at(dice.roll(kPlayer, Purpose::spread, count).between({0_ms, hour_trace().ends})));
  }
}
BENCHMARK(seek_at_random)->Name("trace/seek")->Unit(benchmark::kMillisecond);

// It holds the trace and a second recording of it, as the viewer does when it opens one.
void verify_hour(benchmark::State& state) {
  const fs::path path = scratch_folder() / "hour.trace";
  write_trace(path, hour_trace());
  state.counters["file_MiB"] = static_cast<double>(fs::file_size(path)) / kMebibyte;
  time_program(state, {kSpar, "trace", "verify", path});
}
BENCHMARK(verify_hour)->Name("trace/verify")->Unit(benchmark::kMillisecond)->Iterations(1)->Repetitions(1);

}  // namespace
}  // namespace spar
