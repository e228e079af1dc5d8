// These tools paint the drawing, and rub things out.
import type { Cell } from "../../../src/types.js";
import { cleared, withCell } from "../cells.js";
import { among, cellAt, contains } from "../drawing.js";
import { tileOf, withTables } from "../tables.js";
import { covered, type Tool } from "./tool.js";

/** A stroke that starts on the brush's own kind of cell rubs out that kind, and no other. */
export const cellTool =
  (cell: Cell): Tool =>
  (before, stroke) => {
    const [tiles, [first]] = [covered(before, stroke), stroke.path];
    const erases = cell !== "floor" && contains(before, first) && cellAt(before, first) === cell;
    if (!erases) return { sketch: withCell(before, tiles, cell) };
    return {
      sketch: withCell(
        before,
        tiles.filter((tile) => cellAt(before, tile) === cell),
        "floor",
      ),
    };
  };

/** Removes everything but the walls and the house. */
export const eraser: Tool = (before, stroke) => {
  const tiles = covered(before, stroke);
  const isHit = among(tiles);
  const ghost = before.tables.ghost?.filter(({ start, route }) => route || !start || !isHit(tileOf(start)));
  const items: readonly Cell[] = ["dot", "energizer", "playerStart", "ghostStart"];
  const empty = cleared(withTables(before, { ghost }), tiles);
  return {
    sketch: withCell(
      empty,
      tiles.filter((tile) => items.includes(cellAt(before, tile))),
      "floor",
    ),
  };
};
