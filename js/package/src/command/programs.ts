// Other programs: git, and the game of `--game`.
import { type ChildProcess, type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";

// As a shell gives it.
function exitCodeOf(child: ChildProcess): number {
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

export interface News {
  output: Buffer;
  errors: Buffer;
  exitCode?: number;
}

export class Game {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #output: Buffer[] = [];
  readonly #errors: Buffer[] = [];
  #hasEnded = false;
  #wake = () => {};

  /** Outside Windows it leads a process group, so that all of it can be killed. */
  constructor(command: string) {
    this.#child = spawn(command, { shell: true, detached: process.platform !== "win32", windowsHide: true });
    const { stdin, stdout, stderr } = this.#child;
    stdin.on("error", () => {}); // It has closed its input, and will be found not to answer.
    // Each is paused until spar has taken what came, so a game that never stops printing fills no memory.
    const collect = (stream: typeof stdout, chunks: Buffer[]) =>
      stream.on("data", (chunk: Buffer) => {
        chunks.push(chunk);
        stream.pause();
        this.#wake();
      });
    collect(stdout, this.#output);
    collect(stderr, this.#errors);
    this.#child.on("exit", () => this.#killGroup()); // What it left behind may hold its streams open.
    this.#child.on("close", () => {
      this.#hasEnded = true;
      this.#wake();
    });
  }

  /** Rejects if it could not be started. */
  async started(): Promise<void> {
    await once(this.#child, "spawn");
  }

  /** Sends `input`, and waits until it prints or ends, or the time is up. */
  async transfer(input: Buffer, milliseconds: number): Promise<News> {
    if (input.length > 0) this.#child.stdin.write(input);
    this.#child.stdout.resume();
    this.#child.stderr.resume();
    if (!this.#hasEnded && this.#output.length + this.#errors.length === 0) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((wake) => {
        this.#wake = wake;
        timer = setTimeout(wake, milliseconds);
      });
      clearTimeout(timer);
    }
    return {
      output: Buffer.concat(this.#output.splice(0)),
      errors: Buffer.concat(this.#errors.splice(0)),
      exitCode: this.#hasEnded ? exitCodeOf(this.#child) : undefined,
    };
  }

  endInput(): void {
    this.#child.stdin.end();
  }

  kill(): void {
    if (this.#child.exitCode !== null || this.#child.signalCode !== null) return;
    if (process.platform === "win32") spawnSync("taskkill", ["/pid", `${this.#child.pid}`, "/t", "/f"]);
    this.#killGroup();
  }

  #killGroup(): void {
    try {
      if (process.platform !== "win32" && this.#child.pid) process.kill(-this.#child.pid, "SIGKILL");
    } catch {
      // Nothing of it is left.
    }
  }
}
