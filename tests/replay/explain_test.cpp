#include "core/clock/opening.hpp"
#include "replay/explain/explainer.hpp"
#include "replay/explain/workings.hpp"
#include "replay/inspection.hpp"
#include "support/random_kits.hpp"
#include "support/scenes.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

std::string explained_at(std::string_view yaml, Millis time) {
  const Trace trace = record_trace(scenario_from(yaml), {});
  return to_text(Explainer{trace}.of_instant(time).lines);
}

TEST(Explaining, AHitOpensIntoItsStepsAndNamesTheItemsBehindIt) {
  EXPECT_THAT(explained_at(R"(rules:
  extends: break-escape
  stats: {might: {base: 10}}
  passives: {whetstone: {add: {might: 4}}, war_ring: {add: {damage_bonus: 30%}}}
  abilities: {jab: {damage: might, crit_chance: 100%}}
  kits: {npc: {shield: {max: 5}}}
player: {passives: {whetstone: 1, war_ring: 1}}
npcs: {guard: {pos: [24, 0], passive: true, hp: 20}}
duration: 1s
script: [{mode: jab}, {at: 200ms, click: guard}])",
                           500_ms),
              HasSubstr(R"(
  changed by whetstone, war_ring
  14 base damage, from `might`
    player's might is 14
      10 base
      +4 by the passive whetstone
  × 2 critical = 28
  × 1.3 damage bonus = 36.4
    player's damage_bonus is 0.3
      0 base
      +0.3 by the passive war_ring
  rounded = 36
  -5 taken by the shield = 31
  -11 more than it had to lose = 20
  20 health lost: 20 to 0
)"));
}

TEST(Explaining, AChainGoesBackThroughTriggersProjectilesAndBuffsToThePress) {
  const std::string text = explained_at(R"(rules:
  abilities: {stab: {area: single, range: 200, damage: 20}}
  projectiles: {spark: {speed: 1000, damage: 1, proc: 0, effects: [{buff: burn, to: target}]}}
  buffs: {burn: {duration: 1s, every: 500ms, tick: [{damage: 3}]}}
  passives: {flint: {triggers: [{event: hit, effects: [{shoot: spark, to: target}]}]}}
  kits: {player: {abilities: [stab], passives: {flint: 1}}}
npcs: {dummy: {pos: [106, 0], passive: true}}
duration: 1s
script: [{at: 100ms, use: stab}])",
                                        700_ms);
  // The spark has 106 - 9 - 2 px to fly, at 10 px a step.
  EXPECT_THAT(text, HasSubstr(R"(  caused by, from the first
    100ms player starts stab
    100ms player hits dummy with stab for 20 (80 left)
    100ms the passive flint of player triggers on `hit`
    100ms player shoots spark from [0, 0]
    200ms dummy has burn for 1000ms
)"));
}

TEST(Explaining, EachPriorityGetsItsVerdict) {
  EXPECT_THAT(explained_at(R"(rules:
  abilities:
    finish: {area: single, range: 100, damage: 50, windup: 1s}
    bite: {area: single, range: 30, damage: 5, windup: 1s}
    bomb: {area: single, range: 100, damage: 9, cooldown: 2s, starts_on_cooldown: true}
    dart: {area: single, range: 100, damage: 1, windup: 100ms}
  kits: {player: {abilities: [finish, bite, bomb, dart]}}
player: {policy: {priorities: [{use: finish, when: target.hp < 20}, {use: bite}, {use: bomb}, {use: dart}, {use: bite}]}}
npcs: {dummy: {pos: [42, 0], passive: true}}
duration: 1s)",
                           0_ms),
              HasSubstr(R"(0ms player starts dart
  its policy's target is dummy
    1. finish: passed over: `target.hp < 20` does not hold
      dummy's hp is 100
    2. bite: passed over: dummy is 12 px out of its range of 30 px
    3. bomb: passed over: not ready until 2000ms (cooldown)
    4. dart: chosen, on dummy: ready
    5. bite: not reached
)"));
}

TEST(Explaining, AFailureLeadsToThePunchThatFellShortAndToTheGuardWhoNeverAttacks) {
  const Trace trace = record_trace(scenario_from(R"(npcs: {guard: {pos: [61, 0], hostile: true, aggro: 40}}
script:
  - {mode: jab}
  - {face: right}
  - {use: jab}
  - {at: 1s, expect: {npcs.guard.hp: 90, player.hp: 90}})"),
                                   {});
  Explainer explainer{trace};
  // The guard's box is 20 by 10 px, so its near corners are a little over 51 px away.
  const Insight punch = explainer.of_failure(trace.failures.at(0));
  EXPECT_THAT(to_text(punch.lines), HasSubstr("guard is 2 px out of the range of 50 px"));
  const Sketch& sketch = punch.sketches.at(0);
  EXPECT_EQ(sketch.label, "2 px short");
  EXPECT_EQ(whole_pixels(length_of(sketch.gap_from)), 50);
  EXPECT_EQ(sketch.gap_to, point(51, -5));
  EXPECT_THAT(to_text(explainer.of_failure(trace.failures.at(1)).lines),
              HasSubstr("it is not attacking: player is 21 px beyond its aggro distance of 40 px"));
}

