// What `spar test` and `spar review` do about failures, and `spar coverage` about those that would not come.
#include <fmt/format.h>

#include "golden/format.hpp"
#include "hud/element_kinds.hpp"
#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

class RedRun : public Project {
 protected:
  void SetUp() override {
    write("spar.yaml", "rules: rules.yaml");
    write("rules.yaml", "extends: break-escape\n");
    write("scenarios/a.yaml",
          "player: {mode: jab, facing: right}\nnpcs: {guard: {pos: [24, 0]}}\nscript:\n"
          "  - {use: jab}\n  - {at: 300, expect: {npcs.guard.hp: 90}}\n  - {snapshot: hit}\n  - {at: 400, press: Q}\n");
    write("scenarios/b.yaml",
          "viewport: [640, 480]\nplayer: {items: [a, b, c, d, e, f, g]}\nscript: [{expect: {player.hp: 100}}]");
    write("scenarios/c.yaml", "player: {hp: 50, max_hp: 100}\nscript: [{snapshot: hurt}]");
    must("spar test --update");
  }

  void change_rules(const std::string& changes) const {
    write("rules.yaml", "extends: break-escape\nset: {" + changes + "}\n");
  }
};

TEST_F(RedRun, OneAnswerMendsEveryGoldenAfterTheHeartsMove) {
  change_rules("hud.hearts: centred");
  const std::string out = sh("spar test").out;
  EXPECT_THAT(out, StartsWith("FAIL scenarios/a.yaml\nFAIL scenarios/b.yaml\nFAIL scenarios/c.yaml\n  these 3 goldens "
                              "differ in the same way\n"));
  EXPECT_EQ(out.find("hearts rect is"), out.rfind("hearts rect is"));
  EXPECT_THAT(out, HasSubstr("inventory value is `6/7`, was `5/7` (in 1)"));
  EXPECT_THAT(sh("printf 'e\\ns\\nr\\nq\\n' | spar review").out, HasSubstr("0 accepted, 1 rejected, 2 left"));
  EXPECT_THAT(must("echo a | spar review; spar test"), HasSubstr("3 accepted, 0 rejected, 0 left"));
}

TEST_F(RedRun, AGoldenWithAnotherDifferenceIsAskedAboutAlone) {
  change_rules("hud.hearts: centred");
  must("sed -i 's/hp: 50/hp: 40/' scenarios/c.yaml");
  EXPECT_THAT(sh("echo a | spar review").out, HasSubstr("2 accepted, 0 rejected, 1 left"));
  EXPECT_EQ(must("spar test --failed --list"), "scenarios/c.yaml\n");
}

TEST_F(RedRun, AGoldenKeepsOnlyWhatItIsToldTo) {
  write("scenarios/a.yaml",
        "golden: {only: [events]}\nscript: [{press: Q}, {snapshot: {name: toggle, only: [mode.label]}}]");
  write("scenarios/b.yaml", "golden: none\nscript: [{expect: {player.hp: 100}}]");
  write("scenarios/c.yaml", "golden: {only: [hearts, mode.lable]}\nscript: [{press: Q}]");
  const Output output = sh("spar test --update");
  EXPECT_THAT(output.out, HasSubstr("ORPHAN golden/b.golden"));
  EXPECT_THAT(output.err, HasSubstr("`only` names `mode.lable`, which no snapshot has"));
  EXPECT_EQ(read("golden/a.golden"),
            "spar golden 2\n\nsnapshot toggle at 0ms\n  mode.label text=INTERACT rect=1210,697,60x10 "
            "ink=#ffffff\n\nevents\n  0ms player switches to jab mode\n");
  EXPECT_EQ(must("cut -d ' ' -f 3 golden/c.golden | xargs"), "2 0ms hearts heart.1 heart.2 heart.3 heart.4 heart.5\n");
  must("spar test --prune");
  EXPECT_THAT(sh("spar test --set hud.hearts=centred").out, HasSubstr("2 passed, 1 failed"));
}

