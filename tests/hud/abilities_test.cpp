#include "hud/readout.hpp"
#include "play/invariants.hpp"
#include "run/run.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

Hud closing_hud(std::string_view yaml, const std::vector<std::string>& sets = {}) {
  return run_scenario(scenario_from(yaml, sets)).snapshots.back().hud;
}

TEST(AbilityHud, SlotsHaveTheirSizesAndScaleByWholeNumbers) {
  const Hud hud = closing_hud("rules: swordsman\nviewport: [1000, 600]");
  // Twice 480x270, centred. The ultimate stands 8 px in from the bottom right.
  EXPECT_TRUE(hud.find("ability.blade_dance")->rect == (Rect{20 + 2 * 442, 30 + 2 * 232, 60, 60}));
  EXPECT_TRUE(hud.find("ability.surge")->rect == (Rect{20 + 2 * 414, 30 + 2 * 238, 48, 48}));
  EXPECT_EQ(hud.find("hp")->rect.height, 22);
  EXPECT_EQ(hud.find("shield")->rect.bottom(), hud.find("hp")->rect.y);
  EXPECT_EQ(hud.find("ability.leap_slam.pip.2")->rect.width, 8);
  EXPECT_EQ(hud.find("ability.cleave.pip.1"), nullptr);
}

TEST(AbilityHud, OnlyASlotWithNoChargeLeftIsDimmed) {
  const Hud hud = closing_hud("rules: swordsman\nduration: 1s\nscript: [{use: surge}, {use: leap_slam}]");
  EXPECT_EQ(hud.find("ability.surge")->dimmed, 90);
  EXPECT_EQ(hud.find("ability.leap_slam")->dimmed, 0);
}

TEST(AbilityHud, AllTheSwordsmansAbilitiesShareOneYellowStyle) {
  const Hud hud = closing_hud("rules: swordsman");
  for (const std::string name : {"cleave", "leap_slam", "surge", "blade_dance"}) {
    const Element& slot = *hud.find("ability." + name);
    EXPECT_TRUE(slot.fill == opaque(0xfacf00) && slot.ink == opaque(0xc3a100)) << name;
    EXPECT_EQ(slot.decoration, Decoration::inherit) << name;
  }
}

TEST(AbilityHud, AStyleFallsBackToTheCharactersOrByRuleToItsStats) {
  const Hud by_stat = closing_hud("rules: swordsman", {"hud.style_from=stat", "kits.player.style.pattern=checks",
                                                       "abilities.leap_slam.style.colour='#123456'"});
  EXPECT_TRUE(by_stat.find("ability.cleave")->fill == opaque(0xff5a4a));
  EXPECT_TRUE(by_stat.find("ability.surge")->fill == opaque(0x6be38a));
  EXPECT_TRUE(by_stat.find("ability.leap_slam")->fill == opaque(0x123456));
  EXPECT_EQ(by_stat.find("ability.surge")->pattern, Weave::checks);
}

TEST(Huds, NothingOverlapsInAnyLayoutOrWithEveryExtra) {
  for (const std::string viewport : {"[320, 240]", "[479, 400]", "[480, 270]", "[1280, 720]", "[3840, 2160]"}) {
    for (const std::string layout : {"A", "B", "C", "D"}) {
      const Hud hud = closing_hud("rules: swordsman\nscript: [{use: surge}]",
                                  {"viewport=" + viewport, "hud.layout=" + layout, "kits.player.resource.max=9"});
      EXPECT_EQ(layout_fault_in(hud), "") << viewport << layout;
    }
    for (const std::string toggle : {"bar", "bottom_right", "top_right"}) {
      const Hud hud = closing_hud(
          "rules: break-escape-plus\nobjectives: {a very long way of saying it: {gain: key}}\nscript: [{press: Q}]",
          {"viewport=" + viewport, "hud.toggle=" + toggle});
      EXPECT_EQ(layout_fault_in(hud), "") << viewport << toggle;
    }
  }
}

}  // namespace
}  // namespace spar
