import { loadSpar } from "spar-sim";
import { Arena } from "./arena.js";

const spar = await loadSpar();
const fight = spar.open(await (await fetch("fight.yaml")).text());
new Phaser.Game({
  width: 960,
  height: 540,
  backgroundColor: "#20232a",
  disableContextMenu: true,
  scene: new Arena(fight),
});

// `spar run` plays the saved file to the same end, and `spar-viewer` shows it.
document.querySelector("#save")?.addEventListener("click", () => {
  const href = `data:text/yaml,${encodeURIComponent(fight.save())}`;
  Object.assign(document.createElement("a"), { href, download: "played.yaml" }).click();
});
