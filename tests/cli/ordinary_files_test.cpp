// Files, names and terminals as people really have them.
#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

class OrdinaryFiles : public Project {
 protected:
  OrdinaryFiles() {
    must("cp $SOURCE/tests/fixtures/files/* .");
    write("duel.yaml", "{player: {policy: masher}, npcs: {guard: {pos: [24, 0]}}}");
  }
};

TEST_F(OrdinaryFiles, EachScenarioReadsAsItsCleanTwinDoes) {
  for (const auto& [file, clean] : std::vector<std::pair<std::string, std::string>>{
           {"tab-json.yaml", "{title: x, npcs: {guard: {pos: [24, 0]}}}"},
           {"python-json.yaml", "{title: Owl 🦉 fight, npcs: {guard: {pos: [24, 0]}}}"},
           {"no-break-space.yaml", "{title: 'Garde\u00a0: coup', npcs: {guard: {pos: [24, 0]}}}"}}) {
    write("clean.yaml", clean);
    EXPECT_EQ(must("spar run " + file), must("spar run clean.yaml")) << file;
  }
  EXPECT_THAT(must("spar run no-break-space.yaml"), StartsWith("Garde\u00a0: coup\n"));
  EXPECT_THAT(must("spar test question-mark.yaml --golden . --update; cat question-mark.golden"),
              HasSubstr("snapshot \"is he out?\" at 0ms"));
}

TEST_F(OrdinaryFiles, EachSpreadsheetReadsAsItsCleanTwinDoesOrIsCalledAmbiguous) {
  write("clean.csv", "name,abilities.jab.damage\na,8\n");
  const std::string sweep = "spar sweep duel.yaml -n 4 --variants ";
  EXPECT_EQ(must(sweep + "quoted-semicolon.csv"), must(sweep + "clean.csv"));
  const Output output = sh(sweep + "thousands-dot.csv");
  EXPECT_EQ(output.exit, 2);
  EXPECT_THAT(output.err, StartsWith("thousands-dot.csv:2:3: error: `1.000` is ambiguous"));
}

TEST_F(OrdinaryFiles, ACsvGetsTheMarkThatExcelNeedsUnlessItIsAscii) {
  const std::string sweep = "spar sweep duel.yaml -n 2 --variants in.csv --csv out.csv >/dev/null; cat out.csv";
  write("in.csv", "name,player.hp\nZoë,8\n");
  EXPECT_THAT(must(sweep), StartsWith("\ufeffvariant,"));
  write("in.csv", "name,player.hp\nZoe,8\n");
  EXPECT_THAT(must(sweep), StartsWith("variant,"));
}

TEST_F(OrdinaryFiles, APipeReadsAsAFileDoes) {
  EXPECT_EQ(must("cat duel.yaml | spar run /dev/stdin"), must("spar run duel.yaml"));
  must("spar batch duel.yaml -n 2 --shard 1/1 --out part");
  EXPECT_EQ(must("spar merge <(cat part)"), must("spar merge part"));
  EXPECT_THAT(must("cat duel.yaml | spar batch /dev/stdin -n 2 --csv /dev/stdout | cat"), HasSubstr("fights,win,"));
  EXPECT_THAT(sh("echo 'abilities: {jab: {damage: x}}' | spar check /dev/stdin").err, HasSubstr("unknown name `x`"));
}

TEST_F(OrdinaryFiles, BracketsInAnArgumentStay) {
  EXPECT_EQ(must("cp duel.yaml '[a,b]'; spar check '[a,b]'"), "1 valid, 0 invalid\n");
  EXPECT_THAT(sh("spar run duel.yaml '[a,b]'").err, HasSubstr("unexpected argument `[a,b]`"));
}

TEST_F(OrdinaryFiles, APrintedCommandTakesNoFileForAnOption) {
  EXPECT_THAT(must("spar init -- -new"), HasSubstr("cd ./-new && spar test"));
  EXPECT_THAT(sh("spar test --set abilities.jab.damage=1 -- -new/scenarios").out, HasSubstr("spar-viewer ./-new/"));
  EXPECT_THAT(sh("spar fuzz duel.yaml --invariant false --output=-f.yaml").out, HasSubstr("spar-viewer ./-f.yaml"));
  must("cp duel.yaml ./-d.yaml; cp ./-new/rules/my-game.yaml ./-r.yaml");
  must(Json::parse(must("spar batch -n 2 --json --rules=-r.yaml -- -d.yaml"))["replay"].get<std::string>());
}

TEST_F(OrdinaryFiles, ADumbTerminalGetsNoEscapeCodes) {
  const std::string on_terminal = " NO_COLOR= script -qec 'spar batch duel.yaml -n 2' /dev/null";
  EXPECT_THAT(must("TERM=xterm" + on_terminal), HasSubstr("\x1b[1m"));
  EXPECT_THAT(must("TERM=dumb" + on_terminal), Not(HasSubstr("\x1b")));
}

TEST_F(OrdinaryFiles, ACareerThatIsLockedSaysWhyItWaits) {
  must(R"(exec 9<.; flock 9
spar career play my.career duel sable 9<&- 2>said &
for _ in $(seq 600); do grep -q 'Waiting for another program' said && break; sleep 0.05; done
grep -q Waiting said; test ! -e my.career
exec 9<&-; wait $!; test -e my.career)");
}

}  // namespace
}  // namespace spar
