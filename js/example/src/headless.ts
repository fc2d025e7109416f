// As much of a browser as Phaser needs to run with nothing drawn. Import it before the game.
import { createRequire } from "node:module";
import { JSDOM } from "jsdom";

const { window } = new JSDOM("", { pretendToBeVisual: true });

// Phaser probes a canvas as it loads, and waits for its built-in textures before it starts.
const pixel = { data: [0, 0, 0, 0] };
const blankContext = new Proxy({}, { get: () => () => pixel });
Object.assign(window.HTMLCanvasElement.prototype, { getContext: () => blankContext });
Object.defineProperty(window.HTMLImageElement.prototype, "src", {
  set(this: HTMLImageElement): void {
    queueMicrotask(() => this.dispatchEvent(new window.Event("load")));
  },
});
window.focus = (): void => {};

const NEEDED = [
  "window",
  "document",
  "navigator",
  "screen",
  "Element",
  "HTMLCanvasElement",
  "HTMLVideoElement",
  "Image",
  "KeyboardEvent",
];
for (const name of NEEDED) Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
Object.assign(globalThis, { Phaser: createRequire(import.meta.url)("phaser/dist/phaser.js") });

/** Resolves once the first scene has been created. From then on, only `game.headlessStep` moves the game. */
export async function bootHeadless(config: Phaser.Types.Core.GameConfig): Promise<Phaser.Game> {
  const game = await new Promise<Phaser.Game>((postBoot) => {
    new Phaser.Game({ ...config, type: Phaser.HEADLESS, banner: false, callbacks: { postBoot } });
  });
  game.loop.stop();
  return game;
}