TEST_F(RedRun, EveryElementOfAFightCanBeNamedInOnly) {
  for (const std::string_view kind : kElementKinds)
    EXPECT_TRUE(golden_formats().back().holds({.id = std::string{kind}})) << kind;
  const std::string kinds = must(R"(find $SOURCE/golden -name '*.golden' -not -path '*/arcade/*' |
    xargs sed -sn '/^events/,$!s/^  "\?\([a-z_]*\).*/\1/p' | sort -u | paste -sd ,)");
  EXPECT_EQ(load_errors("golden: {only: [" + kinds + "]}"), "");
}

TEST_F(RedRun, SkipsAndKnownFailuresAreReportedAndWriteNoGolden) {
  const std::string before = read("golden/a.golden");
  must("echo 'known_failure: too weak' >>scenarios/a.yaml; printf '\\nskip: later' >>scenarios/b.yaml");
  const Output passing = sh("spar test --update");
  EXPECT_EQ(passing.exit, 1);
  EXPECT_THAT(passing.out, HasSubstr("scenarios/a.yaml:8: it passes, so remove its `known_failure`: too weak"));
  change_rules("abilities.jab.damage: 1");
  EXPECT_EQ(must("spar test --update --junit r.xml; xmllint --xpath 'count(//skipped)' r.xml; spar review"),
            "KNOWN FAILURE scenarios/a.yaml: too weak\nSKIP scenarios/b.yaml: later\n1 passed, 0 failed, 1 skipped, 1 "
            "known failure\n"
            "2\nNothing to review: every golden matches.\n");
  EXPECT_EQ(read("golden/a.golden"), before);
  EXPECT_EQ(sh("spar test --set abilities.jab.dammage=1").exit, 2);
}

TEST_F(RedRun, AFailureSaysWhyAndTheEventsStayAsTheyWere) {
  const Output output = sh("spar run scenarios/a.yaml --set npcs.guard.pos=[90,0] --json --trace a.trace");
  EXPECT_THAT(output.err,
              HasSubstr("    why: 300ms player hits nothing with jab: guard is 31 px out of the range of 50 px\n"));
  const Json json = Json::parse(output.out);
  EXPECT_EQ(json["events"][1]["text"], "player hits nothing with jab");
  EXPECT_EQ(json["events"][1]["why"], "guard is 31 px out of the range of 50 px");
  EXPECT_EQ(json["idle"].dump(), R"([{"actor":"guard","why":"it is not hostile"}])");
  EXPECT_EQ(must("spar trace dump a.trace | grep -c '31 px out'"), "2\n");
  EXPECT_THAT(
      sh("echo '{npcs: {a: {}}, script: [{at: 2s, expect: {player.hp: 90}}]}' | spar run -").err,
      HasSubstr(
          "<stdin>:1: at 2000ms, player.hp is `100`, expected `90`\n    why: a is not attacking: it is not hostile\n"));
}

TEST_F(RedRun, FailedAndFailFastNarrowARun) {
  EXPECT_THAT(must("spar test --failed 2>&1"), HasSubstr("takes them all.\n3 passed"));
  EXPECT_FALSE(exists("spar-results"));
  must("rm golden/[bc].golden");
  EXPECT_THAT(sh("spar test --fail-fast -j 3").out, HasSubstr("1 passed, 1 failed"));
  EXPECT_EQ(read("spar-results/failed"), "spar failed 1\nb\n");
  EXPECT_THAT(sh("spar test --filter c.yaml; cd scenarios; spar test --failed").out, HasSubstr("0 passed, 2 failed"));
  EXPECT_EQ(sh("spar test --failed --prune").exit, 2);
  EXPECT_THAT(must("spar test --failed --update --fail-fast"), HasSubstr("2 passed"));
  EXPECT_FALSE(exists("spar-results/failed"));
  write("spar-results/failed", "spar failed 2\n");
  EXPECT_THAT(sh("spar test --failed").err, HasSubstr("version 2 is newer"));
  EXPECT_EQ(sh("spar test --seed 1 --set player.hp=1").exit, 1);
  EXPECT_EQ(read("spar-results/failed"), "spar failed 2\n");
}

