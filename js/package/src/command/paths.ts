// Inside spar, a path has forward slashes and is absolute if it starts with one.

export interface Paths {
  inner(outer: string): string;
  outer(inner: string): string;
}

export const posixPaths: Paths = { inner: (path) => path, outer: (path) => path };

/**
 * On the working folder's drive, `C:\game\a.yaml` is `/game/a.yaml`, which Windows also takes, so a printed command can be
 * pasted. Elsewhere, `D:\a` is `/D:/a`, and `\\server\share\a` is `/UNC:server:share/a`.
 */
export function windowsPaths(workingFolder: string): Paths {
  const home = splitRoot(workingFolder)[0];
  return {
    inner(outer) {
      const [root, rest] = splitRoot(outer);
      if (root === "") return rest;
      if (root.toUpperCase() === home.toUpperCase()) return rest || (root.endsWith(":") ? "." : "/");
      return `/${root}${rest.startsWith("/") ? "" : "/"}${rest}`;
    },
    outer(inner) {
      if (!inner.startsWith("/")) return inner;
      const [, root = home, rest] = /^(?:\/([A-Z]:|UNC:[^/]+)(?=\/|$))?(.*)$/s.exec(inner) ?? [];
      return root.replace(/^UNC:([^:]*):/, "//$1/") + (rest || "/");
    },
  };
}

/** The drive or the share, if there is one, and the rest. */
function splitRoot(outer: string): [string, string] {
  const path = outer
    .replaceAll("\\", "/")
    .replace(/^\/\/\?\/UNC\//, "//")
    .replace(/^\/\/\?\//, "");
  if (/^[a-z]:/i.test(path)) return [path.slice(0, 2).toUpperCase(), path.slice(2)];
  const [whole, server, share] = /^\/\/([^/]+)\/([^/]+)/.exec(path) ?? [];
  return whole ? [`UNC:${server}:${share}`, path.slice(whole.length)] : ["", path];
}
