// The Phaser example, in Chromium, on the installed package.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { installed, Project, source } from "./project.js";

test("a fight is played in a page that is not isolated, and saved for the command", async (context) => {
  const project = new Project("native");
  const browser = await chromium.launch({ executablePath: project.must("command -v chromium").trim() });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on("pageerror", (error) => errors.push(error));
  // Every request is answered from a file, so nothing is served and nothing leaves the browser.
  await page.route("**", (route) => {
    const path = new URL(route.request().url()).pathname;
    return route.fulfill({ path: join(path.includes("/spar-sim/") ? installed : join(source, "js"), path) });
  });
  await page.goto("http://localhost/arena/index.html");
  assert.equal(await page.evaluate("crossOriginIsolated"), false);
  await page.waitForSelector("canvas");

  async function hitsSoFar(): Promise<{ amount: number }[]> {
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#save")]);
    project.write("played.yaml", readFileSync(await download.path()));
    const events: { kind: string; actor: string; amount: number }[] = JSON.parse(
      project.must("spar run played.yaml --json"),
    ).events;
    return events.filter((event) => event.kind === "hit" && event.actor === "player");
  }

  // The guards come from the right, and a cleave deals 20.
  let hits = await hitsSoFar();
  for (let tries = 0; hits.length === 0 && tries < 100; tries++) {
    await page.click("canvas", { position: { x: 600, y: 270 }, delay: 300 });
    hits = await hitsSoFar();
  }
  assert.deepEqual(errors, []);
  assert.equal(hits[0]?.amount, 20);
  if (process.env.SPAR_SCREENSHOT) await page.screenshot({ path: process.env.SPAR_SCREENSHOT });
});
