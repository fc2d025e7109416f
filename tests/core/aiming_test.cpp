// Where things start and how they turn: spots, curves, chains that turn back, and the names that they need.
#include "support/scenes.hpp"

namespace spar {
namespace {

// The player faces right, and uses the ability `a`, which has these effects, at once.
std::string using_effects(std::string_view effects, std::string_view rules, std::string_view npcs,
                          std::string_view step) {
  return "rules: {kits: {player: {abilities: [a]}}, abilities: {a: {area: self, effects: " + std::string{effects} +
         "}}, " + std::string{rules} + "}\nplayer: {facing: right}\nnpcs: {" + std::string{npcs} +
         "}\nscript: [{use: a}, " + std::string{step} + "]";
}

TEST(Aiming, ASpotCanBePartOfTheWayToItsAnchorAndMovedAlongTheFloor) {
  EXPECT_TRUE(
      holds(using_effects("[{damage: 10, from: {of: farthest, way: 25%, right: -10, down: 30}, to: {within: 1}}]", "",
                          "far: {pos: [400, 0], passive: true}, near: {pos: [90, 30], passive: true}",
                          "{expect: {npcs.near.hp: 90, npcs.far.hp: 100}}")));
}

TEST(Aiming, OneRandomFormulaIsRolledApartForEachAxis) {
  // If the two were alike, every spot would lie on the other diagonal.
  EXPECT_TRUE(holds(using_effects(
      R"x([{times: 100, do: [{damage: 1, from: {right: "random(-50, 50)", down: "random(-50, 50)"}, to: {within: 30}}]}])x",
      "", "n: {pos: [40, -40], passive: true}", "{expect: {npcs.n.hp: 70..99}}")));
}

TEST(Aiming, TwoRandomFormulasOfOneEffectAreRolledApart) {
  EXPECT_TRUE(holds(using_effects(
      R"x([{times: 100, do: [{damage: "random(0, 1) < 0.5", when: "random(0, 1) >= 0.5", to: enemies}]}])x", "",
      "n: {pos: [40, 0], passive: true}", "{expect: {npcs.n.hp: 60..90}}")));
}

TEST(Aiming, AnEffectCanGiveAZoneItsRadiusAndItsTime) {
  EXPECT_TRUE(holds(using_effects("[{zone: z, radius: 100, lasts: 3s}]",
                                  "zones: {z: {radius: 10, lasts: 1s, every: 1s, effects: [{damage: age / 1s}]}}",
                                  "n: {pos: [100, 0], passive: true}, out: {pos: [0, 101], passive: true}",
                                  "{at: 5s, expect: {npcs.n.hp: 94, npcs.out.hp: 100}}")));  // 1 + 2 + 3
}

TEST(Aiming, ACurveTurnsAProjectileAsItFlies) {
  // After 100 px straight, half a turn in a second at 100 px/s is a half circle 63.7 px across.
  EXPECT_TRUE(holds(using_effects("[{shoot: p}]",
                                  "projectiles: {p: {speed: 100, lasts: 2s, damage: 10, curve: 180 * (age > 1s)}}",
                                  "n: {pos: [100, 64], passive: true}, ahead: {pos: [160, 0], passive: true}",
                                  "{at: 2s, expect: {npcs.n.hp: 90, npcs.ahead.hp: 100}}")));
}

TEST(Aiming, AChainThatHitsAgainTakesSomeoneNewFirstAndThenTurnsBack) {
  EXPECT_TRUE(holds(using_effects(
      "[{shoot: p}]", "projectiles: {p: {lasts: 9s, damage: 10, hits_again: true, chain: {count: 3, within: 70}}}",
      "x: {pos: [100, 0], passive: true}, y: {pos: [100, 30], passive: true}, z: {pos: [160, 30], passive: true}",
      "{at: 9s, expect: {npcs.x.hp: 90, npcs.y.hp: 80, npcs.z.hp: 90}}")));
}

TEST(Aiming, AChainCanReachFromTheHitToAnEdge) {
  // The hit is at [89, 0], which is 35 px from the edge of y and 55 px from that of z.
  EXPECT_TRUE(holds(using_effects(
      "[{shoot: p}]", "projectiles: {p: {damage: 10, chain: {count: 1, within: 36, reach: edge, pick: farthest}}}",
      "x: {pos: [100, 0], passive: true}, y: {pos: [89, 40], passive: true}, z: {pos: [89, -60], passive: true}",
      "{at: 2s, expect: {npcs.y.hp: 90, npcs.z.hp: 100}}")));
}

TEST(Aiming, ATriggerCanAskForTheTypeOfAHit) {
  EXPECT_TRUE(holds(R"(
rules:
  damage_types: {fire: {}}
  abilities: {a: {area: circle, range: 99, damage: 1}, b: {area: circle, range: 99, damage: 1, type: fire}}
  kits: {player: {abilities: [a, b], triggers: [{event: hit, when: hit.type.fire, effects: [{damage: 10}]}]}}
npcs: {n: {pos: [40, 0], passive: true}}
script: [{use: a}, {expect: {npcs.n.hp: 99}}, {use: b}, {expect: {npcs.n.hp: 88}}])"));
}

TEST(Aiming, APlaceInTheTeamMovesUpWhenSomeoneAheadFalls) {
  EXPECT_TRUE(holds(R"(
rules: {stats: {place: self.place_in_team}}
npcs:
  foe: {pos: [90, 0], passive: true}
  x: {pos: [30, 0], team: player, passive: true}
  y: {pos: [60, 0], team: player, passive: true}
script:
  - {expect: {player.stats.place: 1, npcs.foe.stats.place: 1, npcs.y.stats.place: 3}}
  - {damage: {who: x, amount: 100}}
  - {expect: {npcs.y.stats.place: 2}})"));
}

}  // namespace
}  // namespace spar
