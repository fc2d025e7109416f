import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

const START = { op: "start", protocol: 1, seed: 7, stage: { npcs: { guard: { hp: 60 } } } };

function converse(start, requests) {
  const library = JSON.stringify(new URL("../dist/index.js", import.meta.url));
  const program = `import { serve, inFrames, Unsupported } from ${library}; await serve(${start});`;
  const input = requests.map((request) => `${JSON.stringify(request)}\n`).join("");
  const run = spawnSync(process.execPath, ["--input-type=module", "-e", program], { input, timeout: 60_000 });
  assert.equal(run.status, 0, String(run.stderr));
  return { answers: String(run.stdout).trimEnd().split("\n").map(JSON.parse), errors: String(run.stderr) };
}

test("a path that the state lacks is left out", () => {
  const paths = ["npcs.guard.hp", "seed", "npcs.guard.ko", "npcs.constructor.name", "seed.hp"];
  const { answers } = converse("(stage, seed) => ({ state: () => ({ ...stage, seed }) })", [
    START,
    { op: "read", paths },
  ]);
  assert.deepEqual(answers, [{}, { values: { "npcs.guard.hp": 60, seed: 7 } }]);
});

test("a path that the game says it lacks is unsupported", () => {
  const { answers } = converse(`() => ({ lacks: ["hud", "player.max"], state: () => ({ player: { max_hp: 9 } }) })`, [
    START,
    { op: "read", paths: ["player.max_hp", "hud.mode.label"] },
    { op: "read", paths: ["player.max_hp"] },
  ]);
  assert.deepEqual(answers, [
    {},
    { unsupported: "the game has no hud.mode.label" },
    { values: { "player.max_hp": 9 } },
  ]);
});

test("what the game lacks is unsupported, and what it throws is an error", () => {
  const { answers } = converse(
    `() => ({ steps: { use() { throw new Unsupported("no magic"); }, async press() { throw new Error("oops"); } } })`,
    [
      { op: "advance", to: 1 },
      { ...START, protocol: 2 },
      START,
      ...["click", "use", "press"].map((verb) => ({ op: "step", step: { [verb]: "Q" } })),
    ],
  );
  assert.match(answers[0].error, /no scenario has started/);
  assert.match(answers[1].error, /this adapter speaks protocol 1/);
  assert.deepEqual(answers.slice(2, 5), [
    {},
    { unsupported: "the adapter has no `click` step" },
    { unsupported: "no magic" },
  ]);
  assert.match(answers[5].error, /oops/);
});

test("frames fall at the same times however the run is divided", () => {
  const { answers } = converse(
    `() => { const events = []; return { advance: inFrames(60, (time) => events.push(Math.round(time))), takeEvents: () => events.splice(0) }; }`,
    [START, ...[16, 17, 49, 50].map((to) => ({ op: "advance", to })), START, { op: "advance", to: 50 }],
  );
  assert.deepEqual(
    answers.map((answer) => answer.events),
    [undefined, [], [17], [33], [50], undefined, [17, 33, 50]],
  );
});

test("logging goes to standard error, each session is stopped, and timers keep nothing alive", () => {
  const { answers, errors } = converse(
    `() => { setInterval(() => {}, 1000); console.log("hello"); return { stop: () => console.info("bye") }; }`,
    [START, START],
  );
  assert.deepEqual(answers, [{}, {}]);
  assert.equal(errors, "hello\nbye\nhello\nbye\n");
});
