// `--game`, against small shell scripts that stand in for games.
#include <fmt/format.h>

#include "run/json.hpp"
#include "support/project.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

class RealGame : public Project {
 protected:
  RealGame() { write_script("  - {press: Q}\n  - {at: 500ms, expect: {player.hp: 100}}\n"); }

  void write_script(const std::string& steps) const { write("scenarios/a.yaml", "script:\n" + steps); }

  // `arms` are those of a shell `case` on the request, with the time in $now. Anything else is answered with {}.
  void write_game(const std::string& arms) const {
    write("game", R"(now=0
give() { echo "{\"values\": {\"$1\": $2}}"; }
while read -r line; do
  echo "$line" >>requests
  case $line in *'"advance"'*) now=${line##*:}; now=${now%?};; esac
  case $line in
)" + arms + "\n  *) echo {};;\n  esac\ndone\n");
  }

  void give(const std::string& path, const std::string& value) const {
    write_game("*'\"read\"'*) give " + path + " " + value + ";;");
  }

  [[nodiscard]] Output test(const std::string& more = "") const { return sh("spar test --game 'bash game' " + more); }

  [[nodiscard]] bool are_all_gone() const {
    return !read("pids").empty() && sh("for id in $(<pids); do ! kill -0 $id || exit 1; done").exit == 0;
  }

  // A child, an orphan, and one in a session of its own that is deaf to SIGTERM.
  static constexpr const char* kLitter = R"(sleep 300 & echo $! $$ >>pids
(sleep 300 & echo $! >>pids)
(trap '' TERM; setsid sleep 300 & echo $! >>pids)
)";
};

TEST_F(RealGame, AWaitEndsWhenItDoesInTheGameAndLaterStepsCountFromThere) {
  write_game(R"(*'"read"'*) give player.hp $((now < 30 ? 100 : 90));;)");
  for (const std::string condition : {"self.hp < 100", "{player.hp: 90}"}) {
    must("rm -f requests");
    write_script("  - {wait_until: " + condition +
                 ", within: 40ms}\n  - {after: 7ms, press: Q}\n  - {expect: {player.hp: 90}}\n");
    EXPECT_EQ(test().out, "1 passed, 0 failed\n");
    EXPECT_EQ(must("grep -B 1 press requests | head -n 1"), "{\"op\":\"advance\",\"to\":37}\n");
  }
  write_script("  - {wait_until: self.hp < 100, within: 25ms}\n");
  EXPECT_THAT(test().out, HasSubstr("at 25ms, the condition is `false` in the game and `false` in the model"));
  EXPECT_EQ(test("--within 5ms").exit, 0);
  write_script("  - {wait_until: self.hp < 100}\n  - {at: 20ms, press: Q}\n");
  EXPECT_THAT(test().out, HasSubstr("the step's time is `30ms` in the game"));
  write_script("  - {wait_until: self.attacking}\n");
  EXPECT_THAT(
      test().out,
      HasSubstr("NOT CHECKED scenarios/a.yaml: the condition `self.attacking` has a name that no state path gives"));
  write_script("  - {wait_until: self.shield < 1}\n");
  EXPECT_THAT(test().out, HasSubstr("the game gave no value for player.shield"));
}

TEST_F(RealGame, ItsOwnEventsAreCounted) {
  write_script(
      "  - {at: 100ms, expect_event: {kind: healed, amount: 5, count: 1}}\n  - {at: 200ms, expect_event: {kind: "
      "healed, count: 0}}\n");
  const auto heal_at = [&](int time) {
    write_game(fmt::format(R"(*'"advance"'*) if ((now >= {0} && !told++)); then
      echo '{{"events": [{{"kind": "healed", "amount": 5, "time": {0}}}]}}'; else echo '{{"events": []}}'; fi;;)",
                           time));
  };
  heal_at(100);
  EXPECT_EQ(test().out, "1 passed, 0 failed\n");
  heal_at(110);
  EXPECT_THAT(test("--within 9ms").out,
              HasSubstr("the count of {kind: healed} is `1` in the game and `0` in the model"));
  EXPECT_EQ(test("--within 10ms").exit, 0);
  write_game("");
  const Output silent = test();
  EXPECT_EQ(silent.exit, 1);
  EXPECT_THAT(silent.out, HasSubstr("the game gave no value for events"));
}

