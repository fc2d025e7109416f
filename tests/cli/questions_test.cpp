// A designer's questions: rankings, whole folders, curves, searches, the sources of damage, and own metrics.
#include <fmt/format.h>

#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

// Each item adds its own few percent of damage, so no pair has any synergy unless one is planted.
std::string many_items(int count, bool is_planted) {
  std::string passives;
  for (int item = 0; item < count; ++item) {
    const bool is_overpowered = is_planted && item == 7;
    passives += fmt::format(
        "    item_{}: {{triggers: [{{event: hit, chance: 20%, effects: [{{damage: {:.1f}}}]}}{}]}}\n", item,
        is_overpowered ? 30 : 0.2 * (1 + item * 7 % count),
        is_planted && item == 3 ? ", {event: hit, chance: 20%, when: self.passive.item_9, effects: [{damage: 10}]}"
                                : "");
  }
  return "rules:\n  decimals: 1\n  passives:\n" + passives + R"(
  abilities: {slash: {area: single, range: 40, damage: 7..13, cooldown: 1s, hit_chance: 80%}}
  kits: {player: {abilities: [slash]}}
duration: 10s
player: {policy: {}}
npcs: {dummy: {pos: [30, 0], passive: true, hp: 100000}}
)";
}

class Questions : public Project {
 protected:
  Questions() { must("cp $SOURCE/scenarios/questions/* $SOURCE/scenarios/balance/ten-jabs.yaml ."); }

  [[nodiscard]] Json json(const std::string& command) const { return Json::parse(must(command + " --json")); }

  void expect_refusal(const std::string& command, const std::string& cause) const {
    const Output output = sh(command);
    EXPECT_EQ(output.exit, 2) << command;
    EXPECT_THAT(output.err, HasSubstr(cause));
  }

  static void expect_within(const Json& estimate, double truth, double widest) {
    EXPECT_LE(estimate["ci95"][0], truth + 1e-6) << estimate;
    EXPECT_GE(estimate["ci95"][1], truth - 1e-6) << estimate;
    EXPECT_LE(estimate["ci95"][1].get<double>() - estimate["ci95"][0].get<double>(), widest) << estimate;
  }

  static std::vector<std::string> all_of(const Json& rows, const char* key, std::size_t most = 1000) {
    std::vector<std::string> values;
    for (const Json& row : rows) values.push_back(row.at(key));
    values.resize(std::min(values.size(), most));
    return values;
  }

  static Json row_called(const Json& rows, const std::string& name) {
    for (const Json& row : rows) {
      if (row.at("name") == name) return row;
    }
    ADD_FAILURE() << name << " is not in " << rows;
    return {};
  }

  // Of `game/`, in which one scenario has since changed, one has come and one has gone.
  void commit_and_change_a_game() const {
    write("shared/rules.yaml", "extends: break-escape\nset: {abilities.jab.damage: 10}\n");
    must(R"(mkdir game; cp items.yaml blocks.yaml game; cp armour.yaml game/old.yaml
(echo 'rules: ../shared/rules.yaml'; cat ten-jabs.yaml) > game/jabs.yaml
echo 'script: [{press: Q}]' > game/scripted.yaml
git init -q; git add game shared; git -c user.name=test -c user.email=test@example.com commit -qm first
sed -i 's/damage: 10/damage: 20/' shared/rules.yaml; sed -i '1i # Only a comment.' game/items.yaml
rm game/old.yaml; cp procs.yaml 'game/new|one.yaml')");
  }
};

TEST_F(Questions, ArmourGivesThePublishedShares) {
  const Json ranking = json("spar rank armour.yaml --passives all --stacks 1,5 --metric share_taken")["ranking"];
  EXPECT_THAT(all_of(ranking, "name"), ElementsAre("plate", "rust"));
  for (const auto& [row, armour] : {std::pair{0U, 20.0}, {1U, -20.0}}) {
    for (const Json& point : ranking[row]["stacks"]) {
      const double all = armour * point["stacks"].get<double>();
      EXPECT_NEAR(point["value"]["mean"], 1 - all / (100 + std::abs(all)), 1e-5);
    }
    EXPECT_EQ(ranking[row]["stacks"].size(), 2U);
  }
}

