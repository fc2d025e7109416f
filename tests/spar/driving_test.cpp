// Steps, keys and the pointer, through the C interface.
#include "core/base/hash.hpp"
#include "fuzz/calls.hpp"
#include "load/step_text.hpp"
#include "run/json.hpp"
#include "run/narration.hpp"
#include "spar/driven.hpp"
#include "support/project.hpp"
#include "support/random_kits.hpp"

namespace spar {
namespace {

TEST(Driving, AStepActsAtTheVeryMillisecond) {
  const Driven sim{kJabAtADummy};
  EXPECT_EQ(spar_play_until(sim, 200), 0);
  sim.take("click: dummy");
  EXPECT_EQ(sim.value("player.uses"), "1");
  spar_play_until(sim, 499);
  EXPECT_EQ(sim.value("npcs.dummy.hp"), "100");
  spar_play_until(sim, 500);
  sim.take("expect: {npcs.dummy.hp: 90}");
  EXPECT_EQ(sim.refusal("expect: {npcs.dummy.hp: < 90}"),
            "spar: error: at 500ms, npcs.dummy.hp is `90`, expected `< 90`");
  EXPECT_THAT(sim.refusal("expect_event: {kind: hit, count: 2}"), HasSubstr("is `1`, expected `2`"));
  sim.take("expect_event: {kind: hit, count: 1}");
  sim.take("expect_event: {kind: hit, count: 0}");
}

TEST(Driving, StepsThatTakeTimePlayOn) {
  const Driven sim{kJabAtADummy};
  sim.take("{after: 100ms, repeat: 3, every: 500ms, steps: [{click: dummy}]}");
  EXPECT_EQ(spar_time(sim), 1100);
  sim.take("- wait_until: target.hp <= 70\n- {after: 7ms, face: up}");
  EXPECT_EQ(spar_time(sim), 1407);
  EXPECT_THAT(sim.refusal("{wait_until: {npcs.dummy.hp: 0}, within: 93ms}"), HasSubstr("at 1500ms, npcs.dummy.hp is"));
  EXPECT_THAT(sim.refusal("{at: 1s, face: up}"), HasSubstr("time goes back"));
}

TEST(Driving, ARunEndsAtItsDurationOrElseWhenItIsDecided) {
  const Driven open{kJabAtADummy};
  open.take("[{damage: {who: dummy, amount: 90}}, {click: dummy}]");
  EXPECT_EQ(spar_play_until(open, INT64_MAX), 1);
  EXPECT_EQ(spar_time(open), 300);
  open.take("expect: {outcome: win}");
  EXPECT_THAT(open.refusal("face: up"), HasSubstr("the run is over at 300ms"));

  const Driven timed{kJabAtADummy, R"({"set": {"duration": "2s"}})"};
  timed.take("damage: {who: dummy, amount: 100}");
  EXPECT_EQ(spar_play_until(timed, 1999), 0);
  EXPECT_EQ(spar_play_until(timed, 5000), 1);
  EXPECT_EQ(spar_time(timed), 2000);

  const Driven scripted{std::string{kJabAtADummy} + "script: [{at: 700ms, face: up}]"};
  const Driven driven{spar_copy(scripted)};
  driven.take("face: left");
  EXPECT_EQ(spar_play_until(scripted, 5000), 1);
  EXPECT_EQ(spar_time(scripted), 700);
  EXPECT_EQ(spar_play_until(driven, 5000), 0);
  EXPECT_EQ(driven.value("player.facing"), "up");
}

TEST(Driving, OnlyChangesOfAKeyOrOfWhatIsHoveredAreSaved) {
  const Driven sim{kJabAtADummy};
  for (int frame = 0; frame < 50; ++frame) {
    EXPECT_EQ(spar_key(sim, "a", frame < 25 ? 1 : 0), 0);
    EXPECT_EQ(spar_pointer(sim, SPAR_HOVER, SPAR_ON_SCREEN, frame, 5), 0);
    spar_play_until(sim, 20 * (std::int64_t{frame} + 1));
  }
  EXPECT_EQ(sim.value("player.pos"), "[-75, 0]");  // Half a second at 150 px/s.
  EXPECT_THAT(sim.saved(),
              HasSubstr("script:\n  - {at: 0ms, hold: A}\n  - {at: 500ms, release: A}\n  - {at: 1000ms, "));
}

TEST(Driving, ThePointerTakesAnActorTheWorldOrTheScreen) {
  const Driven sim{kJabAtADummy};
  EXPECT_EQ(spar_pointer(sim, SPAR_CLICK, 1, 0, 0), 0);
  EXPECT_EQ(spar_pointer(sim, SPAR_MOVE_TO, SPAR_IN_WORLD, -30.5, 8), 0);
  EXPECT_EQ(spar_pointer(sim, SPAR_RIGHT_CLICK, SPAR_ON_SCREEN, 3.9, 4), 0);
  EXPECT_THAT(sim.saved(), HasSubstr("click: dummy}\n  - {at: 0ms, move_to: [-30.5, 8]}\n"
                                     "  - {at: 0ms, right_click: {screen: [3, 4]}}"));
}

TEST(Driving, AStepThatIsRefusedLeavesNothingBehind) {
  const Driven sim{kJabAtADummy};
  const std::string before = sim.hash();
  EXPECT_THAT(sim.refusal("[{give: gem}, {click: dumy}]"),
              HasSubstr("step:1:23: error: `click`: unknown NPC or object `dumy`"));
  EXPECT_EQ(sim.hash(), before);
  sim.take("give: coin");
  sim.take("snapshot: one");
  EXPECT_THAT(sim.refusal("snapshot: One"), HasSubstr("already used"));
  EXPECT_EQ(Driven{sim.saved()}.hash(), sim.hash());
}

TEST(Driving, ItIsNotSavedIfItWouldPlayDifferently) {
  const Driven sim{R"(
npcs: {a: {pos: [24, 0], hostile: true}, b: {pos: [90, 0], hostile: true, hidden: true}}
script: [{at: 1s, reveal: b}]
)"};
  sim.take("damage: {who: a, amount: 100}");
  EXPECT_EQ(sim.value("outcome"), "undecided");
  EXPECT_THAT(sim.saved(), HasSubstr("a `reveal` that is still to come"));
  spar_play_until(sim, 1000);
  EXPECT_THAT(sim.saved(), HasSubstr("{at: 1000ms, reveal: b}"));
}

// It goes on with a copy after each step.
void expect_the_same_when_driven(const std::string& yaml) {
  const Scenario scenario = scenario_from(yaml);
  const Run run = run_scenario(scenario);
  Driven sim{yaml, R"({"set": {"script": []}})"};
  for (const Step& step : scenario.script) {
    sim.take(spell_step(scenario.stage, step));
    sim = Driven{spar_copy(sim)};
  }
  ASSERT_EQ(spar_play_until(sim, INT64_MAX), 1);
  ASSERT_EQ(sim.hash(), hash_text(hash_of(run.state))) << yaml;
  const std::vector<spar_event> events = rows_of(spar_events(sim));
  ASSERT_EQ(events.size(), run.events.size());
  for (std::size_t index = 0; index < events.size(); ++index)
    ASSERT_EQ(events[index].text, narrate(scenario.stage, run.state, run.events[index]));
  EXPECT_EQ(hash_of(run_scenario(scenario_from(sim.saved())).state), hash_of(run.state));
}

TEST(Driving, StepsDoWhatTheyDoInAScript) {
  for (std::uint64_t seed = 0; seed < seeds(20); ++seed) {
    const std::string yaml = random_scenario(seed);
    // Only a script knows that a foe is still to come.
    if (yaml.find("reveal:") == std::string::npos) expect_the_same_when_driven(yaml);
  }
  for (std::uint64_t seed = 0; seed < seeds(5); ++seed) expect_the_same_when_driven(random_battle(seed));
}

TEST(Driving, RandomCallsAreRefusedWithAReasonOrElseCanBePlayedAgain) {
  CallCounts total;
  // With fewer seeds, the shares below would be chance.
  for (std::uint64_t seed = 0; seed < std::max<std::uint64_t>(seeds(30), 30); ++seed) {
    SCOPED_TRACE(random_calls(seed));
    const auto [accepted, refused] = make_calls(random_calls(seed));
    total = {total.accepted + accepted, total.refused + refused};
  }
  EXPECT_GT(total.accepted, total.refused);
  EXPECT_GT(total.refused, total.accepted / 20);
}

using DrivenRun = Project;

TEST_F(DrivenRun, IsSavedWithItsRulesAndPassesItsChecksAnywhere) {
  write("game/rules.yaml", "extends: break-escape\nset: {abilities.jab.damage: 7}");
  const std::string options = dump({{"file", (folder / "game/duel.yaml").string()}, {"seed", 4}, {"case", "weak"}});
  const Driven sim{R"(
rules: rules.yaml
cases: {weak: {set: {npcs.guard.hp: 50}}}
player: {mode: jab}
npcs: {guard: {pos: [24, 0], hostile: true}}
script: [{at: 100ms, expect: {player.hp: 1}}, {at: 9s, face: up}]
)",
                   options.c_str()};
  sim.take("[{at: 30ms, click: guard}, {at: 450ms, expect: {npcs.guard.hp: 43}}]");
  write("elsewhere/saved.yaml", sim.saved());
  must("rm -r game");
  const Json run = Json::parse(must("spar run elsewhere/saved.yaml --json"));
  EXPECT_EQ(run["hash"].get<std::string>(), sim.hash());
  EXPECT_EQ(run["state"]["time"], 450);
}

TEST_F(DrivenRun, LeftAloneEndsAsTheCommandDoes) {
  const fs::path file = source_path("scenarios/balance/three-guards.yaml");
  const Driven sim{read_file(file, kMebibyte), R"({"fight": 7, "seed": 3, "set": ["abilities.jab.windup=250"]})"};
  for (std::int64_t time = 0; spar_play_until(sim, time) == 0;) time += 17;
  const Json run =
      Json::parse(must("spar run " + file.string() + " --fight 7 --seed 3 --set abilities.jab.windup=250 --json"));
  EXPECT_EQ(sim.hash(), run["hash"].get<std::string>());
}

}  // namespace
}  // namespace spar
