// This file draws a level's terrain and its exit, so that they show on any colour of floor.
import type { Tile } from "../../src/types.js";
import { stepOf } from "../model/drawing.js";
import { tileOf, type Binds, type Spot, type Tables } from "../model/tables.js";
import { disc, middleOf, palette, type Graphics } from "./graphics.js";

const origin = { x: 0, y: 0 };

/** A teleporter's pads share a colour, and so do a door and its key. */
const padColours = ["#b04cff", "#00b7c7", "#ff5fb0", "#5d7bff"];
const doorColours = ["#ffb020", "#35c4f0", "#ff7a8a", "#a5e04a"];
const mudColour = "#a8692c";
const exitColour = "#12a35c";
const arrowColours: Readonly<Record<Binds, string>> = {
  both: palette.paper,
  players: palette.player,
  enemies: "#ff8a80",
};

const hatching = new Path2D("M-.42-.1l.32-.32M-.42 .26l.68-.68M-.22 .42l.64-.64M.14 .42l.28-.28");
const arrow = new Path2D("M.36 0L.02-.3V-.11H-.34V.11H.02V.3z");
const keyhole = disc({ x: 0, y: -0.1 }, 0.14, new Path2D("M-.05-.05h.1l.07 .33h-.24z"));
const bars = new Path2D("M-.2-.26v.52M0-.26v.52M.2-.26v.52");
const keyShape = disc(
  { x: -0.21, y: 0 },
  0.21,
  new Path2D("M-.1-.07h.52v.3h-.11v-.16h-.07v.12h-.11v-.12h-.23z"),
);
const flag = new Path2D("M-.2-.3h.08v.02L.28-.11L-.12 .06V.3h-.08z");
const slab = new Path2D();
slab.roundRect(-0.42, -0.42, 0.84, 0.84, 0.12);

/** Figures would blur on tiles smaller than this, in CSS pixels. */
const leastSideForText = 14;

/** Draws at each of these tiles that is in view, with its middle as the origin. */
function atEach(gfx: Graphics, spots: readonly Spot[], size: number, draw: () => void): void {
  const { left, top, side, width, height } = gfx.placement;
  for (const spot of spots) {
    const [x, y] = [left + spot[0] * side, top + spot[1] * side];
    if (x > -side && x < width && y > -side && y < height) gfx.at(middleOf(tileOf(spot)), size, draw);
  }
}

function drawGround(gfx: Graphics, { cost = [], one_way = [] }: Tables): void {
  for (const group of cost) {
    atEach(gfx, group.tiles, 1, () => {
      gfx.stroke(mudColour, 0.1, hatching);
      if (gfx.pixels(leastSideForText) <= 1) gfx.label(String(group.cost), { x: 0.24, y: 0.25 }, 0.46);
    });
  }
  for (const { tiles, way, binds = "both" } of one_way) {
    atEach(gfx, tiles, 1, () => {
      gfx.context.rotate(Math.atan2(stepOf[way].y, stepOf[way].x));
      gfx.stroke(palette.ink, 0.11, arrow);
      gfx.fill(arrowColours[binds] ?? palette.paper, arrow);
    });
  }
}

/** A pad that only receives has a thin rim. */
export function drawPad(gfx: Graphics, spot: Spot, pair: number, sends = true): void {
  atEach(gfx, [spot], gfx.markSize, () => {
    gfx.outlined(padColours[pair % padColours.length] as string, disc(origin, 0.4));
    gfx.fill(palette.ink, disc(origin, sends ? 0.25 : 0.34));
    gfx.label(pair < 26 ? String.fromCharCode(65 + pair) : String(pair + 1), origin, 0.4);
  });
}

/** Joins each pad to its far end, and each key to its door. */
export function drawLinks(gfx: Graphics, { teleporter = [], door = [] }: Tables): void {
  const link = (colour: string | undefined, from?: Spot, to?: Spot) => {
    if (!colour || !from || !to) return;
    const line = new Path2D(`M${from[0] + 0.5} ${from[1] + 0.5}L${to[0] + 0.5} ${to[1] + 0.5}`);
    gfx.stroke(colour, gfx.pixels(2), line);
  };
  gfx.context.setLineDash([0, gfx.pixels(6)]);
  teleporter.forEach(({ from, to }, i) => link(padColours[i % padColours.length], from, to));
  door.forEach(({ tiles, key }, i) => link(doorColours[i % doorColours.length], tiles[0], key));
  gfx.context.setLineDash([]);
}

/** A door that has opened leaves its outline, and its key has gone. */
export function drawTerrain(
  gfx: Graphics,
  tables: Tables,
  isShut: (tile: Tile) => boolean = () => true,
): void {
  drawGround(gfx, tables);
  tables.teleporter?.forEach(({ from, to, both_ways = true }, pair) => {
    drawPad(gfx, to, pair, both_ways);
    drawPad(gfx, from, pair);
  });
  tables.door?.forEach(({ tiles, key }, i) => {
    const colour = doorColours[i % doorColours.length] as string;
    const shut = tiles.filter((spot) => isShut(tileOf(spot)));
    atEach(gfx, tiles, 1, () => gfx.stroke(colour, 0.05, slab));
    atEach(gfx, shut, 1, () => {
      gfx.outlined(colour, slab);
      if (key) gfx.fill(palette.ink, keyhole);
      else gfx.stroke(palette.ink, 0.08, bars);
    });
    atEach(gfx, key && shut.length > 0 ? [key] : [], gfx.markSize, () => {
      gfx.outlined(colour, keyShape);
      gfx.fill(palette.ink, disc({ x: -0.23, y: 0 }, 0.08));
    });
  });
  atEach(gfx, tables.goal?.exit ? [tables.goal.exit] : [], gfx.markSize, () => {
    gfx.outlined(exitColour, slab);
    gfx.fill(palette.paper, flag);
  });
}
