import { type Answer, type GameEvent, PROTOCOL, type Request, type Stage, type Verbs } from "./protocol.js";

type Awaitable<T> = T | Promise<T>;

/** One scenario being played in your game. */
export interface Session {
  /** Runs the game up to `to` milliseconds after the start. */
  advance(to: number): Awaitable<void>;
  /** The verbs that the game has. A scenario that uses another is not checked. */
  steps?: { [Verb in keyof Verbs]?: (argument: Verbs[Verb]) => Awaitable<unknown> };
  /** Nested along the state paths, as in `{npcs: {guard: {hp: 90}}}`. */
  state(): Awaitable<object>;
  /** Paths that the game has no value for, or their beginnings, such as `hud`. Leaving any other out fails the run. */
  lacks?: string[];
  /** What has happened since the last call. spar shows it beside a failure. */
  takeEvents?(): Awaitable<GameEvent[]>;
  /** Called before the next scenario starts, and at the end. */
  stop?(): Awaitable<void>;
}

/** Sets the stage at 0 ms, with nothing left of the scenario before. */
export type Start = (stage: Stage, seed: number) => Awaitable<Session>;

/** Throw it for what the game cannot do. The scenario is then not checked; any other exception is an error. */
export class Unsupported extends Error {}

function valueAt(state: unknown, path: string): unknown {
  let value = state;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Record<string, unknown>)[key];
  }
  return value;
}

async function eventsOf(session: Session): Promise<Answer> {
  return session.takeEvents ? { events: await session.takeEvents() } : {};
}

/** Answers spar's requests, one at a time. */
export class Answerer {
  readonly #start: Start;
  #session: Session | undefined;

  constructor(start: Start) {
    this.#start = start;
  }

  async answer(line: string): Promise<Answer> {
    try {
      return await this.#carryOut(JSON.parse(line));
    } catch (thrown) {
      if (thrown instanceof Unsupported) return { unsupported: thrown.message };
      return { error: (thrown instanceof Error && thrown.stack) || String(thrown) };
    }
  }

  async stop(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    await session?.stop?.();
  }

  async #carryOut(request: Request): Promise<Answer> {
    if (request.op === "start") {
      if (request.protocol !== PROTOCOL) throw new Error(`this adapter speaks protocol ${PROTOCOL}`);
      await this.stop();
      this.#session = await this.#start(request.stage, request.seed);
      return {};
    }
    const session = this.#session;
    if (!session) throw new Error("no scenario has started");
    switch (request.op) {
      case "advance":
        await session.advance(request.to);
        return eventsOf(session);
      case "step":
        for (const [verb, argument] of Object.entries(request.step)) {
          const handler = session.steps?.[verb as keyof Verbs];
          if (!handler) throw new Unsupported(`the adapter has no \`${verb}\` step`);
          await handler.call(session.steps, argument as never);
        }
        return eventsOf(session);
      case "read": {
        const lacked = request.paths.find((path) => session.lacks?.some((start) => `${path}.`.startsWith(`${start}.`)));
        if (lacked) throw new Unsupported(`the game has no ${lacked}`);
        const state = await session.state();
        return { values: Object.fromEntries(request.paths.map((path) => [path, valueAt(state, path)])) };
      }
      default:
        throw new Unsupported("the adapter does not know this request");
    }
  }
}
