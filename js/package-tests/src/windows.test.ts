// Windows is only simulated here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { windowsPaths } from "../../package/dist/command/paths.js";
import { Project } from "./project.js";

test("paths on a drive, on another, and on a share", () => {
  const paths = windowsPaths("c:\\games\\mine");
  for (const [typed, inner, outer] of [
    ["scenarios\\a.yaml", "scenarios/a.yaml", "scenarios/a.yaml"],
    ["C:\\games\\a b.yaml", "/games/a b.yaml", "C:/games/a b.yaml"],
    ["\\games", "/games", "C:/games"],
    ["C:\\", "/", "C:/"],
    ["C:a.yaml", "a.yaml", "a.yaml"],
    ["d:\\rules\\a.yaml", "/D:/rules/a.yaml", "D:/rules/a.yaml"],
    ["\\\\?\\D:\\rules", "/D:/rules", "D:/rules"],
    ["\\\\studio\\shared\\a.yaml", "/UNC:studio:shared/a.yaml", "//studio/shared/a.yaml"],
  ] as const) {
    assert.equal(paths.inner(typed), inner);
    assert.equal(paths.outer(inner), outer);
  }
  assert.equal(paths.outer("/D:"), "D:/");

  const onShare = windowsPaths("\\\\studio\\shared\\mine");
  assert.equal(onShare.inner("\\\\studio\\shared\\mine"), "/mine");
  assert.equal(onShare.outer("/mine"), "//studio/shared/mine");
  assert.equal(onShare.inner("C:\\a"), "/C:/a");
});

test("a project with backslashes, two drives and CRLF", () => {
  const project = new Project();
  const pretend = new URL("pretend-windows.js", import.meta.url);
  const spar = (words: string) =>
    project.sh(`export DRIVES=$PWD; cd C/work; NODE_OPTIONS=--import=${pretend} spar ${words}`);
  project.must("mkdir -p C/work D");

  assert.equal(spar("init 'games\\mine'").exit, 0);
  project.must("find C/work/games/mine -type f -exec sed -i 's/$/\\r/' {} +");
  for (const folder of ["games\\mine\\scenarios", "c:\\work\\games\\mine\\scenarios"]) {
    assert.deepEqual(spar(`test '${folder}'`), { exit: 0, out: "1 passed, 0 failed\n", err: "" });
  }

  const failed = spar("test '.\\games\\mine\\scenarios' --set abilities.jab.damage=11 --junit 'D:\\out\\junit.xml'");
  assert.equal(failed.exit, 1);
  assert.match(failed.out, /games\/mine\/scenarios\/first-punch\.yaml/);
  assert.match(project.read("D/out/junit.xml"), /<failure/);

  project.must("cp -r C/work/games/mine D/copy");
  assert.equal(spar("test 'D:\\copy\\scenarios'").out, "1 passed, 0 failed\n");
});
