// These functions change a level's drawing, and keep its tables true of it.
import type { Cell, Tile } from "../../src/types.js";
import {
  among,
  cellAt,
  contains,
  isOpen,
  paint,
  resize,
  shiftOf,
  tilesWith,
  type Mirror,
} from "./drawing.js";
import type { Drawn, Sketch } from "./project.js";
import { moveAll, spotOf, tidy, tileOf, withTables } from "./tables.js";

/** Removes whatever stands on these tiles, such as terrain and waypoints. */
export function cleared(sketch: Sketch, tiles: readonly Tile[]): Sketch {
  const isHit = among(tiles);
  return { ...sketch, tables: moveAll(sketch.tables, (tile) => (isHit(tile) ? undefined : tile)) };
}

export function withCell(sketch: Sketch, tiles: readonly Tile[], cell: Cell): Sketch {
  const isOfHouse = (each: Cell) => each === "house" || each === "door";
  const changed = tiles.filter((tile) => cellAt(sketch, tile) !== cell);
  let result = paint(isOpen(cell) ? sketch : cleared(sketch, changed), changed, cell);
  // A house that has been redrawn is found afresh.
  if (changed.some((tile) => isOfHouse(cell) || isOfHouse(cellAt(sketch, tile)))) {
    result = withTables(result, { house: undefined });
  }
  // The arcade's player starts between two tiles, and must not be left half in a wall.
  const { start, offset, ...others } = result.tables.player ?? {};
  const beside = start &&
    offset && { x: start[0] + Math.sign(offset[0]), y: start[1] + Math.sign(offset[1]) };
  const isBuried = beside && !isOpen(cell) && among(changed)(beside);
  return isBuried ? withTables(result, { player: { ...others, start } }) : result;
}

/** Returns the players' starts, which is none if the level leaves the start to the runtime. */
export function playersOf(sketch: Drawn): Tile[] {
  const { start, others = [] } = sketch.tables.player ?? {};
  return [...(start ? [tileOf(start)] : tilesWith(sketch, "playerStart")), ...others.map(tileOf)];
}

/** A start that is not alone on plain floor goes in the tables, so that it never replaces an item. */
export function withPlayers(sketch: Sketch, starts: readonly Tile[]): Sketch {
  const empty = paint(sketch, tilesWith(sketch, "playerStart"), "floor");
  const isDrawn = starts.length === 1 && starts.every((tile) => cellAt(empty, tile) === "floor");
  const [start, ...others] = isDrawn ? [] : starts.map(spotOf);
  const player = tidy({ ...sketch.tables.player, start, others, offset: undefined });
  return withTables(isDrawn ? paint(empty, starts, "playerStart") : empty, { player });
}

/** What is cut off is removed, and the rest keeps its place in the drawing. */
export function resized(sketch: Sketch, width: number, height: number, mirror: Mirror): Sketch {
  const [drawing, shift] = [resize(sketch, width, height, mirror), shiftOf(sketch, width, height, mirror)];
  const move = ({ x, y }: Tile) => [{ x: x + shift.x, y: y + shift.y }].find((to) => contains(drawing, to));
  const ignore = sketch.tables.check?.ignore?.flatMap((finding) => {
    const [, kind, x, y] = /^(.*?)(\d+),(\d+)$/.exec(finding) ?? [];
    if (x === undefined) return [finding];
    const tile = move({ x: Number(x), y: Number(y) });
    return tile ? [`${kind}${tile.x},${tile.y}`] : [];
  });
  const tables = moveAll(sketch.tables, move);
  // The ghosts' corners lie outside the maze, so they are found afresh.
  const board = Object.fromEntries(Object.entries(tables.board ?? {}).filter(([key]) => key !== "corners"));
  return withTables({ ...sketch, ...drawing, tables }, { board, check: tidy({ ignore }) });
}
