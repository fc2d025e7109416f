// The optional mechanics' finer points, each with values worked out from the rule.
#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Mechanics, AMissBreaksACombo) {
  EXPECT_TRUE(holds(R"(
set: {combos.window: 700ms}
player: {mode: jab}
npcs: {dummy: {pos: [24, 0], passive: true}}
script:
  - {click: dummy}
  - {at: 500ms, click: [-50, 0]}
  - {at: 799ms, expect: {player.combo: 1}}
  - {at: 800ms, expect: {player.combo: 0}})"));
}

TEST(Mechanics, AReloadForgetsTheModeUnlessTheRulesKeepIt) {
  const std::string script =
      "}\nscript: [{mode: cross}, {game: save}, {mode: jab}, {game: reload}, {expect: {player.mode: ";
  EXPECT_TRUE(holds("set: {saving.enabled: true" + script + "interact}}]"));
  EXPECT_TRUE(holds("set: {saving.enabled: true, saving.keeps_mode: true" + script + "cross}}]"));
}

TEST(Mechanics, EachHitRestartsTheWaitToForgive) {
  EXPECT_TRUE(holds(R"(
set: {behaviour.forgive_after: 1s}
player: {mode: jab}
npcs: {clerk: {pos: [40, 0], speed: 0}}
script:
  - {click: clerk}
  - {at: 500ms, click: clerk}
  - {at: 1799ms, expect: {npcs.clerk.hostile: true}}
  - {at: 1800ms, expect: {npcs.clerk.hostile: false}})"));
}

TEST(Mechanics, AnNpcStrollsHomeMoreSlowlyThanItChases) {
  EXPECT_TRUE(holds(R"(
npcs: {clerk: {pos: [500, 0]}}
script: [{place: {who: clerk, pos: [800, 0]}}, {at: 1s, expect: {npcs.clerk.pos: [700, 0]}}])"));
}

}  // namespace
}  // namespace spar
