// spar as a library, for pages and for Node.js. It reads no file of the machine's, and starts no thread.
import start from "../../wasm/spar-library.js";
import { requireString, SparError, withText } from "./calls.js";
import { Simulation } from "./simulation.js";
import type { Options } from "./types.js";

export { SparError } from "./calls.js";
export type * from "./types.js";
export type { Simulation };

export interface Spar {
  /** Lets scenarios name this file, as their `rules` or in `extends`. */
  addFile(path: string, text: string): void;
  open(scenario: string, options?: Options): Simulation;
}

export async function loadSpar(): Promise<Spar> {
  const module = await start();
  return {
    addFile(path, text) {
      requireString(path);
      requireString(text);
      module.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/") + 1)}`);
      module.FS.writeFile(path, text);
    },
    open(scenario, options = {}) {
      if (/^[^\n:]+\.ya?ml$/.test(scenario)) throw new SparError("`open` takes a scenario's text, not its path");
      const address = withText(module, scenario, (yaml) =>
        withText(module, JSON.stringify(options), (json) => module._spar_open(yaml, json)),
      );
      return new Simulation(module, address);
    },
  };
}
