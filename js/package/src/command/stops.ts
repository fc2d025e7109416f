// Ctrl-C, and what a scheduler or a closing terminal sends.
import { constants } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
type Signal = (typeof signals)[number];

/** A promise, and the way to fulfil it. */
class Latch<Value> {
  open!: (value: Value) => void;
  readonly opened = new Promise<Value>((resolve) => {
    this.open = resolve;
  });
}

export class Stops {
  readonly #mayStop: () => boolean;
  #deferral?: { isStopping: Latch<boolean>; allowed: Latch<void> };
  #isStopping = false;

  /** `mayStop` is false while the program replaces a file. */
  constructor(mayStop: () => boolean) {
    this.#mayStop = mayStop;
    this.#listen("on");
  }

  /** From now on, a stop waits for `allow`. */
  defer(): void {
    this.#deferral = { isStopping: new Latch(), allowed: new Latch() };
  }

  /** True at a stop, and false at `endWait`. */
  async wait(): Promise<boolean> {
    return (await this.#deferral?.isStopping.opened) ?? false;
  }

  endWait(): void {
    this.#deferral?.isStopping.open(false);
  }

  /** During a stop it never returns, so that the program cannot go on to exit as if all were well. */
  async allow(): Promise<void> {
    this.#deferral?.allowed.open();
    this.#deferral = undefined;
    if (this.#isStopping) await new Promise(() => {});
  }

  /** No listener can run while this thread waits for input, so meanwhile the system ends the program by itself. */
  whileBlocked<Result>(work: () => Result): Result {
    this.#listen("off");
    try {
      return work();
    } finally {
      this.#listen("on");
    }
  }

  #listen(how: "on" | "off"): void {
    for (const signal of signals) process[how](signal, this.#stop);
  }

  readonly #stop = async (signal: Signal): Promise<void> => {
    if (this.#isStopping) return;
    this.#isStopping = true;
    this.#deferral?.isStopping.open(true);
    await this.#deferral?.allowed.opened;
    while (!this.#mayStop()) await sleep(1);
    this.#listen("off");
    // Windows has no such death, and the first process of a container is deaf to it.
    if (process.platform !== "win32") process.kill(process.pid, signal);
    process.exit(128 + constants.signals[signal]);
  };
}
