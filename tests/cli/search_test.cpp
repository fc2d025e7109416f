#include "load/library.hpp"
#include "run/json.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Search : public Project {
 protected:
  Search() { must("cp $SOURCE/scenarios/exploits/dummy.yaml $SOURCE/tests/fixtures/playground.yaml ."); }

  [[nodiscard]] Json quickest(const std::string& words) const {
    return Json::parse(must("spar explore --minimize time_to_kill --json " + words));
  }
};

// A round of the three modes takes 750 ms, and each jab lands as a cross.
TEST_F(Search, ItFindsTheShippedGamesExploitAndWritesAScenarioThatChecksIt) {
  const Json found = quickest("dummy.yaml --rules break-escape-shipped -o exploit.yaml");
  EXPECT_EQ(found["best"]["value"], 1 + 3 * 750);
  EXPECT_EQ(found["policy"]["value"], 4750);
  const Json state = Json::parse(must("spar run exploit.yaml --json"))["state"];
  EXPECT_EQ(state["time"], 2251);
  EXPECT_EQ(state["outcome"], "win");
  EXPECT_EQ(sh("spar run exploit.yaml --set switching.damage_from=thrown").exit, 1);
}

TEST_F(Search, InTheDesignItFindsOnlyTheOpeningCross) {
  const Json found = quickest("dummy.yaml");
  EXPECT_EQ(found["best"]["value"], 4400);
  EXPECT_EQ(found["policy"]["value"], 4800);
}

TEST_F(Search, ItFindsAWindowPlantedInAnotherKit) {
  write("planted.yaml", R"(
rules:
  extends: swordsman
  abilities: {whet: {key: F, cooldown: 30s, area: self, effects: [{buff: honing, at: press}]}}
  buffs:
    honing: {duration: 1700ms, on_end: [{buff: edge}]}
    edge: {duration: 30ms, modifies: {damage: +5000%}}
  kits: {player: {abilities: [cleave, leap_slam, surge, blade_dance, whet]}}
npcs: {dummy: {pos: [24, 0], hp: 1000, passive: true}}
)");
  const Json found = quickest("planted.yaml --budget 30");
  EXPECT_EQ(found["best"]["value"], 1700);
  EXPECT_GT(found["policy"]["value"], 10'000);
}

TEST_F(Search, ItKitesAFoeThatWinsAnyStandingFight) {
  write("kite.yaml", R"(
set: {abilities.jab: {area: single, range: 200}, abilities.npc_punch: {telegraph: 0, windup: 100ms, damage: 100}}
player: {mode: jab}
npcs: {ogre: {pos: [100, 0], hostile: true}}
)");
  EXPECT_EQ(quickest("kite.yaml --budget 10")["best"]["outcome"], "win");
}

TEST_F(Search, ABandThatNamesNoMetricIsAnError) {
  for (const char* const yaml : {"bands:", "bands: {explore: {budget: 1}}"})
    EXPECT_THAT(load_errors(yaml), HasSubstr("this checks nothing"));
}

TEST_F(Search, ALeastGapIsKeptAndThreadsChangeNothing) {
  const std::string words = "dummy.yaml --rules break-escape-shipped --min-gap 180ms --budget 4 -o gap.yaml";
  EXPECT_EQ(quickest(words + " -j 1"), quickest(words + " -j 3"));
  Millis earliest;
  for (const Step& step : scenario_from(read("gap.yaml")).script) {
    if (step.is_check()) continue;
    EXPECT_GE(step.at, earliest);
    earliest = step.at + 180_ms;
  }
  EXPECT_GT(earliest, 2251_ms);
}

TEST_F(Search, ABandFailsOnceSomethingBeatsIt) {
  must("mkdir scenarios; mv dummy.yaml scenarios; spar test --update");
  const Output output = sh("spar test --set switching.damage_from=mode_at_impact");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("a search finds 1800ms for time_to_kill, expected `>= 4400ms`"));
}

// Only a punch that lands in interact mode deals 20.
TEST_F(Search, FuzzShrinksAPlantedViolationToAScenarioThatFails) {
  const std::string fuzz =
      "spar fuzz dummy.yaml --set player.policy=none --invariant 'self.uses != 1 or target.hp != 80' --json ";
  const Output output = sh(fuzz + "--rules break-escape-shipped -o broken.yaml -j 1");
  EXPECT_EQ(output.exit, 1);
  EXPECT_EQ(output.out, sh(fuzz + "--rules break-escape-shipped -j 3").out);
  EXPECT_LE(Json::parse(output.out)["violation"]["script"].size(), 4U);
  EXPECT_THAT(sh("spar run broken.yaml").err, HasSubstr("target.hp != 80 is `false`"));
  must(fuzz + "-n 100");
}

TEST_F(Search, AnInvariantThatOnlyTimeBreaksIsCaughtAtItsMillisecond) {
  write("idle.yaml", "duration: 2s\ninvariants: {early: time != 1234}");
  EXPECT_THAT(sh("spar run idle.yaml").err, HasSubstr("idle.yaml:2: at 1234ms"));
  EXPECT_THAT(sh("spar fuzz idle.yaml").out, HasSubstr("At 1234ms"));
}

TEST_F(Search, EveryBuiltInRuleSetSurvivesRandomPlay) {
  for (const std::string& name : built_in_rule_names())
    EXPECT_THAT(must("spar fuzz playground.yaml -n 24 --rules " + name), HasSubstr("No invariant broke in 24 runs"));
}

}  // namespace
}  // namespace spar