TEST_F(Questions, BlocksGiveThePublishedShares) {
  const Json curve = json(
      "spar rank blocks.yaml --passives charm --stacks 1,2,3,5,10 --metric blocked -n 1000")["ranking"][0]["stacks"];
  for (std::size_t point = 0; const double share : {0.1304, 0.2308, 0.3103, 0.4286, 0.6})
    expect_within(curve.at(point++)["value"], share, 0.02);
}

TEST_F(Questions, AMissileAndABombHaveThePublishedSynergy) {
  const Json report = json("spar rank procs.yaml --passives missile,bomb --pairs --metric times -n 1000");
  expect_within(report["ranking"][0]["difference"], 0.3, 0.02);
  expect_within(report["ranking"][1]["difference"], 0.09, 0.01);
  expect_within(report["pairs"][0]["synergy"], 0.027, 0.01);
  expect_within(report["pairs"][0]["together"], 0.417, 0.03);
  EXPECT_EQ(report["pairs"][0]["significant"], true);
}

TEST_F(Questions, APlantedItemAndAPlantedPairAreFound) {
  write("many.yaml", many_items(12, true));
  const Json report = json("spar rank many.yaml --passives all --pairs --build 2 -n 256");
  EXPECT_EQ(report["metric"], "overall_dps");
  EXPECT_EQ(report["ranking"][0]["name"], "item_7");
  ASSERT_EQ(report["pairs"].size(), 66U);
  EXPECT_EQ(report["pairs"][0]["names"], Json::array({"item_3", "item_9"}));
  EXPECT_EQ(std::ranges::count(report["pairs"], Json(true), [](const Json& pair) { return pair["significant"]; }), 1);
  EXPECT_THAT(report["build"]["names"], ::testing::Contains("item_7"));
}

TEST_F(Questions, ChanceAloneFlagsNoPair) {
  write("many.yaml", many_items(8, false));
  for (std::uint64_t seed = 1; seed <= seeds(8); ++seed) {
    const Json pairs =
        json("spar rank many.yaml --passives all --pairs -n 128 --seed " + std::to_string(seed))["pairs"];
    ASSERT_EQ(pairs.size(), 28U);
    for (const Json& pair : pairs) EXPECT_EQ(pair["significant"], false) << seed << pair;
  }
}

TEST_F(Questions, ABuildFindsAPairThatIsWorthLittleApart) {
  write("many.yaml", many_items(12, true));
  const Json build =
      json("spar rank many.yaml --passives item_0,item_3,item_5,item_9,item_10 --build 2 -n 256 -o best.yaml")["build"];
  EXPECT_EQ(build["names"], Json::array({"item_3", "item_9"}));
  EXPECT_EQ(build["better"], true);
  EXPECT_THAT(read("best.yaml"), HasSubstr("player.passives.item_9: 1"));
  EXPECT_THAT(build["replay"], HasSubstr("--seed 1"));
}

TEST_F(Questions, TheRaceFindsTheTopFiveOfAnEvenSplitWithAThirdOfItsFights) {
  write("many.yaml", many_items(80, false));
  const Json raced = json("spar rank many.yaml --passives all -n 1500");
  const Json even = json("spar rank many.yaml --passives all -n 1500 --top 80");
  EXPECT_EQ(all_of(raced["ranking"], "name", 5), all_of(even["ranking"], "name", 5));
  EXPECT_EQ(even["fights"], 81 * 1500);
  EXPECT_LE(raced["fights"], 81 * 1500 / 3);
}

