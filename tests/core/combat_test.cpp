#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Impacts, AttacksWithNoWindupTradeToo) {
  EXPECT_TRUE(holds(R"(
set: {abilities.jab.windup: 0, abilities.npc_punch.windup: 0}
player: {hp: 10, policy: {priorities: [{use: jab}]}}
npcs: {guard: {pos: [24, 0], hp: 10, hostile: true}}
script: [{at: 1, expect: {outcome: draw}}])"));
}

TEST(Impacts, AScriptedAttackWithNoWindupLandsWithinItsStep) {
  EXPECT_TRUE(holds(R"(
set: {abilities.jab.windup: 0}
player: {mode: jab}
npcs: {dummy: {pos: [0, 24], passive: true}}
script: [{use: punch}, {expect: {npcs.dummy.hp: 90}}])"));
}

TEST(Impacts, AKnockbackDoesNotSaveItsTargetFromABlowInTheSameInstant) {
  EXPECT_TRUE(holds(R"(
set: {abilities.npc_punch.knockback: 100}
npcs: {a: {pos: [24, 0], hostile: true}, b: {pos: [0, 24], hostile: true}}
script: [{at: 1250, expect: {player.hp: 80, player.pos: [-100, -100]}}])"));
}

TEST(Impacts, OverkillIsCountedApartFromDamage) {
  const spar::Run run = run_scenario(scenario_from(R"(
player: {hp: 30}
npcs: {a: {pos: [24, 0], hostile: true, damage: 100}, b: {pos: [0, 24], hostile: true, damage: 100}}
duration: 1250)"));
  EXPECT_EQ(run.state.actors[kPlayer].damage_taken, 30);
  EXPECT_EQ(run.state.ledger.accounts[{2}].overkill + run.state.ledger.accounts[{3}].overkill, 170);
  EXPECT_EQ(std::ranges::count_if(run.events, [](const Event& event) { return event.kind == EventKind::knockout; }), 1);
}

TEST(Impacts, ACriticalHitIsRoundedHalfUp) {
  EXPECT_TRUE(holds(R"(
set: {abilities.cross.crit_chance: 100%, abilities.cross.crit_multiplier: 150%}
player: {mode: cross}
npcs: {dummy: {pos: [0, 24], passive: true}}
script: [{use: punch}, {at: 600, expect: {npcs.dummy.hp: 62}}])"));
}

TEST(Abilities, ChargesReturnOneAtATimeOnOneTimer) {
  EXPECT_TRUE(holds(R"(
set: {abilities.jab: {group: "", charges: 2, cooldown: 5s}}
player: {mode: jab}
script:
  - {at: 0s, use: jab}
  - {at: 2s, use: jab}
  - {at: 4999, use: jab}
  - {expect: {player.uses: 2}}
  - {at: 5s, use: jab}
  - {at: 9999, use: jab}
  - {expect: {player.uses: 3}})"));
}

TEST(Abilities, RecoveryKeepsTheAttackerBusy) {
  EXPECT_TRUE(holds(R"(
set: {abilities.jab.recovery: 400}
player: {mode: jab}
script: [{use: jab}, {at: 699, use: jab}, {expect: {player.last_refusal: busy}}, {at: 700, use: jab}, {expect: {player.uses: 2}}])"));
}

TEST(Movement, AChaserWhoseStepExceedsItsReachStillArrives) {
  EXPECT_TRUE(holds(R"(
npcs: {guard: {pos: [350, 0], hostile: true, speed: 20000}}
script: [{at: 20, expect: {npcs.guard.pos: [20..32, 0]}}, {at: 1300, expect: {player.hp: 90}}])"));
}

TEST(Movement, TheFloorHasAnEdge) {
  EXPECT_TRUE(holds("player: {speed: 100000}\nscript: [{hold: D}, {at: 20s, expect: {player.pos: [1000000, 0]}}]"));
}

TEST(Knockouts, AnActorThatStartsWithNoHealthIsOut) {
  EXPECT_TRUE(holds("player: {hp: 0}\nscript: [{expect: {player.ko: true}}]"));
}

TEST(Knockouts, ASecondDropOfAnItemGetsANumber) {
  EXPECT_TRUE(holds(R"(
npcs: {a: {pos: [100, 0], items: [key]}, b: {pos: [200, 0], items: [key]}}
script:
  - damage: {who: b, amount: 100}
  - damage: {who: a, amount: 100}
  - expect: {objects.key.pos: [208, 0], objects.key_2.pos: [108, 0]})"));
}

TEST(Groups, AreSpreadByTheSeedWithoutOverlapping) {
  const Stage stage = scenario_from("npcs: {guard: {pos: [500, 0], count: 30}}").stage;
  const State state = opening_state(stage);
  EXPECT_EQ(stage.spelt(stage.cast.back().name), "guard_30");
  for (const ActorId a : state.npcs()) {
    EXPECT_TRUE(within(state.actors[a].pos - point(500, 0), pixels(160)));
    for (const ActorId b : IdRange<ActorId>{1, a.raw}) {
      const Vec gap = state.actors[a].pos - state.actors[b].pos;
      EXPECT_TRUE(magnitude(gap.x) >= pixels(20) || magnitude(gap.y) >= pixels(10));
    }
  }
  EXPECT_FALSE(opening_state(stage, 1).actors == state.actors);
}

}  // namespace
}  // namespace spar
