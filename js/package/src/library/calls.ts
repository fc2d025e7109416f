// The C interface's conventions, turned into JavaScript's.
import type { Address, Module } from "../../wasm/spar-library.js";

/** Its message names the cause and the place, as the command's does. */
export class SparError extends Error {
  override readonly name = "SparError";
}

function failure(module: Module): SparError {
  const report = module.UTF8ToString(module._spar_error()).trimEnd();
  const lacksFile = /error: .*(no .*file|No such file)/.test(report);
  return new SparError(
    lacksFile ? `${report}\n  hint: the library sees only the files that \`addFile\` is given` : report,
  );
}

export function checkedAddress(module: Module, address: Address): Address {
  if (address === 0) throw failure(module);
  return address;
}

export function checkedStatus(module: Module, status: number): number {
  if (status < 0) throw failure(module);
  return status;
}

export function requireString(text: unknown): void {
  if (typeof text !== "string") throw new SparError(`expected a string, not ${text?.constructor?.name ?? text}`);
}

export function withText<Result>(module: Module, text: string, call: (text: Address) => Result): Result {
  requireString(text);
  if (text.includes("\0")) throw new SparError("expected text with no NUL in it");
  const copy = checkedAddress(module, module.stringToNewUTF8(text));
  try {
    return call(copy);
  } finally {
    module._free(copy);
  }
}
