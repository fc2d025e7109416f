// The batch engine, with every metric on.
#include <Random123/philox.h>

#include "balance/batch.hpp"
#include "support.hpp"

namespace spar {
namespace {

// One iteration is one fight.
void play_fights(benchmark::State& state, const char* name, std::int64_t fights, std::size_t jobs) {
  const Scenario scenario = bench_fight(name);
  while (state.KeepRunningBatch(fights)) {
    benchmark::DoNotOptimize(play_batch({&scenario, 1}, {0, fights}, {.jobs = jobs}));
  }
}
BENCHMARK_CAPTURE(play_fights, standing, "standing", 100'000, 1)->Name("fight/standing");
BENCHMARK_CAPTURE(play_fights, duel, "duel", 100'000, 1)->Name("fight/duel");
BENCHMARK_CAPTURE(play_fights, swordsman, "swordsman", 500, 1)->Name("fight/swordsman");
BENCHMARK_CAPTURE(play_fights, one, "duel", 400'000, 1)->Name("threads/1")->UseRealTime();
BENCHMARK_CAPTURE(play_fights, two, "duel", 400'000, 2)->Name("threads/2")->UseRealTime();

void chase_in_a_crowd(benchmark::State& state, const char* count) {
  const Scenario scenario = bench_fight("chasers", {std::string{"npcs.guard.count="} + count});
  while (state.KeepRunning()) benchmark::DoNotOptimize(play_batch({&scenario, 1}, {0, 1}, {}));
}
BENCHMARK_CAPTURE(chase_in_a_crowd, few, "1000")->Name("crowd/1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(chase_in_a_crowd, many, "10000")->Name("crowd/10000")->Unit(benchmark::kMillisecond);

void measure_memory(benchmark::State& state, const char* fights) {
  time_program(state, {"spar", "batch", fs::path{SPAR_SOURCE_DIR} / "bench/fights/duel.yaml", "-n", fights});
}
BENCHMARK_CAPTURE(measure_memory, few, "200000")
    ->Name("memory/200k-fights")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(1);
BENCHMARK_CAPTURE(measure_memory, many, "2000000")
    ->Name("memory/2M-fights")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(1);

// Each draw waits for the one before, as a reaction time decides when the next is drawn.
void draw_with_dice(benchmark::State& state) {
  const Dice dice = dice_for(1, 2);
  std::uint64_t count = 0;
  while (state.KeepRunning())
    count += static_cast<std::uint64_t>(dice.roll(kPlayer, Purpose::hit, count).between(1, 9));
  benchmark::DoNotOptimize(count);
}
BENCHMARK(draw_with_dice)->Name("draw/splitmix");

void draw_with_philox(benchmark::State& state) {
  const r123::Philox2x64 philox;
  std::uint64_t count = 0;
  while (state.KeepRunning()) count += static_cast<std::uint64_t>(Roll{philox({{count, 0}}, {{1}})[0]}.between(1, 9));
  benchmark::DoNotOptimize(count);
}
BENCHMARK(draw_with_philox)->Name("draw/random123-philox");

}  // namespace
}  // namespace spar
