// The same work at one size, and at ten times that.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "balance/batch.hpp"
#include "support.hpp"

namespace spar {
namespace {

// From one corner of a grid of rooms to the other. The guard's place varies, so that no two fights are alike.
std::string hunt_through_rooms(int columns, int rows) {
  std::string rooms;
  std::string doors;
  for (int room = 0; room < columns * rows; ++room) {
    rooms += fmt::format("  r{}: {{rect: [{}, {}, 256, 192]}}\n", room, room % columns * 256, room / columns * 192);
    if (room % columns > 0) doors += fmt::format("  w{0}: {{between: [r{1}, r{0}]}}\n", room, room - 1);
    if (room >= columns) doors += fmt::format("  n{0}: {{between: [r{1}, r{0}]}}\n", room, room - columns);
  }
  return fmt::format(
      "duration: 10min\nrooms:\n{}doors:\n{}player: {{policy: average, room: r0, pos: [100, 100]}}\n"
      "npcs: {{guard: {{room: r{}, pos: [100, 120], hostile: true, count: 1, spread: 20}}}}\n",
      rooms, doors, columns * rows - 1);
}

// Across one hall, whose furniture is scattered between the two.
std::string chase_through_furniture(int pieces) {
  std::string yaml = "rooms: {hall: {size: [2000, 2000]}}\nobjects:\n";
  const Dice dice = dice_for(1, 1);
  for (int piece = 0; piece < pieces; ++piece) {
    const auto place = [&](std::uint64_t axis) { return dice.roll({piece}, Purpose::spread, axis).between(200, 1800); };
    yaml += fmt::format("  f{}: {{kind: furniture, pos: [{}, {}], box: [20, 20]}}\n", piece, place(0), place(1));
  }
  return yaml +
         "player: {pos: [100, 900], policy: average}\n"
         "npcs: {guard: {pos: [1900, 1100], hostile: true, count: 1, spread: 20, aggro: 3000}}\n";
}

std::string volley(int projectiles) {
  return fmt::format(
      "rules:\n  projectiles: {{dart: {{speed: 200, lasts: 2s, damage: 1, pierce: 5}}}}\n"
      "  abilities: {{volley: {{area: self, effects: [{{shoot: dart, count: {}, spread: 360}}]}}}}\n"
      "  kits: {{player: {{abilities: [volley], modes: []}}}}\n  interaction: {{auto_mode: none}}\n"
      "duration: 2s\nnpcs: {{dummy: {{pos: [200, 0], passive: true, hp: 100000, count: 200, spread: 150}}}}\n"
      "script: [use: volley]\n",
      projectiles);
}

// They start 100 px apart.
std::string two_armies(int each, int columns) {
  return fmt::format(
      "duration: 5s\nset: {{behaviour.aggro: 9000}}\nplayer: {{hp: 100000}}\nnpcs:\n"
      "  ally: {{team: player, pos: [-{1}, 0], count: {0}}}\n  foe: {{hostile: true, pos: [{1}, 0], count: {0}}}\n",
      each, columns * 20 + 50);
}

// One iteration is one fight.
void play(benchmark::State& state, const std::string& yaml, std::int64_t fights) {
  const Scenario scenario = bench_scenario(yaml);
  while (state.KeepRunningBatch(fights)) benchmark::DoNotOptimize(play_batch({&scenario, 1}, {0, fights}, {}));
}
BENCHMARK_CAPTURE(play, few, hunt_through_rooms(5, 1), 200)->Name("rooms/5")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, many, hunt_through_rooms(10, 5), 200)->Name("rooms/50")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, few, hunt_through_rooms(5, 4), 100)->Name("rooms/20")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, many, hunt_through_rooms(20, 10), 100)->Name("rooms/200")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, few, chase_through_furniture(30), 100)->Name("furniture/30")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, many, chase_through_furniture(300), 100)->Name("furniture/300")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, few, volley(1000), 1)->Name("projectiles/1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, many, volley(10'000), 1)->Name("projectiles/10000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, few, two_armies(100, 10), 1)->Name("armies/100")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(play, many, two_armies(1000, 32), 1)->Name("armies/1000")->Unit(benchmark::kMillisecond);

void chase_in_a_crowd(benchmark::State& state, const char* count) {
  const Scenario scenario = bench_fight("chasers", {std::string{"npcs.guard.count="} + count});
  while (state.KeepRunning()) benchmark::DoNotOptimize(play_batch({&scenario, 1}, {0, 1}, {}));
}
BENCHMARK_CAPTURE(chase_in_a_crowd, few, "1000")->Name("crowd/1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(chase_in_a_crowd, many, "10000")->Name("crowd/10000")->Unit(benchmark::kMillisecond);

// One entry for each of as many NPCs.
void load_set_entries(benchmark::State& state, int count) {
  std::string npcs = "npcs:\n";
  std::string set = "set:\n";
  for (int npc = 0; npc < count; ++npc) {
    npcs += fmt::format("  npc{}x: {{pos: [{}, {}]}}\n", npc, 50 + npc % 100 * 20, npc / 100 * 20);
    set += fmt::format("  npcs.npc{}x.hp: 50\n", npc);
  }
  while (state.KeepRunning()) benchmark::DoNotOptimize(bench_scenario(npcs + set));
}
BENCHMARK_CAPTURE(load_set_entries, few, 1000)->Name("set/1000")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(load_set_entries, many, 10'000)->Name("set/10000")->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace spar
