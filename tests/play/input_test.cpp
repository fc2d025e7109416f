#include "support/scenes.hpp"

namespace spar {
namespace {

TEST(Pointer, ReleasingElsewhereIsNoClick) {
  EXPECT_TRUE(
      holds("script: [{hold: hud.mode}, {release: hud.avatar}, {expect: {player.mode: interact, hud.modal: none}}]"));
}

TEST(Pointer, CannotReachAnItemThatIsScrolledOutOfSight) {
  EXPECT_TRUE(holds(R"(
viewport: [480, 320]
player: {items: [a, b, c]}
script:
  - hover: hud.item.c
  - expect: {hud.tooltip: none}
  - click: hud.item.c
  - expect: {player.last_refusal: absent}
  - click: hud.scroll_on
  - expect: {hud.tooltip: c})"));
}

TEST(Keyboard, AHeldKeyWalksOnOnceAModalCloses) {
  EXPECT_TRUE(holds(
      "script: [{hold: D}, {at: 100, press: P}, {at: 1s, press: Escape}, {at: 1100, expect: {player.pos: [30, 0]}}]"));
}

TEST(Keyboard, OppositeKeysCancel) {
  EXPECT_TRUE(
      holds("script: [{hold: D}, {hold: Left}, {at: 1s, release: D}, {at: 2s, expect: {player.pos: [-150, 0]}}]"));
}

TEST(Keyboard, TabStaysInsideAModal) {
  EXPECT_TRUE(
      holds("script: [{press: P}, {press: Tab}, {expect: {hud.focus: close}}, {press: Tab}, {press: Enter}, {expect: "
            "{hud.avatar.icon: 😎}}]"));
}

TEST(Keyboard, BindingsAreRules) {
  EXPECT_TRUE(holds("set: {keys.cycle_mode: [F]}\nscript: [{press: Q}, {press: F}, {expect: {player.mode: jab}}]"));
}

TEST(Expect, EachKindOfPatternCanFail) {
  for (const char* const wrong :
       {"player.hp: 99", "player.hp: 0..99", "player.hp: '> 100'", "player.hp: < 100", "player.hp: '!= 100'",
        "player.ko: yes", "player.pos: [0, 1]", "player.items: [key]", "player.mode: jab", "hud.mode.label: JAB",
        "time: 1s", "hud.mode.border: '#00ff01'", "hud.hearts: [full, full, full, full, half]", "player: {hp: 1}"}) {
    EXPECT_FALSE(holds("script: [{expect: {" + std::string{wrong} + "}}]")) << wrong;
  }
  EXPECT_TRUE(
      holds("script: [{expect: {player.hp: '>= 100', time: 0..1s, player.pos: [-1..1, <= 0], player.items: []}}]"));
}

TEST(Playback, ChecksAfterTheOutcomeStillRun) {
  const spar::Run run = run_scenario(scenario_from(R"(
player: {policy: {}}
npcs: {dummy: {pos: [24, 0], passive: true}}
script: [{at: 20s, expect: {npcs.dummy.hp: 1}}])"));
  EXPECT_EQ(run.failures.size(), 1U);
}

}  // namespace
}  // namespace spar
