// The pages of `spar share` and `spar test --html`, opened from a file in a Chromium that has no network.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { installed, Project } from "./project.js";

// The mode's button has a border in the colour of the mode, and these colours are nowhere else.
const jab = [0x12, 0xfe, 0x34];
const cross = [0xfe, 0x12, 0xdc];
const title = "</title><img src=x onerror=alert(1)><script>alert(2)</script> 👊";
const project = new Project();
project.write(
  "scenarios/modes.yaml",
  `title: "${title}"
viewport: [640, 400]
set: {modes.jab.border: "#12fe34", modes.cross.border: "#fe12dc"}
player: {mode: jab}
npcs: {dummy: {pos: [24, 0], passive: true}}
script:
  - {at: 500ms, mode: cross}
  - {at: 700ms, expect: {npcs.dummy.hp: 1}}
  - {at: 900ms, mode: jab}
`,
);
project.must("spar share scenarios/modes.yaml -o page.html");

const browser = await chromium.launch({ executablePath: project.must("command -v chromium").trim() });
const mishaps: string[] = [];
after(async () => {
  await browser.close();
  assert.deepEqual(mishaps, []);
});

async function open(file: string, fragment = "", deviceScaleFactor = 1): Promise<Page> {
  const page = await browser.newPage({ offline: true, viewport: { width: 1280, height: 720 }, deviceScaleFactor });
  page.on("pageerror", (error) => mishaps.push(error.message));
  page.on("dialog", (dialog) => mishaps.push(dialog.message()));
  page.on("console", (message) => message.type() === "error" && mishaps.push(message.text()));
  page.on("request", (request) => /^(file|data|blob):/.test(request.url()) || mishaps.push(request.url()));
  await page.goto(pathToFileURL(join(project.folder, file)) + fragment);
  return page;
}

async function pixelsOf(page: Page, colours: number[][]): Promise<number[]> {
  const picture = (await page.screenshot()).toString("base64");
  return page.evaluate(`(async () => {
    const image = await createImageBitmap(await (await fetch("data:image/png;base64,${picture}")).blob());
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
    return ${JSON.stringify(colours)}.map(([r, g, b]) => pixels.filter((p) => (p & 0xffffff) === (r | g << 8 | b << 16)).length);
  })()`);
}

/** Waits until that mode's border is drawn, and not the other's. */
async function shows(page: Page, mode: number[]): Promise<void> {
  let counts: number[] = [];
  for (let tries = 0; tries < 100; tries++) {
    counts = await pixelsOf(page, mode === jab ? [jab, cross] : [cross, jab]);
    if (Number(counts[0]) > 100 && counts[1] === 0) return;
    await setTimeout(200);
  }
  assert.fail(`${page.url()} has ${counts[0]} pixels of the mode's colour, and ${counts[1]} of the other's`);
}

test("it opens at the address's millisecond, and the address and the playhead follow each other", async () => {
  const page = await open("page.html", "#at=499ms");
  await shows(page, jab);
  await page.keyboard.press("Shift+ArrowRight");
  await shows(page, cross);
  await page.waitForURL(/#at=500ms$/);
  await page.evaluate("location.hash = 'at=0.9s'");
  await shows(page, jab);
  await page.close();
});

test("a title with markup in it stays text", async () => {
  const page = await open("page.html");
  await shows(page, cross); // With no moment in the address, it opens at the failure.
  assert.equal(await page.title(), title);
  assert.equal(await page.locator("img").count(), 0);
  await page.close();
});

test("a fight can be taken over on a dense screen, and is saved as a download", async () => {
  const page = await open("page.html", "#at=100ms", 2);
  await shows(page, jab);
  await page.keyboard.press("F2");
  await page.keyboard.press("q");
  await shows(page, cross);
  await page.keyboard.press("Control+s");
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  assert.equal(download.suggestedFilename(), "modes-take.yaml");
  project.write("take.yaml", readFileSync(await download.path()));
  assert.equal(JSON.parse(project.must("spar run take.yaml --json")).state.player.mode, "cross");
  await page.close();
});

test("the native command's report links a failure to its replay, once it is given the page", async () => {
  const blank = join(installed, "node_modules/spar-sim/wasm/spar-viewer.html");
  assert.equal(project.sh(`SPAR_VIEWER_PAGE=${blank} ${process.env.SPAR_NATIVE} test --html report.html`).exit, 1);
  const page = await open("report.html");
  await page.click("a");
  await page.waitForURL(/modes\.trace\.html#at=700ms$/);
  await shows(page, cross);
  await page.close();
});

test("the command that a failure prints gives the address of its moment", async () => {
  const [command] = /spar-viewer .*/.exec(project.sh("spar test").out) ?? [];
  const [, file = "", fragment] =
    /file:.*\/(spar-\w+\/replay\.html)(#.*)/.exec(project.must(`TMPDIR=$PWD ${command}`)) ?? [];
  assert.equal(fragment, "#at=700ms");
  const page = await open(file, fragment);
  await shows(page, cross);
  await page.close();
  assert.match(project.sh("spar-viewer missing.trace").err, /missing\.trace: error/);
});

test("a page whose trace is damaged says so", async () => {
  project.write(
    "damaged.html",
    Buffer.from(project.read("page.html").replace(/(id="trace".{99}).{4}/, "$1"), "latin1"),
  );
  const page = await open("damaged.html");
  await page.getByText("this trace is truncated or damaged").waitFor();
  await page.close();
});
