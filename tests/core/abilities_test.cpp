// The exact rules of docs/abilities.md, each with values worked out from the rule.
#include "play/invariants.hpp"
#include "play/playback.hpp"
#include "run/run.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

// The player has the abilities `a` and `b`, and faces a dummy of 1000 HP.
std::string with_kit(std::string_view rules, std::string_view rest) {
  return "rules: {kits: {player: {abilities: [a, b]}}, " + std::string{rules} + "}\nplayer: {facing: right}\n" +
         (rest.find("npcs:") == std::string_view::npos ? "npcs: {dummy: {pos: [24, 0], passive: true, hp: 1000}}\n"
                                                       : "") +
         std::string{rest};
}

TEST(Abilities, WithNoWindupOneTakesEffectWithinThePressAndItsCooldownStartsThere) {
  EXPECT_TRUE(holds(
      with_kit("abilities: {a: {damage: 7, range: 50, cooldown: 1s}, b: {windup: 400ms, cooldown: 1s}}", R"(script:
  - {use: a}
  - {expect: {npcs.dummy.hp: 993}}
  - {use: b}
  - {at: 1s, expect: {hud.abilities.b.charges: 1}})")));
}

TEST(Abilities, WithNoAimOneGoesStraightAhead) {
  EXPECT_TRUE(
      holds(with_kit("abilities: {a: {area: circle, centre: aim, range: 100, radius: 5, damage: 9}, b: {area: self, "
                     "effects: [{leap: 70}]}}",
                     R"(
npcs: {ahead: {pos: [100, 0], passive: true}, nearer: {pos: [0, 30], passive: true}}
script: [{use: a}, {use: b}, {expect: {npcs.ahead.hp: 91, npcs.nearer.hp: 100, player.pos: [70, 0]}}])")));
}

TEST(Abilities, AGroupKeepsOneLastPressTime) {
  EXPECT_TRUE(holds(with_kit("abilities: {a: {cooldown: 1s, group: g}, b: {cooldown: 3s, group: g}}", R"(script:
  - {use: b}
  - {at: 1s, use: a}
  - {at: 3999ms, use: b}
  - {expect: {player.uses: 2}}
  - {at: 4s, use: b}
  - {expect: {player.uses: 3}})")));
}

TEST(Abilities, ACooldownReductionCarriesOverACharge) {
  EXPECT_TRUE(holds(with_kit(
      "abilities: {a: {cooldown: 10s, charges: 2}, b: {area: self, effects: [{reduce_cooldown: 5s, ability: a}]}}",
      R"(script:
  - {use: a}
  - {at: 1s, use: a}
  - {at: 8s, expect: {hud.abilities.a.charges: 0, hud.abilities.a.countdown: 2}}
  - {use: b}
  - {expect: {hud.abilities.a.charges: 1, hud.abilities.a.recharge: 30}}
  - {at: 14999ms, expect: {hud.abilities.a.charges: 1}}
  - {at: 15s, expect: {hud.abilities.a.charges: 2}})")));
}

TEST(Abilities, AWaitLastsItsLengthOverAThousandRepeats) {
  const Scenario scenario = scenario_from(with_kit("abilities: {a: {damage: 1, range: 50, cooldown: 37ms}, b: {}}", ""),
                                          {"player.policy={priorities: [{use: a}]}"});
  EXPECT_EQ(run_scenario(scenario).state.decided_at.raw, 999 * 37);
}

TEST(Abilities, ModifiersAreReadAtImpact) {
  const auto hp_after = [](const char* duration) {
    const std::string yaml = with_kit(
        "abilities: {a: {damage: 10, range: 50, windup: 1s}, b: {area: self, effects: [{buff: rage}]}}, buffs: {rage: "
        "{modifies: {damage: 100%}}}",
        "script: [{use: b}, {use: a}, {at: 5s, use: b}]");
    return run_scenario(scenario_from(yaml, {std::string{"buffs.rage.duration="} + duration})).state.actors[{1}].hp;
  };
  EXPECT_EQ(hp_after("1001ms"), 980);
  EXPECT_EQ(hp_after("1000ms"), 990);
  EXPECT_EQ(hp_after("500ms"), 990);
}

TEST(Buffs, AppliedThriceOneEndsAtFiveSecondsIfItRefreshesAndNineIfItExtends) {
  EXPECT_TRUE(holds(with_kit(
      "abilities: {a: {area: self, effects: [{buff: r}, {buff: e}, {buff: s}]}, b: {}}, buffs: {r: {duration: 3s}, "
      "e: {duration: 3s, stacking: extend}, s: {duration: 3s, stacking: stack, max_stacks: 2}}",
      R"(script:
  - {use: a}
  - {at: 1s, use: a}
  - {at: 2s, use: a}
  - {expect: {player.buffs.r.left: 3s, player.buffs.r.stacks: 1, player.buffs.e.left: 7s, player.buffs.s.stacks: 2}}
  - {at: 5s, expect: {player.buffs.r.stacks: 0, player.buffs.e.stacks: 1}}
  - {at: 9s, expect: {player.buffs.e.stacks: 0}})")));
}

TEST(Buffs, ReapplyingDamageOverTimeLosesNoTick) {
  EXPECT_TRUE(
      holds(with_kit("abilities: {a: {range: 50, effects: [{buff: burn, to: target}]}, b: {}}, buffs: {burn: "
                     "{duration: 3s, every: 1s, tick: [{damage: 5}], on_end: [{damage: 100}]}}",
                     R"(script:
  - {use: a}
  - {at: 900ms, use: a}
  - {at: 1s, expect: {npcs.dummy.hp: 995}}
  - {at: 2s, use: a}
  - {at: 4999ms, expect: {npcs.dummy.hp: 980, npcs.dummy.buffs: [burn]}}
  - {at: 9s, expect: {npcs.dummy.hp: 875, npcs.dummy.buffs: []}})")));
}

TEST(Damage, TwoHitsInOneInstantAreOneKnockoutAndTheAccountsAddUp) {
  const spar::Run run = run_scenario(scenario_from(R"(
set: {kits.player.shield.max: 15}
player: {hp: 30}
npcs: {a: {pos: [24, 0], hostile: true, damage: 100}, b: {pos: [-24, 0], hostile: true, damage: 100}}
duration: 2s)"));
  Account sum;
  for (const Account& each : run.state.ledger.accounts)
    sum = {.dealt = sum.dealt + each.dealt,
           .overkill = sum.overkill + each.overkill,
           .absorbed = sum.absorbed + each.absorbed};
  EXPECT_THAT((std::array{sum.absorbed, sum.dealt, sum.overkill}), ElementsAre(15, 30, 155));
  EXPECT_EQ(std::ranges::count(run.events, EventKind::knockout, &Event::kind), 1);
}

// Multiplied, or rounded one at a time, they would give 12.
TEST(Damage, PercentagesAddWithinAStatAndRoundOnceHalfUp) {
  EXPECT_TRUE(
      holds(with_kit("abilities: {a: {damage: 5, range: 50}, b: {area: self, effects: [{buff: x}, {buff: y}]}}, buffs: "
                     "{x: {modifies: {damage: 50%}}, y: {modifies: {damage: 60%}}}",
                     "script: [{use: b}, {use: a}, {expect: {npcs.dummy.hp: 989}}]")));
}

TEST(Lunges, ALeapStopsAtAWallAndADashAtABodyToo) {
  EXPECT_TRUE(
      holds(with_kit("abilities: {a: {area: self, windup: 200ms, effects: [{leap: 120}]}, b: {area: self, windup: "
                     "200ms, effects: [{dash: 120}]}}",
                     R"(
objects: {wall: {kind: furniture, pos: [100, 0], box: [2, 400]}}
npcs: {dummy: {pos: [40, 0], passive: true}}
script: [{use: b}, {at: 1s, expect: {player.pos: [22, 0]}}, {use: a}, {at: 2s, expect: {player.pos: [90, 0]}}])")));
}

TEST(Effects, AStunCancelsTheAttackAndHoldsItsTarget) {
  EXPECT_TRUE(holds(R"(
set: {abilities.jab.effects: [{stun: 3s}, {heal: 5}, {shield: 7}]}
player: {mode: jab, facing: right, hp: 50}
npcs: {guard: {pos: [24, 0], hostile: true}}
script:
  - {use: jab}
  - {at: 3299ms, expect: {player.hp: 55, player.shield: 7, npcs.guard.stunned: true, npcs.guard.uses: 1}}
  - {at: 4550ms, expect: {player.hp: 52, player.shield: 0}})"));
}

TEST(Effects, AnInterruptibleAbilityIsCancelledByAHit) {
  EXPECT_TRUE(holds(R"(
set: {abilities.npc_punch.interruptible: true}
player: {mode: jab, facing: right}
npcs: {guard: {pos: [24, 0], hostile: true}}
script: [{use: jab}, {at: 1999ms, expect: {player.hp: 100}}])"));
}

TEST(Areas, ABoxTurnsWithItsUser) {
  // Facing down-right, its far edge is 48 px along the diagonal, at x + y = 67.9.
  EXPECT_TRUE(holds(R"(
rules: swordsman
player: {facing: down-right}
npcs: {inside: {pos: [41, 41], passive: true}, beyond: {pos: [42, 42], passive: true}, behind: {pos: [-9, -9], passive: true}}
script: [{use: cleave}, {at: 150ms, expect: {npcs.inside.hp: 80, npcs.beyond.hp: 100, npcs.behind.hp: 100}}])"));
}

TEST(Kits, WhatCouldNeverEndIsALocatedError) {
  EXPECT_THAT(load_errors("set:\n  abilities.jab.effects: [{buff: brun}]\n  buffs.burn: {}"),
              HasSubstr("test.yaml:2:34: error: `buff`: unknown buff `brun`"));
  EXPECT_THAT(load_errors("rules:\n  buffs:\n    a: {on_end: [{buff: b}]}\n    b: {tick: [{buff: a}]}"),
              StartsWith("test.yaml:3:5: error: the buff `a` triggers itself without end: a applies b applies a"));
  EXPECT_THAT(load_errors("rules:\n  buffs:\n    a: {stacking: stack}"),
              StartsWith("test.yaml:3:19: error: `a` would stack without bound"));
}

TEST(Kits, OverRandomOnesTheAccountsAddUpAndChargesStayInBounds) {
  for (std::uint64_t seed = 0; seed < seeds(400); ++seed) {
    const Scenario scenario = scenario_from(random_scenario(seed));
    Invariants invariants{scenario.stage};
    Events events;
    Fight fight = start_fight(scenario.stage, opening_state(scenario.stage), &events);
    while (fight.now() < scenario.ends) {
      play_until(fight, scenario.script, std::min(next_instant(fight, scenario.script), scenario.ends));
      ASSERT_EQ(invariants.broken_in(fight.state, events), "") << "at " << fight.now().raw << " ms in\n"
                                                               << random_scenario(seed);
    }
  }
}

}  // namespace
TEST(Abilities, ALethalBlowKnocksNobodyBack) {
  EXPECT_TRUE(holds(
      with_kit("abilities: {a: {damage: 999, range: 50, knockback: 10}, b: {damage: 1, range: 50, knockback: 10}}",
               "script: [{use: a}, {expect: {npcs.dummy.pos: [34, 0]}}, {use: b}, {expect: {npcs.dummy.ko: true, "
               "npcs.dummy.pos: [34, 0]}}]")));
}

TEST(Abilities, InvulnerabilityKeepsOffAStunThatABuffBrings) {
  EXPECT_TRUE(holds(with_kit(
      "buffs: {dizzy: {duration: 2s, tick: [{stun: 100ms}]}}, abilities: {a: {area: self, effects: [{buff: dizzy}, "
      "{invulnerable: 1500ms}]}, b: {}}",
      "script: [{use: a}, {at: 1s, expect: {player.stunned: false}}, {at: 2s, expect: {player.stunned: true}}]")));
}

TEST(Abilities, ATickCountsOnceForEachStack) {
  EXPECT_TRUE(
      holds(with_kit("buffs: {burn: {stacking: stack, max_stacks: 3, tick: [{damage: 7}]}}, abilities: {a: {range: 50, "
                     "effects: [{buff: burn, to: target}]}, b: {}}",
                     "script: [{use: a}, {use: a}, {at: 1s, expect: {npcs.dummy.hp: 986}}]")));
}

TEST(Abilities, NoEffectSavesSomeoneFromTheBlowThatFellsThemAndTheirBuffsGo) {
  EXPECT_TRUE(
      holds(with_kit("buffs: {mark: {duration: 9s}}, abilities: {a: {range: 50, effects: [{buff: mark, to: target}]}, "
                     "b: {range: 50, damage: 1005, effects: [{heal: 5, to: target}]}}",
                     "script: [{use: a}, {expect: {npcs.dummy.buffs: [mark]}}, {use: b}, {expect: {npcs.dummy.ko: "
                     "true, npcs.dummy.buffs: []}}]")));
}

}  // namespace spar
