import { Console } from "node:console";
import { createInterface } from "node:readline";
import { Answerer, type Start } from "./answer.js";

export { type Session, type Start, Unsupported } from "./answer.js";
export { inFrames } from "./frames.js";
export type { Actor, Facing, GameEvent, Npc, Point, Stage, Target, Verbs } from "./protocol.js";

// Standard output is for answers alone. This runs on import, because a game's modules may log as they load.
globalThis.console = new Console(process.stderr);

/** Answers spar until its input ends, and then ends the process, whatever timers the game has left running. */
export async function serve(start: Start): Promise<never> {
  const answerer = new Answerer(start);
  for await (const line of createInterface({ input: process.stdin })) {
    const answer = JSON.stringify(await answerer.answer(line));
    await new Promise((written) => process.stdout.write(`${answer}\n`, written));
  }
  await answerer.stop();
  process.exit();
}
