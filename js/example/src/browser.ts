import { configFor, Yard } from "./yard.js";

const yard = new Yard({
  player: { id: "player", x: 0, y: 0, hp: 100, speed: 120 },
  guards: [
    { id: "west", x: -150, y: 40, hp: 60, speed: 60, hostile: true },
    { id: "east", x: 120, y: -80, hp: 60, speed: 60, hostile: false },
  ],
});
new Phaser.Game(configFor(yard));