TEST_F(Questions, ARankingNamesWhatDoesNothingAndWhatIsAlwaysBetter) {
  const Json report = json("spar rank items.yaml --passives all -n 400");
  EXPECT_EQ(report["metric"], "win_rate");
  for (const Json& row : report["ranking"]) EXPECT_EQ(row["does_nothing"], row["name"] == "boots") << row;
  EXPECT_EQ(row_called(report["ranking"], "grindstone")["always_better_than"], Json::array({"whetstone"}));
  EXPECT_EQ(report["ranking"].back()["name"], "glass_blade");
  // Its fight is one that the item turns from a loss into a win.
  const std::string replay = report["ranking"][0]["replay"];
  EXPECT_EQ(json(replay + " --set script=[]")["state"]["outcome"], "win");
  EXPECT_EQ(json("spar run items.yaml " + replay.substr(replay.find("--fight")))["state"]["outcome"], "loss");
}

TEST_F(Questions, OneMoreStackAddsToThoseThatAreHeld) {
  const Json row =
      json("spar rank armour.yaml --set player.passives.plate=4 --passives plate --metric share_taken")["ranking"][0];
  EXPECT_NEAR(row["value"]["mean"], 0.5, 1e-5);
}

TEST_F(Questions, KitsAlliesAndThePartyAreRanked) {
  write("party.yaml", R"(
rules:
  abilities:
    tap: {area: single, range: 90, damage: 1, cooldown: 1s}
    slam: {area: single, range: 90, damage: 5, cooldown: 1s}
  kits:
    player: {abilities: [tap]}
    weak: {abilities: [tap], tags: [hero]}
    strong: {abilities: [slam], tags: [hero]}
duration: 9500ms
player: {policy: {priorities: [{use: tap}]}}
npcs:
  pal: {kit: strong, team: player, pos: [0, -30], policy: {}}
  dummy: {pos: [30, 0], passive: true, hp: 1000}
metrics: {total: dealt})");
  const auto gains = [&](const std::string& options) {
    return must("spar rank party.yaml --metric total --json " + options +
                " | jq -c '[.ranking[] | .name, .difference.mean]'");
  };
  EXPECT_EQ(gains("--kits hero"), "[\"strong\",40,\"weak\",0]\n");
  EXPECT_EQ(gains("--kits weak --as pal"), "[\"weak\",-40]\n");
  EXPECT_EQ(gains("--kits hero --as ally"), "[\"strong\",50,\"weak\",10]\n");
  EXPECT_EQ(gains("--kits party"), "[\"pal\",50]\n");
  EXPECT_THAT(must("spar batch party.yaml -n 1"), HasSubstr("\nstrong's slam "));
}

TEST_F(Questions, NudgesAreRankedAndBreakpointsMarked) {
  const Json ranking = json("spar rank ten-jabs.yaml --nudge all --metric time_to_kill")["ranking"];
  // Nine cooldowns are 450 ms longer or shorter. At 9 damage it takes two more jabs, and at 11 no fewer.
  const Json cooldown = row_called(ranking, "abilities.jab.cooldown");
  EXPECT_EQ(cooldown["up"]["difference"]["mean"], 450);
  EXPECT_EQ(cooldown["down"]["difference"]["mean"], -450);
  EXPECT_EQ(cooldown["breakpoint"], false);
  const Json damage = row_called(ranking, "abilities.jab.damage");
  EXPECT_EQ(damage["difference"]["mean"], -1000);
  EXPECT_EQ(damage["breakpoint"], true);
  EXPECT_THAT(all_of(ranking, "name", 4),
              ::testing::UnorderedElementsAre("abilities.jab.damage", "kits.npc.hp", "abilities.jab.cooldown",
                                              "abilities.jab.windup"));
}

TEST_F(Questions, ANudgeReachesFormulasAndEffectsButNoUnusedItem) {
  const std::vector<std::string> paths = all_of(json("spar rank items.yaml --nudge all -n 2")["ranking"], "name");
  EXPECT_THAT(paths, ::testing::IsSupersetOf({"stats.power", "abilities.slash.damage", "buffs.bleed.tick.0.damage"}));
  EXPECT_THAT(paths, Not(::testing::Contains(StartsWith("passives."))));
  EXPECT_THAT(all_of(json("spar rank items.yaml --nudge 'abilities.*.cooldown' -n 2")["ranking"], "name"),
              ::testing::UnorderedElementsAre("abilities.slash.cooldown", "abilities.maul.cooldown",
                                              "abilities.rend.cooldown"));
}

