#include "load/expression_parser.hpp"
#include "run/run.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

std::vector<int> press_times(std::string_view policy, const std::vector<std::string>& sets = {}) {
  const Scenario scenario = scenario_from(
      "duration: 3s\nnpcs: {dummy: {pos: [24, 0], passive: true, hp: 500}}\nplayer: {policy: " + std::string{policy} +
          "}",
      sets);
  std::vector<int> times;
  for (const Event& event : run_scenario(scenario).events) {
    if (event.kind == EventKind::use && event.actor == kPlayer) times.push_back(event.time.raw);
  }
  return times;
}

TEST(Policy, AReactionFollowsEachCooldown) {
  EXPECT_THAT(press_times("{reaction: 200ms, priorities: [{use: jab}]}"), ElementsAre(200, 900, 1600, 2300, 3000));
}

TEST(Policy, ItWaitsOutADroppedModeKey) {
  // Interact to jab takes 300 ms, and only then does Q reach the cross.
  EXPECT_THAT(press_times("{priorities: [{use: cross}]}", {"rules=break-escape-shipped"}), ElementsAre(300, 1800));
}

TEST(Policy, ItPassesAnEntryThatIsNotReadyUnlessItWaits) {
  EXPECT_THAT(press_times("{priorities: [{use: cross}, {use: jab}]}"), ElementsAre(0, 600, 1100, 1600, 2100, 2600));
  EXPECT_THAT(press_times("{priorities: [{use: cross, wait: true}, {use: jab}]}"), ElementsAre(0, 1500, 3000));
}

TEST(Policy, ItWakesOnTheMillisecondThatAConditionComesTrue) {
  EXPECT_THAT(press_times("{priorities: [{use: jab, when: time * 2 > 4001 and target.hp > 480}]}"),
              ElementsAre(2001, 2501));
}

TEST(Policy, ItClosesInAndAttacksAtTheFirstStepInRange) {
  // 150 px to go, at 1.5 px a step.
  EXPECT_EQ(press_times("{priorities: [{use: jab}]}", {"npcs.dummy.pos=[200, 0]"}).front(), 1000);
}

TEST(Policy, AFumbleCostsTheCooldownAndASureDodgerIsNeverHit) {
  EXPECT_TRUE(holds(R"(
player: {policy: {fumble: 100%, priorities: [{use: jab}]}}
npcs: {dummy: {pos: [24, 0], passive: true}}
script: [{at: 2100ms, expect: {player.uses: 5, npcs.dummy.hp: 100}}])"));
  EXPECT_TRUE(holds(R"(
player: {policy: {dodge: 100%, priorities: [{use: jab}]}}
npcs: {guard: {pos: [24, 0], hostile: true, hp: 5000}}
script: [{at: 20s, expect: {player.hp: 100, npcs.guard.uses: "> 3"}}])"));
}

TEST(Policy, ItLeavesAloneAButtonThatTheScriptHolds) {
  // Half of a full charge adds 50% to the cross's 20.
  const auto run = run_scenario(scenario_from(R"(
set: {abilities.cross.hold_time: 1s, abilities.cross.damage: 20}
duration: 2s
npcs: {dummy: {pos: [24, 0], passive: true}}
player: {mode: cross, facing: right, policy: {priorities: [{use: cross, when: time > 5s}]}}
script: [{hold: E}, {at: 500ms, release: E}]
)"));
  EXPECT_EQ(run.state.actors[{1}].hp, 70);
}

TEST(Policy, OneThatCannotWalkFacesAFoeBehindALockedDoor) {
  const auto run = run_scenario(scenario_from(R"(
duration: 1s
rooms: {west: {size: [200, 400]}, east: {size: [200, 400], east_of: west}}
doors: {gate: {between: [west, east], lock: rfid}}
player: {pos: [180, 300]}
npcs: {sentry: {pos: [280, 180], hostile: true, speed: 0, kit: player, policy: expert}}
)"));
  EXPECT_EQ(run.state.actors[{1}].facing, Facing::down_left);
}

TEST(Policy, ALoopWithoutTimePassingNamesItsLine) {
  EXPECT_THAT(load_errors("player:\n  policy:\n    priorities:\n      - {use: jab}",
                          {"abilities.jab.cooldown=0", "abilities.jab.windup=0"}),
              StartsWith("test.yaml:4:9: error: the policy would loop"));
}

TEST(Expression, OperatorsBindAsInArithmetic) {
  const auto value_of = [](std::string_view text) {
    Plainly plainly;
    return rounded(evaluate(parse_expression(text, Vocabulary{std::vector<Term>{}}), plainly,
                            [](const Instruction&) { return Number{}; }));
  };
  EXPECT_EQ(value_of("2 + 3 * 4 - 10 / 3"), 11);
  EXPECT_EQ(value_of("-(2 + 3) * min(4, 1.5s)"), -20);
  EXPECT_EQ(value_of("not 1 > 2 and 0 or 7 % 4 == 3"), 1);
  EXPECT_EQ(value_of("5 / 0"), 0);
  EXPECT_EQ(value_of("2000000000 * 2000000000"), 2'147'483'647);
}

TEST(Expression, AMisspeltNameGetsAHint) {
  EXPECT_THAT(load_errors("player: {policy: {priorities: [{use: jab, when: target.hpp > 1}]}}"),
              HasSubstr("did you mean `target.hp`?"));
}

}  // namespace
}  // namespace spar
