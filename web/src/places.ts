// Tiles, and those who are on them.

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

export interface Stance extends Tile {
  readonly facing: Direction;
}

/** Odds are whole numbers from 0 to 10^15, and not all 0. */
export type Odds = Readonly<Record<Direction, number>>;