TEST_F(Questions, AFolderIsComparedWithARevisionAndNothingIsTouched) {
  commit_and_change_a_game();
  const std::string snapshot = "find . -type f -printf '%p %s %T@\\n' | sort";
  const std::string before = must(snapshot);
  const Json report = json("spar compare game --base HEAD -n 50");
  EXPECT_EQ(must(snapshot), before);
  EXPECT_THAT(all_of(report["scenarios"], "file"),
              ElementsAre("game/jabs.yaml", "game/blocks.yaml", "game/items.yaml"));
  EXPECT_EQ(report["scenarios"][0]["difference"]["time_to_kill"]["mean"], -2500);
  for (const Json& each : report["scenarios"]) EXPECT_EQ(each["changed"], each["file"] == "game/jabs.yaml");
  EXPECT_EQ(report["added"], Json::array({"game/new|one.yaml"}));
  EXPECT_EQ(report["removed"], Json::array({"game/old.yaml"}));
  const std::string comment = must("spar compare game --base HEAD -n 50 --markdown");
  EXPECT_THAT(comment, HasSubstr("| game/jabs.yaml | time_to_kill | 4.800s | 2.300s | -2.500s |"));
  EXPECT_THAT(comment, HasSubstr("new\\|one.yaml"));
  must("spar compare game --base HEAD -n 50 --markdown comment.md");
  EXPECT_EQ(read("comment.md"), comment);
}

TEST_F(Questions, ARevisionHasItsOwnProjectFileBasesAndCases) {
  write("spar.yaml", "rules: {extends: break-escape, set: {abilities.jab.damage: 10}}\n");
  write("scenarios/dummies.yaml", "extends: _base.yaml\ncases: {frail: {set: {npcs.dummy.hp: 10}}, tough: {}}\n");
  must(R"(cp ten-jabs.yaml scenarios/_base.yaml
git init -q; git add spar.yaml scenarios; git -c user.name=test -c user.email=test@example.com commit -qm first
sed -i 's/damage: 10/damage: 20/' spar.yaml)");
  EXPECT_EQ(must("spar compare scenarios --base HEAD -n 20 --json | jq -c '[.scenarios[] | .file, .changed]'"),
            "[\"scenarios/dummies.yaml[tough]\",true,\"scenarios/dummies.yaml[frail]\",false]\n");
}

TEST_F(Questions, AFolderIsComparedWithAnotherOrWithAChange) {
  must("mkdir a b; cp items.yaml ten-jabs.yaml a; cp a/* b; sed -i 's/ogre: {hp: 95/ogre: {hp: 140/' b/items.yaml");
  EXPECT_THAT(must("spar compare b --base a -n 200"), StartsWith("1 of 2 scenarios changes."));
  const Json report = json("spar compare a --b kits.ogre.hp=50 -n 200");
  EXPECT_GT(report["scenarios"][0]["difference"]["win_rate"]["ci95"][0], 0.3);
  EXPECT_EQ(report["warnings"][0]["code"], "left_out");
}