TEST_F(RedRun, AScenarioThatIsMovedKeepsItsGolden) {
  must("mkdir scenarios/new; mv scenarios/a.yaml scenarios/new/jab.yaml");
  EXPECT_THAT(sh("spar test --prune").out, HasSubstr("it matches golden/a.golden, which has no scenario"));
  EXPECT_EQ(must("spar test --update; spar test"),
            "moved golden/a.golden to golden/new/jab.golden\n3 passed, 0 failed\n3 passed, 0 failed\n");
  must("mv scenarios/b.yaml scenarios/new; echo a | spar review; test ! -e golden/b.golden");
  must("mv scenarios/c.yaml scenarios/new; sed -i 's/hp: 50/hp: 40/' scenarios/new/c.yaml");
  EXPECT_THAT(sh("spar test --update").out, HasSubstr("ORPHAN golden/c.golden"));
}

TEST_F(RedRun, ReportsShowTheHudBeforeAndAfter) {
  change_rules("modes.jab.label: PUNCH");
  const Output output = sh("GITHUB_ACTIONS=true GITHUB_WORKSPACE=.. spar test --markdown r.md --html r.html");
  EXPECT_THAT(
      output.out,
      HasSubstr(
          "::error file=project/scenarios/a.yaml,line=6,title=scenarios/a.yaml::differs from golden/a.golden%0A"));
  EXPECT_THAT(read("r.md"),
              HasSubstr("\n- mode.label text=JAB rect=1210,697,60x10 ink=#ffffff\n+ mode.label text=PUNCH"));
  EXPECT_EQ(
      must("xmllint --xpath '(//*[local-name() = \"text\"])[. = \"JAB\" or . = \"PUNCH\"]/text()' r.html | head -n 2"),
      "JAB\nPUNCH\n");
  EXPECT_THAT(sh("echo 'oops: 1' >>rules.yaml; GITHUB_ACTIONS=true GITHUB_WORKSPACE=. spar test --json").err,
              HasSubstr("::error file=rules.yaml,line=3,"));
  EXPECT_EQ(sh("GITHUB_ACTIONS=true spar test | grep -c ::error").out, "1\n");
  EXPECT_EQ(sh("spar test --markdown r.md --html r.md").exit, 2);
}

TEST_F(RedRun, TitlesAndIdsStayTextInEveryReport) {
  write("scenarios/x,y:<i>.yaml", R"(title: "<script>*a* [b](c) `d` 100%\n::error::e"
npcs: {"```<b>": {}}
cases: {"<u>": , "|s": {skip: "<s>"}}
script: [{expect: {"npcs.```<b>.hp": 1}}])");
  const std::string out = sh("GITHUB_ACTIONS=true GITHUB_WORKSPACE=. spar test --markdown r.md --html r.html").out;
  EXPECT_THAT(out,
              HasSubstr("\n::error file=scenarios/x%2Cy%3A<i>.yaml,line=4,title=scenarios/x%2Cy%3A<i>.yaml[<u>]%3A "
                        "<script>*a* [b](c) `d` 100%25\\n%3A%3Aerror%3A%3Ae::at 0ms"));
  EXPECT_EQ(out.find("\n::"), out.rfind("\n::"));
  const std::string markdown = read("r.md");
  EXPECT_THAT(markdown, HasSubstr(R"(\[&#60;u&#62;\]: &#60;script&#62;\*a\* \[b\]\(c\) \`d\` 100%\\n\:\:error)"));
  EXPECT_THAT(markdown, HasSubstr("\n````diff\n"));
  EXPECT_THAT(markdown, HasSubstr("Skipped\\: &#60;s&#62;"));
  EXPECT_EQ(must("xmllint --xpath 'count(//script | //b | //i | //u | //s)' r.html"), "0\n");
}

class RuleCoverage : public Project {
 protected:
  void SetUp() override {
    write("spar.yaml", "rules: rules.yaml");
    write("rules.yaml", R"(abilities:
  poke: {damage: 10, range: 50, cooldown: 1s, windup: 100ms, label: Poke, area: single}
  unused: {damage: 2 * 3}
passives:
  thorns: {triggers: [{event: hurt, effects: [{damage: 1}]}, {event: use, effects: [{heal: 1}]}]}
kits: {player: {abilities: [poke], passives: {thorns: 1}}}
)");
    write("scenarios/a.yaml",
          "npcs: {a: {pos: [24, 0], passive: true}}\nscript: [{use: poke}, {use: poke}, {at: 1s, expect: {npcs.a.hp: "
          "90}}]");
    write("scenarios/other-game.yaml", "rules: swordsman\nscript: [{expect: {player.hp: 140}}]");
    must("spar test --update");
  }

