// The painter draws the maze at a pixel a tile, enlarges it, and adds the details that there is room for.
import { characters } from "../../src/cells.js";
import type { Cell, Tile } from "../../src/types.js";
import type { Scenery } from "../analysis/results.js";
import { cellAt, contains, stepOf } from "../model/drawing.js";
import type { Drawing, Drawn } from "../model/project.js";
import { drawCast } from "./cast-painter.js";
import { Graphics, palette } from "./graphics.js";
import { drawLinks, drawTerrain } from "./terrain-painter.js";

export interface PaintOptions {
  readonly drawing: Drawn;
  readonly colours?: Uint8Array;
  readonly scenery?: Scenery;

  /** In a game, this says whether a door is still shut. */
  readonly isShut?: (tile: Tile) => boolean;

  /** `items` adds the dots and starts, `grid` the lines between tiles too, and `night` is for play. */
  readonly style: "bare" | "items" | "grid" | "night";
}

/** Details would blur on tiles smaller than these, in CSS pixels. */
const leastSideForItems = 7;
const leastSideForCurves = 10;

const plainFloor = "#e9e7e1";

/** The radius is in tiles. */
const cornerRadius = 0.32;

const corners = [-1, 1].flatMap((x) => [-1, 1].map((y) => ({ x, y })));

/** Converts a CSS colour to a pixel whose bytes in memory are RGBA. */
const pixelOf = (css: string): number =>
  new Uint32Array(
    Uint8Array.from([1, 3, 5, 7], (at) => parseInt(`${css}ff`.slice(at, at + 2), 16)).buffer,
  )[0] ?? 0;

const cssOf = (pixel: number): string =>
  `rgb(${new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3).join(" ")})`;

/** Makes one corner of a tile round, by covering what is outside the curve. */
function addWedge(shape: Path2D, tile: Tile, corner: Tile): Path2D {
  const [x, y] = [tile.x + (corner.x + 1) / 2, tile.y + (corner.y + 1) / 2];
  shape.moveTo(x, y);
  shape.lineTo(x - corner.x * cornerRadius, y);
  shape.arcTo(x, y, x, y - corner.y * cornerRadius, cornerRadius);
  shape.closePath();
  return shape;
}

export class MazePainter {
  readonly #bitmap = document.createElement("canvas");
  #pixels = new Uint32Array();
  #painted: readonly unknown[] = [];