TEST_F(Questions, ACurveIsSolvedAndItsTableCanBeLookedUp) {
  write("levels.yaml", R"(
rules: {extends: break-escape, stats: {level: 1}, set: {abilities.jab.damage: 10 * level}}
player: {mode: jab, policy: {priorities: [{use: jab}]}}
npcs: {dummy: {pos: [24, 0], passive: true}})");
  const Json report = json(R"(spar tune levels.yaml --for-each stats.level=1..3 --vary npcs.dummy.max_hp=60..600:30 \
--target 'hits_to_kill=3 + 3 * level' --tolerance 0% -n 2 -o curve.yaml)");
  for (int level = 1; const Json& each : report["each"]) {
    EXPECT_EQ(each["at"], level);
    EXPECT_EQ(each["values"]["npcs.dummy.max_hp"], 10 * level * (3 + 3 * level));
    ++level;
  }
  EXPECT_THAT(read("curve.yaml"), HasSubstr("dummy_max_hp: [60, 180, 360]"));
  EXPECT_EQ(json("spar run levels.yaml --set rules.include=curve.yaml --set stats.level=2 --set "
                 "'npcs.dummy.max_hp=dummy_max_hp[level]'")["state"]["npcs"]["dummy"]["max_hp"],
            180);
  EXPECT_EQ(
      sh("spar tune levels.yaml --for-each stats.level=1..2 --vary npcs.dummy.max_hp=60 --target hits_to_kill=6 -n 2")
          .exit,
      1);
}

TEST_F(Questions, AMaximumIsFoundOnASmallGridAndOnALargeOne) {
  write("peak.yaml", R"(
rules: {extends: break-escape, stats: {a: 0, b: 0}}
duration: 1ms
metrics: {height: 100 - abs(a - 7) - abs(b - 613) / 10})");
  EXPECT_EQ(json("spar tune peak.yaml --vary stats.a=0..20 --maximize height -n 2")["values"]["stats.a"], 7);
  EXPECT_EQ(json("spar tune peak.yaml --vary stats.a=0..20 --minimize height -n 2")["values"]["stats.a"], 20);
  EXPECT_EQ(
      json("spar tune peak.yaml --vary stats.a=0..20 --vary stats.b=0..1000 --maximize height -n 2")["value"]["mean"],
      100);
}

TEST_F(Questions, ASearchedPolicyIsBetterOrIsSaidNotToBe) {
  write("order.yaml", R"(
rules:
  abilities:
    tap: {area: single, range: 90, damage: 1, recovery: 1s}
    slam: {area: single, range: 90, damage: 10, recovery: 1s}
  kits: {player: {abilities: [tap, slam]}}
duration: 200s
player: {policy: {fumble: 10%, priorities: [{use: tap}]}}
npcs: {dummy: {pos: [30, 0], passive: true}})");
  const std::string search = "spar tune order.yaml --policy --minimize time_to_kill --tries 120 -n 50";
  const Json report = json(search + " -o policy.yaml");
  EXPECT_EQ(report["better"], true);
  EXPECT_EQ(report["policy"], "fumble: 10%\npriorities:\n  - {use: slam}\n");
  EXPECT_EQ(json("spar batch order.yaml --overrides policy.yaml -n 5")["metrics"]["hits_to_kill"]["max"], 10);
  EXPECT_THAT(must(search + " --overrides policy.yaml"), StartsWith("Found no better policy"));
  EXPECT_LT(json("spar rank order.yaml --kits player --policy --tries 120 --metric time_to_kill -n 50")["ranking"][0]
                                                                                                       ["difference"]
                                                                                                       ["ci95"][1],
            0);
}

TEST_F(Questions, ASearchDoesNotSaveHealthByNeverFighting) {
  write("thorny.yaml", R"(
rules:
  abilities:
    rest: {area: self, recovery: 1s}
    tap: {area: single, range: 90, damage: 10, recovery: 1s}
  kits:
    player: {abilities: [tap, rest]}
    npc: {triggers: [{event: hurt, effects: [{damage: 1}]}]}
player: {policy: {}}
npcs: {cactus: {pos: [30, 0], passive: true}})");
  const Json report = json("spar tune thorny.yaml --policy --maximize hp_left --tries 120 -n 2");
  EXPECT_EQ(report["confirmation"]["outcomes"]["win"], 2);
}

