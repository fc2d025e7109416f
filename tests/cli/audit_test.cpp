#include <fmt/format.h>

#include "run/json.hpp"
#include "support/project.hpp"
#include "trace/trace.hpp"

namespace spar {
namespace {

using ::testing::SizeIs;

// By the design's rules a jab lands 300 ms after its press, for 10, and the player walks 150 px in a second.
class AuditedLog : public Project {
 protected:
  AuditedLog() {
    write("stage.yaml", "player: {mode: jab}\nnpcs: {dummy: {pos: [24, 0], passive: true}}\nduration: 3s\n");
    write("true.jsonl", R"({"time": 100, "kind": "input", "click": "dummy"}
{"time": 100, "kind": "use", "actor": "player", "ability": "jab"}
{"time": 400, "kind": "hit", "actor": "player", "target": "dummy", "ability": "jab", "amount": 10, "hp": 90}
{"time": 1000, "kind": "input", "click": "dummy"}
{"time": 1000, "kind": "use", "actor": "player", "ability": "jab"}
{"time": 1300, "kind": "hit", "actor": "player", "target": "dummy", "ability": "jab", "amount": 10, "hp": 80}
{"time": 2000, "kind": "input", "hold": "A"}
{"time": 2500, "kind": "positions", "pos": {"player": [-75, 0]}}
{"time": 3000, "kind": "positions", "pos": {"player": [-150, 0]}}
)");
  }

  [[nodiscard]] Output audit_edited(const std::string& sed, const std::string& options = "") const {
    return sh(fmt::format("sed '{}' true.jsonl >log.jsonl; spar audit stage.yaml log.jsonl {}", sed, options));
  }

  // Each as "time|what|game|model".
  [[nodiscard]] std::vector<std::string> departures(const std::string& sed, const std::string& options = "") const {
    const Output output = audit_edited(sed, options + " --json");
    const Json json = Json::parse(output.out);
    std::vector<std::string> found;
    for (const Json& each : json["departures"]) {
      found.push_back(fmt::format("{}|{}|{}|{}", each["time"].dump(), each["what"].get<std::string>(),
                                  each["game"].get<std::string>(), each["model"].get<std::string>()));
    }
    EXPECT_EQ(json["agrees"], found.empty());
    EXPECT_EQ(output.exit, found.empty() ? 0 : 1);
    return found;
  }
};

TEST_F(AuditedLog, OneThatFollowsTheRulesAgreesHoweverItWasSaved) {
  EXPECT_THAT(departures(R"(s/^/\xef\xbb\xbf/)"),
              IsEmpty());  // Joined from files that each began with a byte-order mark.
  EXPECT_THAT(departures(""), IsEmpty());
  EXPECT_THAT(departures(R"(1s/^/\xef\xbb\xbf/; s/$/\r/; 3G)"), IsEmpty());
  EXPECT_THAT(departures(R"(/"use"/d; s/, "ability": "jab"//)"), IsEmpty());
  EXPECT_FALSE(exists("spar-results"));
}

TEST_F(AuditedLog, EachKindOfDepartureIsNamedOnce) {
  EXPECT_THAT(departures(R"(3s/10, "hp": 90/12, "hp": 88/; s/"hp": 80/"hp": 78/)"),
              ElementsAre("400|the amount of player's hit on dummy with jab|12|10"));
  EXPECT_THAT(departures(R"(s/"hp": 90/"hp": 50/; s/"hp": 80/"hp": 40/)"),
              ElementsAre("400|the health left after player's hit on dummy with jab|50|90"));
  EXPECT_THAT(departures(R"(3d; s/"hp": 80/"hp": 90/)"),
              ElementsAre("400|player's hit on dummy with jab|missing|at 400ms"));
  EXPECT_THAT(departures("6p"), ElementsAre("1300|player's hit on dummy with jab|at 1300ms|missing"));
  EXPECT_THAT(departures("2s/jab/cross/"), ElementsAre("100|the ability of player's use of cross|cross|jab"));
  EXPECT_THAT(departures(R"(/"hit"/d)"), SizeIs(2));
}

TEST_F(AuditedLog, TheAllowancesAreExact) {
  EXPECT_THAT(departures("s/400/420/; s/1300/1280/", "--within 20ms"), IsEmpty());
  EXPECT_THAT(departures("s/400/421/", "--within 20ms"),
              ElementsAre("400|player's hit on dummy with jab|at 421ms|at 400ms"));
  for (const char* const moved : {"s/-150/-153/", "s/-150/-147/"}) {
    EXPECT_THAT(departures(moved, "--within 3px"), IsEmpty());
    EXPECT_THAT(departures(moved, "--within 2px"), SizeIs(1));
    EXPECT_THAT(departures(moved, "--within 20ms"), IsEmpty());
    EXPECT_THAT(departures(moved, "--within 10ms"), SizeIs(1));
  }
}

TEST_F(AuditedLog, APositionPullsTheModelBackAndTheTraceHoldsTheGhost) {
  EXPECT_THAT(departures(R"(s/, 0\]/, 30]/)"), ElementsAre("2500|player's position|[-75, 30]|[-75, 0]"));
  must("spar trace verify spar-results/log.audit.trace");
  const Trace trace = read_trace(folder / "spar-results/log.audit.trace");
  ASSERT_THAT(trace.ghosts, SizeIs(2));
  EXPECT_EQ(trace.ghosts.front().pos, point(-75, 30));
  ASSERT_THAT(trace.failures, SizeIs(1));
  EXPECT_EQ(trace.failures.front().line, 8);
}

TEST_F(AuditedLog, AMalformedOneGetsALocatedError) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"3s/amount.*//", "3:87: error: this is not valid JSON"},
      {"3s/.*/Loading.../", "3:1: error: this is not valid JSON"},
      {"3s/.*/[1]/", "3:1: error: expected a JSON object"},
      {R"(3s/"time": 400, //)", "3:1: error: this line has no `time`"},
      {"3s/400/50/", "3:10: error: time goes back"},
      {"3s/400/1e99/", "3:10: error: `time`: expected a number"},
      {"3s/hit/hti/", "3:23: error: unknown kind `hti`"},
      {"3s/amount/amout/", "3:86: error: unknown key `amout`"},
      {"3s/dummy/dumy/", "3:59: error: the stage has no actor `dumy`"},
      {"4s/dummy/dumy/", "4:42: error: "},
      {"4s/click/expect/", "4:33: error: `expect` is not an input"},
      {"8s/-75, //", "8:55: error: `player`: expected [x, y]"},
      {"9d", "8:1: error: the log is cut short"},
      {"d", "1:1: error: the log ends with no event"}};
  for (const auto& [sed, message] : faults) {
    const Output output = audit_edited(sed);
    EXPECT_EQ(output.exit, 2) << sed;
    EXPECT_THAT(output.err, StartsWith("log.jsonl:" + message)) << sed;
  }
}

