// `repeat`, `wait_until` and `expect_event`.
#include <set>

#include "load/step_text.hpp"
#include "play/waits.hpp"
#include "support/scenes.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::string_view kJabber = "player: {mode: jab, facing: right}\nnpcs: {guard: {pos: [24, 0]}}\n";

std::vector<int> times_of(const std::string& steps) {
  std::vector<int> times;
  for (const Step& step : scenario_from(std::string{kJabber} + "script: " + steps).script) times.push_back(step.at.raw);
  return times;
}

std::string failures_of(const std::string& steps) {
  const Scenario scenario = scenario_from(std::string{kJabber} + "script: " + steps);
  return report_failures(scenario.stage, run_scenario(scenario), "a");
}

std::string errors_of(const std::string& steps) { return load_errors(std::string{kJabber} + "script: " + steps); }

TEST(Repeat, CountsAtFromEachStartAndAfterFromItsLastStep) {
  EXPECT_THAT(
      times_of("[{at: 100, repeat: 2, every: 500, steps: [{use: jab}, {at: 300, press: Q}]}, {after: 1, press: Q}]"),
      ElementsAre(100, 400, 600, 900, 901));
  EXPECT_THAT(times_of("[{repeat: 2, steps: [{after: 100, repeat: 2, every: 10, steps: [{press: Q}]}]}]"),
              ElementsAre(100, 110, 210, 220));
}

TEST(Repeat, NumbersItsSnapshots) {
  const Scenario scenario = scenario_from("script: [{repeat: 2, steps: [{snapshot: hit}]}, {snapshot: hit}]");
  EXPECT_THAT(spell_script(scenario),
              ElementsAre("{at: 0ms, snapshot: hit-1}", "{at: 0ms, snapshot: hit-2}", "{at: 0ms, snapshot: hit}"));
}

TEST(Steps, EachMistakeIsNamedOnceAtItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"[{repeat: 100001, steps: [{press: Q}]}]", "3:19: error: `repeat`"},
      {"[{repeat: 1000, steps: [{repeat: 1000, steps: [{press: Q}]}]}]",
       "3:42: error: `repeat` makes the script go over the limit of 100,000"},
      {"[{repeat: 26, every: 1h, steps: [{press: Q}]}]", "3:19: error: `repeat` goes over the limit of 24"},
      {"[{repeat: 25, steps: [{wait_until: self.ko, within: 1h}]}]", "this wait could go over the limit of 24"},
      {"[{repeat: 9, every: 10, steps: [{after: 20, press: Q}]}]", "make `every` as long as the steps take"},
      {"[{repeat: 9, steps: [{press: Nope}]}]", "Nope"},
      {"[{repeat: 9}]", "needs a list of `steps`"},
      {"[{press: Q, every: 9}]", "only for `repeat`"},
      {"[{press: Q, within: 9}]", "only for `wait_until`"},
      {"[{wait_until: self.hq > 0}]", "self.hp"},
      {"[{at: 1s, wait_until: self.ko}, {at: 500, press: Q}]", "time goes back"},
      {"[{expect_event: {kind: hit, target: gaurd, count: 0}}]", "did you mean `guard`"},
      {"[{expect_event: {ability: jap, count: 0}}]", "did you mean `jab`"},
      {"[{expect_event: {kind: hti}}]", "hit"},
      {"[{expect_event: {}}]", "expected the keys of an event"},
      {"[{snapshot: {name: a, only: [haerts]}}]", "did you mean `hearts`"},
      {"[{snapshot: a}]\ngolden: none", "nothing would check the snapshot"}};
  for (const auto& [steps, error] : cases) {
    const std::string errors = errors_of(steps);
    EXPECT_THAT(errors, HasSubstr(error)) << steps;
    EXPECT_THAT(errors, StartsWith("test.yaml:")) << steps;
    EXPECT_EQ(errors.find("error:"), errors.rfind("error:")) << errors;
  }
}

TEST(WaitUntil, EndsWhenAnExpectWouldFirstHoldAndAfterCountsFromThere) {
  // The jab lands at 300 ms. The guard decides then, which a step sees 1 ms later, and hits at 1550 ms.
  EXPECT_THAT(
      times_of("[{use: jab}, {wait_until: target.hp < 100}, {wait_until: target.attacking}, {after: 9, press: Q}, "
               "{wait_until: {player.hp: 90}}, {wait_until: time >= 1777}, {wait_until: self.hp == 90}, {at: 2s, "
               "press: Q}]"),
      ElementsAre(0, 300, 301, 310, 1550, 1777, 1777, 2000));
}

