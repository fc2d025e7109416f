// `spar.yaml`, `extends`, `cases`, and the project that `spar init` starts.
#include "support/project.hpp"

#include "run/json.hpp"

namespace spar {
namespace {

using Projects = Project;

constexpr const char* kReach = R"(player: {mode: jab, facing: right}
npcs: {guard: {pos: [$x, 0], passive: true}}
cases:
  near: {with: {x: 24, hp: 90}}
  far: {with: {x: 90, hp: 100}}
script:
  - {use: jab}
  - {at: 400ms, expect: {npcs.guard.hp: $hp}}
)";

TEST_F(Projects, EveryCommandTakesTheProjectsRules) {
  write("spar.yaml", "spar: 1\nrules: rules/mine.yaml\ngolden: kept/here\n");
  write("rules/mine.yaml", "extends: break-escape\nset: {abilities.jab.damage: 50}");
  write("scenarios/a/_base.yaml", "player: {mode: jab, policy: {}}\nnpcs: {a: {pos: [24, 0], passive: true}}");
  write("scenarios/a/b.yaml", "extends: _base.yaml\nscript: [{at: 300, expect: {npcs.a.hp: 50}}]");
  write("scenarios/own.yaml", "rules: swordsman\nscript: [{expect: {player.hp: 140}}]");
  EXPECT_EQ(must("spar test --update"), "wrote kept/here/a/b.golden\nwrote kept/here/own.golden\n2 passed, 0 failed\n");
  EXPECT_EQ(must("cd rules; spar test; spar test ..; spar check .."),
            "2 passed, 0 failed\n2 passed, 0 failed\n5 valid, 0 invalid\n");
  EXPECT_EQ(must("spar batch scenarios/a/b.yaml -n 2 --json | jq .metrics.hits_to_kill.max"), "2\n");
  must("cd scenarios/a; spar run - <b.yaml; cd /; spar run $OLDPWD/b.yaml");
  EXPECT_EQ(sh("spar run scenarios/a/b.yaml --rules break-escape").exit, 1);
  must("spar explore scenarios/a/b.yaml --minimize time_to_kill --budget 1 -o ../found.yaml; spar run ../found.yaml");
  EXPECT_THAT(read("../found.yaml"), HasSubstr("rules: project/rules/mine.yaml"));
}

TEST_F(Projects, AProjectFileIsCheckedAndVersioned) {
  write("scenarios/a.yaml", "");
  for (const auto& [text, error] : {std::pair{"rule: swordsman", "spar.yaml:1:1: error: unknown key `rule`"},
                                    {"rules: gone.yaml", "spar.yaml:1:8: error: there is no rule set file"},
                                    {"spar: 2", "version 2 is newer"}}) {
    write("spar.yaml", text);
    for (const char* const command : {"spar test", "spar run scenarios/a.yaml", "spar check spar.yaml"}) {
      const Output output = sh(command);
      EXPECT_EQ(output.exit, 2);
      EXPECT_THAT(output.err, HasSubstr(error)) << command;
    }
  }
}

TEST_F(Projects, FilesFromBeforeProjectsMeanWhatTheyDid) {
  write("spar.yaml", "extends: swordsman");
  write("scenarios/spar.yaml", "rules: swordsman");
  write("scenarios/_alone.yaml", "title: $5 or $x or $$\nscript: [{expect: {player.hp: 100}}]");
  EXPECT_EQ(must("spar test --update --json | jq -r '.passed, .scenarios[0].title'"), "2\n$5 or $x or $$\n");
}

TEST_F(Projects, ExtendsMergesMapsAndNamesTheFileOfEachLine) {
  write("scenarios/rules.yaml", "extends: swordsman");
  write("scenarios/_base.yaml", R"(rules: rules.yaml
skip: only this one
set: {npcs.a.hp: 5, npcs.a.passive: true, kits.player.hp: 7}
npcs: {a: {pos: [50, 0]}, b: {}}
script:
  - expect: {npcs.a.hp: 9, npcs.a.pos: [50, 0], player.hp: 8, player.shield: 40, enemies: 1}
)");
  write("scenarios/deep/a.yaml",
        "extends: ../_base.yaml\nnpcs: {a: {hp: 9}, b: none}\nset: {kits.player.hp: 8}\ngolden: none");
  EXPECT_EQ(must("spar test; spar test scenarios/_base.yaml scenarios/deep"),
            "1 passed, 0 failed\n1 passed, 0 failed\n");
  EXPECT_THAT(sh("spar test --set player.hp=3").out, HasSubstr("\n  scenarios/_base.yaml:6: at 0ms, player.hp is `3`"));
  EXPECT_EQ(sh("spar test scenarios/_base.yaml").exit, 2);
  must("echo '[' >>scenarios/deep/a.yaml; ! spar test --list | grep base");
}

TEST_F(Projects, EachCaseIsATestWithAGoldenOfItsOwn) {
  write("scenarios/reach.yaml", kReach);
  write("scenarios/more.yaml", R"(extends: reach.yaml
title: "${x}px for $$1"
cases:
  near: none
  far: {tags: [long], abilities.jab.range: 90, with: {hp: 90}, set: {abilities.jab.damage: 10}}
)");
  EXPECT_EQ(must("spar test --update"),
            "wrote golden/more.far.golden\nwrote golden/reach.near.golden\nwrote golden/reach.far.golden\n3 passed, 0 "
            "failed\n");
  EXPECT_EQ(must("spar test --tag long --json | jq -c '.scenarios[] | [.file, .case, .title]'"),
            "[\"scenarios/more.yaml\",\"far\",\"90px for $1\"]\n");
  EXPECT_EQ(
      must("spar test --list --case far; spar test --list --filter 'reach.yaml[near]'; spar test --list --shard 3/3"),
      "scenarios/more.yaml[far]\nscenarios/reach.yaml[far]\nscenarios/reach.yaml[near]\nscenarios/reach.yaml[far]\n");
  EXPECT_THAT(sh("spar test --set abilities.jab.damage=1").out, HasSubstr("spar-viewer spar-results/reach.near.trace"));
  must("spar trace verify spar-results/reach.near.trace");
  EXPECT_THAT(sh("sed -i /near/d scenarios/reach.yaml; spar test").out, HasSubstr("ORPHAN golden/reach.near.golden"));
  EXPECT_THAT(sh("echo '[' >>scenarios/reach.yaml; spar test").out, Not(HasSubstr("ORPHAN")));
}

TEST_F(Projects, ACommandThatPlaysOneScenarioNeedsItsCase) {
  write("a.yaml", kReach);
  for (const std::string command : {"run", "batch -n 1", "fuzz -n 1", "sweep -n 1 --vary player.hp=5,6"}) {
    const Output output = sh("spar " + command + " a.yaml");
    EXPECT_EQ(output.exit, 2) << command;
    EXPECT_THAT(output.err, HasSubstr("add `--case NAME`, with one of: near, far")) << command;
    must("spar " + command + " a.yaml --case near");
  }
  EXPECT_THAT(sh("spar run a.yaml --case naer").err, HasSubstr("did you mean `near`?"));
  EXPECT_THAT(must("spar batch a.yaml -n 1 --case far --json | jq -r .replay"), HasSubstr("a.yaml --case far"));
  EXPECT_EQ(must("spar sweep a.yaml -n 1 --vary case=near,far --json | jq -c '[.points[].metrics.dps.mean > 0]'"),
            "[true,false]\n");
}

TEST_F(Projects, ABatchWaitsAnewInEachFight) {
  write("a.yaml",
        "player: {policy: novice}\nnpcs: {a: {pos: [24, 0], passive: true}}\n"
        "script: [{wait_until: target.hp < 100, within: 30s}, {damage: {who: a, amount: 100}}]");
  EXPECT_EQ(must("spar batch a.yaml -n 200 --json | jq -c '.metrics.hits_to_kill | [.min, .max]'"), "[1,1]\n");
}

TEST_F(Projects, AFolderIsComparedCaseByCase) {
  write("scenarios/_base.yaml", "player: {policy: average}\nnpcs: {a: {pos: [24, 0], passive: true, hp: $hp}}");
  write("scenarios/a.yaml", "extends: _base.yaml\ncases: {weak: {with: {hp: 20}}, tough: {with: {hp: 90}}}");
  const std::string compare = " -n 5 --b abilities.jab.damage=20 --json | jq -r .scenarios[].file";
  EXPECT_EQ(must("spar compare scenarios" + compare), "scenarios/a.yaml[tough]\nscenarios/a.yaml[weak]\n");
  EXPECT_EQ(must("spar compare scenarios/a.yaml --base scenarios/a.yaml --case weak" + compare),
            "scenarios/a.yaml[weak]\n");
}

TEST_F(Projects, EachMistakeHasItsPlace) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"echo '{extends: b.yaml, npcs: {}}' >a.yaml; echo 'extends: a.yaml' >b.yaml",
       "b.yaml:1:10: error: `extends` makes a cycle"},
      {"echo '{extends: _b.yaml, npcs: {}}' >_a.yaml; echo '{extends: _a.yaml, npcs: {}}' >_b.yaml",
       "_b.yaml:1:11: error: `extends` makes a cycle"},
      {"echo '{extends: swordsman, npcs: {}}' >a.yaml", "names its rule set under `rules`"},
      {"echo '{extends: b.yaml, npcs: {}}' >a.yaml; echo 'abilities: {}' >b.yaml",
       "a.yaml:1:11: error: `b.yaml` is a rule set"},
      {"echo '{seed: $sed, cases: {a: {with: {seed: 1}}}}' >a.yaml", "a.yaml:1:8: error: unknown `$sed`"},
      {"echo '{seed: $x, cases: {a: {with: {x: many}}}}' >a.yaml", "a.yaml:1:34: error: `seed`"},
      {"echo 'cases: {near: , Near: }' >a.yaml",
       "a.yaml:1:17: error: the cases `near` and `Near` would share a golden"},
      {"echo 'cases: {b: }' >a.yaml; touch a.b.yaml",
       "a.yaml:1:9: error: this and `scenarios/a.b.yaml` would share a golden"},
      {"echo 'cases: {/b: }' >a.yaml", "a.yaml:1:9: error: `/b`: a case's name cannot have a slash"},
      {"echo 'cases: {a: {abilities.jab.dammage: 1}}' >a.yaml", "a.yaml:1:27: error: unknown key `dammage`"},
      {"echo 'cases: []' >a.yaml", "a.yaml:1:1: error: `cases` takes a map"}};
  for (const auto& [files, error] : cases) {
    const Output output = sh("rm -rf scenarios; mkdir scenarios; (cd scenarios; " + files + "); spar test --update");
    EXPECT_EQ(output.exit, 2) << files;
    EXPECT_THAT(output.err, HasSubstr(error));
    EXPECT_FALSE(exists("golden")) << files;
  }
}

