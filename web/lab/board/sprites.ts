// These functions draw the actors and markers. Each is a tile across at size 1.
import type { Direction, Tile } from "../../src/types.js";
import { stepOf } from "../model/drawing.js";
import type { Point } from "./camera.js";
import { disc, middleOf, palette, type Graphics } from "./graphics.js";

const origin = { x: 0, y: 0 };

const ghostColours: Readonly<Record<string, string>> = {
  blinky: "#ff5a52",
  pinky: "#ff9ad5",
  inky: "#4fd8e8",
  clyde: "#ffab45",
  pathfinder: "#7ee081",
  guard: "#6fa8ff",
  runner: "#e9e2cf",
  frightened: palette.fright,
};

export const colourOf = (ghost: string): string => ghostColours[ghost] ?? "#c5b3ff";

/** A ghost's body is a hood that trails off into a wisp. */
const ghostBody = new Path2D("M-.42 0a.42 .44 0 0 1 .84 0c0 .3-.14 .48-.44 .48h-.46c.1-.12 .06-.28 .06-.48z");
const chevron = new Path2D("M-.08-.2L.14 0L-.08 .2");

const pinIcons = {
  error: new Path2D("M-.15-.15l.3 .3M.15-.15l-.3 .3"),
  warning: new Path2D("M0-.2v.22M0 .2v.001"),
  hidingSpot: new Path2D("M-.18 .03L0-.16L.18 .03M0 .18v.001"),
};

export type PinKind = keyof typeof pinIcons;

/** Draws only the eyes if the colour is null. */
export function drawGhost(
  gfx: Graphics,
  at: Point,
  size: number,
  colour: string | null,
  heading?: Direction,
): void {
  const look = heading ? stepOf[heading] : origin;
  gfx.at(at, size, () => {
    if (colour) gfx.outlined(colour, ghostBody);
    for (const side of [-0.15, 0.15]) {
      const eye = { x: side + look.x * 0.1, y: -0.04 + look.y * 0.1 };
      gfx.fill(
        colour && colour !== palette.fright ? palette.ink : palette.paper,
        disc(eye, colour ? 0.08 : 0.11),
      );
    }
  });
}

/** Draws a disc, with an arrow if it has a facing. */
export function drawToken(gfx: Graphics, at: Point, size: number, colour: string, facing?: Direction): void {
  gfx.at(at, size, () => {
    gfx.outlined(colour, disc(origin, 0.38));
    if (!facing) return gfx.fill(palette.ink, disc(origin, 0.11));
    gfx.context.rotate(Math.atan2(stepOf[facing].y, stepOf[facing].x));
    gfx.stroke(palette.ink, 0.13, chevron);
  });
}

/** More pins than this in view are drawn as plain dots, which is far quicker. */
const mostIcons = 400;

export function drawPins(gfx: Graphics, tiles: readonly Tile[], kind: PinKind): void {
  const { context, placement } = gfx;
  const { left, top, side, width, height } = placement;
  const isWithin = (start: number, room: number) => start > -side && start < room;
  const inView = tiles.filter(
    ({ x, y }) => isWithin(left + x * side, width) && isWithin(top + y * side, height),
  );
  const dot = Math.max(0.6, gfx.pixels(2));
  context.fillStyle = palette[kind];
  for (const tile of inView) {
    if (inView.length > mostIcons) {
      context.fillRect(tile.x + (1 - dot) / 2, tile.y + (1 - dot) / 2, dot, dot);
      continue;
    }
    gfx.at(middleOf(tile), gfx.markSize, () => {
      gfx.outlined(palette[kind], disc(origin, 0.36), palette.paper);
      gfx.stroke(palette.paper, 0.11, pinIcons[kind]);
    });
  }
}

/** Outlines a tile in light on dark, so that the outline shows on any colour. */
export function drawFrame(gfx: Graphics, { x, y }: Tile, opacity = 1): void {
  const square = new Path2D();
  square.roundRect(x, y, 1, 1, 0.15);
  gfx.context.globalAlpha = opacity;
  gfx.stroke(palette.ink, gfx.pixels(4), square);
  gfx.stroke(palette.paper, gfx.pixels(2), square);
  gfx.context.globalAlpha = 1;
}

/** Draws a ring that is wide enough to be found on a large maze. */
export function drawHalo(gfx: Graphics, tile: Tile): void {
  const ring = disc(middleOf(tile), gfx.markSize * 0.95);
  gfx.stroke(palette.ink, gfx.pixels(5), ring);
  gfx.stroke(palette.player, gfx.pixels(2.5), ring);
}
