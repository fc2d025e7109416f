#include "run/json.hpp"
#include "support/project.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Lab : public Project {
 protected:
  Lab() {
    write("brawl.yaml",
          "player: {policy: average}\nnpcs: {guard: {pos: [150, 0], hostile: true, count: 3, spread: 90}}");
    write("dummy.yaml",
          "player: {mode: jab, policy: {priorities: [{use: jab}]}}\nnpcs: {dummy: {pos: [24, 0], passive: true}}");
  }

  [[nodiscard]] Json json(const std::string& command) const { return Json::parse(must(command + " --json")); }

  void expect_refusal(const std::string& command, const std::string& cause) const {
    const Output output = sh(command);
    EXPECT_EQ(output.exit, 2) << command;
    EXPECT_THAT(output.err, HasSubstr(cause));
  }
};

TEST_F(Lab, ReportsAreTheSameBytesOnAnyThreadsAndShards) {
  for (const std::string study :
       {"batch brawl.yaml", "compare brawl.yaml --b player.hp=120", "sweep brawl.yaml --vary player.hp=80..120:10"}) {
    must("study='spar " + study + " -n 301'\n" + R"(
$study -j 1 --json --csv one.csv --html one.html > one.json
$study -j 4 --json | cmp - one.json
for shard in 3 1 2; do $study --shard $shard/3 --out parts/; done
spar merge parts/* --json --csv merged.csv --html merged.html | cmp - one.json
cmp one.csv merged.csv; cmp one.html merged.html)");
  }
}

TEST_F(Lab, ShardAutoFindsItsRankUnderEachScheduler) {
  must(R"(spar batch brawl.yaml -n 200 > whole
mpirun --allow-run-as-root --oversubscribe -n 2 spar batch brawl.yaml -n 200 --shard auto --out mpi/
spar merge mpi/* | cmp - whole
for rank in 0 1; do
  SLURM_PROCID=$rank SLURM_NTASKS=2 spar batch brawl.yaml -n 200 --shard auto --out slurm/
done
spar merge slurm/* | cmp - whole)");
}

TEST_F(Lab, MergeRefusesMissingRepeatedAndMismatchedParts) {
  must("spar batch brawl.yaml -n 20 --shard 1/2 --out a; spar batch brawl.yaml -n 20 --seed 5 --shard 2/2 --out b");
  expect_refusal("spar merge a", "missing 1 part: 2/2");
  expect_refusal("spar merge a a", "is repeated");
  expect_refusal("spar merge a b", "does not match");
  expect_refusal("head -c 100 a > cut; spar merge cut", "damaged");
}

TEST_F(Lab, TheFirstVersionOfAPartStillMerges) {
  EXPECT_EQ(json("spar merge $SOURCE/tests/fixtures/v1/parts/*")["metrics"]["time_to_kill"]["max"], 4800);
}

TEST_F(Lab, TheMedianFightReplaysToTheMedianResult) {
  const Json batch = json("spar batch brawl.yaml -n 501 --set player.hp=5000");
  EXPECT_EQ(json(batch["replay"])["state"]["time"], batch["metrics"]["time_to_kill"]["p50"]);
}

TEST_F(Lab, AThingComparedWithItselfDiffersByExactlyZero) {
  const Json difference = json("spar compare brawl.yaml --b player.hp=100 -n 300")["difference"];
  EXPECT_EQ(difference["win_rate"], Json::parse(R"({"mean": 0.0, "ci95": [0.0, 0.0]})"));
  EXPECT_EQ(json("spar compare dummy.yaml --b abilities.jab.cooldown=400ms -n 9")["difference"]["time_to_kill"]["mean"],
            -900);
}

TEST_F(Lab, ASweepFlagsBreakpointsAndValuesThatChangeNothing) {
  EXPECT_THAT(must("spar sweep dummy.yaml --vary abilities.jab.damage=23..26:1 -n 5"),
              HasSubstr("24 → 25 turns 5 hits to win into 4"));
  EXPECT_THAT(must("spar sweep dummy.yaml --vary abilities.npc_punch.damage=1,2,3 -n 5"), HasSubstr("No effect"));
}

TEST_F(Lab, TuneWritesValuesThatMeetTheTarget) {
  // Nine cooldowns and the windup.
  const Json tuned = json(
      "spar tune dummy.yaml --vary abilities.jab.cooldown=300ms..2s --target time_to_kill=6600 --tolerance 0% -n 5 -o "
      "tuned.yaml");
  EXPECT_EQ(tuned["values"]["abilities.jab.cooldown"], 700);
  EXPECT_EQ(json("spar run dummy.yaml --overrides tuned.yaml")["state"]["time"], 6600);
}

TEST_F(Lab, AnUnreachableTargetSaysSo) {
  const Output output = sh("spar tune dummy.yaml --vary abilities.jab.damage=1..20 --target time_to_kill=1s -n 5");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, StartsWith("Not reached. The closest is abilities.jab.damage=20."));
}

TEST_F(Lab, UntilErrorStopsAtTheSameCountOnAnyThreads) {
  const Json one = json("spar batch brawl.yaml --until-error 2% -j 1");
  EXPECT_EQ(one, json("spar batch brawl.yaml --until-error 2% -j 3"));
  EXPECT_LE(one["fights"], 5000);
}

TEST_F(Lab, BadQuestionsAreRefusedBeforeAnyFight) {
  expect_refusal("spar sweep dummy.yaml --vary abilities.jab.damgae=1,2", "did you mean `damage`?");
  expect_refusal("spar sweep dummy.yaml --vary player.hp=1..1000:1 --vary player.speed=1..1000:1", "1,000,000 points");
  expect_refusal("spar batch dummy.yaml --until-error 1% --shard 1/2 --out p", "cannot be used with --shard");
  expect_refusal("spar batch dummy.yaml --csv dummy.yaml", "would overwrite");
}

TEST_F(Lab, AnInterruptedSweepLeavesNoFileAndResumes) {
  // The first point is over at once, and the second would take hours.
  const std::string script = R"(export XDG_CACHE_HOME=$PWD/cache
set -m
spar sweep dummy.yaml --set abilities.jab.damage=0 --vary duration=1ms,24h -n 100000 -j 1 --csv out.csv 2> log &
until (( $(cut -d' ' -f14 /proc/$!/stat) > 50 )); do sleep 0.05; done
kill -INT $!; wait $! || true; cat log)";
  EXPECT_THAT(must(script), HasSubstr("Interrupted after 1 point"));
  EXPECT_FALSE(exists("out.csv"));
  EXPECT_THAT(must(script), HasSubstr("Resuming after 1 finished point"));
}

TEST_F(Lab, EveryLongCommandStopsInTheMiddleOfAFight) {
  // One fight would take hours.
  write("slow.yaml", R"(
set: {abilities.*.damage: 0}
player: {policy: average}
npcs: {guard: {pos: [300, 0], hostile: true, count: 2000, spread: 30}}
duration: 24h)");
  for (const std::string command : {"sweep --vary player.hp=1,2", "batch", "compare --b player.hp=2",
                                    "tune --vary player.hp=1..9 --target win_rate=50%"}) {
    EXPECT_EQ(must(R"(export XDG_CACHE_HOME=$PWD/cache
set -m
spar )" + command + R"( -j 2 -- slow.yaml &
until (( $(cut -d' ' -f14 /proc/$!/stat) > 100 )); do sleep 0.05; done
kill -INT $!; wait $! || echo $?)"),
              "130\n")
        << command;
  }
}

TEST_F(Lab, ABrokenBandFailsTheSuite) {
  write("scenarios/band.yaml", read("dummy.yaml") + "\nfights: 10\nbands: {time_to_kill: 4.5s..5s}");
  must("spar test --update; spar test");
  const Output output = sh("spar test --update --set abilities.jab.damage=20");
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out, HasSubstr("band.yaml:4: over 10 fights, time_to_kill is 2.300s"));
}

TEST_F(Lab, TheHtmlReportRendersInChromiumWithUsersTextAsText) {
  write("sheet.csv", "name,player.hp\n=1+1,80\n<img src=x>,90\n");
  const std::string page = must(R"(
spar sweep brawl.yaml --variants sheet.csv --vary player.speed=100,150 --set 'title=<script>x</script>' -n 50 --html report.html --csv out.csv >&2
xmllint --noout report.html
[[ $(id -u) != 0 ]] || as_root=--no-sandbox
chromium --headless $as_root --disable-gpu --disable-quic --no-first-run --disable-background-networking \
  --disable-component-update --disable-sync --user-data-dir=profile --dump-dom file://$PWD/report.html)");
  EXPECT_THAT(page, HasSubstr("<h1>&lt;script&gt;x&lt;/script&gt;</h1>"));
  EXPECT_THAT(page, HasSubstr("<polyline"));
  EXPECT_THAT(page, Not(HasSubstr("<img")));
  EXPECT_THAT(read("out.csv"), HasSubstr("'=1+1"));
}

}  // namespace
}  // namespace spar
