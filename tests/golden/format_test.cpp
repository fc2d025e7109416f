#include "golden/format.hpp"

#include "golden/corrections.hpp"
#include "golden/diff.hpp"
#include "golden/parsed.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

std::string golden_of(std::string_view yaml, const GoldenFormat& format = golden_formats().back()) {
  const Scenario scenario = scenario_from(yaml);
  return render_golden(scenario.stage, run_scenario(scenario), format);
}

TEST(GoldenFormat, AVersionHoldsOnlyItsOwnElementsFieldsAndEvents) {
  constexpr std::array<std::string_view, 1> kElements{"avatar"};
  constexpr std::array<std::string_view, 1> kFields{"border"};
  EXPECT_EQ(golden_of("player: {mode: jab}\nscript: [{use: punch}, {press: Q}]", {1, kElements, kFields, 1}),
            "spar golden 1\n\nend at 0ms\n  viewport size=1280x720\n  avatar border=#666666\n\nevents\n  0ms player "
            "starts jab\n");
}

TEST(GoldenFormat, TheNewestVersionHoldsEveryEventKind) {
  EXPECT_EQ(golden_formats().back().event_kinds, kNames<EventKind>.size());
}

TEST(GoldenFormat, EscapesControlCharactersAndHasNoTrailingSpaces) {
  const std::string golden =
      golden_of(R"({npcs: {"a\nb ": {hostile: true}}, script: [{give: "x\e "}, {snapshot: "s\r "}]})");
  EXPECT_THAT(golden, HasSubstr(R"(snapshot "s\r " at 0ms)"));
  EXPECT_THAT(golden, HasSubstr(R"(0ms "a\nb " starts npc_punch)"));
  EXPECT_THAT(golden, Not(HasSubstr(" \n")));
  EXPECT_EQ(golden.find_first_of("\r\x1b"), std::string::npos);
}

TEST(GoldenFormat, TheHudOfAnOldGoldenGetsTheElementsThatItsVersionLacks) {
  const Hud actual = run_scenario(scenario_from("title: empty")).snapshots.back().hud;
  const auto has_slot = [&](const std::string& golden) {
    return hud_in(parse_golden(golden).snapshots.rows.front().second, actual).find("slot.1") != nullptr;
  };
  EXPECT_TRUE(has_slot("spar golden 1\n\nend at 0ms\n  inventory rect=0,0,9x9\n"));
  EXPECT_FALSE(has_slot("spar golden 2\n\nend at 0ms\n  inventory rect=0,0,9x9\n"));
}

TEST(GoldenFormat, CorrectionsHideNoDamageOutsideTheirOwnValues) {
  const std::string actual = golden_of("script: [{hover: hud.avatar}]", golden_formats().front());
  for (std::size_t at = 0; at < actual.size(); ++at) {
    for (const char* const damage : {" ", "\n", "\"", "\\"}) {
      const std::string damaged = std::string{actual}.insert(at, damage);
      if (with_corrections(damaged, actual) != actual) continue;
      const std::string before = damaged.substr(0, at);
      ASSERT_THAT(before, ::testing::ContainsRegex("(fill|ink|label)=[^=\n]*$")) << damage;
    }
  }
}

TEST(GoldenDiff, NamesTheSnapshotTheTimeAndTheField) {
  const GoldenDiff diff = diff_goldens(
      golden_of("script: [{at: 5, snapshot: first}, {at: 9, mode: jab}]"),
      golden_of("script: [{hover: hud.mode}, {at: 5, snapshot: first}, {hover: none}, {at: 9, mode: jab}]"));
  EXPECT_EQ(diff.report,
            "snapshot first at 5ms: mode border is `#66ff66`, was `#00ff00`\n"
            "snapshot first at 5ms: mode.icon scale is `110`, was absent\n");
  EXPECT_EQ(diff.first_time.raw, 5);
}

TEST(GoldenDiff, NeverShowsTwoLinesThatLookTheSame) {
  EXPECT_THAT(diff_goldens("events\n  0ms a \n", "events\n  0ms a\n").report, HasSubstr("U+0020 against the end"));
  EXPECT_THAT(diff_goldens("end at 0ms\n  x text=A\n", "end at 0ms\n  x text=\u0391\n").report,
              HasSubstr("U+0391 against U+0041"));
}

TEST(GoldenDiff, ReportsAnyDamageToAGolden) {
  const std::string golden = golden_of(random_scenario(3));
  Chooser choose{1};
  for (int attempt = 0; attempt < 500; ++attempt) {
    std::string damaged = golden;
    const auto at = static_cast<std::size_t>(choose.between(0, static_cast<int>(golden.size()) - 1));
    choose.one_in(2) ? damaged.erase(at, 1) : damaged.insert(at, choose.pick({" ", "\n", "\"", "\\", "9", "\xff"}));
    ASSERT_THAT(diff_goldens(damaged, golden).report, Not(IsEmpty())) << at;
  }
}

TEST(GoldenDiff, IsCappedHoweverMuchDiffers) {
  std::string before = "events\n";
  std::string after = before;
  for (int time = 0; time < 100'000; ++time) {
    before += "  " + std::to_string(time) + "ms one\n";
    after += "  " + std::to_string(time) + "ms two\n";
  }
  const std::string report = diff_goldens(before, after).report;
  EXPECT_LT(report.size(), 400U);
  EXPECT_THAT(report, HasSubstr("199992 more"));
}

}  // namespace
}  // namespace spar
