// These functions edit a grid of tiles.
import { cellsByCharacter, characters } from "../../src/cells.js";
import type { Cell, Direction, Tile } from "../../src/types.js";
import type { Drawing } from "./project.js";

export interface Mirror {
  /** `mirrorsX` swaps left and right. */
  readonly mirrorsX: boolean;
  readonly mirrorsY: boolean;
}

export const stepOf: Readonly<Record<Direction, Tile>> = {
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  down: { x: 0, y: 1 },
  right: { x: 1, y: 0 },
};

/** Returns the direction in which one tile mostly lies from another, or none if they are the same. */
export function towards(from: Tile, to: Tile): Direction | undefined {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : y > 0 ? "down" : undefined;
}

/** Counts the steps between two tiles, whatever is in the way. */
export const distance = (a: Tile, b: Tile): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const contains = (drawing: Drawing, { x, y }: Tile): boolean =>
  x >= 0 && x < drawing.width && y >= 0 && y < drawing.height;

export const indexOf = (drawing: Drawing, { x, y }: Tile): number => y * drawing.width + x;

export const cellAt = (drawing: Drawing, tile: Tile): Cell =>
  (contains(drawing, tile) && cellsByCharacter.get(drawing.tiles[indexOf(drawing, tile)])) || "wall";

export const isOpen = (cell: Cell): boolean => cell !== "wall" && cell !== "door" && cell !== "house";

export const isOpenAt = (drawing: Drawing, tile: Tile): boolean => isOpen(cellAt(drawing, tile));

export const isSameTile = (a: Tile, b: Tile | undefined): boolean => a.x === b?.x && a.y === b.y;

/** Returns a quick test of whether a tile is one of these. */
export function among(tiles: readonly Tile[]): (tile: Tile) => boolean {
  const keys = new Set(tiles.map(({ x, y }) => `${x},${y}`));
  return ({ x, y }) => keys.has(`${x},${y}`);
}

export const drawingOf = (rows: readonly string[]): Drawing => ({
  width: rows[0]?.length ?? 0,
  height: rows.length,
  tiles: rows.join(""),
});

export const rowsOf = ({ width, height, tiles }: Drawing): string[] =>
  Array.from({ length: height }, (_, y) => tiles.slice(y * width, (y + 1) * width));

export const textOf = (drawing: Drawing): string => `${rowsOf(drawing).join("\n")}\n`;

/** Returns the tile and its mirror images. */
export function reflections(drawing: Drawing, { x, y }: Tile, mirror: Mirror): Tile[] {
  const xs = mirror.mirrorsX ? [x, drawing.width - 1 - x] : [x];
  const ys = mirror.mirrorsY ? [y, drawing.height - 1 - y] : [y];
  return xs.flatMap((eachX) => ys.map((eachY) => ({ x: eachX, y: eachY })));
}

/** Returns a line with both ends. Its tiles share sides, so that a quick stroke digs a corridor. */
export function lineBetween(from: Tile, to: Tile): Tile[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const line = [from];
  for (let x = 0, y = 0; x < across || y < down;) {
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++;
    else y++;
    line.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) });
  }
  return line;
}

/** Ignores tiles off the drawing. */
export function paint<Kind extends Drawing>(drawing: Kind, targets: readonly Tile[], cell: Cell): Kind {
  const inside = targets.filter((tile) => contains(drawing, tile));
  const indices = [...new Set(inside.map((tile) => indexOf(drawing, tile)))].sort((a, b) => a - b);
  const kept = [-1, ...indices].map((index, i) => drawing.tiles.slice(index + 1, indices[i]));
  return { ...drawing, tiles: kept.join(characters[cell]) };
}

/** Returns the tiles of one kind, in reading order. */
export function tilesWith({ width, tiles }: Drawing, cell: Cell): Tile[] {
  const found: Tile[] = [];
  for (let i = tiles.indexOf(characters[cell]); i >= 0; i = tiles.indexOf(characters[cell], i + 1)) {
    found.push({ x: i % width, y: Math.floor(i / width) });
  }
  return found;
}

/** Returns how far a resize moves each tile. The top left corner stays put, or on a mirrored axis the middle. */
export const shiftOf = (drawing: Drawing, width: number, height: number, mirror: Mirror): Tile => ({
  x: mirror.mirrorsX ? Math.trunc((width - drawing.width) / 2) : 0,
  y: mirror.mirrorsY ? Math.trunc((height - drawing.height) / 2) : 0,
});

/** New tiles are wall. */
export function resize(drawing: Drawing, width: number, height: number, mirror: Mirror): Drawing {
  const { x: left, y: top } = shiftOf(drawing, width, height, mirror);
  const rows = rowsOf(drawing);
  const tiles = Array.from({ length: height }, (_, y) => {
    const row = characters.wall.repeat(Math.max(left, 0)) + (rows[y - top] ?? "").slice(Math.max(-left, 0));
    return row.padEnd(width, characters.wall).slice(0, width);
  });
  return { width, height, tiles: tiles.join("") };
}

/** Returns solid wall with one corridor round the edge. */
export function ring(width: number, height: number): Drawing {
  const corners = [
    { x: 1, y: 1 },
    { x: 1, y: height - 2 },
    { x: width - 2, y: height - 2 },
  ] as const;
  const stroke = [...lineBetween(corners[0], corners[1]), ...lineBetween(corners[1], corners[2])];
  const solid = { width, height, tiles: characters.wall.repeat(width * height) };
  const mirror = { mirrorsX: true, mirrorsY: true };
  return paint(
    solid,
    stroke.flatMap((tile) => reflections(solid, tile, mirror)),
    "dot",
  );
}
