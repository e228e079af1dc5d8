// The whole package uses these types.

export type Direction = "up" | "left" | "down" | "right";

/** Coordinates are whole tiles, from 0,0 at the top left. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

/** A pose is a ghost's tile, with the direction in which it arrived. */
export interface Pose extends Tile {
  readonly heading: Direction;
}

export interface PlayerPlace extends Tile {
  readonly facing?: Direction;
}

export type Cell = "wall" | "door" | "house" | "floor" | "dot" | "energizer" | "playerStart" | "ghostStart";

/** This says which of the maze's edges join. */
export type Wrap = "none" | "x" | "y" | "both";

export type LevelName = "classic" | "recipe" | "pocket" | "harbour" | "crypt" | "museum";
export type Preset = "fair" | "arcade" | "ms" | "phantom";
export type GhostName =
  "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" | "guard" | "runner";
export type Alert = "patrol" | "chase" | "search" | "return";
export type Mode = "chase" | "scatter" | "frightened";

/** Odds are whole numbers from 0 to 10^15, and not all 0. */
export type Odds = Readonly<Record<Direction, number>>;

export type RandomSource = "arcade" | "xor" | "add" | "uniform" | "index" | Odds;
export type TurnRule = "cw" | "ccw" | "either" | "first" | "balanced";

/** Each option matches the command line's of that name, and a list is written as it is there: `"#,X,0-9"`. */
export interface ReadOptions {
  /** Messages use this name. Its extension tells the format, and the language of source code. */
  readonly name?: string;
  readonly wrap?: Wrap | "auto";
  readonly walls?: string;
  readonly floor?: string;
  readonly dots?: string;
  readonly energizers?: string;
  readonly door?: string;
  readonly house?: string;
  readonly playerStart?: string;
  readonly ghostStart?: string;
  readonly layer?: string;
  readonly map?: string | number;
  readonly width?: number;

  /** These are the bits for a wall on the left, top, right and bottom, as in `"1,2,4,8"`. */
  readonly wallBits?: string;
  readonly inside?: Tile;
  readonly tileSize?: number;
  readonly separator?: "comma" | "semicolon" | "tab" | "space" | "none";
  readonly skipLines?: number;

  /** Side files, such as tilesets, go by the paths that the maze's file gives them, without `res://`. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
}

/** These options say how frightened ghosts walk. */
export interface WalkOptions {
  /** The default is the level's own: `arcade` for `classic`, and `fair`, whose walk is even, for a bare maze. */
  readonly rules?: Preset;

  /** `rng` and `turn` each replace a part of the rules' walk, or of the arcade's on a bare maze with no `rules`. */
  readonly rng?: RandomSource;
  readonly turn?: TurnRule;
}

export interface HeatOptions extends WalkOptions {
  /** Gives the chances after exactly this many steps, 0 to 1,000,000, in place of the long run. */
  readonly steps?: number;

  /** The ghost starts here. By default every start is equally likely. */
  readonly from?: Pose;
}

export interface PlayOptions extends WalkOptions {
  /** These ghosts replace the preset's cast. */
  readonly ghosts?: readonly GhostName[];

  /** The whim is the chance in 256 that a ghost ignores its rule, and picks an exit evenly. */
  readonly whim?: number;

  /** This says how eaten ghosts find the house. */
  readonly homing?: "shortest" | "greedy";

  /** A hunter comes for a player who has stood still for this many frames. 0 turns that off. */
  readonly patience?: number;

  /** This says how frightened ghosts move. */
  readonly fright?: "random" | "flee";

  /** The level selects a row of the tables of speeds and times, from 1. */
  readonly level?: number;

  /** The seed is 0 to 4294967295. The same seed and inputs give the same game everywhere. */
  readonly seed?: number;
}

export interface CheckOptions extends PlayOptions {
  /** Checks this ghost alone, in place of the hiding spots. With "all", it adds each hunter in the cast. */
  readonly ghost?: GhostName | "frightened" | "eyes" | "all";

  /** Leaves out the findings of a kind, on a tile, or both: "dead-end", "3,4" or "dead-end@3,4". */
  readonly ignore?: readonly string[];

  /** Checks only this tile for the player. */
  readonly player?: PlayerPlace;

  /** Checks only this start for a lone ghost. */
  readonly from?: Pose;
}

export interface RunOptions extends PlayOptions {
  /** The input is a table with the columns `frame` and `joy`, and perhaps `draws` and `clock`. */
  readonly input?: string;

  /** This automatic player plays if there is no input. The default is `average`. */
  readonly skill?: "novice" | "average" | "expert";

  /** The run stops after this many frames, which may be up to 10,000,000. */
  readonly frames?: number;

  /** Adds a table with a row for each frame to the report. */
  readonly trace?: boolean;
}
