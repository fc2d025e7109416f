#!/usr/bin/env node
// The command `spar`: the WebAssembly program, with Node.js as its system.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Host } from "./host.js";

interface Program {
  host: Host;
  arguments: string[];
  onExit(code: number): void;
  onAbort(why: unknown): void;
  printErr(text: string): void;
  _spar_host_may_stop?(): number; // Emscripten adds it.
}

// As the native command exits when it cannot go on. 1 would say that a check has failed.
function fail(why: unknown): never {
  process.stderr.write(`spar: error: ${why instanceof Error ? why.message : why}\n`);
  process.exit(2);
}

const inPackage = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

process.env.SPAR_VIEWER_PAGE ||= inPackage("wasm/spar-viewer.html");
process.on("uncaughtException", fail);

let isLoaded = false;
const program: Program = {
  host: new Host(inPackage("wasm/spar.wasm"), () => !isLoaded || program._spar_host_may_stop?.() !== 0),
  arguments: process.argv.slice(2),
  onExit: (code) => process.exit(code),
  onAbort: fail,
  printErr: () => {}, // Only Emscripten's own words about a crash come here, and `fail` has them too.
};
const start: (program: Program) => Promise<unknown> = createRequire(import.meta.url)(inPackage("wasm/spar.cjs"));
await start(program);
isLoaded = true;
