// Each fault that other snapshot tools have had, ruled out through the real program.
#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

class Harness : public Project {
 protected:
  void SetUp() override {
    write("scenarios/punches/jab.yaml",
          "title: A jab lands\ntags: [quick]\nplayer: {mode: jab}\nnpcs: {dummy: {pos: [0, 24], passive: true}}\n"
          "script: [{use: punch}, {at: 300, snapshot: hit}]\n");
    write("scenarios/idle.yaml", "script: [{expect: {player.hp: 100}}]\n");
    must("spar test --update");
  }
};

TEST_F(Harness, AMissingGoldenFailsAndCheckingWritesNone) {
  must("rm -r golden");
  const Output output = sh("spar test");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("there is no golden at golden/idle.golden"));
  EXPECT_FALSE(exists("golden"));
}

TEST_F(Harness, OneMorePointOfDamageFailsWithAPlainDiff) {
  const std::string before = read("golden/punches/jab.golden");
  const Output output = sh("spar test --set abilities.jab.damage=11");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("- 300ms player hits dummy with jab for 10 (90 left)\n      + 300ms player hits "
                                    "dummy with jab for 11 (89 left)"));
  EXPECT_THAT(output.out, HasSubstr("snapshot hit at 300ms: health.dummy value is `89/100`, was `90/100`"));
  EXPECT_THAT(output.out, HasSubstr("\n1 passed, 1 failed\n"));
  EXPECT_EQ(read("golden/punches/jab.golden"), before);
}

TEST_F(Harness, NothingWritesAGoldenOverAFailedExpect) {
  const std::string before = read("golden/idle.golden");
  EXPECT_EQ(sh("spar test --filter idle --update --set player.hp=50").exit, 1);
  EXPECT_EQ(sh("yes a | spar review --filter idle --set player.hp=50").exit, 1);
  EXPECT_EQ(read("golden/idle.golden"), before);
}

TEST_F(Harness, AFailedWriteLeavesTheOldGoldenWhole) {
  const std::string before = read("golden/punches/jab.golden");
  const Output output = sh("ulimit -f 1; spar test --update --set abilities.jab.damage=11");
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, HasSubstr("golden/punches/jab.golden: error: cannot write"));
  EXPECT_EQ(read("golden/punches/jab.golden"), before);
  EXPECT_EQ(must("ls -A golden/punches"), "jab.golden\n");
}

TEST_F(Harness, OnlyAFullRunSeesOrphansAndOnlyPruneRemovesThem) {
  write("golden/punches/old.golden", "spar golden 1\n");
  for (const char* const part :
       {"--filter jab", "--tag quick", "--shard 1/2", "scenarios/punches", "scenarios/idle.yaml"}) {
    EXPECT_EQ(sh("spar test --update " + std::string{part}).exit, 0) << part;
    EXPECT_EQ(sh("spar test --prune " + std::string{part}).exit, 2) << part;
  }
  EXPECT_THAT(sh("spar test").out, HasSubstr("ORPHAN golden/punches/old.golden"));
  EXPECT_EQ(sh("spar test --update").exit, 1);
  EXPECT_TRUE(exists("golden/punches/old.golden"));
  must("spar test --prune");
  EXPECT_EQ(must("find golden -type f | sort"), "golden/idle.golden\ngolden/punches/jab.golden\n");
}

TEST_F(Harness, ABadFileKeepsItsGoldenAndDoesNotStopTheRest) {
  write("scenarios/idle.yaml", "script: [");
  const Output output = sh("spar test --prune --update");
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, StartsWith("scenarios/idle.yaml:1:"));
  EXPECT_THAT(output.out, HasSubstr("1 passed, 1 failed"));
  EXPECT_TRUE(exists("golden/idle.golden"));
  EXPECT_EQ(sh("spar test --tag quick").exit, 2);
}

TEST_F(Harness, ARunThatSelectsNothingFails) {
  must("mkdir -p empty/scenarios rules; echo 'extends: break-escape' > rules/mine.yaml");
  for (const char* const part : {"--filter nothing", "--tag nothing", "--tag nothing --shard 3/3", "empty/scenarios",
                                 "rules --shard 2/2", "nowhere"}) {
    EXPECT_EQ(sh("spar test " + std::string{part}).exit, 2) << part;
  }
}