TEST_F(Questions, ALeagueTakesOwnMetricsAndSearchedPolicies) {
  write("roster.yaml", R"(
rules:
  abilities:
    tap: {area: single, range: 90, damage: 1, recovery: 1s}
    slam: {area: single, range: 90, damage: 50, recovery: 1s}
    poke: {area: single, range: 90, damage: 10, recovery: 1s}
  kits: {mixed: {abilities: [tap, slam]}, plain: {abilities: [poke]}}
roster: {mixed: {kit: mixed}, plain: {kit: plain}}
games:
  bout:
    rival: rival
    score: won
    scenario: {npcs: {rival: {pos: [30, 0], kit: plain}}, metrics: {margin: self.hp - target.hp}})");
  const Json written = json("spar league roster.yaml -n 2 --careers 0");
  EXPECT_EQ(written["matchups"]["mixed"]["plain"]["wins"], 0);
  EXPECT_EQ(written["metrics"]["bout"]["margin"]["mixed"]["mean"], -45);  // It loses by 90, and draws with itself.
  const Json best = json("spar league roster.yaml -n 2 --careers 0 --policy --tries 64 -o best.yaml");
  EXPECT_EQ(best["matchups"]["mixed"]["plain"]["wins"], 4);
  EXPECT_THAT(read("best.yaml"), HasSubstr("roster.mixed.policy"));
}

TEST_F(Questions, DamageIsTracedToItsSourceAndLossesToTheirCause) {
  write("doomed.yaml", R"(
rules:
  buffs: {venom: {duration: 60s, every: 1s, tick: [{damage: 10}]}}
  passives: {thorns: {triggers: [{event: start, effects: [{damage: 7, to: enemies}]}]}}
  abilities:
    call: {area: self, range: 500, cooldown: 60s, effects: [{summon: pup}]}
    nip: {area: single, range: 500, damage: 3, cooldown: 60s}
    spit: {area: circle, range: 500, damage: 25, cooldown: 60s, effects: [{buff: venom, to: target, when: target.is.hero}]}
  kits:
    player: {abilities: [call], passives: {thorns: 1}, tags: [hero]}
    pup: {abilities: [nip], grants: [untargetable]}
    snake: {abilities: [spit]}
player: {policy: {}}
npcs: {post: {pos: [60, 0], passive: true}}
waves: [{at: 1s, npcs: {snake: {kit: snake, pos: [0, 60], policy: {}}}}])");
  const std::string report = "spar batch doomed.yaml -n 3 --json | jq -c ";
  EXPECT_EQ(must(report + "'.sources[] | map([.who, .kind, .name, .damage.mean])'"),
            R"([["player","passive","thorns",7],["player","summon","pup",3]]
[["snake","buff","venom",75],["snake","ability","spit",25]]
)");
  // Eight ticks finish the player, and the last five of them take 10, 10, 10, 10 and 5.
  EXPECT_EQ(must(report + "'.losses | [.count, (.last_blow[] | .name, .count), (.waves[] | .wave), (.last_seconds[] | "
                          ".name, .damage)]'"),
            "[3,\"venom\",3,1,\"venom\",45]\n");
  must("spar batch doomed.yaml -n 3 --html report.html");
  for (const char* const chart : {"s health", "Enemies standing", "Share still standing"})
    EXPECT_THAT(read("report.html"), HasSubstr(chart));
}

