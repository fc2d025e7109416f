import type { Address, Module } from "../../wasm/spar-library.js";
import { checkedAddress, checkedStatus, SparError, withText } from "./calls.js";
import { listAt, readActor, readElement, readEvent, readThing } from "./structs.js";
import type { Actor, FightEvent, HudElement, PointerAction, PointerTarget, Thing } from "./types.js";

// As spar/spar.h numbers them.
const pointerActions: PointerAction[] = ["click", "right_click", "hold", "release", "hover", "move_to"];
const inWorld = -1;
const onScreen = -2;

const forgotten = new FinalizationRegistry<() => void>((close) => close());

/** One fight. Whatever fails throws a SparError. */
export class Simulation {
  readonly #module: Module;
  #address: Address;

  constructor(module: Module, address: Address) {
    this.#module = module;
    this.#address = checkedAddress(module, address);
    forgotten.register(this, module._spar_close.bind(null, address), this);
  }

  /** In milliseconds. */
  get time(): number {
    return Number(this.#module._spar_time(this.#sim));
  }

  /** Returns whether the run is over. Part of a millisecond is left out, so a frame's time can be given as it is. */
  playUntil(milliseconds: number): boolean {
    if (typeof milliseconds !== "number" || Number.isNaN(milliseconds))
      throw new SparError("expected a time in milliseconds");
    const whole = Math.floor(Math.max(-Number.MAX_SAFE_INTEGER, Math.min(milliseconds, Number.MAX_SAFE_INTEGER)));
    return checkedStatus(this.#module, this.#module._spar_play_until(this.#sim, BigInt(whole))) === 1;
  }

  /** Makes any script step now, such as "use: jab". A check that does not hold throws, and a refused press does not. */
  step(yaml: string): void {
    withText(this.#module, yaml, (text) => checkedStatus(this.#module, this.#module._spar_step(this.#sim, text)));
  }

  /** A key such as "W" or "Space" goes down, or up. If it already is, nothing happens. */
  key(name: string, isDown: boolean): void {
    const status = withText(this.#module, name, (text) => this.#module._spar_key(this.#sim, text, isDown ? 1 : 0));
    checkedStatus(this.#module, status);
  }

  pointer(action: PointerAction, at: PointerTarget): void {
    if (!pointerActions.includes(action)) throw new SparError(`the pointer can only ${pointerActions.join(", ")}`);
    if (typeof at === "number" && !this.actors()[at]) throw new SparError(`there is no actor ${at}`);
    if (typeof at !== "number" && (typeof at?.x !== "number" || typeof at.y !== "number"))
      throw new SparError("expected an actor's number, or {x, y}");
    const [target, x, y] = typeof at === "number" ? [at, 0, 0] : [at.onScreen ? onScreen : inWorld, at.x, at.y];
    checkedStatus(this.#module, this.#module._spar_pointer(this.#sim, pointerActions.indexOf(action), target, x, y));
  }

  actors(): Actor[] {
    return listAt(this.#module, this.#ask(this.#module._spar_actors), readActor);
  }

  things(): Thing[] {
    return listAt(this.#module, this.#ask(this.#module._spar_things), readThing);
  }

  /** Those since it was last called. */
  events(): FightEvent[] {
    return listAt(this.#module, this.#ask(this.#module._spar_events), readEvent);
  }

  /** In drawing order. */
  hud(): HudElement[] {
    return listAt(this.#module, this.#ask(this.#module._spar_hud), readElement);
  }

  /** A state path, such as "npcs.guard.hp", as an `expect` step would write it. */
  value(path: string): string {
    const value = withText(this.#module, path, (text) => this.#ask((sim) => this.#module._spar_value(sim, text)));
    return this.#module.UTF8ToString(value);
  }

  /** A scenario that plays all that has happened so far. */
  save(): string {
    return this.#module.UTF8ToString(this.#ask(this.#module._spar_save));
  }

  /** What `spar run --json` gives as the hash of that scenario. */
  hash(): string {
    return this.#module.UTF8ToString(this.#ask(this.#module._spar_hash));
  }

  /** The copy goes on by itself. */
  copy(): Simulation {
    return new Simulation(this.#module, this.#module._spar_copy(this.#sim));
  }

  /** Frees its memory now. The garbage collector would, but it cannot see how much that is. */
  close(): void {
    if (forgotten.unregister(this)) this.#module._spar_close(this.#address);
    this.#address = 0;
  }

  get #sim(): Address {
    if (this.#address === 0) throw new SparError("the simulation is closed");
    return this.#address;
  }

  #ask(call: (sim: Address) => Address): Address {
    return checkedAddress(this.#module, call(this.#sim));
  }
}
