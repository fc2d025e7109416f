import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { installed, Project } from "./project.js";

const { loadSpar, SparError }: typeof import("spar-sim") = await import(
  createRequire(`${installed}/`).resolve("spar-sim")
);
const spar = await loadSpar();

const rules = `
abilities:
  slash: {key: F, area: circle, range: 40, damage: 15, windup: 200ms}
kits:
  player: {hp: 80, speed: 100, box: [16, 12], abilities: [slash]}
  npc: {hp: 50, box: [20, 20]}
keys: {right: [D]}
`;
const duel = "rules: rules/mine.yaml\nduration: 5s\nnpcs: {dummy: {pos: [40, 0], passive: true}}";
spar.addFile("rules/mine.yaml", rules);

function includes(actual: object | undefined, expected: object): void {
  assert.deepEqual(actual, { ...actual, ...expected });
}

test("actors and events follow the rules", () => {
  const fight = spar.open(duel);
  fight.playUntil(100.7);
  fight.key("F", true);
  includes(fight.actors()[0], {
    name: "player",
    width: 16,
    height: 12,
    maxHp: 80,
    ability: "slash",
    began: 100,
    lands: 300,
  });
  assert.equal(fight.playUntil(300), false);
  includes(fight.actors()[1], { name: "dummy", x: 40, y: 0, hp: 35, maxHp: 50, ko: false, ability: "" });
  const hit = fight.events().find((event) => event.kind === "hit");
  includes(hit, { time: 300, actor: 0, target: 1, amount: 15, hp: 35, subject: "slash", critical: false });
  assert.deepEqual(fight.events(), []);
  assert.equal(fight.playUntil(Infinity), true);
  assert.equal(fight.time, 5000);
});

test("the HUD and things", () => {
  const avatar = spar
    .open("duration: 1s")
    .hud()
    .find((element) => element.id === "avatar");
  includes(avatar, { width: 64, height: 64, inWorld: false, opacity: 100, progress: -1 });

  const fight = spar.open(`
duration: 1s
rules:
  abilities: {shoot: {area: self, effects: [{shoot: arrow}]}}
  projectiles: {arrow: {speed: 100, radius: 3}}
  kits: {player: {abilities: [shoot]}}
player: {facing: right}`);
  fight.step("use: shoot");
  fight.playUntil(100);
  includes(fight.things()[0], { kind: "projectile", name: "arrow", radius: 3, headingX: 1, headingY: 0, maker: 0 });
});

test("a copy goes on by itself", () => {
  const fight = spar.open(duel, { set: ["abilities.slash.damage=20"] });
  const copy = fight.copy();
  fight.close();
  copy.step("use: slash");
  copy.playUntil(200);
  assert.equal(copy.value("npcs.dummy.hp"), "30");
  assert.throws(() => fight.value("player.hp"), /closed/);
});

test("what was played gives the same hash in the native command", () => {
  const fight = spar.open("rules: swordsman\nduration: 9s\nnpcs: {guard: {pos: [90, 0], hostile: true, count: 3}}");
  fight.key("D", true);
  fight.playUntil(250);
  fight.pointer("click", 1);
  fight.playUntil(900);
  fight.pointer("right_click", { x: 60, y: 20 });
  fight.playUntil(4000);
  const project = new Project("native");
  project.write("played.yaml", fight.save());
  assert.equal(JSON.parse(project.must("spar run played.yaml --json")).hash, fight.hash());
});

test("an error names its cause, and the fight goes on", () => {
  assert.throws(() => spar.open("titel: a"), { name: "SparError", message: /did you mean `title`/ });
  assert.throws(() => spar.open(`npcs: ${"[".repeat(9000)}`), SparError);
  const fight = spar.open(duel);
  assert.throws(() => fight.step("expect: {player.hp: 1}"), /80/);
  assert.throws(() => fight.playUntil(Number.NaN), SparError);
  assert.throws(() => fight.pointer("click", -1), SparError);
  assert.throws(() => fight.value("player.hp\0"), SparError);
  assert.equal(fight.value("player.hp"), "80");
});

test("a first mistake gets its own message", () => {
  const fight = spar.open("duration: 1s");
  assert.throws(() => fight.pointer("click", "guard" as never), /an actor's number, or \{x, y\}/);
  assert.throws(() => spar.open(Buffer.from("duration: 1s") as never), /expected a string, not Buffer/);
  assert.throws(() => spar.open("scenarios/a.yaml"), /text, not its path/);
  assert.throws(() => spar.open("duration: 1s", { rules: "absent.yaml" }), /`addFile`/);
  assert.throws(() => spar.open("extends: absent.yaml\nnpcs: {}"), /`addFile`/);
});