TEST_F(Questions, EveryCommandTakesAScenariosOwnMetrics) {
  must(
      "echo 'metrics: {debt: 0 - time / 1000, pace: {value: hits / time * 1s, when: won}, never: {value: 1, when: "
      "lost}}' >> ten-jabs.yaml");
  const Json batch = json("spar batch ten-jabs.yaml -n 3");
  EXPECT_EQ(
      batch["metrics"]["debt"],
      Json::parse(
          R"({"mean": -4.8, "ci95": [-4.8, -4.8], "min": -4.8, "p5": -4.8, "p50": -4.8, "p95": -4.8, "max": -4.8})"));
  EXPECT_TRUE(batch["metrics"]["never"].is_null());
  EXPECT_EQ(batch["warnings"][0]["code"], "no_samples");
  EXPECT_EQ(json("spar compare ten-jabs.yaml --b abilities.jab.damage=20 -n 3")["difference"]["debt"]["mean"], 2.5);
  EXPECT_THAT(must("spar sweep ten-jabs.yaml --vary abilities.jab.damage=10,20 -n 3 --csv out.csv"),
              HasSubstr("-2.300"));
  EXPECT_THAT(read("out.csv"), HasSubstr(",debt,"));
  EXPECT_EQ(json("spar tune ten-jabs.yaml --vary abilities.jab.damage=10,20,50 --target debt=-2.3 -n 3")
                ["values"]["abilities.jab.damage"],
            20);
  EXPECT_LT(json("spar explore ten-jabs.yaml --maximize debt --budget 1 --set duration=6s")["best"]["value"], 0);
  must("spar test ten-jabs.yaml --golden golden --update --set fights=3 --set bands.debt=-5..-4");
  const Output broken = sh("spar test ten-jabs.yaml --golden golden --set fights=3 --set bands.debt='> 0'");
  EXPECT_EQ(broken.exit, 1);
  EXPECT_THAT(broken.out, HasSubstr("debt is -4.800"));
}

TEST_F(Questions, PercentilesOfAMetricRunThroughZero) {
  const Json both = json("spar batch items.yaml -n 300 --set 'metrics.lower=self.hp - 20'")["metrics"];
  for (const char* const key : {"mean", "min", "p5", "p50", "p95", "max"})
    EXPECT_NEAR(both["lower"][key], both["hp_left"][key].get<double>() - 20, 1e-9) << key;
}

TEST_F(Questions, ASweepCallsNoDriftingMeanABreakpoint) {
  EXPECT_THAT(must("spar sweep items.yaml --vary kits.ogre.hp=60,90 -n 200"), Not(HasSubstr("Breakpoint")));
}

TEST_F(Questions, EveryAnswerIsTheSameBytesOnAnyThreadsAndShards) {
  commit_and_change_a_game();
  for (const std::string question :
       {"rank items.yaml --passives all --pairs --stacks 1..2 --build 2 --top 1 -n 130",
        "rank items.yaml --nudge abilities --top 2 --until-error 20% -n 200", "compare game --base HEAD -n 20",
        "tune items.yaml --for-each player.stats.level=1..2 --vary kits.ogre.hp=90,120 --target win_rate=1%..99% -n 20",
        "tune items.yaml --vary kits.ogre.hp=90,120 --maximize close_calls -n 20",
        "tune waves.yaml --set duration=2s --policy --tries 8 -n 4", "batch items.yaml -n 50"}) {
    must("question='spar " + question + "'\n" + R"(rm -rf parts
$question -j 1 --json --csv one.csv --html one.html > one.json
for shard in 3 1 2; do $question -j $shard --shard $shard/3 --out parts/; done
spar merge parts --json --csv merged.csv --html merged.html | cmp - one.json
cmp one.csv merged.csv; cmp one.html merged.html; xmllint --noout one.html)");
  }
}

TEST_F(Questions, PartsOfOtherQuestionsDoNotMerge) {
  must(R"(spar rank items.yaml --passives all -n 4 --shard 1/2 --out a
spar rank items.yaml --passives all --pairs -n 4 --shard 2/2 --out b; spar batch items.yaml -n 4 --shard 2/2 --out c)");
  expect_refusal("spar merge a", "missing 1 part: 2/2");
  expect_refusal("spar merge a b", "does not match");
  expect_refusal("spar merge a c", "c: error");
}

