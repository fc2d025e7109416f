// The game. It knows nothing of spar.
import { type Attack, Fighter, type FighterSetup } from "./fighter.js";

const SPIN: Attack = { name: "spin", damage: 20, windup: 200, cooldown: 600, range: 40, sweeps: true };
const CLUB: Attack = { name: "club", damage: 15, windup: 500, cooldown: 1500, range: 30, sweeps: false };
const SIGHT = 200;

export interface Level {
  player: FighterSetup;
  guards: (FighterSetup & { hostile: boolean })[];
}

export interface Happening {
  kind: "use" | "hit" | "knockout";
  actor: string;
  target?: string;
  ability?: string;
  amount?: number;
  hp?: number;
}

/** WASD walks, and Space spins, which hits every guard nearby. A guard who is hit fights back. */
export class Yard extends Phaser.Scene {
  player!: Fighter;
  guards: Fighter[] = [];
  readonly hostile = new Set<Fighter>();
  /** Milliseconds of play. */
  now = 0;
  readonly #level: Level;
  #keys!: Record<"W" | "A" | "S" | "D", Phaser.Input.Keyboard.Key>;

  constructor(level: Level) {
    super("yard");
    this.#level = level;
  }

  create(): void {
    this.player = new Fighter(this, this.#level.player, SPIN, 0x3b82f6);
    this.guards = this.#level.guards.map((setup) => {
      const guard = new Fighter(this, setup, CLUB, 0x4fae62);
      if (setup.hostile) this.#provoke(guard);
      return guard;
    });
    this.cameras.main.centerOn(0, 0);

    const keyboard = this.input.keyboard;
    if (!keyboard) throw new Error("the game needs a keyboard");
    const key = (name: string): Phaser.Input.Keyboard.Key => keyboard.addKey(name);
    this.#keys = { W: key("W"), A: key("A"), S: key("S"), D: key("D") };
    keyboard.on("keydown-SPACE", () => this.#begin(this.player));
  }

  override update(_time: number, delta: number): void {
    this.now += delta;
    const { W, A, S, D } = this.#keys;
    this.player.walk(Number(D.isDown) - Number(A.isDown), Number(S.isDown) - Number(W.isDown));
    this.#land(this.player, this.guards);
    for (const guard of this.hostile) {
      this.#land(guard, [this.player]);
      this.#chase(guard);
    }
    for (const fighter of [this.player, ...this.guards]) fighter.setAngle(fighter.landsAt ? 45 : 0);
  }

  #provoke(guard: Fighter): void {
    this.hostile.add(guard.setFillStyle(0xd8453c));
  }

  #chase(guard: Fighter): void {
    const distance = guard.distanceTo(this.player);
    guard.walk(0, 0);
    if (this.player.isOut || guard.landsAt !== undefined || distance >= SIGHT) return;
    if (guard.reaches(this.player)) this.#begin(guard);
    else guard.walk(this.player.x - guard.x, this.player.y - guard.y);
  }

  #begin(fighter: Fighter): void {
    if (fighter.isOut || !this.#hasCome(fighter.readyAt)) return;
    fighter.readyAt = this.now + fighter.attack.cooldown;
    fighter.landsAt = this.now + fighter.attack.windup;
    this.#tell({ kind: "use", actor: fighter.name, ability: fighter.attack.name });
  }

  #land(attacker: Fighter, foes: Fighter[]): void {
    if (attacker.landsAt === undefined || !this.#hasCome(attacker.landsAt)) return;
    attacker.landsAt = undefined;
    const { name: ability, damage: amount } = attacker.attack;
    for (const foe of foes) {
      if (foe.isOut || !attacker.reaches(foe)) continue;
      foe.hurt(amount);
      if (foe !== this.player) this.#provoke(foe);
      this.#tell({ kind: "hit", actor: attacker.name, target: foe.name, ability, amount, hp: foe.hp });
      if (foe.isOut) this.#tell({ kind: "knockout", actor: foe.name });
    }
  }

  // A sum of frame lengths can fall a hair short of a whole millisecond.
  #hasCome(time: number): boolean {
    return this.now + 0.001 >= time;
  }

  #tell(happening: Happening): void {
    this.events.emit("happened", happening);
  }
}

export function configFor(yard: Yard): Phaser.Types.Core.GameConfig {
  return {
    width: 640,
    height: 480,
    backgroundColor: 0x2c3142,
    audio: { noAudio: true },
    physics: { default: "arcade", arcade: { fixedStep: false } },
    scene: yard,
  };
}
