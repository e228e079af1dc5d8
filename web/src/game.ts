import type { Mover } from "./mover.js";
import { placeOf, plain, refuse } from "./options.js";
import type { Alert, Cell, Direction, GhostName, Mode, Tile } from "./types.js";

/** The runtime's unit of length is an eighth of a tile. */
const pixelsPerTile = 8;

export interface Actor {
  /** The centre is in tiles from the top left, so tile 0's is 0.5. In a tunnel it may be off the maze. */
  readonly x: number;
  readonly y: number;
  readonly tile: Tile;
}

export interface Player extends Actor {
  readonly facing: Direction;
}

export interface Ghost extends Actor {
  readonly name: GhostName;
  readonly heading: Direction;

  /** An eaten ghost is `eyes` on its way to the house, and then `entering` it. */
  readonly activity: "maze" | "home" | "leaving" | "eyes" | "entering";
  readonly isFrightened: boolean;

  /** This is true in the pale half of each flash, as fright runs out. */
  readonly isFlashing: boolean;

  /** The target may be off the maze. It is null if the ghost is frightened, indoors or picking random corners. */
  readonly target: Tile | null;

  /** Only an enemy with sight has this. */
  readonly alert?: Alert;
}

export type GameEvent =
  | {
      readonly kind: "dotEaten" | "energizerEaten" | "cleared" | "modeChanged" | "doorOpened";
      readonly tile: Tile;
    }
  | {
      readonly kind: "ghostEaten" | "caught" | "leftHouse" | "revived" | "alertChanged" | "patienceEnded";
      readonly tile: Tile;

      /** This is an index into `ghosts`. */
      readonly ghost: number;
    };

export type GameStatus = "playing" | "caught" | "cleared";

/** @internal */
export interface GameView {
  readonly frame: number;
  readonly level: number;
  readonly mode: Mode;
  readonly itemsLeft: number;
  readonly status: GameStatus;
  readonly player: Player;
  readonly ghosts: readonly Ghost[];
}

/** The C++ numbers the open cells in this order, from 1. */
const openCells = ["floor", "dot", "energizer"] as const;

function inPixels(tiles: unknown, name: string): number {
  if (typeof tiles !== "number" || !Number.isFinite(tiles)) refuse(name, "give a number of tiles.");
  return Math.floor(tiles * pixelsPerTile);
}

/** A game needs only this much of its maze. The full `Maze` imports this file. */
type Grid = { readonly width: number; cellAt(x: number, y: number): Cell };

/** A game runs in real time, with speeds, a house, items, fright and contact. There is nothing to free. */
export class Game<Maze extends Grid = Grid> {
  readonly maze: Maze;
  readonly #mover: Mover<GameView>;
  #tiles: Uint8Array | undefined;

  /** @internal */
  constructor(maze: Maze, mover: Mover<GameView>) {
    this.maze = maze;
    this.#mover = mover;
  }

  get ghosts(): readonly Ghost[] {
    return this.#mover.view.ghosts;
  }

  get player(): Player {
    return this.#mover.view.player;
  }

  /** Unless the status is `playing`, the game stands still until `nextLife` or `nextLevel`. */
  get status(): GameStatus {
    return this.#mover.view.status;
  }

  get mode(): Mode {
    return this.#mover.view.mode;
  }

  /** Returns the number of frames played in this life. */
  get frame(): number {
    return this.#mover.view.frame;
  }

  /** Returns the level's number, from 1. */
  get level(): number {
    return this.#mover.view.level;
  }

  /** Returns the number of dots and energizers left. A level that starts with none never clears. */
  get itemsLeft(): number {
    return this.#mover.view.itemsLeft;
  }

  /** Plays a frame, a sixtieth of a second, with the stick held this way. Pass the stick on every frame. */
  step(stick?: Direction | null): GameEvent[] {
    const direction = stick === undefined || stick === null ? undefined : plain(stick, "direction");
    return this.#invalidateTiles(this.#mover.update("step", { direction }));
  }

  /** Plays a frame with a player whom your game moves. `x` and `y` are tiles, and may have fractions. */
  follow(player: { readonly x: number; readonly y: number; readonly facing?: Direction }): GameEvent[] {
    const { x, y, direction } = placeOf(player);
    return this.#invalidateTiles(
      this.#mover.update("follow", { x: inPixels(x, "x"), y: inPixels(y, "y"), direction }),
    );
  }

  /** Returns what is on a tile now. Starts and eaten items are floor, and shut doors and sealed rooms are wall. */
  cellAt(x: number, y: number): Exclude<Cell, "playerStart" | "ghostStart"> {
    const drawn = this.maze.cellAt(x, y);
    if (x < 0 || x >= this.maze.width) return "wall";
    this.#tiles ??= new Uint8Array(this.#mover.query("tiles").blocks[1] as ArrayBuffer);
    const open = openCells[(this.#tiles[y * this.maze.width + x] ?? 0) - 1];
    return open ?? (drawn === "door" || drawn === "house" ? drawn : "wall");
  }

  /** Returns up to 64 tiles that a ghost would pass if its target stayed put, as far as its first random choice. */
  forecast(ghost: number): Tile[] {
    return this.#mover.query<Tile[]>("forecast", { "ghost-index": plain(ghost, "ghost") }).result;
  }

  /** Frightens the ghosts for this many frames, as an energizer does. */
  frighten(frames: number): void {
    this.#mover.update("frighten", { frames: plain(frames, "frames") });
  }

  /** Opens or closes any tile, and ghosts replan. Whoever is on one that closes may walk out. */
  setOpen(x: number, y: number, open: boolean): void {
    this.#mover.setOpen(x, y, open);
    this.#tiles = undefined;
  }

  /** Sets a tile's cost, from 1 to 255. Unless it `slows`, ghosts that find their way only keep out of it. */
  setCost(x: number, y: number, cost: number, slows = true): void {
    this.#mover.setCost(x, y, cost, slows);
  }

  /** Makes a noise, which guards hear within `loudness` steps of walking. */
  noise(x: number, y: number, loudness: number): void {
    this.#mover.noise(x, y, loudness);
  }

  /** Returns the tiles that a guard can see now. A ghost with no sight has none. */
  inView(ghost: number): Tile[] {
    return this.#mover.inView(ghost);
  }

  /** Sends the player and the ghosts back to their starts. Eaten items stay eaten. */
  nextLife(): void {
    this.#mover.update("next-life");
    this.#tiles = undefined;
  }

  nextLevel(): void {
    this.#mover.update("next-level");
    this.#tiles = undefined;
  }

  /** Returns an independent copy. A copy is cheap, so keep one for each frame that you may roll back to. */
  clone(): Game<Maze> {
    return new Game(this.maze, this.#mover.copy());
  }

  #invalidateTiles(events: GameEvent[]): GameEvent[] {
    if (events.length > 0) this.#tiles = undefined;
    return events;
  }
}
