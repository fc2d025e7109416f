import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const source = fileURLToPath(new URL("../../..", import.meta.url));
/** The folder in which the package has been installed. */
export const installed = process.env.SPAR_INSTALLED as string;

const folderOf = { npm: join(installed, "node_modules/.bin"), native: dirname(process.env.SPAR_NATIVE as string) };

export interface Output {
  exit: number | null;
  out: string;
  err: string;
}

/** A new folder, in which `spar` is one of the two commands. */
export class Project {
  readonly folder = mkdtempSync(join(installed, "project-"));
  readonly #environment: NodeJS.ProcessEnv;

  constructor(command: keyof typeof folderOf = "npm") {
    this.#environment = {
      PATH: `${folderOf[command]}:${process.env.PATH}`,
      HOME: mkdtempSync(join(installed, "home-")),
      SOURCE: source,
    };
  }

  sh(script: string): Output {
    const options = { cwd: this.folder, env: this.#environment, timeout: 600_000, maxBuffer: 1 << 26 };
    const { status, stdout, stderr } = spawnSync("bash", ["-c", script], {
      ...options,
      stdio: ["ignore", "pipe", "pipe"],
    });
    return { exit: status, out: String(stdout), err: String(stderr) };
  }

  must(script: string): string {
    const { exit, out, err } = this.sh(`set -e -o pipefail\n${script}`);
    assert.equal(exit, 0, `${script}\n${out}${err}`);
    return out;
  }

  write(path: string, content: string | Buffer): void {
    mkdirSync(dirname(join(this.folder, path)), { recursive: true });
    writeFileSync(join(this.folder, path), content);
  }

  read(path: string): string {
    return readFileSync(join(this.folder, path), "latin1");
  }

  files(): string[] {
    const paths = readdirSync(this.folder, { recursive: true }) as string[];
    return paths.filter((path) => statSync(join(this.folder, path)).isFile()).sort();
  }
}

/** Shell code that waits for a command to succeed, for at most a minute. */
export const until = (command: string) => `for _ in $(seq 600); do ${command} && break; sleep 0.1; done; ${command}`;
