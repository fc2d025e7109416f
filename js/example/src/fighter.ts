export interface Attack {
  name: string;
  damage: number;
  windup: number;
  cooldown: number;
  range: number;
  /** Whether it is enough to reach the edge of a body, and not its centre. */
  sweeps: boolean;
}

export interface FighterSetup {
  id: string;
  x: number;
  y: number;
  hp: number;
  speed: number;
}

/** A body on the floor, with health and one attack. */
export class Fighter extends Phaser.GameObjects.Rectangle {
  declare body: Phaser.Physics.Arcade.Body;
  hp: number;
  readonly speed: number;
  readonly attack: Attack;
  readyAt = 0;
  /** When the attack under way lands. */
  landsAt: number | undefined;

  constructor(scene: Phaser.Scene, setup: FighterSetup, attack: Attack, colour: number) {
    super(scene, setup.x, setup.y, 16, 16, colour);
    this.name = setup.id;
    this.hp = setup.hp;
    this.speed = setup.speed;
    this.attack = attack;
    scene.add.existing(this);
    scene.physics.add.existing(this);
  }

  get isOut(): boolean {
    return this.hp === 0;
  }

  distanceTo(other: Fighter): number {
    return this.body.center.distance(other.body.center);
  }

  reaches(other: Fighter): boolean {
    const { x, y } = other.body.center.clone().subtract(this.body.center);
    const margin = this.attack.sweeps ? other.body.halfWidth : 0;
    return Math.hypot(Math.max(Math.abs(x) - margin, 0), Math.max(Math.abs(y) - margin, 0)) <= this.attack.range;
  }

  /** Only the direction of (x, y) counts. */
  walk(x: number, y: number): void {
    this.body.velocity.set(x, y).setLength(this.isOut ? 0 : this.speed);
  }

  hurt(amount: number): void {
    this.hp = Math.max(this.hp - amount, 0);
    if (!this.isOut) return;
    this.landsAt = undefined;
    this.body.stop();
    this.setAlpha(0.3);
  }
}
