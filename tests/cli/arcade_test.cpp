#include "run/json.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class ArcadeCommands : public Project {
 protected:
  ArcadeCommands() { must("cp $SOURCE/scenarios/arcade/clockwork.yaml ."); }

  [[nodiscard]] Json career(const std::string& file) const {
    return Json::parse(must("spar career show " + file + " --json"));
  }
};

TEST_F(ArcadeCommands, NeitherTheRostersOrderNorThreadsNorShardsChangeALeague) {
  const std::string head =
      "rules: arcade\ngames: {duel: {rival: r, score: won, scenario: {npcs: {r: {pos: [99, 0]}}}}}\nroster:\n";
  const std::string a = "  a: {kit: boxer, policy: scrapper}\n";
  const std::string b = "  b: {kit: brute, policy: smasher}\n";
  const std::string c = "  c: {kit: swordsman, policy: fencer}\n";
  write("one/roster.yaml", head + a + b + c);
  write("two/roster.yaml", head + c + a + b);
  must(R"(league() { spar league roster.yaml -n 100 --careers 7 --career-games 9 "$@"; }
(cd one; league -j 1 --json --html page --csv rows > json)
cd two; league -j 3 --json --html page --csv rows > json
for shard in 3 1 2; do league --shard $shard/3 --out parts/; done
spar merge parts --json | cmp - json
for report in json page rows; do cmp $report ../one/$report; done)");
  EXPECT_THAT(sh("spar merge two/parts/[12]*").err, HasSubstr("missing 1 part: 3/3"));
  EXPECT_THAT(sh("cd two; spar league roster.yaml -n 100 --careers 7 --career-games 9 --set xp.win=5 --shard 3/3 --out "
                 "parts/; spar merge parts/*")
                  .err,
              HasSubstr("does not match"));
}

TEST_F(ArcadeCommands, ALeaguesReplayCommandPlaysTheFightThatItNames) {
  const Json cell = Json::parse(
      must("spar league -n 20 --careers 0 --game cage --set kits.caster.hp=5000 --json"))["matchups"]["ember"]["sable"];
  ASSERT_EQ(cell["wins"], 40);
  const Json seat =
      Json::parse(must(cell["replay"].get<std::string>() + " --json -o match.yaml --trace match.trace"))["seats"][0];
  const Json state = Json::parse(must("spar trace verify match.trace >&2; spar run match.yaml --json"))["state"];
  EXPECT_EQ(seat["result"], "win");
  EXPECT_EQ(state["player"]["hp"], seat["hp"]);
  EXPECT_EQ(state["time"], seat["time"]);
}

TEST_F(ArcadeCommands, AnUnfairSeatIsNamed) {
  EXPECT_THAT(must("spar league -n 200 --careers 0 --game cage --set games.cage.scenario.player.hp=60"),
              HasSubstr("Cage match favours the second seat"));
}

TEST_F(ArcadeCommands, AGameThatNobodyFinishesIsNamed) {
  EXPECT_THAT(must("spar league clockwork.yaml -n 5 --set games.bout.scenario.duration=1s"),
              HasSubstr("Bout, 100.0% of the fights run out of time"));
}

TEST_F(ArcadeCommands, TheHigherScoreOfTwoLostFightsWinsTheMatchButNoAchievement) {
  must("spar career play my.career dummy heavy light --roster clockwork.yaml --set games.dummy.scenario.duration=2s");
  const Json heavy = career("my.career")["characters"]["heavy"];
  EXPECT_EQ(heavy["wins"], 1);
  EXPECT_THAT(heavy["achievements"], IsEmpty());
}

TEST_F(ArcadeCommands, NoOutputReplacesACareerOrAFileThatWasRead) {
  write("game.yaml", "title: mine");
  write("roster.yaml", "extends: clockwork.yaml\nset: {games.dummy.scenario: game.yaml}");
  must("spar check roster.yaml; spar career play my.career duel sable");
  for (const char* const command : {"match duel sable --trace my.career",
                                    "match dummy heavy --roster roster.yaml -o game.yaml", "career wait typo.career"})
    EXPECT_EQ(sh(std::string{"spar "} + command).exit, 2) << command;
  EXPECT_EQ(read("game.yaml"), "title: mine");
  EXPECT_EQ(career("my.career")["matches"], 1);
  EXPECT_THAT(sh("spar run my.career").err, HasSubstr("this is a spar career"));
}

TEST_F(ArcadeCommands, NamesStayTextInEveryReport) {
  const std::string text =
      must("spar league clockwork.yaml -n 5 --careers 2 --html page.html --csv rows.csv; xmllint --noout page.html");
  EXPECT_THAT(text, HasSubstr("🐈 眠り猫 💤          sleeper"));
  EXPECT_THAT(text, HasSubstr("🐭 <b>Tom & \"Jo\"</b>  light"));
  EXPECT_THAT(read("page.html"), Not(HasSubstr("<b>")));
  EXPECT_THAT(read("page.html"), HasSubstr("Héloïse"));
  EXPECT_THAT(read("rows.csv"), HasSubstr(",'=Twin,"));
}

