// The game of `--game`.
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { exitCodeOf } from "./programs.js";

// However spar ends, its pipe to stream 3 closes, and then the game's whole process group is killed.
const keeper = `(read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec /bin/sh -c "$1" 3<&-`;

// Windows ends a program's children along with Node.js.
function start(command: string): ChildProcessWithoutNullStreams {
  if (process.platform === "win32") return spawn(command, { shell: true, windowsHide: true });
  const child = spawn("/bin/sh", ["-c", keeper, "sh", command], { detached: true, stdio: Array(4).fill("pipe") });
  return child as ChildProcessWithoutNullStreams;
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

  constructor(command: string) {
    this.#child = start(command);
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
    const end = () => {
      this.#hasEnded = true;
      this.#wake();
    };
    this.#child.on("close", end);
    // What it left behind may hold its streams open, and may be out of reach.
    this.#child.on("exit", () => {
      this.#killGroup();
      setTimeout(end, 1000);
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