TEST_F(Projects, CheckWarnsOfWhatAnAbilityThatHitsNobodyIgnores) {
  write("rules.yaml",
        "extends: swordsman\nabilities:\n  surge: {damage: 5}\n  cleave: {area: self}\n"
        "  leap_slam: {area: self, damage: 0, knockback: 0, effects: [{heal: 1}, {stun: 1s}]}");
  write("a.yaml", "rules: rules.yaml\nplayer: {damage: 3}");
  const Output output = sh("spar check a.yaml rules.yaml --json");
  EXPECT_EQ(output.exit, 0);
  for (const char* const line : {"rules.yaml:3: warning: `damage` does nothing, because `surge` has `area: self`",
                                 "rules.yaml:4: warning: `damage`", "rules.yaml:5: warning: an effect on the target",
                                 "a.yaml:2: warning: `damage`"})
    EXPECT_THAT(output.err, HasSubstr(line));
  EXPECT_EQ(must("spar check a.yaml rules.yaml --json | jq '[.warnings[] | select(.code == \"no_effect\")] | length'"),
            "4\n");
  EXPECT_EQ(sh("spar check $SOURCE/sim/rules/*.yaml").err, "");
}

TEST_F(Projects, InitStartsFromEachBuiltInRuleSet) {
  must(R"(for name in $(spar rules | cut -d ' ' -f 1); do
  spar init $name --template $name
  grep -x "extends: $name" $name/rules/my-game.yaml
  spar test $name/scenarios
done
grep -x spar-results/ swordsman/.gitignore
grep -F 'player.hp: 140' swordsman/scenarios/first-fight.yaml)");
  EXPECT_THAT(sh("spar init new --template swordman").err, HasSubstr("did you mean `swordsman`?"));
  EXPECT_FALSE(exists("new"));
}