TEST(WaitUntil, FailsWhenWithinRunsOutButNotAtItsLastInstant) {
  EXPECT_EQ(failures_of("[{use: jab}, {wait_until: target.hp < 100, within: 300}]"), "");
  EXPECT_THAT(failures_of("[{use: jab}, {wait_until: target.hp < 100, within: 299}]"),
              StartsWith("a:3: at 299ms, target.hp < 100 is `false`, expected `true within 299ms`"));
  EXPECT_THAT(failures_of("[{wait_until: {npcs.guard.hp: 90}}]"),
              StartsWith("a:3: at 10000ms, npcs.guard.hp is `100`, expected `90 within 10000ms`"));
  EXPECT_FALSE(holds("script: [{wait_until: target.hp < 50, within: 1s}]"));
}

TEST(WaitUntil, NoStepAfterItIsSkippedOrMovedInSilence) {
  EXPECT_THAT(failures_of("[{wait_until: time >= 500}, {at: 400, press: Q}]"),
              StartsWith("a:3: at 500ms, the step's time is `500ms`, expected `400ms`"));
  EXPECT_THAT(failures_of("[{wait_until: time >= 500}, {after: 400, expect: {player.hp: 1}}]\nduration: 600"),
              StartsWith("a:3: at 900ms, player.hp"));
}

TEST(WaitUntil, EachFightOfABatchHasItsOwnTimes) {
  const Scenario scenario = scenario_from(
      "player: {policy: novice}\nnpcs: {a: {pos: [24, 0], passive: true}}\nscript: [{wait_until: target.hp < 100}]");
  std::set<int> times;
  for (std::uint64_t fight = 0; fight < 8; ++fight) {
    Scenario own = scenario;
    own.fight = fight;
    own.script = timed_script(scenario, fight).script;
    const spar::Run run = run_scenario(own);
    EXPECT_EQ(std::ranges::find(run.events, EventKind::hit, &Event::kind)->time, own.script.front().at);
    times.insert(own.script.front().at.raw);
  }
  EXPECT_GT(times.size(), 4U);
}

// Finding a wait's end visits instants that a plain run passes over, and must change nothing by it.
TEST(WaitUntil, EndsAtTheFirstMillisecondAtWhichItsConditionHolds) {
  for (std::uint64_t seed = 0; seed < seeds(12); ++seed) {
    Scenario scenario = scenario_from(random_scenario(seed));
    const Step wait =
        scenario_from("script: [{wait_until: self.hp < 90 or self.uses > 2 or distance < 20, within: 3s}]")
            .script.front();
    scenario.script = {wait};
    std::vector<Step> probes;
    for (Millis time; time <= 3000_ms; time += 1_ms) probes.push_back({.at = time});
    Millis first = 3000_ms;
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage));
    play_until(fight, probes, 3000_ms, [&](const Step& probe, const State& /*state*/) {
      if (is_met(fight, wait)) first = std::min(first, probe.at);
    });
    EXPECT_EQ(timed_script(scenario, 0).script.front().at, first) << seed;
  }
}

TEST(ExpectEvent, CountsSinceTheLastSuchStep) {
  EXPECT_EQ(failures_of(R"(
  - {repeat: 2, every: 500, steps: [{use: jab}]}
  - at: 800
    expect_event:
      - {kind: hit, actor: player, target: guard, ability: JAB, amount: 10, critical: false, count: 2}
      - {hp: "< 85", time: 800ms, count: 1}
      - {kind: miss, count: 0}
  - {expect_event: {kind: hit, count: 0}}
  - {use: jab}
  - {expect_event: {kind: refused, reason: cooldown, amount: 200ms}})"),
            "");
  EXPECT_THAT(failures_of("[{use: jab}, {at: 300, expect_event: {kind: hit, amount: 11}}]"),
              StartsWith("a:3: at 300ms, the count of {kind: hit, amount: 11} is `0`, expected `>= 1`"));
  EXPECT_THAT(failures_of("[{use: jab}, {expect_event: {actor: player, count: 0}}]"),
              HasSubstr("is `1`, expected `0`"));
}

TEST(Steps, AreSpeltSoThatTheyLoadAgain) {
  const Scenario first = scenario_from(std::string{kJabber} + R"(script:
  - {use: jab}
  - {wait_until: "min(target.hp, 200) < 100", within: 1s}
  - {after: 5, wait_until: {player.hp: "< 100"}}
  - {expect_event: [{kind: hit, pos: [1..2, 3], count: 0}, {count: "> 1"}]}
  - {snapshot: {name: a, only: [hud.hearts, events]}})");
  const Scenario second = scenario_from(std::string{kJabber} + "script: [" + joined(spell_script(first), ", ") + "]");
  EXPECT_EQ(spell_script(second), spell_script(first));
  EXPECT_EQ(second.ends, 1550_ms);
  EXPECT_THAT(run_scenario(second).failures, IsEmpty());
}

}  // namespace
}  // namespace spar
