// A tool is a function of the level before a stroke and the whole stroke, so a drag leaves no trail of its own.
import type { Tile } from "../../../src/types.js";
import { isOpenAt, isSameTile, reflections, type Mirror } from "../drawing.js";
import type { Names, Sketch } from "../project.js";
import type { Binds } from "../tables.js";

/** A tool leaves these for the next stroke. */
export interface Selection {
  /** This is the chosen guard's place in the cast. */
  readonly guard?: number;

  /** This is a teleporter's first pad, which waits for the second. */
  readonly pad?: Tile;
}

export interface Stroke extends Selection {
  /** Each tile shares a side with the one before. Some may be off the drawing. */
  readonly path: readonly [Tile, ...Tile[]];
  readonly isLifted: boolean;
  readonly mirror: Mirror;
  readonly names: Names;
  readonly cost: number;
  readonly binds: Binds;
  readonly isBothWays: boolean;
}

export interface Outcome extends Selection {
  readonly sketch: Sketch;

  /** The advice says why the stroke did nothing. */
  readonly advice?: string;
}

export type Tool = (before: Sketch, stroke: Stroke) => Outcome;

export const isClick = ({ path }: Stroke): boolean => path.length === 1;

/** Returns the stroke's tiles and their mirror images. */
export const covered = (before: Sketch, { path, mirror }: Stroke): Tile[] =>
  path.flatMap((tile) => reflections(before, tile, mirror));

/**
 * Moves a thing that stands on one open tile. A click on the thing removes it, and `put` then gets no tile.
 * It stays on the last open tile while it is dragged over walls.
 */
export function carry(
  before: Sketch,
  stroke: Stroke,
  from: Tile | undefined,
  put: (to?: Tile) => Sketch,
): Outcome {
  if (isClick(stroke) && isSameTile(stroke.path[0], from))
    return { sketch: stroke.isLifted ? put() : before };
  const to = stroke.path.findLast((tile) => isOpenAt(before, tile));
  if (!to) return { sketch: before, advice: "That goes on an open tile, so dig there first." };
  return { sketch: isSameTile(to, from) ? before : put(to) };
}
