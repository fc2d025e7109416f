#!/usr/bin/env node
// The command `spar-viewer`, which a failure prints. The package has no window, so this writes the replay as a page.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const words = process.argv.slice(2);
if (words.length === 0 || words.includes("--help") || words.includes("-h")) {
  console.log(
    "Usage: spar-viewer FILE [--at TIME] [OPTION OF spar share...]\nWrites a replay, and prints its address.",
  );
  process.exit(words.length === 0 ? 2 : 0);
}
const place = words.indexOf("--at");
const [, moment] = place < 0 ? [] : words.splice(place, 2);

const folder = mkdtempSync(join(tmpdir(), "spar-"));
const page = join(folder, "replay.html");
const spar = fileURLToPath(new URL("main.js", import.meta.url));
const { status } = spawnSync(process.execPath, [spar, "share", ...words, "-o", page], {
  stdio: ["inherit", "ignore", "inherit"],
});
if (status !== 0) {
  rmSync(folder, { recursive: true });
  process.exit(status ?? 2);
}
console.log(`Open this in a browser: ${pathToFileURL(page)}${moment ? `#at=${moment}` : ""}`);
