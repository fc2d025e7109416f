// Loaded before the command. It stands in for Windows as far as paths go: drive C: is the folder C, and so on.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { isMainThread } from "node:worker_threads";

type Call = (...values: unknown[]) => unknown;

const drives = process.env.DRIVES as string;
const workingFolder = `C:${process.cwd().slice(`${drives}/C`.length).replaceAll("/", "\\")}`;

function onDrive(path: unknown): unknown {
  if (typeof path !== "string") return path;
  if (path.includes("/node_modules/")) return path.replace(/^C:/, "");
  if (/^[^\\/][^:]*$/.test(path)) return path.replaceAll("\\", "/"); // A relative one.
  const [, drive, rest = ""] = /^([A-Z]):([\\/].*)$/.exec(path) ?? [];
  if (!drive || rest.includes(":")) throw Object.assign(new Error(`Windows has no ${path}`), { code: "ENOENT" });
  return `${drives}/${drive}${rest.replaceAll("\\", "/")}`;
}

// Node.js itself must still know where it is, to load the command.
function isAskedBySpar(): boolean {
  const [, , , caller = ""] = String(new Error().stack).split("\n");
  return caller.includes("/node_modules/spar-sim/");
}

if (isMainThread) {
  const { cwd, platform } = process;
  Object.defineProperty(process, "platform", { get: () => (isAskedBySpar() ? "win32" : platform) });
  process.cwd = () => (isAskedBySpar() ? workingFolder : cwd());
  const calls = fs as unknown as Record<string, Call>;
  for (const name of ["access", "lstat", "mkdir", "open", "readdir", "readlink", "rename", "rmdir", "stat", "unlink"]) {
    const call = calls[`${name}Sync`] as Call;
    calls[`${name}Sync`] = (path, second, ...rest) =>
      call(onDrive(path), name === "rename" ? onDrive(second) : second, ...rest);
  }
  syncBuiltinESMExports();
}
