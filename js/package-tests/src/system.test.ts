// What the command needs of the system, and gets through Node.js.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project, until } from "./project.js";

const fight = "$SOURCE/scenarios/balance/three-guards.yaml";

function started(): Project {
  const project = new Project();
  project.must("spar init .");
  return project;
}

test("only a terminal gets colours", () => {
  const project = started();
  const onTerminal = (variables: string) => project.must(`${variables} script -qec 'spar test' /dev/null`);
  assert.ok(onTerminal("TERM=xterm").includes("\x1b[32m"));
  assert.ok(!onTerminal("TERM=xterm NO_COLOR=1").includes("\x1b"));
  assert.equal(project.must("TERM=xterm spar test"), "1 passed, 0 failed\n");
});

test("output that is lost is an error", () => {
  const { exit, err } = new Project().sh("spar schema >/dev/full");
  assert.equal(exit, 2);
  assert.match(err, /cannot write to standard output/);
});

test("Ctrl-C keeps a sweep's finished points", () => {
  const project = new Project();
  const sweep = `spar sweep ${fight} -n 5000 --vary npcs.guard.damage=1..2000`;
  project.must(`
    ${sweep} 2>first & ${until("ls ~/.cache/spar/*.part")}
    kill -INT $!; wait $! || test $? = 130
    ${sweep} 2>second & ${until("grep Resuming second")}
    kill -TERM $!; wait $! || test $? = 143`);
  assert.match(project.read("first"), /^Interrupted after \d+ points?\. The same command resumes/);
});

test("a signal ends a wait for input", () => {
  new Project().must("mkfifo input; spar run - <>input & sleep 5; kill $!; wait $! || test $? = 143");
});

test("writers of one career take turns", () => {
  const project = new Project();
  project.must(
    "spar career play a.career duel ember sable; for _ in 1 2 3 4; do spar career wait a.career 10 & done; wait",
  );
  const inTurn = new Project("native");
  inTurn.must("spar career play a.career duel ember sable; spar career wait a.career 40");
  assert.equal(project.must("spar career show a.career"), inTurn.must("spar career show a.career"));
});

test("--watch runs again when a file is saved", () => {
  started().must(`
    spar test --watch >said & trap 'kill $!' EXIT; ${until("grep '1 passed' said")}
    sed -i 's/damage: 10/damage: 11/' rules/*; ${until("grep '1 failed' said")}`);
});

test("--base reads a git revision, and clears up", () => {
  const project = new Project();
  const report = project.must(`
    mkdir scenarios kept ~/tmp; cp ${fight} scenarios; touch kept/file; ln -s "$PWD/kept" link
    git init -q; git add -A; git -c user.name=a -c user.email=a commit -qm a
    sed -i 's/damage: 10/damage: 30/' scenarios/*
    TMPDIR=~/tmp spar compare scenarios --base HEAD -n 200; rmdir ~/tmp; test -e kept/file`);
  assert.match(report, /three-guards/);
  assert.match(project.sh("spar compare scenarios --base nowhere").err, /neither a git revision nor a folder/);
});

test("--game plays a game on the package's adapter library", () => {
  const project = new Project();
  project.write("scenarios/a.yaml", "script: [{expect: {player.hp: 100}}]");
  project.write(
    "game.mjs",
    `import { serve } from "spar-sim/adapter";
     await serve(() => ({ advance() {}, steps: {}, state: () => ({ player: { hp: Number(process.argv[2]) } }) }));`,
  );
  assert.equal(project.must("spar test --game 'node game.mjs 100'"), "1 passed, 0 failed\n");
  assert.equal(project.sh("spar test --game 'node game.mjs 99'").exit, 1);
  for (const [game, message] of [
    ["echo last words >&2; exit 3", /exited with 3.*last words/s],
    ["kill -KILL $$", /killed by signal 9/],
    ["cat /dev/zero", /16 MiB/],
  ] as const) {
    const { exit, err } = project.sh(`spar test --game '${game}' --game-timeout 2min`);
    assert.equal(exit, 2);
    assert.match(err, message);
  }
  assert.match(project.sh("spar test --game 'sleep 300' --game-timeout 1s").err, /did not answer within 1000ms/);
});

test("a game does not outlive a spar that is killed", () => {
  started().must(`
    spar test --game 'sleep 300 & echo $! >pid; wait' --game-timeout 2min & ${until("test -s pid")}
    kill -KILL $!; ${until('test -z "$(cat /proc/$(<pid)/cmdline)"')}`);
});

test("a project that has the package gets a workflow that uses it", () => {
  const project = new Project();
  project.write("package.json", '{"devDependencies": {"spar-sim": "file:spar-sim-0.1.0.tgz"}}');
  project.must("git init -q; spar init tests");
  const workflow = project.read(".github/workflows/spar.yml");
  assert.match(workflow, /working-directory: "\."\n +run: npm ci\n/);
  assert.match(workflow, /working-directory: "tests"\n +run: npx --no spar test /);
  assert.doesNotMatch(workflow, /SPAR_REPOSITORY/);
});
