#include <fmt/format.h>

#include "run/reasons.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

std::string first_reason(const std::string& yaml) {
  const Scenario scenario = scenario_from(yaml);
  const spar::Run run = run_scenario(scenario);
  const WhyByEvent reasons = why_each_missed(scenario, run.events);
  return reasons.empty() ? "" : to_text(scenario.stage, run.state, reasons.begin()->second);
}

std::string poke_at(std::string_view ability, std::string_view npc, std::string_view more = "") {
  return fmt::format(
      "rules: {{abilities: {{poke: {{damage: 1, range: 50, windup: 100ms, {}}}}}, kits: {{player: {{abilities: "
      "[poke]}}, "
      "npc: {{box: [20, 10]}}, ghost: {{grants: [invulnerable]}}}}}}\nplayer: {{facing: right}}\nnpcs: {{a: {{passive: "
      "true, {}}}}}\n"
      "script: [{{use: poke}}, {{at: 100, press: Q}}{}]",
      ability, npc, more);
}

TEST(WhyMissed, SaysWhatWasLacking) {
  // The box's nearest corner is at [80, 5], and [10, 25] is 68.2° from ahead.
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [90, 0]")), "a is 31 px out of the range of 50 px");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [0, 30]")), "a is 39° outside the cone of 30° to either side");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [0, 105]")),
            "a is 55° outside the cone of 30° to either side, and 51 px out of range");
  EXPECT_EQ(first_reason(poke_at("area: single, leeway: 5", "pos: [60, 0]")), "a is 5 px out of the range of 55 px");
  EXPECT_EQ(first_reason(poke_at("area: circle, radius: 20", "pos: [0, 32]")), "a is 7 px out of the range of 20 px");
  EXPECT_EQ(first_reason(poke_at("area: box", "pos: [20, 33]")), "a is 3 px outside the area, beside or behind it");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [900000, 0]")), "a is 899950 px out of the range of 50 px");
  EXPECT_THAT(first_reason(poke_at("hit_chance: 0%", "pos: [30, 0]")), StartsWith("a avoided it"));
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [30, 0], kit: ghost")), "a is invulnerable");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [30, 0], hidden: true")), "no foe is there to be hit");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [30, 0], team: player")),
            "a is on the attacker's own team, which an area spares");
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [30, 0]")), "");
}

TEST(WhyMissed, IsOfTheImpactAndNotOfTheStepsThatFollowIt) {
  EXPECT_EQ(first_reason(poke_at("area: cone", "pos: [90, 0]", ", {place: {who: a, pos: [500, 0]}}")),
            "a is 31 px out of the range of 50 px");
  EXPECT_EQ(first_reason("npcs: {a: {hostile: true, pos: [20, 0]}}\nduration: 1s\nscript: [{at: 10, place: {who: "
                         "player, pos: [-20, 0]}}]"),
            "player is 8 px out of the range of 32 px");
}

TEST(WhyMissed, WhatIsLackingIsJustEnough) {
  Chooser choose{7};
  int misses = 0;
  for (std::uint64_t seed = 0; seed < seeds(60); ++seed) {
    const std::string area = choose.pick(std::vector<std::string>{"cone", "box", "circle", "single"});
    const std::string npc = fmt::format("pos: [{}, {}]", choose.between(-40, 160), choose.between(-60, 60));
    const auto reasons_with = [&](Length further, std::int32_t wider) {
      const Scenario scenario = scenario_from(
          poke_at(fmt::format("area: {}, leeway: {}, angle: {}", area, whole_pixels(further), 30 + wider), npc));
      return why_each_missed(scenario, run_scenario(scenario).events);
    };
    const WhyByEvent reasons = reasons_with({}, 0);
    if (reasons.empty() || reasons.begin()->second.kind == WhyKind::outside_area) continue;
    const Why why = reasons.begin()->second;
    ++misses;
    if (why.lacking.raw == 0 || why.degrees == 0) {
      EXPECT_TRUE(reasons_with(why.lacking, why.degrees).empty()) << area << npc;
    }
    EXPECT_FALSE(
        (why.degrees > 0 ? reasons_with(why.lacking, why.degrees - 1) : reasons_with(why.lacking - pixels(1), 0))
            .empty())
        << area << npc;
  }
  EXPECT_GT(misses, 0);
}

