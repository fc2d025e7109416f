// What Emscripten is given in place of `node:fs`: the same, but with spar's paths, and with streams that wait.
import fs from "node:fs";
import type { Paths } from "./paths.js";
import type { Stops } from "./stops.js";

type Call = (...values: unknown[]) => unknown;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException).code;
}

// Node.js, or a program that shares the stream, may have told it not to wait.
function untilReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (codeOf(error) === "EOF") return 0; // A pipe's end, on Windows.
      if (codeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
}

/** `isKnown` says which error codes Emscripten has a number for. It would take any other for a success. */
export function fileSystem(paths: Paths, stops: Stops, isKnown: (code: string) => boolean): object {
  const waiting =
    (transfer: Call): Call =>
    (number, ...rest) =>
      untilReady(() => transfer(number, ...rest) as number);
  const read = waiting(fs.readSync as Call);
  const changed: Record<string, Call> = {
    readlinkSync: (path) => paths.inner(fs.readlinkSync(path as string)),
    readSync: (number, ...rest) =>
      fs.fstatSync(number as number).isFile() ? read(number, ...rest) : stops.whileBlocked(() => read(number, ...rest)),
    writeSync: waiting(fs.writeSync as Call),
    fsyncSync(number) {
      // Windows cannot sync a folder.
      if (process.platform !== "win32" || fs.fstatSync(number as number).isFile()) fs.fsyncSync(number as number);
    },
  };
  const calls = Object.entries(fs).filter(([name]) => name.endsWith("Sync")) as [string, Call][];
  return Object.fromEntries(
    calls.map(([name, call]) => [
      name,
      (...values: unknown[]) => {
        const pathCount = name === "renameSync" ? 2 : 1;
        const outer = values.map((each, at) => (at < pathCount && typeof each === "string" ? paths.outer(each) : each));
        try {
          return (changed[name] ?? call)(...outer);
        } catch (error) {
          throw isKnown(codeOf(error) ?? "") ? error : Object.assign(new Error(String(error)), { code: "EIO" });
        }
      },
    ]),
  );
}
