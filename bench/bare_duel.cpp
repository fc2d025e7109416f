// The speed baseline: fights/duel.yaml as a hard-coded 10 ms loop, with no rule data, events or statistics.
#include <benchmark/benchmark.h>

#include <cmath>
#include <cstdint>

namespace bare {
namespace {

constexpr std::int64_t kPixel = 1 << 16;
constexpr int kStep = 10;

int reaction(std::uint64_t fight, std::uint64_t draw) {
  std::uint64_t x = (fight << 16 | draw) * 0x9e3779b97f4a7c15U;
  x = (x ^ x >> 31) * 0xbf58476d1ce4e5b9U;
  return 150 + static_cast<int>((x >> 32) * 151 >> 32);
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): being one loop is its point.
int play_duel(std::uint64_t fight) {
  std::int64_t dx = 300 * kPixel;
  std::int64_t dy = 60 * kPixel;
  std::uint64_t draws = 0;
  int player_hp = 100;
  int guard_hp = 100;
  int next_jab = reaction(fight, draws++);
  int next_attack = 0;
  int jab_lands = -1;
  int attack_lands = -1;
  for (int now = 0;; now += kStep) {
    const auto distance = static_cast<std::int64_t>(std::sqrt(static_cast<double>(dx * dx + dy * dy)));
    const bool player_in_range = distance <= 50 * kPixel;
    const bool guard_in_range = distance <= 32 * kPixel;
    const int closing_speed = (player_in_range ? 0 : 150) + (guard_in_range || attack_lands >= 0 ? 0 : 120);
    if (closing_speed > 0) {
      const std::int64_t stride = closing_speed * kPixel * kStep / 1000;
      dx -= dx * stride / distance;
      dy -= dy * stride / distance;
    }
    if (jab_lands >= 0 && now >= jab_lands) {
      guard_hp -= player_in_range ? 10 : 0;
      jab_lands = -1;
    }
    if (attack_lands >= 0 && now >= attack_lands) {
      player_hp -= distance <= 48 * kPixel ? 10 : 0;
      attack_lands = -1;
    }
    if (player_hp <= 0 || guard_hp <= 0) return now;
    if (player_in_range && now >= next_jab) {
      jab_lands = now + 300;
      next_jab = now + 500 + reaction(fight, draws++);
    }
    if (guard_in_range && now >= next_attack) {
      attack_lands = now + 1250;
      next_attack = now + 2000;
    }
  }
}

void play_duels(benchmark::State& state) {
  constexpr std::int64_t kFights = 20'000;
  for (std::uint64_t fight = 0; state.KeepRunningBatch(kFights);) {
    for (std::int64_t count = 0; count < kFights; ++count) benchmark::DoNotOptimize(play_duel(fight++));
  }
}
BENCHMARK(play_duels)->Name("fight/bare-duel");

}  // namespace
}  // namespace bare