TEST(WhyIdle, NamesWhatHoldsAnNpcBack) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"{pos: [24, 0]}}", "it is not hostile"},
      {"{passive: true}}", "it is passive"},
      {"{hostile: true, hidden: true}}", "it is hidden"},
      {"{hostile: true, pos: [450, 0]}}", "player is 50 px beyond its aggro distance of 400 px"},
      {"{hostile: true, pos: [400, 0]}}", "player is not nearer than its aggro distance of 400 px"},
      {"{hostile: true, pos: [50, 0], speed: 0}}", "it cannot move, and player is 18 px out of its range of 32 px"},
      {"{hostile: true, pos: [300, 0]}}", "it is on its way to player, who is 88 px out of its range of 32 px"},
      {"{hostile: true, pos: [24, 0]}}", "it cannot attack: cooldown (500ms left)"},
      {"{hostile: true, pos: [24, 0]}}\nscript: [{press: P}]", "it cannot attack: modal"},
      {"{hostile: true, pos: [24, 0]}}\nset: {kits.npc.abilities: []}", "its kit has no ability"},
      {"{team: player}}", "it has no foe to attack"},
      {"{hostile: true, pos: [100, 0]}}\nset: {abilities.npc_punch.range: 5}",
       "it is up against player, who is still 14 px out of its range of 5 px, from centre to centre"},
      {"{hostile: true, pos: [50, 0], passives: {root: 1}}}\nrules: {extends: break-escape, passives: {root: {grants: "
       "[rooted]}}}",
       "it cannot move, by the passive root, and player is 18 px out of its range of 32 px"},
      {"{hostile: true}}\nplayer: {passives: {cloak: 1}}\nrules: {extends: break-escape, passives: {cloak: {grants: "
       "[untargetable]}}}",
       "player is untargetable, by the passive cloak"},
      {"{hostile: true, pos: [24, 0], policy: {priorities: [{use: npc_punch, when: self.hp < 50}]}}}",
       "no priority of its policy applies; `spar run --explain` says why"},
      {"{hostile: true}}\nrules: {kits: {npc: {triggers: [{event: touch, effects: [{damage: 1}]}]}}}",
       "it has no ability, and acts only through triggers"},
      {"{hostile: true, pos: [100, 0]}}", ""}};
  for (const auto& [npc, reason] : cases) {
    const Scenario scenario = scenario_from("duration: 1500\nnpcs: {a: " + npc);
    const State state = run_scenario(scenario).state;
    const std::optional<Why> why = why_idle(scenario.stage, state, {1});
    EXPECT_EQ(why ? to_text(scenario.stage, state, *why) : "", reason) << npc;
  }
}

TEST(WhyFailed, NamesAnAttackThatHasYetToLandAndAWallInTheWay) {
  const auto reasons = [](const std::string& yaml) { return run_scenario(scenario_from(yaml)).failures.at(0).why; };
  // 500 ms of telegraph, and 750 ms of windup.
  EXPECT_THAT(reasons("npcs: {a: {pos: [24, 0], hostile: true}}\nscript: [{at: 1s, expect: {player.hp: 90}}]"),
              ElementsAre("a: npc_punch has yet to land (250ms left)"));
  EXPECT_THAT(
      reasons(
          "player: {mode: jab}\nnpcs: {a: {pos: [24, 0]}}\nscript: [{click: a}, {at: 299, expect: {npcs.a.hp: 90}}]"),
      ElementsAre("player: jab has yet to land (1ms left)"));
  EXPECT_THAT(reasons(R"(player: {pos: [50, 50]}
rooms: {west: {rect: [0, 0, 100, 100], walls: [8, 8, 8, 8]}, east: {rect: [100, 0, 100, 100], walls: [8, 8, 8, 8]}}
npcs: {a: {pos: [150, 50], hostile: true}}
script: [{at: 3s, expect: {player.hp: 90}}])"),
              ElementsAre("a is not attacking: walls, furniture or doors leave it no way to player"));
}

}  // namespace
}  // namespace spar