TEST_F(Harness, ShardsCoverEachScenarioOnceAndJobsChangeNothing) {
  must(
      "rm -r golden; spar test --update --shard 1/2; test ! -e golden/punches; spar test --update --shard 2/2; spar "
      "test");
  EXPECT_EQ(sh("spar test -j 1 --set player.hp=5").out, sh("spar test -j 4 --set player.hp=5").out);
}

TEST_F(Harness, CrlfPassesButNoOtherChangeDoes) {
  must("sed -i 's/$/\\r/' golden/idle.golden; spar test");
  for (const char* const edit : {"3s/\\r/ \\r/", "4s/  / /", "4s/view/view\\r/", "s/Health/health/", "2d"}) {
    must("spar test --update; sed -i '" + std::string{edit} + "' golden/idle.golden");
    EXPECT_EQ(sh("spar test").exit, 1) << edit;
    must("spar test --update; sed -i 's/$/\\r/' golden/idle.golden");
  }
}

TEST_F(Harness, NamesThatDifferOnlyByCaseOrExtensionAreRefused) {
  for (const std::string twin : {"IDLE.yaml", "idle.yml"}) {
    write("scenarios/" + twin, "");
    const Output output = sh("spar test --update");
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr("would share a golden"));
    must("rm scenarios/" + twin);
  }
  EXPECT_FALSE(exists("golden/IDLE.golden"));
}

TEST_F(Harness, NoNameLeadsOutOfTheGoldenFolder) {
  write("scenarios/linked/a.yaml", "title: ../../a\nscript: [{snapshot: ../../b}]");
  must("mkdir outside; touch outside/theirs.golden; ln -s ../outside golden/linked");
  EXPECT_THAT(sh("spar test --update --prune").err, HasSubstr("out of the golden folder"));
  must("rm golden/linked; spar test --update scenarios/punches/../linked");
  EXPECT_EQ(must("ls . outside golden/linked"),
            ".:\ngolden\noutside\nscenarios\n\ngolden/linked:\na.golden\n\noutside:\ntheirs.golden\n");
}

TEST_F(Harness, JUnitSurvivesControlCharactersAndMarkup) {
  write("scenarios/odd<&>.yaml", R"(title: "bell \a <b> \"q\" ]]> \uffff \0")");
  EXPECT_EQ(sh("spar test --junit out/r.xml").exit, 1);
  EXPECT_EQ(must("xmllint --xpath 'string(//testcase[failure]/@name)' out/r.xml"),
            "bell \\u0007 <b> \"q\" ]]> \\uffff \\u0000\n");
  EXPECT_EQ(must("xmllint --xpath 'string(/testsuites/@tests)' out/r.xml"), "3\n");
}

TEST_F(Harness, ANewerGoldenIsRefusedAndLeftAlone) {
  write("golden/idle.golden", "spar golden 99\n");
  EXPECT_THAT(sh("spar test --update").err, HasSubstr("version 99 is newer"));
  EXPECT_EQ(read("golden/idle.golden"), "spar golden 99\n");
}

TEST_F(Harness, ReviewWritesOnlyWhatIsAccepted) {
  must("rm -r golden");
  EXPECT_EQ(sh("spar review").exit, 1);
  EXPECT_FALSE(exists("golden"));
  EXPECT_THAT(sh("printf 'what\\nr\\na\\n' | spar review").out, HasSubstr("1 accepted, 1 rejected, 0 left"));
  EXPECT_EQ(must("find golden -type f"), "golden/punches/jab.golden\n");
  must("echo a | spar review; spar test");
}

TEST_F(Harness, GoldensAreFoundFromAnyFolderAndRuleSetsAreNoScenarios) {
  write("scenarios/mine.yaml", "extends: break-escape");
  EXPECT_EQ(must("cd scenarios/punches; spar test jab.yaml; spar test ../.."),
            "1 passed, 0 failed\n2 passed, 0 failed\n");
  must("mv scenarios cases; mv golden kept; spar test cases --golden kept");
}

TEST_F(Harness, AShardThatIsLeftWithNoScenarioPasses) {
  EXPECT_EQ(must("spar test --shard 3/3 --junit r.xml; xmllint --xpath 'string(/*/@tests)' r.xml"),
            "0 passed, 0 failed\n0\n");
  write("scenarios/a-rule-set.yaml", "extends: break-escape");
  EXPECT_EQ(must("spar test --shard 1/3"), "0 passed, 0 failed\n");
}

