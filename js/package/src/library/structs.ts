// Reads the lists of spar/spar.h out of the module's memory.
import type { Address, Module } from "../../wasm/spar-library.js";
import type { Actor, FightEvent, HudElement, Thing } from "./types.js";

/** Takes a struct's fields in order. None of them is padded. */
class Fields {
  readonly #module: Module;
  readonly #memory: DataView;
  #next: Address;

  constructor(module: Module, start: Address) {
    this.#module = module;
    this.#memory = new DataView(module.HEAPU8.buffer);
    this.#next = start;
  }

  readonly double = (): number => this.#memory.getFloat64(this.#take(8), true);
  readonly int = (): number => this.#memory.getInt32(this.#take(4), true);
  readonly unsigned = (): number => this.#memory.getUint32(this.#take(4), true);
  readonly flag = (): boolean => this.int() !== 0;
  readonly text = (): string => this.#module.UTF8ToString(this.unsigned());

  #take(size: number): Address {
    this.#next += size;
    return this.#next - size;
  }
}

export function listAt<Item>(module: Module, list: Address, read: (fields: Fields) => Item): Item[] {
  const items: Item[] = [];
  const pointers = new Fields(module, list);
  for (let item = pointers.unsigned(); item !== 0; item = pointers.unsigned())
    items.push(read(new Fields(module, item)));
  return items;
}

function each<Name extends string, Value>(take: () => Value, ...names: Name[]): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, take()])) as Record<Name, Value>;
}

export const readActor = ({ double, flag, int, text }: Fields): Actor => ({
  ...each(double, "x", "y", "width", "height", "hp", "maxHp", "shield", "resource"),
  ...each(flag, "ko", "hidden", "hostile", "stunned"),
  ...each(int, "began", "lands"),
  ...each(text, "name", "kit", "team", "facing", "animation", "ability"),
});

export const readThing = ({ double, int, text }: Fields): Thing => ({
  ...each(double, "x", "y", "radius", "headingX", "headingY"),
  ...each(int, "id", "maker", "began", "ends"),
  ...each(text, "kind", "name"),
});

export const readEvent = ({ double, flag, int, text }: Fields): FightEvent => ({
  ...each(double, "amount", "hp", "x", "y"),
  ...each(int, "time", "actor", "target"),
  ...each(flag, "critical"),
  ...each(text, "kind", "subject", "reason", "text"),
});

export const readElement = ({ flag, int, text, unsigned }: Fields): HudElement => ({
  ...each(int, "x", "y", "width", "height"),
  ...each(flag, "inWorld"),
  ...each(int, "font", "frame", "progress", "dimmed", "opacity"),
  ...each(unsigned, "ink", "fill", "border", "outline"),
  ...each(text, "id", "parent", "value", "text", "icon", "label"),
});
