// Target functions that are written in JavaScript.
import { membersOf, whole } from "./arguments.js";
import { refuse } from "./error.js";
import type { GamePool } from "./game-pool.js";
import { directions } from "./generated.js";
import type { Direction, Stance, Tile } from "./places.js";

/** This is what a ghost knows when it aims. */
export interface Scene {
  /** The ghost has this place in the cast. */
  readonly ghost: number;
  readonly player: Stance;
  readonly self: Tile;

  /** The leader is the ghost that Inky aims by. */
  readonly leader: Tile;
  readonly corner: Tile;
}

/**
 * Returns the tile that a chasing ghost heads for, which may be off the maze. It may be asked more than once
 * for a move, and may not use any game.
 */
export type Target = (scene: Scene) => Tile;

/** @internal */
export type Targets = ReadonlyMap<number, Target>;

/** @internal */
export function targetsIn(given: unknown): Targets {
  const entries = Object.entries(membersOf(given ?? {}, "targets", "functions by their places in the cast"));
  const targets = new Map<number, Target>();
  for (const [place, target] of entries) {
    if (!/^\d+$/.test(place)) refuse("targets", `'${place}' is not a place in the cast, such as 0.`);
    if (typeof target === "function") targets.set(Number(place), target as Target);
    else if (target !== undefined) refuse(`targets[${place}]`, "give a function from a scene to a tile.");
  }
  return targets;
}

/** @internal Returns a `gwb_target`, as bindings.h describes it. */
export const callbackFor =
  (pool: GamePool, targets: Targets) => (ghost: number, question: number, answer: number) => {
    const { integers } = pool.instance;
    const at = (place: number) => integers[question / 4 + place] as number;
    const tileAt = (place: number) => ({ x: at(place), y: at(place + 1) });
    const player = { x: at(0), y: at(1), facing: directions[at(2)] as Direction };
    pool.isCallingBack = true;
    try {
      const target = targets.get(ghost)?.({
        ghost,
        player,
        self: tileAt(3),
        leader: tileAt(5),
        corner: tileAt(7),
      });
      const { x, y } = membersOf(target, "target", "x and y");
      integers[answer / 4] = whole(x, "target.x");
      integers[answer / 4 + 1] = whole(y, "target.y");
      return true;
    } finally {
      pool.isCallingBack = false;
    }
  };