TEST_F(RealGame, IsSentTheResolvedStageAndEachStep) {
  write("scenarios/a.yaml", R"(seed: 7
rooms: {hall: {rect: [-200, -100, 400, 200]}}
npcs: {guard: {pos: [24.1, 0], damage: 8..12, hostile: true}}
objects: {seat: {kind: chair, pos: [-40, 0]}}
duration: 2s
script:
  - {press: q}
  - {at: 200ms, click: guard}
  - {click: [40, 0]}
  - {snapshot: unsent}
  - {damage: {who: guard, amount: 5}}
  - {at: 500ms, expect: {player.hp: 100}}
)");
  give("player.hp", "100");
  EXPECT_EQ(test().out, "1 passed, 0 failed\n");
  const Json start = Json::parse(must("head -n 1 requests"));
  EXPECT_EQ(start["protocol"], 1);
  EXPECT_EQ(start["seed"], 7);
  EXPECT_EQ(start["stage"]["npcs"].dump(),
            R"({"guard":{"kit":"npc","team":"enemies","pos":[24.1,0],"box":[20,10],"facing":"down","hp":100,)"
            R"("max_hp":100,"speed":120,"items":[],"damage":[8,12],"hostile":true,"passive":false,"hidden":false,)"
            R"("aggro":400}})");
  EXPECT_EQ(start["stage"]["player"]["mode"], "interact");
  EXPECT_EQ(start["stage"]["objects"]["seat"]["kind"], "chair");
  EXPECT_EQ(start["stage"]["rooms"].dump(), R"({"hall":{"rect":[-200,-100,400,200]}})");
  EXPECT_EQ(start["stage"]["doors"].dump(), "{}");
  EXPECT_EQ(must("tail -n +2 requests"), R"({"op":"step","step":{"press":"Q"}}
{"op":"advance","to":200}
{"op":"step","step":{"click":"guard"}}
{"op":"step","step":{"click":[40,0]}}
{"op":"step","step":{"damage":{"who":"guard","amount":5}}}
{"op":"advance","to":500}
{"op":"read","paths":["player.hp"]}
{"op":"advance","to":2000}
)");
}

TEST_F(RealGame, OneProcessPlaysEveryScenario) {
  give("player.hp", "100");
  EXPECT_EQ(
      must("cp scenarios/a.yaml scenarios/b.yaml; spar test -j 2 --game 'echo x >>starts; bash game'; cat starts"),
      "2 passed, 0 failed\nx\n");
}

TEST_F(RealGame, AFailureShowsBothValuesAndTheGamesEvents) {
  write_game(R"(*'"read"'*) give player.hp 85;;
*'"advance"'*) echo '{"events": [{"time": 300, "kind": "hit", "actor": "rat", "amount": 15}]}';;)");
  const Output output = test();
  EXPECT_EQ(output.exit, 1);
  EXPECT_THAT(output.out,
              HasSubstr("a.yaml:3: at 500ms, player.hp is `85` in the game and `100` in the model, expected "
                        "`100`\n      after 300ms hit actor=rat amount=15\n"));
  const Output run = sh("spar run scenarios/a.yaml --game 'bash game' --json");
  EXPECT_EQ(run.exit, 1);
  const Json json = Json::parse(run.out);
  EXPECT_EQ(json["failures"][0]["actual"], "85");
  EXPECT_EQ(json["failures"][0]["model"], "100");
  EXPECT_EQ(json["state"]["player"]["hp"], 85);
  EXPECT_EQ(json["events"][0]["amount"], 15);
}

TEST_F(RealGame, AValueOfAnotherTypeOrNearlyRightFails) {
  for (const char* const value : {R"('"100"')", "99.6", "true", "[100]", "{}"}) {
    give("player.hp", value);
    EXPECT_THAT(test("--within 2px").out, HasSubstr("0 passed, 1 failed")) << value;
  }
  give("player.hp", "100.0");
  EXPECT_EQ(test().exit, 0);
}

TEST_F(RealGame, TheAllowanceInTimeIsExactOnBothSides) {
  for (const auto& [holds_when, exit] :
       {std::pair{"now >= 520", 0}, {"now >= 521", 1}, {"now <= 480", 0}, {"now <= 479", 1}}) {
    give("player.hp", fmt::format("$(({} ? 100 : 1))", holds_when));
    EXPECT_EQ(test("--within 20ms").exit, exit) << holds_when;
    EXPECT_EQ(test().exit, 1) << holds_when;
  }
}