  paint(gfx: Graphics, options: PaintOptions): void {
    this.#update(options);
    const { drawing, style } = options;
    const hasItems = style === "grid" || style === "items";
    const { context } = gfx;
    context.imageSmoothingEnabled = gfx.placement.side < 2;
    context.drawImage(this.#bitmap, 0, 0);
    if (gfx.pixels(leastSideForItems) <= 1) {
      const tiles = visibleTiles(gfx, drawing);
      if (gfx.pixels(leastSideForCurves) <= 1) this.#roundCorners(gfx, options, tiles);
      if (style === "grid") drawGrid(gfx, drawing);
      drawGates(gfx, drawing, tiles);
      if (hasItems) drawItems(gfx, options, tiles);
      trimCorners(gfx, drawing);
    }
    if (style === "grid") drawLinks(gfx, drawing.tables);
    drawTerrain(gfx, drawing.tables, options.isShut);
    if (hasItems) drawCast(gfx, drawing, options.scenery);
  }

  #update({ drawing, colours, style }: PaintOptions): void {
    const isNight = style === "night";
    const key = [drawing.tiles, drawing.width, colours, isNight];
    if (key.every((part, i) => part === this.#painted[i])) return;
    this.#painted = key;
    const { width, height, tiles } = drawing;
    const wall = pixelOf(isNight ? palette.nightWall : palette.wall);
    const house = pixelOf(isNight ? palette.wall : palette.house);
    const uncoloured = pixelOf(isNight ? palette.nightFloor : palette.unreachable);
    const given = colours && new Uint32Array(colours.buffer);
    const image = new ImageData(width, height);
    const pixels = (this.#pixels = new Uint32Array(image.data.buffer));
    for (let i = 0; i < tiles.length; i++) {
      const tile = tiles[i];
      if (tile === characters.wall) pixels[i] = wall;
      else if (tile === characters.house || tile === characters.door) pixels[i] = house;
      else pixels[i] = given?.[i] || uncoloured;
    }
    Object.assign(this.#bitmap, { width, height }).getContext("2d")?.putImageData(image, 0, 0);
  }

  #roundCorners(gfx: Graphics, { drawing }: PaintOptions, tiles: readonly Tile[]): void {
    const isWall = (x: number, y: number) => drawing.tiles[y * drawing.width + x] === characters.wall;
    const pixel = (x: number, y: number) => this.#pixels[y * drawing.width + x] ?? 0;
    const wedges = new Map<number, Path2D>();
    for (const tile of tiles) {
      const own = isWall(tile.x, tile.y);
      for (const corner of corners) {
        const [x, y] = [tile.x + corner.x, tile.y + corner.y];
        if (isWall(x, tile.y) === own || isWall(tile.x, y) === own || !contains(drawing, { x, y })) continue;
        // Walls that meet only at a corner must not look as if there were a way between them.
        if (own && isWall(x, y)) continue;
        // The wedge takes the median colour, so that a lone hot tile does not bleed round the corner.
        const beside = [pixel(x, tile.y), pixel(tile.x, y), pixel(own ? x : tile.x, y)];
        const colour = beside.sort((a, b) => a - b)[1] as number;
        wedges.set(colour, addWedge(wedges.get(colour) ?? new Path2D(), tile, corner));
      }
    }
    for (const [colour, shape] of wedges) gfx.fill(cssOf(colour), shape);
  }
}

/** Erases the board's four corners, which is far quicker than clipping it to a round shape. */
function trimCorners(gfx: Graphics, { width, height }: Drawing): void {
  gfx.context.globalCompositeOperation = "destination-out";
  for (const corner of corners) {
    const tile = { x: corner.x < 0 ? 0 : width - 1, y: corner.y < 0 ? 0 : height - 1 };
    gfx.fill(palette.wall, addWedge(new Path2D(), tile, corner));
  }
  gfx.context.globalCompositeOperation = "source-over";
}

export function visibleTiles({ placement }: Graphics, drawing: Drawing): Tile[] {
  const { left, top, side, width, height } = placement;
  const tiles: Tile[] = [];
  const right = Math.min(drawing.width, (width - left) / side);
  const bottom = Math.min(drawing.height, (height - top) / side);
  for (let y = Math.max(0, Math.floor(-top / side)); y < bottom; y++) {
    for (let x = Math.max(0, Math.floor(-left / side)); x < right; x++) tiles.push({ x, y });
  }
  return tiles;
}

function drawGrid(gfx: Graphics, { width, height }: Drawing): void {
  const { context } = gfx;
  const hair = 1 / gfx.placement.side;
  context.fillStyle = "rgb(128 134 160 / 0.16)";
  for (let x = 1; x < width; x++) context.fillRect(x, 0, hair, height);
  for (let y = 1; y < height; y++) context.fillRect(0, y, width, hair);
}

function drawGates(gfx: Graphics, drawing: Drawing, tiles: readonly Tile[]): void {
  const isShut = (x: number, y: number) => ["wall", "door"].includes(cellAt(drawing, { x, y }));
  gfx.context.fillStyle = palette.door;
  for (const { x, y } of tiles.filter((tile) => cellAt(drawing, tile) === "door")) {
    if (isShut(x, y - 1) && isShut(x, y + 1)) gfx.context.fillRect(x + 0.38, y, 0.24, 1);
    else gfx.context.fillRect(x, y + 0.38, 1, 0.24);
  }
}

export function drawDots(
  gfx: Graphics,
  colour: string,
  tiles: readonly Tile[],
  cellOf: (tile: Tile) => Cell,
): void {
  const { context } = gfx;
  context.fillStyle = colour;
  for (const tile of tiles) {
    const cell = cellOf(tile);
    if (cell !== "dot" && cell !== "energizer") continue;
    // There may be thousands, so this makes no Path2D.
    context.beginPath();
    context.arc(tile.x + 0.5, tile.y + 0.5, cell === "dot" ? 0.1 : 0.29, 0, 2 * Math.PI);
    context.fill();
  }
}

function drawItems(gfx: Graphics, { drawing, scenery }: PaintOptions, tiles: readonly Tile[]): void {
  drawDots(gfx, "rgb(17 19 27 / 0.62)", tiles, (tile) => cellAt(drawing, tile));
  for (const { x, y, heading } of scenery?.barred ?? []) {
    const step = stepOf[heading];
    const bar = new Path2D(
      `M${x + 0.5 + step.x / 2 - step.y * 0.36} ${y + 0.5 + step.y / 2 - step.x * 0.36}l${step.y * 0.72} ${step.x * 0.72}`,
    );
    gfx.stroke(palette.error, 0.16, bar);
  }
}

/** Returns a small picture of a level, with plain floor. Each tile is `side` pixels across. */
export function thumbnailOf(
  drawing: Drawn,
  side: number,
  style: PaintOptions["style"] = "bare",
): HTMLCanvasElement {
  const size = { width: drawing.width * side, height: drawing.height * side };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const gfx = new Graphics(context, { ...size, left: 0, top: 0, side }, 1);
  const colours = new Uint8Array(new Uint32Array(drawing.tiles.length).fill(pixelOf(plainFloor)).buffer);
  new MazePainter().paint(gfx, { drawing, style, colours });
  return canvas;
}
