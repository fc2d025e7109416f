// Reports that could mislead give the right answer, or a warning.
#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

class Reports : public Project {
 protected:
  Reports() {
    must("cp $SOURCE/tests/fixtures/reports/* .");
    write("plain.yaml", "player: {policy: average, hp: 500}\nnpcs: {guard: {pos: [150, 0], hostile: true}}\n");
  }

  [[nodiscard]] Json json(const std::string& command) const { return Json::parse(must(command + " --json")); }

  [[nodiscard]] std::vector<std::string> codes(const std::string& command) const {
    std::vector<std::string> found;
    const Json report = json(command);
    for (const Json& warning : report.at("warnings")) found.push_back(warning.at("code"));
    return found;
  }

  void expect_in_every_form(const std::string& command, const std::string& code) const {
    EXPECT_THAT(codes(command), ::testing::Contains(code)) << command;
    EXPECT_THAT(must(command + " --csv out.csv --html out.html"), HasSubstr("Warning (" + code + "): ")) << command;
    EXPECT_THAT(read("out.html"), HasSubstr("Warning (" + code + "): ")) << command;
    EXPECT_THAT(read("out.csv"), HasSubstr(code)) << command;
  }
};

TEST_F(Reports, APlainFightGivesNoWarning) {
  for (const char* const command :
       {"spar batch plain.yaml -n 200", "spar compare plain.yaml --b abilities.jab.damage=12 -n 200",
        "spar sweep plain.yaml --vary abilities.jab.damage=8,12 -n 200", "spar check plain.yaml",
        "spar tune plain.yaml --vary npcs.guard.hp=10..200:10 --target time_to_kill=5s..9s -n 50",
        "spar league -n 20 --careers 0", "spar match duel basalt sable"}) {
    EXPECT_THAT(codes(command), IsEmpty()) << command;
  }
}

TEST_F(Reports, ATimeoutSaysWhoWasStuckAndWhere) {
  // The clerk stands in the middle of the only door, which leaves 7 px to either side.
  write("plugged.yaml", R"(rooms: {a: {size: [256, 192]}, b: {size: [256, 192], east_of: a}}
doors: {d: {between: [a, b], open: true, width: 24}}
duration: 10s
player: {pos: [100, 96], policy: expert}
npcs: {clerk: {pos: [256, 96]}, dummy: {pos: [450, 96], passive: true}}
)");
  const std::string said = must("spar batch plugged.yaml -n 4");
  EXPECT_THAT(said, ::testing::ContainsRegex("in 4 of them: in fight 0, the player is stuck at .2[23][0-9], [0-9]+. "
                                             "in `a`, behind `clerk`"));
  EXPECT_THAT(said, Not(::testing::AnyOf(HasSubstr("key"), HasSubstr("duration="))));
  must("for i in 1 2; do spar batch plugged.yaml -n 4 --shard $i/2 --out parts/; done");
  EXPECT_THAT(must("spar merge parts"), HasSubstr("in 4 of them: in fight 0, the player is stuck"));
  EXPECT_THAT(
      must("spar batch plugged.yaml -n 4 --set npcs.clerk.pos=[30,30] --set doors.d.open=false --set doors.d.lock=key"),
      HasSubstr("the player is stuck at [100, 96] in `a`, with no way to `dummy`; a policy opens only the doors"));
}

TEST_F(Reports, LessHealthIsNotFaster) {
  const std::string compare = "spar compare survivors.yaml --b player.hp=80 -n 300";
  expect_in_every_form(compare, "survivors");
  EXPECT_THAT(must(compare + " | sed -n 1p"), ::testing::MatchesRegex("B wins less often \\([^)]*\\) than A.\n"));
  expect_in_every_form("spar sweep survivors.yaml --vary player.hp=80,200 -n 100", "survivors");
  expect_in_every_form("spar tune survivors.yaml --vary player.hp=70..80:10 --target time_to_kill=5s..15s -n 200",
                       "survivors");
}

