#include "core/base/hash.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Clock, JumpingEqualsVisitingEveryMillisecond) {
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Events jumped_events;
    Fight jumping{scenario.stage, opening_state(scenario.stage), &jumped_events};
    Events visited_events;
    Fight visiting{scenario.stage, opening_state(scenario.stage), &visited_events};
    for (Millis time; time <= scenario.ends; time += 1_ms) {
      // Resuming forgets the agenda, so every phase runs for every actor.
      visiting.resume(visiting.state);
      play_until(visiting, scenario.script, time);
      if (time.raw % 500 != 0) continue;
      play_until(jumping, scenario.script, time);
      ASSERT_TRUE(jumping.state == visiting.state && jumped_events == visited_events) << "by " << time.raw << " ms in\n"
                                                                                      << random_scenario(seed);
    }
  }
}

TEST(State, ACopyTakenAtAnyTimeHasTheSameFuture) {
  for (std::uint64_t seed = 0; seed < 500; ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Events events;
    Fight original{scenario.stage, opening_state(scenario.stage), &events};
    play_until(original, scenario.script, {Chooser{seed}.between(0, 5000)});
    events.clear();
    Events copied_events;
    Fight copy{scenario.stage, original.state, &copied_events};

    play_until(original, scenario.script, scenario.ends);
    play_until(copy, scenario.script, scenario.ends);
    ASSERT_TRUE(copy.state == original.state && copied_events == events) << random_scenario(seed);
    ASSERT_EQ(hash_of(copy.state), hash_of(original.state));
  }
}

TEST(State, KeepingEventsChangesNothing) {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Fight silent{scenario.stage, opening_state(scenario.stage)};
    play_run(silent, scenario);
    ASSERT_TRUE(silent.state == run_scenario(scenario).state) << random_scenario(seed);
  }
}

TEST(State, TheHashSeesEveryKindOfField) {
  const State start = opening_state(scenario_from("npcs: {a: {}}").stage);
  std::vector<State> changed(5, start);
  changed[0].actors[{1}].pos.x.raw = 1;
  changed[1].actors[{1}].pos.y.raw = 1;
  changed[2].actors[kPlayer].mind.idle.back() = 1_ms;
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
