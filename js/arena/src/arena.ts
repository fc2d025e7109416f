// The scene has no rules. It passes input and time to spar, and draws what spar says.
import type { Actor, FightEvent, HudElement, Simulation } from "spar-sim";

const KEYS = ["W", "A", "S", "D", "Space", "R"];

export class Arena extends Phaser.Scene {
  readonly #fight: Simulation;
  #now = 0;
  #isOver = false;
  #world!: Phaser.GameObjects.Graphics;
  #screen!: Phaser.GameObjects.Graphics;
  #news!: Phaser.GameObjects.Text;

  constructor(fight: Simulation) {
    super("arena");
    this.#fight = fight;
  }

  create(): void {
    this.add.grid(0, 0, 2048, 2048, 64, 64, 0, 0, 0x343944);
    this.#world = this.add.graphics();
    this.#screen = this.add.graphics().setScrollFactor(0);
    this.#news = this.add.text(12, 12, "").setScrollFactor(0);

    for (const name of KEYS) {
      const key = this.input.keyboard?.addKey(name);
      key?.on("down", () => this.#isOver || this.#fight.key(name, true));
      key?.on("up", () => this.#isOver || this.#fight.key(name, false));
    }
    this.input.on("pointerdown", (pointer: Phaser.Input.Pointer) => {
      const at = { x: pointer.worldX, y: pointer.worldY };
      if (!this.#isOver) this.#fight.pointer(pointer.rightButtonDown() ? "right_click" : "click", at);
    });
  }

  override update(_time: number, delta: number): void {
    if (this.#isOver) return;
    this.#now += delta;
    this.#isOver = this.#fight.playUntil(this.#now);

    this.#world.clear();
    this.#screen.clear();
    const actors = this.#fight.actors();
    for (const actor of actors) this.#drawActor(actor);
    for (const element of this.#fight.hud()) this.#drawElement(element);
    for (const event of this.#fight.events()) this.#show(event, actors);
    if (actors[0]) this.cameras.main.centerOn(actors[0].x, actors[0].y);
  }

  #drawActor({ x, y, width, height, hidden, ko, hostile, began, lands }: Actor): void {
    if (hidden) return;
    this.#world.fillStyle(hostile ? 0xe5534b : 0xfacf00, ko ? 0.25 : 1);
    this.#world.fillRect(x - width / 2, y - height / 2, width, height);
    // A ring closes in on whoever is winding up.
    if (lands > this.#now) {
      this.#world.lineStyle(2, 0xffffff).strokeCircle(x, y, 12 + (24 * (lands - this.#now)) / (lands - began));
    }
  }

  #drawElement({ x, y, width, height, inWorld, fill, ink, border, progress, dimmed, opacity }: HudElement): void {
    const graphics = inWorld ? this.#world : this.#screen;
    const paint = (colour: number) => [colour >>> 8, ((colour & 255) / 255) * (opacity / 100)] as const;
    graphics.fillStyle(...paint(fill)).fillRect(x, y, width, height);
    if (progress > 0) graphics.fillStyle(...paint(ink)).fillRect(x, y, (width * progress) / 100, height);
    graphics.fillStyle(0, 0.6).fillRect(x, y, width, (height * dimmed) / 100);
    graphics.lineStyle(2, ...paint(border)).strokeRect(x, y, width, height);
  }

  #show(event: FightEvent, actors: Actor[]): void {
    const target = actors[event.target];
    if (event.kind !== "hit" || !target) return;
    this.#news.setText(event.text);
    const number = this.add.text(target.x, target.y - 30, `${event.amount}`).setOrigin(0.5);
    this.tweens.add({ targets: number, y: "-=30", alpha: 0, duration: 700, onComplete: () => number.destroy() });
  }
}
