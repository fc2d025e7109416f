import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";

/** As a shell gives it. */
export function exitCodeOf(child: ChildProcess): number {
  return child.signalCode ? 128 + constants.signals[child.signalCode] : (child.exitCode ?? 0);
}

/** Returns its exit code, or nothing if it cannot be started. Each variable is NAME=VALUE. */
export async function runToEnd(words: string[], variables: string[], files: string[]): Promise<number | undefined> {
  const env = { ...process.env, ...Object.fromEntries(variables.map((each) => each.split(/=(.*)/s, 2))) };
  const outputs = files.map((file) => openSync(file, "w", 0o600));
  try {
    const child = spawn(words[0] ?? "", words.slice(1), { env, stdio: ["ignore", ...outputs] });
    await once(child, "exit");
    return exitCodeOf(child);
  } catch {
    return undefined;
  } finally {
    outputs.forEach(closeSync);
  }
}
