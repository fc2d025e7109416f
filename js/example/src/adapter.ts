// Lets spar play Sparring Yard: `spar test --game "node dist/adapter.js"`.
import {
  type Actor,
  type GameEvent,
  inFrames,
  type Session,
  type Stage,
  serve,
  type Target,
  Unsupported,
} from "spar-adapter";
import type { Fighter, FighterSetup } from "./fighter.js";
import { bootHeadless } from "./headless.js";
import { configFor, type Happening, type Level, Yard } from "./yard.js";

function setupOf(id: string, actor: Actor): FighterSetup {
  if (actor.damage !== undefined) throw new Unsupported("nobody in the yard has damage of their own");
  return { id, x: actor.pos[0], y: actor.pos[1], hp: actor.hp, speed: actor.speed };
}

function levelOf({ player, npcs, objects, rooms }: Stage): Level {
  if (Object.keys({ ...objects, ...rooms }).length > 0) throw new Unsupported("the yard is an empty floor");
  const guards = Object.entries(npcs).map(([id, npc]) => {
    if (npc.passive || npc.hidden || npc.patrol) throw new Unsupported("the yard has only plain guards");
    return { ...setupOf(id, npc), hostile: npc.hostile };
  });
  return { player: setupOf("player", player), guards };
}

// Keys go in as the browser's own events, so the game's bindings are tested too.
function sendKey(type: "keydown" | "keyup", key: Target): void {
  const codes: Record<string, number | undefined> = { ...Phaser.Input.Keyboard.KeyCodes };
  const keyCode = typeof key === "string" ? codes[key.toUpperCase()] : undefined;
  if (keyCode === undefined) throw new Unsupported(`the yard has no key ${JSON.stringify(key)}`);
  window.dispatchEvent(new KeyboardEvent(type, { keyCode }));
}

function stateOf(fighter: Fighter): object {
  return { hp: fighter.hp, ko: fighter.isOut, pos: [fighter.x, fighter.y] };
}

async function start(stage: Stage): Promise<Session> {
  const yard = new Yard(levelOf(stage));
  const game = await bootHeadless(configFor(yard));
  const events: GameEvent[] = [];
  yard.events.on("happened", (happening: Happening) => events.push({ time: Math.round(yard.now), ...happening }));
  return {
    advance: inFrames(60, (time, delta) => game.headlessStep(time, delta)),
    steps: {
      hold: (key) => sendKey("keydown", key),
      release: (key) => sendKey("keyup", key),
      press: (key) => {
        sendKey("keydown", key);
        sendKey("keyup", key);
      },
    },
    state: () => ({
      player: stateOf(yard.player),
      npcs: Object.fromEntries(
        yard.guards.map((guard) => [guard.name, { ...stateOf(guard), hostile: yard.hostile.has(guard) }]),
      ),
    }),
    lacks: ["hud"],
    takeEvents: () => events.splice(0),
    stop: () => {
      game.destroy(true);
      game.headlessStep(0, 0); // Phaser destroys a game in its next frame.
    },
  };
}

await serve(start);