// A repository whose `scripts/run` links the built spar stands in for spar's own, which would take minutes to build.
TEST_F(Projects, TheWorkflowsCommandsRunAtTheRootOfARepository) {
  write("../steps.py", R"(import os, subprocess, sys, yaml
flow = yaml.safe_load(open(".github/workflows/spar.yml"))
assert flow[True] == {"push": {"branches": ["main", "master"]}, "pull_request": None}
assert flow["env"]["SPAR_COMMIT"] and "vars." not in str(flow) and "secrets." not in str(flow)
env = {**os.environ, **flow["env"], "SPAR_COMMIT": os.environ["PINNED"]}
for step in flow["jobs"]["scenarios"]["steps"]:
    if "run" in step and not ("cache-hit" in step.get("if", "") and os.path.exists(env["HOME"] + "/spar")):
        if subprocess.run(["bash", "-eo", "pipefail", "-c", step["run"]], cwd=step.get("working-directory"), env=env).returncode:
            assert os.path.exists(flow["jobs"]["scenarios"]["steps"][-1]["with"]["path"] + "/report.html")
            sys.exit(7)
)");
  must(R"sh(mkdir -p ../source/scripts ../home ../bin; ln -s /bin/true ../bin/apt-get
printf '#!/bin/sh\nmkdir -p ~/spar/build; ln -sf %s ~/spar/build/spar\n' "$(command -v spar)" >../source/scripts/run
chmod +x ../source/scripts/run
commit() { git -C ../source add -A; git -C ../source -c user.name=a -c user.email=a commit -qm a; }
git init -q ../source; commit; git -C ../source rev-parse HEAD >../pinned
echo 'exit 1' >>../source/scripts/run; commit
git init -q .; mkdir -p games/other; echo mine >games/other/.gitignore
spar init 'games/my game' --spar-url "$PWD/../source"; spar init games/other
test ! -e 'games/my game/.github' -a -e .github/workflows/spar-games-other.yml
grep -x mine games/other/.gitignore)sh");
  const std::string job =
      "PATH=$PWD/../bin:$PATH HOME=$PWD/../home PINNED=$(<../pinned) GITHUB_ACTIONS=true GITHUB_WORKSPACE=$PWD "
      "GITHUB_STEP_SUMMARY=$PWD/../summary /usr/bin/python3 ../steps.py";
  EXPECT_THAT(must(job), HasSubstr("1 passed, 0 failed"));
  const Output red = sh("sed -i 's/damage: 10/damage: 11/' games/my*/rules/*; " + job);
  EXPECT_EQ(red.exit, 7) << red.err;
  EXPECT_THAT(red.out, HasSubstr("::error file=games/my game/scenarios/first-punch.yaml,line=13,"));
  EXPECT_THAT(read("../summary"), HasSubstr("0 passed, 1 failed"));
}

}  // namespace
}  // namespace spar