TEST_F(AuditedLog, OneCutAnywhereGetsALocatedError) {
  const std::string whole = read("true.jsonl");
  for (std::size_t size = 0; size + 1 < whole.size(); size += 13) {
    write("cut.jsonl", whole.substr(0, size));
    const Output output = sh("spar audit stage.yaml cut.jsonl");
    EXPECT_EQ(output.exit, 2) << size;
    EXPECT_THAT(output.err, ::testing::ContainsRegex("^cut.jsonl:[0-9]+:[0-9]+: error")) << size;
  }
}

TEST_F(AuditedLog, FittedValuesExplainItAndLoadAsOverrides) {
  const std::string edit = R"(s/400/437/; s/1300/1337/; s/10, "hp": 90/13, "hp": 87/; s/10, "hp": 80/13, "hp": 74/)";
  const Output output = audit_edited(edit,
                                     "--fit abilities.jab.damage=1..200 --fit abilities.jab.windup=0..2000ms "
                                     "--fit abilities.cross.damage=1..50 -o fitted.yaml --json");
  EXPECT_EQ(output.exit, 0);
  EXPECT_EQ(Json::parse(output.out)["values"].dump(), R"({"abilities.jab.damage":13,"abilities.jab.windup":337})");
  EXPECT_THAT(output.err, HasSubstr("the logs say nothing of abilities.cross.damage"));
  EXPECT_THAT(departures(edit), Not(IsEmpty()));
  EXPECT_THAT(departures(edit, "--overrides fitted.yaml"), IsEmpty());
}

TEST_F(AuditedLog, AFitSaysWhatItCannotTell) {
  EXPECT_THAT(audit_edited("", "--fit abilities.jab.damage=1..5").err, HasSubstr("an end of its range"));
  EXPECT_THAT(audit_edited("", "--fit abilities.jab.cooldown=0..2000ms").out, HasSubstr("(or any from 0ms to 900ms)"));
  EXPECT_THAT(audit_edited("", "--fit abilities.jab.damge=1..5").err, HasSubstr("did you mean `damage`"));
  EXPECT_THAT(audit_edited("", "--fit abilities.jab.damage=1..5 -o log.jsonl").err, HasSubstr("would overwrite"));
}

// The game's code has 10 after 250 ms for a jab, 25 after 500 ms for a cross, and 1250 ms for an NPC's punch.
// It lands each on a frame, so a log can show them only to about one.
TEST_F(AuditedLog, TheRealLogsGiveBackThePunchesFromWrongValues) {
  const Output output = sh(R"(spar audit $SOURCE/tests/fixtures/logs/fight-0[16]*.jsonl --within 20ms --json \
    --set abilities.jab.damage=33 --set abilities.jab.windup=700ms --set abilities.npc_punch.windup=800ms \
    --set abilities.cross.damage=4 --set abilities.cross.windup=120ms \
    --fit abilities.jab.damage=1..60 --fit abilities.jab.windup=50..1000ms --fit abilities.npc_punch.windup=600..2000ms \
    --fit abilities.cross.damage=1..60 --fit abilities.cross.windup=50..1000ms)");
  const Json values = Json::parse(output.out)["values"];
  EXPECT_EQ(values["abilities.jab.damage"], 10);
  EXPECT_EQ(values["abilities.cross.damage"], 25);
  EXPECT_NEAR(values["abilities.jab.windup"].get<int>(), 250, 20);
  EXPECT_NEAR(values["abilities.cross.windup"].get<int>(), 500, 20);
  EXPECT_NEAR(values["abilities.npc_punch.windup"].get<int>(), 1250, 20);
}

}  // namespace
}  // namespace spar