TEST_F(RealGame, TheAllowanceStopsOnlyAtAStepThatChangesThePath) {
  give("player.hp", "$((now > 505 ? 100 : 1))");
  write_script("  - {at: 500ms, expect: {player.hp: 100}}\n  - {press: Q}\n");
  EXPECT_EQ(test("--within 20ms").exit, 0);
  write_script("  - {at: 500ms, expect: {player.hp: 100}}\n  - {damage: {who: player, amount: 5}}\n");
  EXPECT_EQ(test("--within 20ms").exit, 1);
  give("player.hp", "$((now < 495 ? 95 : 1))");
  write_script("  - {at: 500ms, damage: {who: player, amount: 5}}\n  - {expect: {player.hp: 95}}\n");
  EXPECT_EQ(test("--within 20ms").exit, 1);
}

TEST_F(RealGame, TheAllowanceInPixelsIsForEachAxis) {
  write_script("  - {expect: {player.pos: [0, 0]}}\n");
  give("player.pos", "'[0.4, -0.4]'");
  EXPECT_EQ(test().exit, 0);
  give("player.pos", "'[2, -2]'");
  EXPECT_EQ(test().exit, 1);
  EXPECT_EQ(test("--within 2px").exit, 0);
  give("player.pos", "'[0, 3]'");
  EXPECT_EQ(test("--within 2px").exit, 1);
}

TEST_F(RealGame, WhatIsUnsupportedIsNotCheckedAndNothingCheckedFails) {
  write_game(R"(*'"press"'*) echo '{"unsupported": "no keys"}';; *'"read"'*) give player.hp 100;;)");
  write("scenarios/bare.yaml", "script: [{snapshot: only}]\n");
  write("scenarios/policy.yaml", "player: {policy: average}\nscript: [{expect: {player.hp: 100}}]\n");
  const Output none = test();
  EXPECT_EQ(none.exit, 1);
  EXPECT_THAT(none.out, AllOf(HasSubstr("no keys"), HasSubstr("0 passed, 0 failed, 3 not checked")));
  EXPECT_EQ(sh("spar run scenarios/a.yaml --game 'bash game'").exit, 1);

  write("scenarios/b.yaml", "script: [{expect: {player.hp: 100}}]\n");
  const Json json = Json::parse(must("spar test --game 'bash game' --json --junit out.xml"));
  EXPECT_EQ(json["passed"], 1);
  EXPECT_EQ(json["unchecked"], 3);
  EXPECT_EQ(json["scenarios"][0]["verdict"], "unchecked");
  EXPECT_EQ(must("xmllint --xpath 'count(//skipped)' out.xml"), "3\n");
}

TEST_F(RealGame, AValueLeftOutIsNeverGreen) {
  write("scenarios/b.yaml", "script: [{expect: {player.hp: 100, player.ko: false}}]\n");
  for (const char* const value : {"100", R"('100, "player.ko": null')"}) {
    give("player.hp", value);
    const Output output = test("--junit out.xml");
    EXPECT_EQ(output.exit, 1);
    EXPECT_THAT(output.out, AllOf(HasSubstr("no value for player.ko"), HasSubstr("1 passed, 0 failed, 1 not checked")));
    EXPECT_THAT(read("out.xml"), HasSubstr("<failure"));
    EXPECT_EQ(sh("spar run scenarios/b.yaml --game 'bash game'").exit, 1);
  }
}

TEST_F(RealGame, AnErrorEndsOnlyItsScenario) {
  write_game(R"(*'"press"'*) echo '{"error": "no such key"}';; *'"read"'*) give player.hp 100;;)");
  write("scenarios/b.yaml", "script: [{expect: {player.hp: 100}}]\n");
  const Output output = test();
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, AllOf(HasSubstr("no such key"), HasSubstr(R"({"press":"Q"})")));
  EXPECT_THAT(output.out, HasSubstr("1 passed, 1 failed"));
}