TEST_F(Questions, TheFirstVersionOfEachAnswerStillMerges) {
  const std::string merge = "spar merge --html out.html $SOURCE/tests/fixtures/answers/";
  const Json ranking = json(merge + "ranking");
  EXPECT_THAT(all_of(ranking["ranking"], "name"), ElementsAre("missile", "bomb"));
  EXPECT_EQ(ranking["build"]["names"], Json::array({"missile"}));
  EXPECT_EQ(ranking["pairs"].size(), 1U);
  EXPECT_EQ(json(merge + "optimum")["values"]["player.passives.plate"], 2);
  EXPECT_EQ(json(merge + "curve")["each"][1]["values"]["abilities.club.damage"], 140);
  EXPECT_EQ(json(merge + "changes")["scenarios"][0]["difference"]["share_taken"]["mean"], 1);
  EXPECT_EQ(json(merge + "part")["sources"]["taken"][0]["damage"]["mean"], 1000);
  const Json older = json("spar merge $SOURCE/tests/fixtures/v2/parts");
  EXPECT_TRUE(older["a"]["sources"].is_null());
  EXPECT_THAT(older["warnings"].dump(), HasSubstr("old_part"));
}

TEST_F(Questions, AnInterruptedRankingResumes) {
  must(R"(export XDG_CACHE_HOME=$PWD/cache
set -m
question='spar rank items.yaml --passives all -n 1000000 -j 1 --csv out.csv'
$question 2> first & until [[ -d cache/spar ]] && compgen -G 'cache/spar/*.part'; do sleep 0.05; done
kill -INT $!; wait $! || true
$question 2> second & until [[ -s second ]]; do sleep 0.05; done
kill -INT $!; wait $! || true)");
  EXPECT_THAT(read("first"), HasSubstr("Interrupted. The same command resumes"));
  EXPECT_THAT(read("second"), HasSubstr("Resuming"));
  EXPECT_FALSE(exists("out.csv"));
}

TEST_F(Questions, ResumingChangesNoAnswer) {
  // A run whose output is lost keeps its fights.
  must(R"(export XDG_CACHE_HOME=$PWD/cache
question='spar rank items.yaml --passives lens,fang --pairs -n 1500'
$question > whole
[[ -z $(ls cache/spar 2> /dev/null) ]]
$question > /dev/full || true
$question 2> log | cmp - whole)");
  EXPECT_THAT(read("log"), HasSubstr("Resuming"));
}

TEST_F(Questions, BadQuestionsGetClearErrors) {
  expect_refusal("spar rank items.yaml --passives lense", "did you mean `lens`?");
  expect_refusal("spar rank items.yaml", "give one of --passives, --kits and --nudge");
  expect_refusal("spar rank ten-jabs.yaml --passives all", "the rules have no passives");
  expect_refusal("spar rank items.yaml --passives all --metric close_call", "did you mean `close_calls`?");
  expect_refusal("spar rank armour.yaml --passives all --metric time_to_lose",
                 "has no samples, since no fight is lost");
  expect_refusal("spar rank items.yaml --nudge abilities.maul.damge", "did you mean `abilities.maul.damage`?");
  expect_refusal("spar rank items.yaml --nudge all --pairs", "--pairs does nothing here");
  expect_refusal("spar rank items.yaml --passives lens --build 2", "needs at least that many");
  expect_refusal(
      "spar tune items.yaml --vary kits.ogre.hp=1..9 --for-each player.stats.level=1..2 --target win_rate=levl",
      "did you mean `level`?");
  expect_refusal("spar tune items.yaml --vary kits.ogre.hpp=1..9 --maximize win_rate", "did you mean `hp`?");
  expect_refusal("spar batch items.yaml --set metrics.win_rate=1", "is taken");
  expect_refusal("spar batch items.yaml --set 'metrics.odd=self.hpp + 1'", "unknown name");
  expect_refusal("GIT_CEILING_DIRECTORIES=$(dirname $PWD) spar compare . --base HEAD", "not in a git repository");
  commit_and_change_a_game();
  expect_refusal("spar compare game --base nowhere", "`nowhere` is neither a git revision nor a folder");
  expect_refusal("spar compare game", "nothing to compare it with");
  expect_refusal("spar compare game --b abilities.jab.damge=1", "unknown");
}

}  // namespace
}  // namespace spar
