#include <fmt/format.h>

#include "golden/suite.hpp"
#include "load/rules_text.hpp"
#include "support/project.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

TEST(Loader, RefusesEachInvalidFixtureWhereItsFirstLineSays) {
  const std::vector<fs::path> files = find_yaml_files(source_path("tests/fixtures/invalid"));
  ASSERT_GE(files.size(), 13U);
  for (const fs::path& file : files) {
    const SourcePtr source = read_text_file(file);
    const std::string heading{source->line(1).substr(std::string_view{"# error at line "}.size())};
    const std::string errors = load_errors(source->text);
    EXPECT_THAT(errors, StartsWith(fmt::format("test.yaml:{}:", std::stoi(heading)))) << file;
    EXPECT_THAT(ascii_lower(errors), HasSubstr(ascii_lower(heading.substr(heading.rfind(' ') + 1)))) << file;
  }
}

TEST(Loader, ReportsEveryErrorInOrderWithACaretAndAHint) {
  EXPECT_EQ(load_errors("npcs:\n  é: {hostlie: true}\nplayer: {hp: x}\n"),
            "test.yaml:2:7: error: unknown key `hostlie`\n"
            "    é: {hostlie: true}\n"
            "        ^\n"
            "  hint: did you mean `hostile`?\n"
            "test.yaml:3:14: error: `hp`: `x` is not a number\n"
            "  player: {hp: x}\n"
            "               ^\n");
}

TEST(Loader, TakesValuesAsPeopleTypeThem) {
  EXPECT_TRUE(holds(R"(
player: {hp: "090", facing: Down_Right, mode: JAB}
npcs:
  Zoë 😀: &calm {pos: [500px, 0], hostile: Off}
  b: {<<: *calm, hostile: YES}
script:
  - {at: 1 s, press: q}
  - expect: {player.hp: 90, player.facing: DOWN-RIGHT, player.mode: Cross, npcs.Zoë 😀.hostile: no, npcs.b.hostile: On, hud.modal: None})"));
}

TEST(Loader, NamesWhatCouldNeverWork) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"set: {abilities.jbb.damage: 3}", "did you mean `jab`?"},
      {"set: {abilities: {jbb: {damage: 3}}}", "did you mean `jab`?"},
      {"set: {abilites.jab.damage: 3}", "did you mean `abilities`?"},
      {"set: {abilities.jab.damage.low: 3}", "single value"},
      {"set: {abilities.jab.charges: 2}", "both charges and a cooldown group"},
      {"set: {npcs.*.hp: 3}", "matches nothing"},
      {"rules: break-escpe", "did you mean `break-escape`?"},
      {"script: [{press: Q, click: [0, 0]}]", "one verb"},
      {"script: [{at: 5}]", "no verb"},
      {"script: [{at: 5, after: 5, press: Q}]", "not both"},
      {"script: [{expect: {}}]", "checks nothing"},
      {"script: [{expect: {player.facing: sideways}}]", "not one of the choices"},
      {"script: [{expect: {player.hp: 20..10}}]", "backwards"},
      {"script: [{expect: {npcs.ghost.hp: 1}}]", "unknown NPC"},
      {"script: [{snapshot: One}, {snapshot: one}]", "letter case"},
      {"script: [{use: npc_punch}]", "kit does not have"},
      {"script: [{click: hud.avtar}]", "did you mean `hud.avatar`?"},
      {"script: [{damage: {who: player}}]", "`amount` is missing"},
      {"duration: 1s\nscript: [{at: 2s, press: Q}]", "would never run"},
      {"script: [{at: 24h, press: Q}, {after: 1, press: Q}]", "24 simulated hours"},
      {"duration: 25h", "24 simulated hours"},
      {"npcs: {a: {count: 10001}}", "10,000 actors"},
      {"npcs: {player: {}}", "is taken"},
      {"npcs: {a.b: {}}", "has `.`"},
      {"player: {hp: 1000001}", "over the limit"},
      {"viewport: [319, 480]", "below the lower limit"},
      {"extends: break-escape", "a rule set, not a scenario"},
      {"just text", "expected keys with values"}};
  for (const auto& [yaml, cause] : cases) EXPECT_THAT(load_errors(yaml), HasSubstr(cause)) << yaml;
}

TEST(Overrides, TheCommandLineWinsAndReachesTheScenario) {
  const Stage stage =
      scenario_from("set: {abilities.jab.damage: 11}\nnpcs: {a: {hp: 5}, b: }",
                    {"abilities.jab.damage=12", "npcs.*.hp=150", "player.pos=[3, 4]", "modes.jab.border=#123456"})
          .stage;
  EXPECT_EQ(stage.rules.abilities.front().damage.low.fixed, number(12));
  EXPECT_EQ(opening_state(stage).actors[{1}].max_hp, 150);
  EXPECT_EQ(opening_state(stage).actors[{2}].hp, 150);
  EXPECT_EQ(stage.cast[kPlayer].pos, point(3, 4));
  EXPECT_EQ(stage.rules.modes[{1}].border, opaque(0x123456));
  EXPECT_THAT(load_errors("npcs: {guard: {}}", {"npcs.gaurd.hp=1"}),
              StartsWith("--set:1:6: error: unknown actor `gaurd`"));
}

