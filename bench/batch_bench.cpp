// The batch engine, with every metric on.
#include <Random123/philox.h>

#include "balance/batch.hpp"
#include "play/playback.hpp"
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
BENCHMARK_CAPTURE(play_fights, party, "party", 20, 1)->Name("fight/party")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play_fights, one, "three-guards", 10'000, 1)->Name("threads/1")->UseRealTime();
BENCHMARK_CAPTURE(play_fights, two, "three-guards", 10'000, 2)->Name("threads/2")->UseRealTime();

// One iteration is one hit, whether a blow, a proc or a tick.
void land_hits(benchmark::State& state) {
  constexpr std::int64_t kFights = 1000;
  const Scenario scenario = bench_fight("procs");
  Events events;
  for (std::uint64_t number = 0; number < kFights; ++number) {
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, number), &events);
    play_run(fight, scenario);
  }
  const auto hits = std::ranges::count_if(
      events, [](const Event& event) { return event.kind == EventKind::hit || event.kind == EventKind::damaged; });
  while (state.KeepRunningBatch(hits)) benchmark::DoNotOptimize(play_batch({&scenario, 1}, {0, kFights}, {}));
}
BENCHMARK(land_hits)->Name("hit/procs");

// Both run as commands, for long enough that loading the file is lost in the fights.
void run_batch(benchmark::State& state, const char* program, const char* name, std::int64_t fights) {
  if (program == nullptr) {
    state.SkipWithError("SPAR_RELEASE must name the program of version 1, as scripts/bench has it do");
    return;
  }
  time_program(state, {program, "batch", fight_file(name), "-n", std::to_string(fights), "--jobs", "1", "--json"},
               fights);
}

const char* released_program() {
  return std::getenv("SPAR_RELEASE");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
}

#define SPAR_AGAINST_RELEASE(name, fights, fights_in_release)                                 \
  BENCHMARK_CAPTURE(run_batch, now, kSpar, name, fights)->Name("fight/" name)->UseRealTime(); \
  BENCHMARK_CAPTURE(run_batch, then, released_program(), name, fights_in_release)->Name("release/" name)->UseRealTime()

SPAR_AGAINST_RELEASE("standing", 60'000, 100'000);
SPAR_AGAINST_RELEASE("duel", 40'000, 40'000);
SPAR_AGAINST_RELEASE("three-guards", 10'000, 6000);
SPAR_AGAINST_RELEASE("swordsman", 3000, 2000);
SPAR_AGAINST_RELEASE("pack", 1500, 700);
SPAR_AGAINST_RELEASE("desk", 25'000, 6000);
SPAR_AGAINST_RELEASE("fifty-rooms", 1000, 8);

void measure_memory(benchmark::State& state, const char* fights) {
  time_program(state, {kSpar, "batch", fight_file("duel"), "-n", fights});
}
BENCHMARK_CAPTURE(measure_memory, few, "20000")
    ->Name("memory/20k-fights")
    ->Unit(benchmark::kMillisecond)
    ->Iterations(1);
BENCHMARK_CAPTURE(measure_memory, many, "200000")
    ->Name("memory/200k-fights")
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
