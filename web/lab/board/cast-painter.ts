// This file draws where everyone starts, and each guard's route and cone.
import type { Tile } from "../../src/types.js";
import type { Scenery } from "../analysis/results.js";
import { playersOf } from "../model/cells.js";
import { among, stepOf, tilesWith } from "../model/drawing.js";
import { spotOf, tileOf, type Enemy, type Tables } from "../model/tables.js";
import type { Selection } from "../model/tools/tool.js";
import { disc, lineThrough, middleOf, palette, type Graphics } from "./graphics.js";
import type { Drawn } from "../model/project.js";
import { colourOf, drawGhost, drawHalo, drawToken } from "./sprites.js";
import { drawPad } from "./terrain-painter.js";

const routeColour = colourOf("guard");
const coneEdge = "#2f6fe0";

/** Tints the tiles in view, and outlines them as one shape. */
function drawCone(gfx: Graphics, view: readonly Tile[]): void {
  const [inside, edge, isSeen] = [new Path2D(), new Path2D(), among(view)];
  for (const { x, y } of view) {
    inside.rect(x, y, 1, 1);
    for (const step of Object.values(stepOf)) {
      if (isSeen({ x: x + step.x, y: y + step.y })) continue;
      edge.moveTo(x + (1 + step.x - step.y) / 2, y + (1 + step.y - step.x) / 2);
      edge.lineTo(x + (1 + step.x + step.y) / 2, y + (1 + step.y + step.x) / 2);
    }
  }
  gfx.fill("rgb(70 140 255 / 0.38)", inside);
  gfx.stroke(coneEdge, gfx.pixels(1.5), edge);
}

function drawRoute(gfx: Graphics, { route = [] }: Enemy, round: readonly Tile[] = []): void {
  const line = lineThrough(round);
  gfx.stroke(palette.ink, 0.17, line);
  gfx.stroke(routeColour, 0.09, line);
  for (const spot of route) gfx.outlined(routeColour, disc(middleOf(tileOf(spot)), 0.17));
}

/** The scenery has what the C++ works out: the cones, the ways between waypoints, and any start left to it. */
export function drawCast(gfx: Graphics, level: Drawn, scenery?: Scenery): void {
  const { ghost: cast = [], player } = level.tables;
  for (const { view } of scenery?.cast ?? []) drawCone(gfx, view);
  cast.forEach((enemy, i) => drawRoute(gfx, enemy, scenery?.cast?.[i]?.round));
  const players = playersOf(level);
  if (scenery && players.length === 0) {
    gfx.context.globalAlpha = 0.6;
    drawToken(gfx, middleOf(scenery.player), 0.9, palette.player);
    gfx.context.globalAlpha = 1;
  }
  players.map(middleOf).forEach(({ x, y }, i) => {
    const [across = 0, down = 0] = (i === 0 && player?.offset) || [];
    drawToken(gfx, { x: x + across / 8, y: y + down / 8 }, 1, palette.player);
  });
  for (const tile of tilesWith(level, "ghostStart")) {
    const taker = scenery?.cast?.find(({ x, y }) => x === tile.x && y === tile.y);
    drawGhost(gfx, middleOf(tile), 0.9, taker ? colourOf(taker.name) : palette.ghostStart);
  }
  let guards = 0;
  cast.forEach(({ name, route, start = route?.[0] }, i) => {
    if (!start) return;
    const { x, y } = middleOf(tileOf(start));
    drawGhost(gfx, { x, y }, 0.9, colourOf(name), route && scenery?.cast?.[i]?.heading);
    if (route && cast.length > 1) gfx.label(String(++guards), { x: x + 0.36, y: y + 0.34 }, 0.46);
  });
}

/** Numbers the chosen guard's waypoints, or shows the pad that waits for its far end. */
export function drawSelection(
  gfx: Graphics,
  { ghost = [], teleporter = [] }: Tables,
  { guard = -1, pad }: Selection,
): void {
  if (pad) drawPad(gfx, spotOf(pad), teleporter.length);
  if (pad) drawHalo(gfx, pad);
  ghost[guard]?.route?.map(tileOf).forEach((tile, i) => {
    if (i === 0) return drawHalo(gfx, tile);
    gfx.at(middleOf(tile), gfx.markSize, () => {
      gfx.outlined(palette.player, disc({ x: 0, y: 0 }, 0.32));
      gfx.label(String(i + 1), { x: 0, y: 0 }, 0.42, palette.ink, palette.player);
    });
  });
}
