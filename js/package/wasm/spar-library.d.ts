// What Emscripten makes of spar/spar.h. scripts/package-npm puts the module beside this file.
export type Address = number;

export interface Module {
  readonly HEAPU8: Uint8Array;
  readonly FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  stringToNewUTF8(text: string): Address;
  UTF8ToString(text: Address): string;
  _free(memory: Address): void;

  _spar_open(yaml: Address, options: Address): Address;
  _spar_error(): Address;
  _spar_copy(sim: Address): Address;
  _spar_close(sim: Address): void;
  _spar_play_until(sim: Address, milliseconds: bigint): number;
  _spar_time(sim: Address): bigint;
  _spar_step(sim: Address, step: Address): number;
  _spar_key(sim: Address, key: Address, isDown: number): number;
  _spar_pointer(sim: Address, action: number, target: number, x: number, y: number): number;
  _spar_actors(sim: Address): Address;
  _spar_things(sim: Address): Address;
  _spar_events(sim: Address): Address;
  _spar_hud(sim: Address): Address;
  _spar_value(sim: Address, path: Address): Address;
  _spar_save(sim: Address): Address;
  _spar_hash(sim: Address): Address;
}

export default function start(): Promise<Module>;
