// Node.js has no flock. These stand in for it, and the system likewise lets go of each when its process dies.
import { once } from "node:events";
import { closeSync, constants, openSync, statSync } from "node:fs";
import { createServer } from "node:net";
import { codeOf } from "./file-system.js";

export type Unlock = () => void;

// Only one process at a time can listen under a name. Neither kind of name is a file, or is reached from the network.
async function takeName(folder: string): Promise<Unlock> {
  const { dev, ino } = statSync(folder, { bigint: true });
  const server = createServer((caller) => caller.destroy());
  server.listen(`${process.platform === "win32" ? "\\\\.\\pipe\\" : "\0"}spar-lock-${dev}-${ino}`);
  await once(server, "listening");
  return () => server.close();
}

// macOS and the BSDs can lock as they open.
function openExclusively(folder: string): Unlock {
  const exclusiveLock = 0x20;
  const number = openSync(folder, constants.O_RDONLY | constants.O_NONBLOCK | exclusiveLock);
  return () => closeSync(number);
}

/** Returns nothing if another process holds the folder. */
export async function tryLock(folder: string): Promise<Unlock | undefined> {
  try {
    return /darwin|bsd/.test(process.platform) ? openExclusively(folder) : await takeName(folder);
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE" || codeOf(error) === "EAGAIN") return undefined;
    throw error;
  }
}
