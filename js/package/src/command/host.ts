// The system, as the WebAssembly program sees it through glue/host.js.
import { availableParallelism, homedir, tmpdir } from "node:os";
import { isatty } from "node:tty";
import { fileSystem } from "./file-system.js";
import { Game } from "./game.js";
import { tryLock, type Unlock } from "./locks.js";
import { type Paths, posixPaths, windowsPaths } from "./paths.js";
import { runToEnd } from "./programs.js";
import { Stops } from "./stops.js";

type Part = Buffer | string | number | undefined;

/** The variables that spar reads a path from. */
const pathVariables = ["GITHUB_WORKSPACE", "HOME", "SPAR_VIEWER_PAGE", "TMPDIR", "XDG_CACHE_HOME"];

export class Host {
  readonly isTerminal = isatty;
  readonly #paths: Paths = process.platform === "win32" ? windowsPaths(process.cwd()) : posixPaths;
  readonly #programFile: string;
  readonly #stops: Stops;
  readonly #games: Game[] = [];
  readonly #locks: Unlock[] = [];

  constructor(programFile: string, mayStop: () => boolean) {
    this.#programFile = programFile;
    this.#stops = new Stops(mayStop);
  }

  get environment(): NodeJS.ProcessEnv {
    const variables: NodeJS.ProcessEnv = { HOME: undefined, ...process.env, TMPDIR: tmpdir() };
    if (process.platform === "win32") {
      variables.HOME = homedir();
      variables.XDG_CACHE_HOME ??= process.env.LOCALAPPDATA;
    }
    for (const name of pathVariables) variables[name] &&= this.#paths.inner(variables[name]);
    return variables;
  }

  readonly workingFolder = (): string => this.#paths.inner(process.cwd());

  fileSystem(isKnown: (code: string) => boolean): object {
    return fileSystem(this.#paths, this.#stops, isKnown);
  }

  /** The first part names a service, as `ask_host` in sim/support/os/node does. */
  async ask([service, ...parts]: Buffer[]): Promise<Buffer[]> {
    const answer = [await this.#serve(String(service), parts)].flat();
    return answer
      .filter((part) => part !== undefined)
      .map((part) => (Buffer.isBuffer(part) ? part : Buffer.from(`${part}`)));
  }

  async #serve(service: string, parts: Buffer[]): Promise<Part | Part[]> {
    const texts = parts.map(String);
    const [first = ""] = texts;
    const game = () => this.#games[Number(first)] as Game;
    switch (service) {
      case "processors":
        return availableParallelism();
      case "programFile":
        return this.#paths.inner(this.#programFile);
      case "innerPath":
        return this.#paths.inner(first);
      case "outerPath":
        return this.#paths.outer(first);
      case "tryLock": {
        const unlock = await tryLock(this.#paths.outer(first));
        return unlock && this.#locks.push(unlock) - 1;
      }
      case "unlock":
        return void this.#locks[Number(first)]?.();
      case "deferStop":
        return void this.#stops.defer();
      case "awaitStop":
        return (await this.#stops.wait()) ? "stop" : undefined;
      case "endAwaitStop":
        return void this.#stops.endWait();
      case "allowStop":
        return void (await this.#stops.allow());
      case "runToEnd": {
        const files = texts.splice(0, 2).map(this.#paths.outer);
        const variables = texts.splice(0, Number(texts.shift()));
        return runToEnd(texts, variables, files);
      }
      case "startGame": {
        const started = new Game(first);
        const handle = this.#games.push(started) - 1;
        await started.started();
        return handle;
      }
      case "transfer": {
        const news = await game().transfer(parts[1] as Buffer, Number(texts[2]));
        return [news.output, news.errors, news.exitCode];
      }
      case "endInput":
        return void game().endInput();
      case "killGame":
        return void game().kill();
      default:
        throw new Error(`no service is called ${service}`);
    }
  }
}
