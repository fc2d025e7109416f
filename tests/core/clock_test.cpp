#include "core/base/hash.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(State, ACopyTakenAtAnyTimeHasTheSameFuture) {
  for (std::uint64_t seed = 0; seed < seeds(500); ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Events events;
    Fight original = start_fight(scenario.stage, opening_state(scenario.stage), &events);
    play_until(original, scenario.script, {Chooser{seed}.between(0, 5000)});
    events.clear();
    Events copied_events;
    Fight copy = start_fight(scenario.stage, original.state, &copied_events);

    play_until(original, scenario.script, scenario.ends);
    play_until(copy, scenario.script, scenario.ends);
    ASSERT_TRUE(copy.state == original.state && copied_events == events) << random_scenario(seed);
    ASSERT_EQ(hash_of(copy.state), hash_of(original.state));
  }
}

TEST(State, KeepingEventsChangesNothing) {
  for (std::uint64_t seed = 0; seed < seeds(200); ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Fight silent = start_fight(scenario.stage, opening_state(scenario.stage));
    play_run(silent, scenario);
    ASSERT_TRUE(silent.state == run_scenario(scenario).state) << random_scenario(seed);
  }
}

TEST(State, TheHashSeesEveryKindOfField) {
  const State start = opening_state(scenario_from("npcs: {a: {}}").stage);
  std::vector<State> changed(5, start);
  changed[0].actors[{1}].pos.x.raw = 1;
  changed[1].actors[{1}].pos.y.raw = 1;
  changed[2].actors[kPlayer].policy.idle.back() = 1_ms;
  changed[3].ui.held.push_back(Key::escape);
  changed[4].actors[{1}].hostile = true;
  std::set<std::uint64_t> hashes{hash_of(start)};
  for (const State& state : changed) EXPECT_TRUE(hashes.insert(hash_of(state)).second);
}

TEST(Clock, ADayOfWaitingEndsOnTime) {
  EXPECT_TRUE(
      holds("player: {mode: cross}\nscript: [{use: punch}, {at: 24h, use: punch}, {expect: {time: 86400000, "
            "player.uses: 2}}]"));
}

}  // namespace
}  // namespace spar