TEST_F(Harness, ReviewFailsOnAnOrphanAsTestDoes) {
  write("golden/old.golden", "spar golden 1\n");
  for (const char* const command : {"spar review", "rm golden/idle.golden; echo a | spar review"}) {
    const Output output = sh(command);
    EXPECT_EQ(output.exit, 1);
    EXPECT_THAT(output.out, HasSubstr("ORPHAN golden/old.golden"));
  }
  must("spar review --filter idle");
}

TEST_F(Harness, AScenarioThatChecksNothingGetsAWarning) {
  write("scenarios/band.yaml",
        "{player: {policy: average}, npcs: {a: {pos: [24, 0], passive: true}}, fights: 2, bands: {hp_left: 100}}");
  write("scenarios/invariant.yaml", "invariants: {alive: self.hp > 0}");
  must("spar test --update");
  EXPECT_EQ(sh("spar test").err, "");
  write("scenarios/bare.yaml", "script: [{press: Q}]");
  write("scenarios/season.yaml", "arcade: default");
  const Output output = sh("spar test --update --json");
  EXPECT_EQ(output.exit, 0);
  EXPECT_THAT(output.err, StartsWith("spar: warning: scenarios/bare.yaml has no `expect`"));
  const Json warnings = Json::parse(output.out)["warnings"];
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_EQ(warnings[1]["code"], "no_checks");
}

TEST_F(Harness, WritingGoldensUnderChangedRulesSaysSo) {
  EXPECT_THAT(sh("spar test --update --set abilities.jab.damage=11").err,
              HasSubstr("warning: wrote 1 golden with --set abilities.jab.damage=11;"));
  EXPECT_EQ(sh("spar test --update --set abilities.jab.damage=11").err, "");
  EXPECT_THAT(sh("yes a | spar review --seed 3 --rules break-escape").err,
              HasSubstr("wrote 1 golden with --rules break-escape --seed 3;"));
}

TEST_F(Harness, OneGoldenThatCannotBeWrittenDoesNotStopTheRest) {
  must("cp scenarios/idle.yaml scenarios/" + std::string(249, 'a') + ".yaml");
  must("cp scenarios/idle.yaml scenarios/" + std::string(248, 'b') + ".yaml");
  must("cp -r scenarios/punches scenarios/blocked; touch golden/blocked; rm golden/idle.golden");
  const Output output = sh("spar test --update");
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, HasSubstr("name is over the limit of 255 bytes"));
  EXPECT_THAT(output.err, HasSubstr("golden/blocked/jab.golden: error: cannot create"));
  EXPECT_THAT(output.out, HasSubstr("3 passed, 2 failed"));
}

TEST_F(Harness, JUnitTimesEachScenarioAndAddsThemUp) {
  EXPECT_EQ(must("spar test --junit r.xml >/dev/null; xmllint --xpath 'concat(count(//testcase[@time > 0]), \" \", "
                 "round(1000 * (sum(//testcase/@time) - //testsuite/@time)) = 0)' r.xml"),
            "2 true\n");
}

TEST_F(Harness, MergeMarkersInAGoldenAreNamedAndUpdateMendsThem) {
  const std::string before = read("golden/idle.golden");
  must("sed -i -e '3i<<<<<<< HEAD' -e '4i=======' -e '5i>>>>>>> theirs' golden/idle.golden");
  const Output output = sh("spar test");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("golden/idle.golden:3:1: error: this is a merge marker"));
  must("spar test --update");
  EXPECT_EQ(read("golden/idle.golden"), before);
}

TEST_F(Harness, TheFirstVersionOfEachStoredFormatStillPasses) {
  // The fixture extends the shipped rules, whose movement has been corrected since, so it gets them as they were.
  must(
      "cp -r $SOURCE/tests/fixtures/v1/{scenarios,golden,rules.yaml,shipped.yaml} . && sed -i "
      "s/break-escape-shipped/shipped.yaml/ rules.yaml");
  EXPECT_THAT(must("spar test scenarios/tour.yaml"), HasSubstr("1 passed"));
  must("spar run scenarios/tour.yaml --trace new.trace");
  EXPECT_EQ(must("spar trace diff $SOURCE/tests/fixtures/v1/tour.trace new.trace"), "The two runs are the same.\n");
}

}  // namespace
}  // namespace spar