using RuleFiles = Project;

TEST_F(RuleFiles, APrintedRuleSetLoadsAsTheSameRules) {
  RuleLibrary library;
  for (const std::string& name : built_in_rule_names()) {
    const RuleSet& original = library.resolve(name, "", {})->set;
    const std::string file = name + ".yaml";
    write(file, to_yaml(original));
    const RuleSet& copy = library.resolve(file, folder, {})->set;
    EXPECT_TRUE(copy.rules == original.rules) << file;
    EXPECT_THAT(diff_rule_sets(original, copy), IsEmpty());
  }
}

TEST_F(RuleFiles, AreResolvedOnceFromTheFolderThatNamesThem) {
  write("base/fast.yaml", "extends: break-escape\nabilities: {jab: {windup: 1}}");
  write("mine/game.yaml", "extends: ../base/fast.yaml\nset: {abilities.jab.damage: 7}");
  RuleLibrary library;
  const auto rules = library.resolve("mine/game.yaml", folder, {});
  EXPECT_EQ(rules->set.rules.abilities.front().windup.fixed, 1_ms);
  EXPECT_EQ(rules->set.rules.abilities.front().damage.low.fixed, number(7));
  EXPECT_EQ(library.resolve("game.yaml", folder / "mine", {}), rules);
}

TEST_F(RuleFiles, ExtendsIsLimitedAndCannotLoop) {
  write("r1.yaml", "extends: break-escape");
  for (int level = 2; level <= 17; ++level)
    write(fmt::format("r{}.yaml", level), fmt::format("extends: r{}.yaml", level - 1));
  write("loop.yaml", "extends: loop.yaml");
  const auto errors_of = [&](const char* file) { return load_errors("rules: " + (folder / file).string()); };
  EXPECT_THAT(errors_of("r17.yaml"), HasSubstr("16 levels"));
  EXPECT_EQ(errors_of("r16.yaml"), "");
  EXPECT_THAT(errors_of("r17.yaml"), HasSubstr("16 levels"));
  EXPECT_THAT(errors_of("loop.yaml"), HasSubstr("cycle"));
}

TEST_F(RuleFiles, IncludedPartsSeeEachOtherAndYieldToLaterOnes) {
  write("parts/kits.yaml", "kits: {player: {abilities: [kick], hp: 50}, npc: {hp: 30}}");
  write("parts/moves.yaml", "abilities: {kick: {damage: 7, range: 30}}\nkits: {npc: {hp: 40}}");
  write("game.yaml", "include: [parts/kits.yaml, parts/moves.yaml]\nkits: {player: {hp: 60}}");
  EXPECT_TRUE(holds("rules: " + (folder / "game.yaml").string() + R"(
npcs: {a: {pos: [0, 20]}}
script: [{use: kick}, {expect: {npcs.a.hp: 33, player.hp: 60}}])"));
}

TEST_F(RuleFiles, AFaultInAnIncludeIsLocated) {
  const auto errors_with = [&](std::string_view part) {
    write("part.yaml", part);
    return load_errors("rules: " + (folder / "game.yaml").string());
  };
  write("game.yaml", "include: [part.yaml]");
  EXPECT_THAT(errors_with("kits:\n  npc: {hpp: 1}"), HasSubstr("part.yaml:2"));
  EXPECT_THAT(errors_with("include: [game.yaml]"), HasSubstr("an included file cannot have `include`"));
  EXPECT_THAT(errors_with("[1]"), HasSubstr("must be a map"));
  write("game.yaml", "include: [gone.yaml]");
  EXPECT_THAT(errors_with(""), HasSubstr("game.yaml:1"));
}

TEST_F(RuleFiles, AGameOfOnesOwnNeedsNoBuiltInRules) {
  write("own.yaml", "abilities: {kick: {damage: 7, range: 30, cooldown: 1s}}\nkits: {player: {abilities: [kick]}}");
  EXPECT_TRUE(holds("rules: " + (folder / "own.yaml").string() + R"(
npcs: {a: {pos: [0, 20]}}
script: [{use: kick}, {at: 1s, expect: {npcs.a.hp: 93, player.mode: none, hud.mode.label: none}}])"));
}

}  // namespace
TEST(Loader, APolicyFromTheCommandLineHasNoLineInTheFile) {
  EXPECT_EQ(scenario_from("\nplayer: {policy: average}").stage.player().policy.priorities.front().line, 2);
  EXPECT_EQ(scenario_from("title: a", {"player.policy=average"}).stage.player().policy.priorities.front().line, 0);
}

}  // namespace spar