TEST_F(Reports, TimeoutsAreNamedWithTheirShareAndTheCure) {
  const Json batch = json("spar batch timeouts.yaml -n 100");
  EXPECT_THAT(batch["warnings"][0]["text"].get<std::string>(),
              StartsWith(batch["outcomes"]["timeout"].dump() + ".0% of the fights"));
  EXPECT_THAT(batch["warnings"][0]["text"].get<std::string>(), HasSubstr("--set duration=300s"));
  EXPECT_THAT(must("spar batch timeouts.yaml -n 100"), Not(HasSubstr("on average")));

  // 33 hits take 66 shots on average, of which the first is at 0.
  const Json cured = json("spar batch timeouts.yaml -n 300 --set duration=300s");
  EXPECT_THAT(cured["warnings"], IsEmpty());
  EXPECT_NEAR(cured["metrics"]["time_to_kill"]["mean"].get<double>(), 65'000, 1500);

  must("for i in 1 2; do spar batch timeouts.yaml -n 20 --shard $i/2 --out parts/; done");
  for (const char* const command :
       {"spar batch timeouts.yaml -n 20", "spar compare timeouts.yaml --b duration=300s -n 20", "spar merge parts",
        "spar sweep timeouts.yaml --vary npcs.d.hp=10,330 -n 20",
        "spar tune timeouts.yaml --vary npcs.d.hp=320..330:10 --target time_to_kill=50s..60s -n 20",
        "spar league $SOURCE/scenarios/arcade/clockwork.yaml -n 2 --careers 0"}) {
    expect_in_every_form(command, "timeouts");
  }
  EXPECT_THAT(codes("spar match dummy light --roster $SOURCE/scenarios/arcade/clockwork.yaml"),
              ::testing::Contains("timeouts"));
}

TEST_F(Reports, ABandThatHoldsOnlyForTheFightsThatEndWarns) {
  write("scenarios/slow.yaml", read("timeouts.yaml") + "fights: 50\nbands: {time_to_kill: 50s..60s}\n");
  EXPECT_THAT(codes("spar test --update"), ElementsAre("timeouts", "survivors"));
  EXPECT_THAT(must("spar test 2>&1"), HasSubstr("run out of time"));
}

// Two shots take 1.01 s, and a critical first one 0.01 s: 20 / (0.9 * 1.01 + 0.1 * 0.01) = 21.98.
TEST_F(Reports, OverallDpsIsAllTheDamageOverAllTheTime) {
  const std::string compare =
      "spar compare mean-of-ratios.yaml --set abilities.gun.windup=10ms --b abilities.gun.crit_chance=10% -n 4000";
  const Json report = json(compare);
  EXPECT_DOUBLE_EQ(report["a"]["metrics"]["overall_dps"]["mean"].get<double>(), 20 / 1.01);
  EXPECT_NEAR(report["b"]["metrics"]["overall_dps"]["ci95"][0].get<double>(), 21.75, 0.2);
  EXPECT_NEAR(report["b"]["metrics"]["overall_dps"]["ci95"][1].get<double>(), 22.2, 0.2);
  EXPECT_NEAR(report["b"]["metrics"]["dps"]["mean"].get<double>(), 218, 20);
  const std::string text = must(compare + " --csv out.csv");
  EXPECT_THAT(text, HasSubstr("\noverall_dps "));
  EXPECT_THAT(text, Not(HasSubstr("\ndps ")));
  EXPECT_THAT(read("out.csv"),
              HasSubstr(",hits_to_lose_max,replay,overall_dps,overall_dps_ci95_low,overall_dps_ci95_high,warnings\n"));
}

TEST_F(Reports, FightsThatHappenNotToDifferProveNoEquality) {
  const std::string compare = "spar compare no-differing-pair.yaml --b abilities.nuke.hit_chance=3% --seed 3";
  const Json change = json(compare + " -n 40")["difference"]["win_rate"];
  EXPECT_EQ(change["mean"], 0);
  EXPECT_LT(change["ci95"][0], -0.02);
  // With no differing pair, the margin is 3.84 / fights.
  EXPECT_GT(json("spar compare no-differing-pair.yaml --b abilities.nuke.damage=999 --until-error 0.1%")["fights"],
            3840);
}

TEST_F(Reports, OneFightGivesAMeanNoInterval) {
  const Json metrics = json("spar batch plain.yaml -n 1 --csv out.csv")["metrics"];
  for (const char* const metric : {"time_to_kill", "hp_left", "dps", "overall_dps"})
    EXPECT_TRUE(metrics[metric].at("ci95").is_null()) << metric;
  EXPECT_THAT(read("out.csv"), HasSubstr("," + metrics["time_to_kill"]["min"].dump() + ",,,"));
  EXPECT_TRUE(json("spar compare plain.yaml --b player.hp=400 -n 1")["difference"]["hp_left"].at("ci95").is_null());
  EXPECT_TRUE(json("spar league -n 1 --careers 1")["pace"]["sable"]["level.2"]["games"].at("ci95").is_null());
}

TEST_F(Reports, AFightWithNoDiceIsKnownExactly) {
  EXPECT_EQ(json("spar batch mean-of-ratios.yaml -n 3")["metrics"]["time_to_kill"]["ci95"],
            Json::parse("[1000.0, 1000.0]"));
}

TEST_F(Reports, ABystanderDoesNotDiluteUptime) {
  EXPECT_EQ(json("spar batch uptime-bystander.yaml -n 3")["uptime"]["burn"]["npcs"], 1);
}

TEST_F(Reports, ShieldingAndHealingGoToTheirSource) {
  const Json abilities = json("spar batch shield-credit.yaml -n 3")["abilities"];
  EXPECT_EQ(abilities["player"]["ward"]["shielded"], 30);
  EXPECT_EQ(abilities["npcs"]["npc_punch"]["absorbed"], 30);
  write("mend.yaml", R"(
rules:
  abilities: {mend: {area: self, effects: [{buff: regrowth}]}}
  buffs: {regrowth: {duration: 3s, every: 1s, tick: [{heal: 4}]}}
  kits: {player: {abilities: [mend]}}
duration: 5s
script: [{damage: {who: player, amount: 10}}, {use: mend}])");
  EXPECT_THAT(must("spar batch mend.yaml -n 2"), ::testing::ContainsRegex("healed\nplayer mend .* 10.00\n"));
}

TEST_F(Reports, SomeoneWhoNeverAttacksIsNamed) {
  expect_in_every_form("spar batch never-attacks.yaml -n 5", "never_attacks");
  expect_in_every_form("spar sweep plain.yaml --vary abilities.npc_punch.range=5,32 -n 5", "never_attacks");
  expect_in_every_form("spar compare plain.yaml --b npcs.guard.aggro=1 -n 5", "never_attacks");
  expect_in_every_form("spar league --set 'kits.brute.box=[400, 400]' --game duel -n 2 --careers 0", "never_attacks");
  EXPECT_THAT(codes("spar check never-attacks.yaml"), ElementsAre("never_attacks"));
  EXPECT_THAT(must("spar check never-attacks.yaml 2>&1"), HasSubstr("never-attacks.yaml: `boss` never attacks"));
  // From above, the boss and the player are only 25 px apart.
  EXPECT_THAT(codes("spar check never-attacks.yaml --set 'npcs.boss.pos=[0, 200]'"), IsEmpty());
}

TEST_F(Reports, TheTimelineDrawsTheKillerAndCountsTheRest) {
  must("spar batch chart-drops-killer.yaml -n 10 --html out.html");
  EXPECT_THAT(read("out.html"), HasSubstr(">killer</text>"));
  EXPECT_THAT(read("out.html"), HasSubstr("2 actors left out"));
}

TEST_F(Reports, EveryChartLabelsEveryVariant) {
  must("{ echo name,player.hp; for i in {1..21}; do echo idea-number-$i,$((i * 10)); done; } > ideas.csv");
  for (const auto& [more, charts] : {std::pair{"", 4}, {"--vary npcs.guard.hp=50,100", 8}}) {
    must(std::string{"spar sweep plain.yaml --variants ideas.csv -n 3 --html out.html "} + more);
    EXPECT_EQ(must("grep -o '>idea-number-[0-9]*</text>' out.html | wc -l"), std::to_string(21 * charts) + "\n");
  }
}

TEST_F(Reports, AHistogramsBarsSayWhatTheyHold) {
  const Json batch =
      json("spar batch no-differing-pair.yaml --set abilities.nuke.hit_chance=50% -n 100 --html out.html");
  EXPECT_THAT(read("out.html"), HasSubstr("<title>" + batch["outcomes"]["loss"].dump() + " fights at 0, such as"));
  EXPECT_THAT(read("out.html"), HasSubstr("<title>" + batch["outcomes"]["win"].dump() + " fights at 100, such as"));
  EXPECT_THAT(read("out.html"), HasSubstr("time_to_kill: share of wins"));
}

TEST_F(Reports, PartsOfVersion1SayWhatTheyLack) {
  const Json merged = json("spar merge $SOURCE/tests/fixtures/v1/parts");
  EXPECT_DOUBLE_EQ(merged["metrics"]["overall_dps"]["mean"].get<double>(), 100 / 4.8);
  EXPECT_TRUE(merged["metrics"]["overall_dps"].at("ci95").is_null());
  EXPECT_TRUE(merged["abilities"]["player"]["jab"].at("healed").is_null());
  EXPECT_EQ(merged["warnings"][0]["code"], "old_part");
}

TEST_F(Reports, PartsOfVersion2StillMerge) {
  const Json merged = json("spar merge $SOURCE/tests/fixtures/v2/parts");
  EXPECT_EQ(merged["a"]["abilities"]["player"]["ward"]["shielded"], 30);
  EXPECT_EQ(merged["b"]["abilities"]["player"]["ward"]["shielded"], 20);
  EXPECT_FALSE(merged["difference"]["overall_dps"].at("ci95").is_null());
  EXPECT_THAT(codes("spar merge $SOURCE/tests/fixtures/v2/league-parts"), ::testing::Contains("never_attacks"));
}

}  // namespace
}  // namespace spar
