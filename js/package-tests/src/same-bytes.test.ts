// The command of the package prints and writes just what the native one does.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Project } from "./project.js";

/** Each command is given with its exit code. */
function same(name: string, commands: [number, string][]): void {
  test(name, () => {
    const [npm, native] = [new Project("npm"), new Project("native")];
    for (const [exit, command] of commands) {
      const expected = native.sh(`set -o pipefail; ${command}`);
      assert.equal(expected.exit, exit, `${command}\n${expected.err}`);
      assert.deepEqual(npm.sh(`set -o pipefail; ${command}`), expected, command);
    }
    assert.deepEqual(npm.files(), native.files());
    for (const path of native.files()) assert.ok(npm.read(path) === native.read(path), `${path} differs`);
  });
}

const copy: [number, string] = [0, "cp -r $SOURCE/scenarios ."];
const fight = "scenarios/balance/three-guards.yaml";
const items = "scenarios/questions/items.yaml";

same("a new project passes, fails and is reviewed", [
  [0, "spar init 'my gäme' --spar-url here && sed -i /SPAR_COMMIT:/d my*/.github/workflows/spar.yml"],
  [0, "cd my* && spar test"],
  [0, "cd my* && spar coverage"],
  [1, "cd my* && spar test --set abilities.jab.damage=11 --markdown failed.md"],
  [0, "cd my* && spar trace verify spar-results/*.trace"],
  [0, "cd my* && sed -i 's/^title: /&New: /; $a\\  - {snapshot: more}' scenarios/* && sed -i /^title/d scenarios/*"],
  [0, "cd my* && echo a | spar review && spar test"],
]);

same("the whole suite holds", [[0, "cp -r $SOURCE/{scenarios,golden,spar.yaml} . && spar test"]]);

same("batches and questions on many threads", [
  copy,
  [0, `spar batch ${fight} -n 3000 --jobs 4 --json --csv batch.csv --html batch.html`],
  [0, `spar batch ${fight} -n 300 --shard 1/2 --out a.part; spar batch ${fight} -n 300 --shard 2/2 --out b.part`],
  [0, "spar merge a.part b.part"],
  [0, `spar compare ${fight} -n 500 --b player.hp=90`],
  [0, `spar sweep ${fight} -n 100 --vary npcs.guard.damage=6..9 --html sweep.html`],
  [0, `spar tune ${fight} -n 200 --vary npcs.guard.damage=1..20 --target win_rate=10%..90% -o tuned.yaml`],
  [0, `spar rank ${items} --passives all --pairs -n 100 --json`],
  [0, `spar explore ${fight} --minimize time_to_kill --budget 1`],
  [0, "spar league -n 10 --careers 4 --career-games 3 --json"],
  [0, "spar career play my.career duel ember sable && spar career show my.career"],
]);

same("standard input, pipes and other encodings", [
  copy,
  [0, `spar run - --json <${fight}`],
  [0, `(sleep 1; cat ${fight}) | spar run /dev/stdin`],
  [0, `spar batch <(cat ${fight}) -n 10 --csv /dev/stdout | sort`],
  [0, `sed 's/$/\\r/' ${fight} | iconv -t UTF-16 >wide.yaml && spar run wide.yaml --trace wide.trace`],
  [0, "spar schema | (sleep 1; cksum)"],
]);

same("bad input", [
  [2, "spar run missing.yaml"],
  [2, "spar run ."],
  [2, "spar bach"],
  [2, "printf 'title: \\377' | spar run -"],
  [2, "echo 'npcs: {a: {pos: [1, 2], hp: 99999999999999999999, knd: 1}}' | spar run -"],
  [2, "printf 'npcs: %9000s' | tr ' ' '[' | spar run -"],
  [2, "echo 'spar trace 2' >cut.trace; spar trace verify cut.trace"],
  [2, "echo 'title: a' | spar run - --trace cut.trace/below"],
  [0, "spar --help"],
]);
