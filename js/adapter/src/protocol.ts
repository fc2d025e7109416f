// What spar sends and expects, as docs/game-protocol.md describes it.

export const PROTOCOL = 1;

export type Point = [x: number, y: number];
export type Facing = "right" | "down-right" | "down" | "down-left" | "left" | "up-left" | "up" | "up-right";

export interface Actor {
  kit: string;
  team: string;
  /** The centre of its box. */
  pos: Point;
  box: Point;
  facing: Facing;
  hp: number;
  max_hp: number;
  speed: number;
  items: string[];
  mode?: string;
  /** Only if the scenario gives the actor its own. */
  damage?: number | [low: number, high: number] | "formula";
}

export interface Npc extends Actor {
  hostile: boolean;
  passive: boolean;
  hidden: boolean;
  aggro: number;
  patrol?: { order: "sequence" | "random"; speed: number; waypoints: { pos: Point; dwell: number }[] };
}

export interface Stage {
  player: Actor;
  npcs: Record<string, Npc>;
  objects: Record<string, { kind: "prop" | "chair" | "item" | "furniture"; pos: Point; box: Point; item?: string }>;
  rooms: Record<string, { rect: [x: number, y: number, width: number, height: number] }>;
  doors: Record<
    string,
    { between: [string, string]; pos: Point; open: boolean; lock?: string; key?: string; code?: string }
  >;
}

/** An id, a HUD element, a point in the world, or a spot on the screen. */
export type Target = string | Point | { screen: Point };

/** Each verb of a script, with what it takes. */
export interface Verbs {
  press: string;
  hold: Target;
  release: Target;
  click: Target;
  right_click: Target;
  hover: Target;
  focus: "text" | "none";
  resize: Point;
  use: string;
  face: Facing;
  move_to: string | Point;
  mode: string;
  place: { who: string; pos: Point };
  damage: { who: string; amount: number };
  heal: { who: string; amount: number };
  give: string;
  take: string;
  reveal: string;
  hide: string;
  enter: string;
  minigame: { result: "success" | "failure"; takes: number };
  game: "save" | "reload";
}

export interface GameEvent {
  time: number;
  kind: string;
  actor?: string;
  target?: string;
  ability?: string;
  amount?: number;
  hp?: number;
  text?: string;
}

export type Request =
  | { op: "start"; protocol: number; seed: number; stage: Stage }
  | { op: "advance"; to: number }
  | { op: "step"; step: Partial<Verbs> }
  | { op: "read"; paths: string[] };

export type Answer =
  { events?: GameEvent[] } | { values: Record<string, unknown> } | { unsupported: string } | { error: string };
