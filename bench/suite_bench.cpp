// The clock, the loader and the harness, on a suite of 1,000 scenarios of forty lines.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include "golden/harness.hpp"
#include "play/playback.hpp"
#include "support.hpp"

namespace spar {
namespace {

constexpr int kSuiteSize = 1000;

// Each has a `set` of its own, which is the loader's slow path.
std::string forty_line_scenario(int number) {
  std::string yaml = fmt::format(
      "title: Scenario {0}\ntags: [bench]\nset: {{abilities.cross.cooldown: {1}ms}}\nplayer: {{mode: jab, items: "
      "[notepad]}}\nnpcs:\n"
      "  guard: {{pos: [{2}, 0], hp: 500}}\n  clerk: {{pos: [-90, 0]}}\nscript:\n",
      number, 1000 + number, 24 + number % 20);
  for (int jab = 1; jab <= 15; ++jab) {
    yaml += fmt::format(
        "  - {{at: {}ms, click: guard}}\n  - {{after: 300ms, expect: {{npcs.guard.hp: {}, hud.mode.label: JAB}}}}\n",
        jab * 500, 500 - jab * 10);
  }
  return yaml + "  - snapshot: last-jab\n  - {after: 1s, press: Q}\n";
}

const Suite& bench_suite() {
  static const Suite suite = [] {
    const fs::path folder = scratch_folder() / "scenarios";
    for (int number = 0; number < kSuiteSize; ++number)
      write_file(folder / fmt::format("{}/{}.yaml", number / 50, number), forty_line_scenario(number));
    Suite found = discover_suite({folder}, std::nullopt);
    RuleLibrary library;
    for (CaseResult& result : check_suite(found, {}, library)) accept(result);
    return found;
  }();
  return suite;
}

void advance_a_scripted_scenario(benchmark::State& state) {
  RuleLibrary library;
  const Scenario scenario = build_scenario(parse_document("bench.yaml", forty_line_scenario(0)), {}, library);
  const State opening = opening_state(scenario.stage);
  Fight fight = start_fight(scenario.stage, opening);
  while (state.KeepRunning()) {
    fight.resume(opening);
    play_run(fight, scenario);
  }
}
BENCHMARK(advance_a_scripted_scenario)->Name("advance")->Unit(benchmark::kMicrosecond);

void parse_suite_with_yaml_cpp(benchmark::State& state) {
  const Suite& suite = bench_suite();
  while (state.KeepRunning()) {
    for (const Case& each : suite.cases) benchmark::DoNotOptimize(YAML::LoadFile(each.scenario));
  }
}
BENCHMARK(parse_suite_with_yaml_cpp)->Name("suite/yaml-cpp")->Unit(benchmark::kMillisecond);

void load_suite(benchmark::State& state) {
  const Suite& suite = bench_suite();
  while (state.KeepRunning()) {
    RuleLibrary library;
    for (const Case& each : suite.cases)
      benchmark::DoNotOptimize(build_scenario(read_document(each.scenario), {}, library));
  }
}
BENCHMARK(load_suite)->Name("suite/loader")->Unit(benchmark::kMillisecond);

void test_suite(benchmark::State& state) {
  bench_suite();
  time_program(state, {kSpar, "test", "--jobs", "1", scratch_folder() / "scenarios"});
}
BENCHMARK(test_suite)->Name("suite/spar-test")->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace spar
