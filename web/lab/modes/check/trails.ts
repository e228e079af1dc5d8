// This file animates ghosts along a witness.
import type { Tile } from "../../../src/types.js";
import type { Trail } from "../../analysis/results.js";
import { areNeighbours, lineThrough, middleOf, palette, type Graphics } from "../../board/graphics.js";
import { colourOf, drawGhost } from "../../board/sprites.js";

/** The ghosts move a little slower than in the arcade, to be easy to follow. */
export const stepsPerSecond = 6;

/** Returns the ghost's tile after some steps. A trail with no loop starts again when it runs out. */
export function tileAfter({ tiles, loopStart }: Trail, steps: number): Tile {
  const first = loopStart ?? 0;
  return tiles[steps < first ? steps : first + ((steps - first) % (tiles.length - first))] as Tile;
}

/** `steps` may have a fraction. */
export function drawTrails(gfx: Graphics, trails: readonly Trail[], steps: number): void {
  const size = gfx.markSize;
  for (const { ghost, tiles, loopStart } of trails) {
    const loop = lineThrough(
      loopStart === null ? tiles : [...tiles.slice(loopStart), tiles[loopStart] as Tile],
    );
    gfx.context.setLineDash([0.01, 0.34 * size]);
    gfx.stroke(palette.ink, 0.16 * size, lineThrough(tiles.slice(0, (loopStart ?? 0) + 1)));
    gfx.context.setLineDash([]);
    gfx.stroke(palette.ink, 0.34 * size, loop);
    gfx.stroke(colourOf(ghost), 0.16 * size, loop);
  }
  for (const trail of trails) {
    const [from, to] = [tileAfter(trail, Math.floor(steps)), tileAfter(trail, Math.floor(steps) + 1)];
    const along = areNeighbours(from, to) ? steps % 1 : 0;
    const at = middleOf({ x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along });
    drawGhost(gfx, at, 1.35 * size, colourOf(trail.ghost));
  }
}
