// The structs of spar/spar.h. Times are milliseconds, and lengths are pixels. A name that does not apply is "".

export interface Options {
  /** A built-in rule set, or a file that `addFile` was given. */
  rules?: string;
  /** Each is `PATH=VALUE`, as for `--set`; or the values by path. */
  set?: string[] | Record<string, string | number | boolean>;
  seed?: number;
  fight?: number;
  case?: string;
  /** The scenario's path, from which the paths in it start. */
  file?: string;
}

/** Its place in the list of actors never changes, and is how things and events name it. The player is first. */
export interface Actor {
  /** The centre of its body. */
  x: number;
  y: number;
  width: number;
  height: number;
  hp: number;
  maxHp: number;
  shield: number;
  resource: number;
  ko: boolean;
  /** A summon that has gone stays in the list, hidden. */
  hidden: boolean;
  hostile: boolean;
  stunned: boolean;
  /** When `ability` was pressed, or -1. */
  began: number;
  /** When `ability` lands next, or -1. */
  lands: number;
  name: string;
  kit: string;
  team: string;
  facing: string;
  animation: string;
  /** The one that is under way. */
  ability: string;
}

/** A projectile or a zone. */
export interface Thing {
  x: number;
  y: number;
  radius: number;
  headingX: number;
  headingY: number;
  id: number;
  /** An actor. */
  maker: number;
  began: number;
  ends: number;
  kind: string;
  name: string;
}

/** The words and numbers are those of `spar run --json`. */
export interface FightEvent {
  amount: number;
  hp: number;
  x: number;
  y: number;
  time: number;
  /** An actor, or -1. */
  actor: number;
  target: number;
  critical: boolean;
  kind: string;
  /** The ability, buff, item or the like that it is about. */
  subject: string;
  reason: string;
  /** The event as a sentence. */
  text: string;
}

/** One box of the HUD. Colours are 0xRRGGBBAA, and one with no alpha is not drawn. */
export interface HudElement {
  x: number;
  y: number;
  width: number;
  height: number;
  /** As a health bar is. Otherwise it is on the screen. */
  inWorld: boolean;
  font: number;
  frame: number;
  /** The percentage of the width that is filled with `ink`, or -1. */
  progress: number;
  /** The percentage of the height, from the top, that is darkened. */
  dimmed: number;
  /** A percentage. */
  opacity: number;
  ink: number;
  fill: number;
  border: number;
  outline: number;
  id: string;
  parent: string;
  value: string;
  text: string;
  icon: string;
  label: string;
}

export type PointerAction = "click" | "right_click" | "hold" | "release" | "hover" | "move_to";

/** An actor, or a point in the world or on the screen. */
export type PointerTarget = number | { x: number; y: number; onScreen?: boolean };
