// `Graphics` draws on a canvas, with a tile as its unit.
import type { Tile } from "../../src/types.js";
import { distance } from "../model/drawing.js";
import type { Placement, Point } from "./camera.js";

export const middleOf = ({ x, y }: Tile): Point => ({ x: x + 0.5, y: y + 0.5 });

export const areNeighbours = (a: Tile, b: Tile): boolean => distance(a, b) <= 1;

/** The board is dark in both themes, since the middle of the heat scale is pale. */
export const palette = {
  wall: "#222738",
  house: "#3d4358",
  door: "#b9a3d6",
  unreachable: "#5b6074",
  ink: "#11131b",
  paper: "#ffffff",
  player: "#fad02c",
  ghostStart: "#3cc878",
  error: "#d81b4a",
  warning: "#8d6fe0",
  hidingSpot: "#0d7a5f",
  nightFloor: "#0b0d14",
  nightWall: "#2f3860",
  nightDot: "#e9e2cf",
  fright: "#4d63f0",
} as const;

export class Graphics {
  /** A marker is this many tiles across, so that it stays visible however small the tiles are. */
  readonly markSize: number;

  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly placement: Placement,
    /** The density is the number of canvas pixels to a CSS pixel. */
    readonly density: number,
  ) {
    const { side, left, top } = placement;
    this.markSize = Math.max(1, (14 * density) / side);
    context.setTransform(side, 0, 0, side, left, top);
    context.lineCap = context.lineJoin = "round";
  }

  /** Converts a length in CSS pixels to tiles. */
  pixels(count: number): number {
    return (count * this.density) / this.placement.side;
  }

  fill(colour: string, shape: Path2D): void {
    this.context.fillStyle = colour;
    this.context.fill(shape);
  }

  /** `width` is in tiles. */
  stroke(colour: string, width: number, shape: Path2D): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(shape);
  }

  /** Fills a shape and outlines it, so that it shows on any colour. */
  outlined(colour: string, shape: Path2D, edge: string = palette.ink): void {
    this.stroke(edge, 0.16, shape);
    this.fill(colour, shape);
  }

  /** Writes a few characters, `size` tiles high, with an outline. */
  label(
    text: string,
    middle: Point,
    size: number,
    colour: string = palette.paper,
    edge: string = palette.ink,
  ): void {
    // Some browsers will not set a font that is under a pixel high.
    this.at(middle, size / 10, () => {
      const style = {
        font: "bold 10px sans-serif",
        textAlign: "center",
        textBaseline: "middle",
        lineWidth: 3,
      };
      Object.assign(this.context, style, { fillStyle: colour, strokeStyle: edge });
      this.context.strokeText(text, 0, 0.7, 14);
      this.context.fillText(text, 0, 0.7, 14);
    });
  }

  /** Draws with this point as the origin, and this many tiles as the unit. */
  at({ x, y }: Point, size: number, draw: () => void): void {
    this.context.save();
    this.context.transform(size, 0, 0, size, x, y);
    draw();
    this.context.restore();
  }
}

export function disc({ x, y }: Point, radius: number, shape = new Path2D()): Path2D {
  shape.moveTo(x + radius, y);
  shape.arc(x, y, radius, 0, 2 * Math.PI);
  return shape;
}

/** Returns a line through the tiles' centres, with a break at each tunnel. */
export function lineThrough(tiles: readonly Tile[]): Path2D {
  const shape = new Path2D();
  tiles.forEach((tile, i) => {
    const { x, y } = middleOf(tile);
    if (!areNeighbours(tile, tiles[i - 1] ?? tile) || i === 0) shape.moveTo(x, y);
    shape.lineTo(x, y);
  });
  return shape;
}
