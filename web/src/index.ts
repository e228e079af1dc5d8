import { compile } from "./binary.js";
import { runCommand, type CallOptions, type WithOutputs } from "./commands.js";
import { Engine } from "./engine.js";
import type { Game as GameOn } from "./game.js";
import type { LevelName, Outputs, RngOptions } from "./generated.js";
import { Maze } from "./maze.js";
import { plain } from "./options.js";
import { Pacer } from "./pacer.js";
import type { RngReport } from "./reports.js";
import { sourceOf, type ReadOptions, type Rows } from "./sources.js";
import type { TileGame as TileGameOn } from "./tile-game.js";

export type { GameEvent, Move, Senses } from "./base-game.js";
export { GhostwalkError, type ErrorCode, type LikelyReading, type Remedy, type TextPlace } from "./error.js";
export type { Actor, Ghost, Player, Position, Stick } from "./game.js";
export type * from "./reports.js";
export type { TilePlayer, Walker } from "./tile-game.js";
export type * from "./types.js";
export type { Maze, Pacer };
export type Game = GameOn<Maze>;
export type TileGame = TileGameOn<Maze>;

export interface Ghostwalk {
  /** Returns a built-in level. */
  level(name: LevelName): Maze;

  /**
   * Reads a maze of up to 1024x1024 tiles: from a file's content, in any format that the command line reads, or
   * from your own array of rows.
   */
  readMaze(content: string | Uint8Array | ArrayBuffer | Rows, options?: ReadOptions): Maze;

  /** Returns how often each random source draws each direction. */
  rng<Name extends keyof Outputs["rng"] = never>(
    options?: RngOptions & CallOptions<Name>,
  ): WithOutputs<RngReport, "rng", Name>;

  pacer(): Pacer;
}

let loading: Promise<Engine> | undefined;

/** Compiles the WebAssembly, once. It fetches nothing, and all that follows is synchronous. */
export async function load(): Promise<Ghostwalk> {
  const engine = await (loading ??= compile().then((module) => new Engine(module)));
  return {
    level: (name) => new Maze(engine, { maze: plain(name, "name") }),
    readMaze: (content, options = {}) => new Maze(engine, sourceOf(content, options)),
    rng: (options = {}) => runCommand(engine, "rng", {}, options),
    pacer: () => new Pacer(engine),
  };
}