  [[nodiscard]] std::string caught_by(const std::string& path) const {
    return must("spar coverage --json | jq -j '.values[] | select(.path == \"" + path + "\") | .caught_by'");
  }
};

TEST_F(RuleCoverage, SaysWhatNoticesEachValueAndWhatNeverOccurs) {
  const Json json = Json::parse(must("spar coverage --json"));
  std::map<std::string, std::string> found;
  for (const Json& value : json["values"]) found[value["path"]] = value["caught_by"];
  EXPECT_EQ(found["abilities.poke.damage"], "expect");
  EXPECT_EQ(found["abilities.poke.area"], "expect");
  EXPECT_EQ(found["abilities.poke.windup"], "golden");
  EXPECT_EQ(found["abilities.poke.range"], "none");
  EXPECT_EQ(found["abilities.unused.damage"], "none");
  EXPECT_EQ(json["tests"], 1);
  EXPECT_EQ(json["never"]["abilities"].dump(), R"(["unused"])");
  EXPECT_EQ(json["never"]["triggers"].dump(), R"(["passives.thorns.triggers.0"])");
  EXPECT_THAT(json["never"]["refusals"].dump(), StartsWith(R"(["cooldown","wrong_mode")"));
  EXPECT_EQ(must("spar coverage -j 1"), must("spar coverage -j 3"));
}

TEST_F(RuleCoverage, AgreesWithSettingEachValueByHand) {
  const Json json = Json::parse(must("spar coverage --json"));
  int compared = 0;
  for (const Json& value : json["values"]) {
    if (value["tried"][0] == "left out") continue;
    std::string verdicts;
    for (const Json& tried : value["tried"]) {
      verdicts += sh(fmt::format("spar test scenarios/a.yaml --set '{}={}' --json | jq .scenarios[0].verdict",
                                 value["path"].get<std::string>(), tried.get<std::string>()))
                      .out;
    }
    const char* const otherwise = verdicts.find("differs") != std::string::npos ? "golden" : "none";
    EXPECT_EQ(value["caught_by"], verdicts.find("failed") != std::string::npos ? "expect" : otherwise) << value;
    ++compared;
  }
  EXPECT_GT(compared, 8);
}

TEST_F(RuleCoverage, CountsOnlyTestsThatCouldFailForTheChange) {
  const std::string edge =
      "npcs: {a: {pos: [50, 0], passive: true}}\nscript: [{use: poke}, {at: 1s, expect: {npcs.a.hp: 90}}]\n";
  write("scenarios/b.yaml", edge + "set: {abilities.poke.range: 50}");
  write("scenarios/c.yaml", edge + "skip: later");
  must("rm golden/a.golden");
  EXPECT_EQ(caught_by("abilities.poke.range") + caught_by("abilities.poke.windup"), "nonenone");
  write("scenarios/d.yaml", edge + "rules: {extends: ../rules.yaml}");
  EXPECT_EQ(caught_by("abilities.poke.range"), "expect");
  write("scenarios/e.yaml", "script: [{expect: {player.hp: 1}}]");
  const Output output = sh("spar coverage");
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, HasSubstr("scenarios/e.yaml fails with no value changed"));
}

TEST_F(RuleCoverage, FailsUnderTheScoreThatIsAskedFor) {
  const int score = static_cast<int>(Json::parse(must("spar coverage --json"))["score"].get<double>() * 100);
  EXPECT_EQ(sh(fmt::format("spar coverage --fail-under {}%", score)).exit, 0);
  EXPECT_EQ(sh(fmt::format("spar coverage --fail-under {}%", score + 1)).exit, 1);
  write("spar.yaml", "rules: rules.yaml\nfail_under: 99%");
  EXPECT_THAT(sh("spar coverage || echo red").out, HasSubstr("which is under 99%\nred"));
  EXPECT_THAT(sh("spar coverage --rules arcade").err, HasSubstr("no test plays the rules `arcade`"));
}

}  // namespace
}  // namespace spar