TEST(Explaining, AFailureLeadsToAnAttackThatReachedOnlySomeoneElse) {
  EXPECT_THAT(explained_at(R"(rules:
  abilities: {spin: {area: circle, range: 40, damage: 10}}
  kits: {player: {abilities: [spin]}, npc: {box: [20, 10]}}
npcs: {near: {pos: [-30, 0], passive: true}, far: {pos: [53, 0], passive: true}}
script: [{at: 100ms, use: spin}, {at: 1s, expect: {npcs.far.hp: 90}}])",
                           1000_ms),
              HasSubstr("  100ms player's spin does not reach far\n    far is 3 px out of the range of 40 px\n"));
}

TEST(Explaining, AFailureLeadsToTheProjectileThatNeverHit) {
  const auto with = [](const std::string& npcs, const std::string& time) {
    return explained_at(R"(rules:
  projectiles: {arrow: {speed: 100, lasts: 1s, damage: 10}}
  abilities: {bow: {area: self, range: 250, effects: [{shoot: arrow}]}}
  kits: {player: {abilities: [bow]}, npc: {box: [20, 10]}}
player: {facing: right}
script: [{use: bow}, {at: )" +
                            time + ", expect: {npcs.a.hp: 90}}]\nnpcs: " + npcs,
                        parse_instant(time));
  };
  // It flies 100 px, its radius is 2 px, and the body begins 10 px before its centre.
  EXPECT_THAT(with("{a: {pos: [120, 0], passive: true}}", "2s"), HasSubstr(R"(  0ms player's arrow does not hit a
    it came nearest at 1000ms, 8 px from a
    it ran out at 1000ms, as it lasts 1000ms
)"));
  EXPECT_THAT(with("{a: {pos: [120, 0], passive: true}}", "500ms"),
              HasSubstr("58 px from a\n    it is still in flight"));
  EXPECT_THAT(with("{a: {pos: [120, 0], passive: true}, b: {pos: [61, 0], passive: true}}", "2s"),
              HasSubstr("59 px from a\n    it ended at 500ms at [49, 0], after hitting b"));
  EXPECT_THAT(with("{a: {pos: [62, 0], passive: true, hp: 50}}", "2s"), Not(HasSubstr("does not hit")));
}

TEST(Explaining, OfAShotItClaimsNoMoreThanItHasFollowed) {
  const auto with = [](const std::string& volley, const std::string& x) {
    return explained_at(
        "rules: {projectiles: {arrow: {speed: 100, lasts: 1s, damage: 1}}, abilities: {bow: {area: self, effects: "
        "[{shoot: arrow" +
            volley +
            "}]}}, kits: {player: {abilities: [bow]}, npc: {box: [20, 10]}}}\nplayer: {facing: right}\nnpcs: {a: {pos: "
            "[" +
            x + ", 0], passive: true}}\nscript: [{use: bow}, {at: 2s, expect: {npcs.a.hp: 1}}]",
        2000_ms);
  };
  // It runs out on the body's very edge.
  EXPECT_THAT(with("", "112"), HasSubstr("it reached a at 1000ms, but made no hit"));
  // Only those in the middle of the fan hit.
  const std::string fan = with(", count: 101, spread: 100", "90");
  EXPECT_THAT(fan, HasSubstr("player hits a with arrow"));
  EXPECT_THAT(fan, Not(HasSubstr("does not hit")));
}

TEST(Explaining, AFailureLeadsToWhatSparedOrChangedTheHit) {
  const auto with = [](const std::string& rules, const std::string& npc, const std::string& step) {
    return explained_at("rules: " + rules + "\nplayer: {mode: jab, facing: right}\nnpcs: {a: {pos: [30, 0], " + npc +
                            "}}\nscript: [{use: jab}, " + step + "{at: 1s, expect: {npcs.a.hp: 90}}]",
                        1000_ms);
  };
  EXPECT_THAT(with("break-escape", "team: player", ""),
              HasSubstr("300ms player's jab does not hit a\n    a is on the attacker's own team"));
  EXPECT_THAT(with("{extends: break-escape, passives: {grit: {grants: [undying]}}}", "hp: 4, passives: {grit: 1}", ""),
              HasSubstr("-7 since it is undying, by the passive grit = 3"));
  EXPECT_THAT(with("break-escape-shipped", "passive: true", "{at: 100, mode: cross}, "),
              HasSubstr("25 base damage, as it landed in cross mode"));
}

TEST(Explaining, AFailedRollGivesItsChance) {
  EXPECT_THAT(explained_at(R"(set: {abilities.jab.hit_chance: 0.001%}
npcs: {guard: {pos: [24, 0], passive: true}}
duration: 1s
script: [{mode: jab}, {click: guard}])",
                           300_ms),
              HasSubstr("its chance to hit was 0.001%"));
}

// Worked out from the factors alone.
Health damage_by(const std::vector<HitStep>& steps, const Rules& rules) {
  Number amount;
  for (const HitStep& step : steps) {
    if (step.stage <= HitStage::roll) {
      amount = step.amount;
    } else {
      amount = std::min(product(amount, std::max(step.factor, Number{})),
                        step.stage == HitStage::times ? kAmounts.high : kMostDamage);
    }
    EXPECT_EQ(amount, step.amount);
  }
  return HealthScale{rules.decimals}.of(amount);
}

// Returns how many hits there were.
int expect_hits_to_add_up(const Testimony& told, const State& before, const Rules& rules) {
  int hits = 0;
  std::vector<Health> lost(told.after.actors.size());
  for (std::size_t place = 0; const Event& event : told.events) {
    const std::optional<std::size_t> seen = told.observations.at(place++).deed;
    if (event.kind != EventKind::hit && event.kind != EventKind::damaged) continue;
    const Deed& deed = told.deeds.at(seen.value_or(told.deeds.size()));
    EXPECT_EQ(deed.result.recipient, whose_health_changed(event));
    EXPECT_EQ(deed.result.hit == HitKind::staged ? deed.result.amount : damage_by(deed.steps, rules), event.amount);
    EXPECT_TRUE(deed.lost == event.amount - event.absorbed || event.hp <= 1);
    lost[static_cast<std::size_t>(deed.result.recipient.raw)] += deed.lost;
    ++hits;
  }
  for (const ActorId id : before.actors.ids())
    EXPECT_EQ(lost[static_cast<std::size_t>(id.raw)],
              told.after.actors[id].damage_taken - before.actors[id].damage_taken);
  return hits;
}

// Returns how many triggers a hit set off.
int expect_reactions_to_have_their_hits(const Testimony& told) {
  int found = 0;
  for (const Reaction& reaction : told.reactions) {
    const SignalKind event = reaction.trigger->event;
    if (event != SignalKind::hit && event != SignalKind::crit && event != SignalKind::kill && event != SignalKind::hurt)
      continue;
    const Result& hit = told.deeds.at(reaction.deed.value_or(told.deeds.size())).result;
    EXPECT_EQ(hit.recipient, event == SignalKind::hurt ? reaction.cause.self : reaction.cause.target);
    EXPECT_EQ(hit.cause.hit.damage, reaction.cause.hit.damage);
    ++found;
  }
  return found;
}

void expect_stats_to_add_up(const Stage& stage, const State& state) {
  Fight fight = start_fight(stage, state);
  for (const ActorId id : state.actors.ids()) {
    for (const StatId stat : stage.rules.stats.ids()) {
      const Stat& limits = stage.rules.stats[stat];
      EXPECT_EQ(std::clamp(working_of_stat(fight, id, stat).unbounded, limits.min, limits.max), fight.stat(id, stat));
    }
  }
}

TEST(Explaining, OnRandomKitsTheStepsOfEveryHitEndAtTheHealthReallyLost) {
  int hits = 0;
  int reactions = 0;
  for (std::uint64_t seed = 0; seed < seeds(10); ++seed) {
    SCOPED_TRACE(seed);
    const Trace trace = record_trace(scenario_from(random_battle(seed)), {});
    const Stage& stage = trace.scenario.stage;
    TraceCursor cursor{trace};
    Explainer explainer{trace};
    Millis last{-1};
    for (std::size_t place = 0; place < std::min<std::size_t>(trace.events.size(), 150); ++place) {
      const Millis time = trace.events[place].time;
      // It throws if the witness changes the fight.
      ASSERT_EQ(explainer.of_events({&place, 1}).lines.size(), 1U);
      if (std::exchange(last, time) == time) continue;
      const State before = time > 0_ms ? cursor.at(time - 1_ms) : opening_state(stage, trace.scenario.fight);
      const Testimony told = witness_instant(trace.scenario, before);
      hits += expect_hits_to_add_up(told, before, stage.rules);
      reactions += expect_reactions_to_have_their_hits(told);
      expect_stats_to_add_up(stage, told.after);
    }
    EXPECT_THAT(explainer.of_instant(last).lines, Not(IsEmpty()));
  }
  EXPECT_GT(hits, 0);
  EXPECT_GT(reactions, 0);
}

TEST(Explaining, EveryEventAndActorOfRandomScenariosCanBeExplained) {
  for (std::uint64_t seed = 0; seed < seeds(25); ++seed) {
    const Trace trace = record_trace(scenario_from(seed % 5 == 0 ? random_chase(seed) : random_scenario(seed)), {});
    Explainer explainer{trace};
    Millis last{-1};
    for (const Event& event : std::span{trace.events}.first(std::min<std::size_t>(trace.events.size(), 60))) {
      if (std::exchange(last, event.time) == event.time) continue;
      ASSERT_EQ(explainer.of_instant(event.time).lines.front().time, event.time) << seed;
    }
  }
}

}  // namespace
}  // namespace spar
