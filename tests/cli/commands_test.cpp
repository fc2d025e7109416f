#include "run/json.hpp"
#include "support/project.hpp"

namespace spar {
namespace {

using Commands = Project;

TEST_F(Commands, InitMakesAProjectThatPassesAndOverwritesNothing) {
  EXPECT_EQ(must("spar init 'my game' >/dev/null; cd 'my game'; spar check scenarios rules; spar test"),
            "2 valid, 0 invalid\n1 passed, 0 failed\n");
  write("my game/rules/my-game.yaml", "mine");
  EXPECT_EQ(sh("spar init 'my game'").exit, 2);
  EXPECT_EQ(read("my game/rules/my-game.yaml"), "mine");
}

TEST_F(Commands, RunPrintsTheStateAlongItsPaths) {
  const Json json = Json::parse(must("spar run $SOURCE/scenarios/npcs/chase.yaml --json"));
  EXPECT_EQ(json["state"]["time"], 2250);
  EXPECT_EQ(json["state"]["npcs"]["guard"]["pos"], Json::parse("[32, 0]"));
  EXPECT_EQ(json["state"]["hud"]["mode"]["label"], "INTERACT");
  EXPECT_EQ(json["events"][2]["kind"], "hit");
  EXPECT_EQ(json["events"][2]["amount"], 10);
  EXPECT_EQ(json["hash"].get<std::string>().size(), 16U);
}

TEST_F(Commands, AFailedExpectExitsOneAndSaysWhereAndWhy) {
  write("a.yaml", "script:\n  - press: Q\n  - at: 20\n    expect:\n      player.mode: cross\n");
  const Output output = sh("spar run a.yaml");
  EXPECT_EQ(output.exit, 1);
  EXPECT_EQ(output.err,
            "a.yaml:5: at 20ms, player.mode is `jab`, expected `cross`\n    after 0ms player switches to jab mode\n");
}

TEST_F(Commands, BadInputExitsTwoAndWritesNothing) {
  write("a.yaml", "");
  write("big.yaml", std::string(8 * kMebibyte + 1, '#'));
  const std::vector<std::pair<std::string, std::string>> cases{
      {"tset", "did you mean `test`?"},
      {"run a.yaml --seeed 1", "did you mean `--seed`?"},
      {"run a.yaml b.yaml", "unexpected argument"},
      {"run", "FILE is required"},
      {"run none.yaml", "No such file"},
      {"run .", "Is a directory"},
      {"run big.yaml", "8 MiB"},
      {"run a.yaml --seed -1", "--seed"},
      {"run a.yaml --set x", "PATH=VALUE"},
      {"test a.yaml --shard 0/2", "no shard 0"},
      {"test a.yaml --jobs 0", "--jobs"},
      {"rules nope", "unknown rule set"},
      {"run a.yaml >/dev/full", "cannot write to standard output"}};
  for (const auto& [arguments, cause] : cases) {
    const Output output = sh("spar " + arguments);
    EXPECT_EQ(output.exit, 2) << arguments;
    EXPECT_EQ(output.out, "") << arguments;
    EXPECT_THAT(output.err, HasSubstr(cause));
  }
  EXPECT_EQ(must("ls -A"), "a.yaml\nbig.yaml\n");
}

TEST_F(Commands, EveryHelpEndsWithAnExample) {
  must(R"(for command in '' $(spar --help | sed -n '/^Subcommands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
  spar $command --help | grep . | tail -n 2 | tr -d '\n' | grep -q "^Example:  spar $command"
done
test "$command" = schema)");
}

TEST_F(Commands, RulesDiffListsWhatTheShippedGameChanges) {
  const Json diff = Json::parse(must("spar rules --diff break-escape break-escape-shipped --json"));
  EXPECT_EQ(diff["abilities.jab.windup"], Json::parse(R"(["300ms", "250ms"])"));
  EXPECT_FALSE(diff.contains("abilities.jab.damage"));
  EXPECT_THAT(must("spar rules"), HasSubstr("break-escape-shipped"));
}

TEST_F(Commands, TheSchemaTakesWhatTheLoaderTakesAndRefusesMisspellings) {
  must(R"(spar schema > scenario.json; spar schema --rule-set > rules.json
valid() { /usr/bin/python3 -c '
import json, sys, jsonschema, yaml
validator = jsonschema.Draft7Validator(json.load(open(sys.argv[1])))
for path in sys.argv[2:]:
    validator.validate(yaml.safe_load(open(path)))' "$@"; }
valid scenario.json $(find $SOURCE/scenarios $SOURCE/bench -name '*.yaml' -not -name 'brawl-0*' -not -path '*/arcade/*')
spar schema --roster > roster.json; spar schema --season > season.json
valid roster.json $SOURCE/sim/arcade/roster/rosters/*.yaml $SOURCE/scenarios/arcade/clockwork.yaml
valid season.json $SOURCE/scenarios/arcade/{season,page,narrow}.yaml
valid rules.json $SOURCE/sim/rules/*.yaml
spar schema --project > project.json; valid project.json $SOURCE/spar.yaml $SOURCE/cli/starter/spar.yaml
for name in misspelt-key misspelt-path misspelt-rule letter-in-number; do
  if valid scenario.json $SOURCE/tests/fixtures/invalid/$name.yaml 2>/dev/null; then exit 1; fi
done)");
}

TEST_F(Commands, ColourAppearsOnlyOnATerminalThatWantsIt) {
  must("spar init . >/dev/null");
  EXPECT_THAT(must("env -u NO_COLOR script -qec 'spar test' /dev/null"), HasSubstr("\x1b[32m"));
  EXPECT_THAT(must("NO_COLOR=1 script -qec 'spar test' /dev/null"), Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace spar
