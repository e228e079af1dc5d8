import { compile } from "./binary.js";
import { Engine } from "./engine.js";
import type { Game as GameOn } from "./game.js";
import { Maze } from "./maze.js";
import { copyOf, plain, readFieldsOf } from "./options.js";
import { Pacer } from "./pacer.js";
import type { LevelName, ReadOptions } from "./types.js";

export { GhostwalkError, type ErrorCode, type LikelyReading, type Remedy, type TextPlace } from "./error.js";
export type { Actor, GameEvent, GameStatus, Ghost, Player } from "./game.js";
export type {
  Basis,
  CheckReport,
  Finding,
  GhostReport,
  HeatMap,
  HidingSpot,
  MazeFacts,
  RunReport,
  Share,
  Stance,
  Terrain,
  Verdict,
  Witness,
} from "./reports.js";
export type { TileGame, Walker } from "./tile-game.js";
export type * from "./types.js";
export type { Maze, Pacer };
export type Game = GameOn<Maze>;

/** WebAssembly has too little memory for the command line's 4096 tiles a side. */
const longestSide = 1024;

export interface Ghostwalk {
  /** Returns a built-in level. */
  level(name: LevelName): Maze;

  /** Reads a maze of up to 1024x1024 tiles from a file's content, in any format that the command line reads. */
  readMaze(content: string | Uint8Array, options?: ReadOptions): Maze;

  pacer(): Pacer;
}

let loading: Promise<Engine> | undefined;

/** Compiles the WebAssembly, once. It fetches nothing, and all that follows is synchronous. */
export async function load(): Promise<Ghostwalk> {
  const engine = await (loading ??= compile().then((module) => new Engine(module)));
  return {
    level: (name) => new Maze(engine, { name: plain(name, "name"), "built-in": name }),
    readMaze: (content, options = {}) =>
      new Maze(engine, {
        name: "maze",
        text: copyOf(content, "readMaze"),
        ...readFieldsOf(options),
        "longest-side": longestSide,
      }),
    pacer: () => new Pacer(engine),
  };
}