TEST_F(ArcadeCommands, WritersAtOnceLoseNoMatch) {
  must(R"(spar career play my.career bout heavy light --roster clockwork.yaml
for writer in 1 2 3 4; do (for match in $(seq 15); do spar career play my.career bout heavy twin; done) & done; wait)");
  EXPECT_EQ(career("my.career")["characters"]["heavy"]["xp"], 61 * 30);
}

// strace kills the writer on entering each system call of the write in turn.
TEST_F(ArcadeCommands, AKillInMidWriteLosesNoMatch) {
  must("spar career play my.career bout heavy light --roster clockwork.yaml -n 3; cp my.career before");
  for (const std::string call : {"flock", "write", "fsync", "rename,renameat,renameat2"}) {
    EXPECT_EQ(sh("strace -o /dev/null -e inject=" + call +
                 ":signal=KILL spar career play my.career bout heavy light; exit $?")
                  .exit,
              137)
        << call;
    EXPECT_TRUE(read("my.career") == read("before")) << call;
  }
  must("spar career play my.career bout heavy light");
  EXPECT_EQ(career("my.career")["matches"], 4);
}

TEST_F(ArcadeCommands, ADamagedOrNewerCareerIsRefusedAndLeftAlone) {
  must("spar career play my.career duel sable ember");
  const std::string sound = read("my.career");
  std::string flipped = sound;
  flipped[sound.size() / 2] ^= 1;
  for (const auto& [bytes, cause] : {std::pair{flipped, "damaged"},
                                     {sound.substr(0, 30), "damaged"},
                                     {"", "damaged"},
                                     {"spar career 2" + sound.substr(13), "newer"},
                                     {"title: mine\n", "not a spar career"}}) {
    write("my.career", bytes);
    const Output output = sh("spar career play my.career duel sable ember");
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr(cause));
    EXPECT_TRUE(read("my.career") == bytes);
  }
}

TEST_F(ArcadeCommands, ACareerKeepsWhatItEarnedWhenTheRosterChanges) {
  must(
      "spar career play saves/my.career bout heavy light --roster clockwork.yaml; sed -i '/^  heavy: {name/d' "
      "clockwork.yaml");
  const Json heavy = Json::parse(must(
      "cd saves; spar career show my.career --json --set xp.game=1 --set achievements=none"))["characters"]["heavy"];
  EXPECT_EQ(heavy["xp"], 30);
  EXPECT_EQ(heavy["achievements"], Json::parse(R"(["first_win", "fast_win"])"));
}

TEST_F(ArcadeCommands, TheFirstVersionsStillOpen) {
  must("cp -r $SOURCE/tests/fixtures/v1 .");
  const Json stored = career("v1/arcade/tour.career");
  EXPECT_EQ(stored["characters"]["heavy"]["xp"], 60);
  EXPECT_EQ(stored["characters"]["light"]["emoji"], "🐙");
  EXPECT_EQ(stored["challenges"]["1"]["status"], "open");
  EXPECT_THAT(must("spar career accept v1/arcade/tour.career 1; spar merge v1/arcade/parts/*"),
              HasSubstr("`heavy` is dominant"));
}

TEST_F(ArcadeCommands, BadRostersAndSeasonsGetLocatedErrors) {
  for (const auto& [yaml, error] : std::vector<std::pair<std::string, std::string>>{
           {"extends: default\nroster: {new: {kit: boxr}}", ":2:21: error: `kit`: unknown kit `boxr`"},
           {"extends: default\ngames: {duel: {rival: rivl}}", ":2:23: error: unknown NPC `rivl`"},
           {"extends: default\nachievements: {a: {when: career.streek > 1}}", "did you mean `career.streak`"},
           {"extends: default\nroster: {sable: {emoji: owl}}", "is not one emoji"},
           {"extends: bad.yaml\nxp: {}", "cycle"},
           {"arcade: default\nscript: [{expect: {page.colums: 4}}]", "did you mean `page.columns`"},
           {"arcade: default\nscript: [{expect: {week: soon}}]", "`soon`"},
           {"extends: default\ngames: {time: {score: 1, scenario: {}}}", "`time` means something else"},
           {"extends: default\ngames: {duel: {scenario: {rules: swordsman}}}", "the roster's `rules`"},
           {"roster: {a: {}}", "has no games"},
           {"arcade: default\nscript: [{expect: {characters.sabel.xp: 0}}]", "did you mean `characters.sable.xp`"}}) {
    write("bad.yaml", yaml);
    EXPECT_THAT(sh("spar check bad.yaml").err, HasSubstr(error));
  }
}

TEST_F(ArcadeCommands, AStepThatCannotBeDoneFailsTheSeason) {
  for (const auto& [step, error] : {std::pair{"{click: game.dual}", "not there, unlike game.duel"},
                                    {"{click: game.duel}, {click: overlay.start}", "Pick 2 players first"},
                                    {"{accept: 1}", "there is no challenge 1"},
                                    {"{click: game.duel}, {click: game.gauntlet}", "covered by overlay"},
                                    {"{expect: {page.nothing.text: ''}}", "not there"},
                                    {"{expect: {day: 2}}", "day is `1`"}}) {
    write("season.yaml", std::string{"arcade: default\nscript: ["} + step + "]");
    const Output output = sh("spar run season.yaml");
    EXPECT_EQ(output.exit, 1);
    EXPECT_THAT(output.err, HasSubstr(error));
  }
}

}  // namespace
}  // namespace spar