TEST_F(RealGame, OneThatBreaksDownIsExitTwoAndLeavesNoProcess) {
  const std::vector<std::pair<std::string, std::string>> breakdowns{
      {"exit 3", "exited with 3"},
      {"exit 0", "exited with 0"},
      {"kill -KILL $$", "killed by signal 9"},
      {"kill 0", "killed by signal 15"},
      {"echo 'Loading...'", "printed `Loading...`"},
      {R"(printf '\xff\0\n')", "no answer"},
      {"echo", "no answer"},
      {"echo {}", "no answer"},
      {R"(echo '{"level": 30}')", "no answer"},
      {R"(echo '{"values": 1}')", "no answer"},
      {"printf '%200000s' | tr ' ' '['; printf '%200000s\n' | tr ' ' ']'", "no answer"},
      {"cat /dev/zero", "16 MiB"}};
  for (const auto& [action, message] : breakdowns) {
    write_game("*'\"read\"'*) echo last words >&2\n" + (kLitter + action) + ";;");
    const Output output = test("--game-timeout 2min");
    EXPECT_EQ(output.exit, 2) << action;
    EXPECT_THAT(output.err, AllOf(HasSubstr(message), HasSubstr(R"({"op":"read")"), HasSubstr("last words"))) << action;
    EXPECT_THAT(output.out, HasSubstr("0 passed")) << action;
  }
  EXPECT_TRUE(are_all_gone());
}

TEST_F(RealGame, OneThatHangsIsGivenUpOnOnce) {
  write("scenarios/b.yaml", "script: [{expect: {player.hp: 100}}]\n");
  for (const char* const hang : {"sleep 300", "yes busy >&2"}) {
    write("game", std::string{kLitter} + hang);
    const Output output = test("--game-timeout 1s");
    EXPECT_EQ(output.exit, 2);
    EXPECT_THAT(output.err, HasSubstr("did not answer within 1000ms"));
    EXPECT_THAT(output.out, HasSubstr("0 passed, 1 failed, 1 not checked"));
  }
  EXPECT_TRUE(are_all_gone());
}

TEST_F(RealGame, OneThatNeverReadsALargeStageDoesNotBlockSpar) {
  write("scenarios/a.yaml", "npcs: {rat: {pos: [3000, 0], count: 1000}}\nscript: [{expect: {player.hp: 100}}]\n");
  EXPECT_THAT(sh("spar test --game 'sleep 300' --game-timeout 100ms").err, HasSubstr("did not answer"));
  EXPECT_THAT(sh("spar test --game no-such-program").err, AllOf(HasSubstr("exited with 127"), HasSubstr("not found")));
}

TEST_F(RealGame, OneThatEndsBadlyIsNotGreen) {
  give("player.hp", "100");
  for (const char* const ending : {"exit 1", "echo {}", "sleep 300"}) {
    const Output output = sh(fmt::format("spar test --game 'bash game; {}' --game-timeout 2s", ending));
    EXPECT_EQ(output.exit, 2) << ending;
    EXPECT_THAT(output.out, HasSubstr("0 passed")) << ending;
  }
  EXPECT_EQ(sh("spar run scenarios/a.yaml --game 'bash game; exit 1'").exit, 2);
}

TEST_F(RealGame, NoProcessOutlivesAGreenRunOrAKilledSpar) {
  write_game("*'\"read\"'*) " + std::string{kLitter} + "give player.hp 100;;");
  EXPECT_EQ(test().exit, 0);
  write("game", std::string{kLitter} + "echo >ready; sleep 300");
  // `cat` ends once all that share spar's standard output have.
  must(R"(mkfifo ready
for signal in TERM KILL; do
  { spar test --game 'bash game' --game-timeout 2min & read -r <ready; kill -$signal $!; } | cat
done)");
  EXPECT_TRUE(are_all_gone());
}

TEST_F(RealGame, OptionsThatWouldDoNothingAreRefused) {
  give("player.hp", "100");
  for (const char* const options : {"--update", "--prune", "--within 20", "--within 2s", "--game-timeout 0ms"})
    EXPECT_EQ(test(options).exit, 2) << options;
  EXPECT_THAT(sh("spar test --within 20ms").err, HasSubstr("needs --game"));
  EXPECT_EQ(sh("spar run scenarios/a.yaml --game 'bash game' --trace out.trace").exit, 2);
}

}  // namespace
}  // namespace spar
