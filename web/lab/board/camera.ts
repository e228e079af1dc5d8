// The camera decides which part of the maze a pane shows.
import type { Tile } from "../../src/types.js";

/** A point is in canvas pixels, or in tiles with fractions. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A placement says where the maze lies on a canvas, in canvas pixels. */
export interface Placement extends Size {
  /** The maze's top left corner is here. */
  readonly left: number;
  readonly top: number;

  /** Each tile is this many pixels across. */
  readonly side: number;
}

export const clamp = (value: number, least: number, most: number) => Math.min(Math.max(value, least), most);

/** Whole pixels keep every tile the same size, where there are enough of them. */
const snapToPixels = (side: number) => (side >= 6 ? Math.floor(side) : side);

export const fittingSide = (maze: Size, room: Size): number =>
  Math.max(0.01, Math.min(room.width / maze.width, room.height / maze.height));

export class Camera {
  /** A game keeps its player in view while this is set. Panning clears it. */
  isFollowing = true;

  #maze: Size = { width: 1, height: 1 };
  #canvas: Size = { width: 1, height: 1 };

  /** The margin stays clear above and below the maze. It and a tile's greatest side are in canvas pixels. */
  #margin = 0;
  #greatestSide = 1;

  /** A tile's side is in canvas pixels, or is undefined to fit the whole maze. */
  #side: number | undefined;

  /** The centre of the view is in tiles. */
  #centre: Point = { x: 0, y: 0 };

  get placement(): Placement {
    const side = Math.max(snapToPixels(this.#side ?? 0), this.#fitting());
    const edge = (centre: number, tiles: number, room: number, margin: number) => {
      const spare = room - tiles * side;
      return Math.round(
        spare >= 2 * margin ? spare / 2 : clamp(room / 2 - centre * side, spare - margin, margin),
      );
    };
    const { width, height } = this.#canvas;
    return {
      width,
      height,
      side,
      left: edge(this.#centre.x, this.#maze.width, width, 0),
      top: edge(this.#centre.y, this.#maze.height, height, this.#margin),
    };
  }

  frame(maze: Size, canvas: Size, margin: number, greatestSide: number): void {
    [this.#maze, this.#canvas, this.#margin, this.#greatestSide] = [maze, canvas, margin, greatestSide];
  }

  fit(): void {
    this.#side = undefined;
  }

  /** Returns a function that brings the present view back. */
  bookmark(): () => void {
    const view = [this.#side, this.#centre] as const;
    return () => ([this.#side, this.#centre] = view);
  }

  /** Converts canvas pixels to tiles with fractions. */
  pointAt({ x, y }: Point): Point {
    const { left, top, side } = this.placement;
    return { x: (x - left) / side, y: (y - top) / side };
  }

  tileAt(point: Point): Tile {
    const { x, y } = this.pointAt(point);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Zooms so that the point under `pivot` stays there. */
  zoom(factor: number, pivot = this.#middle()): void {
    const held = this.pointAt(pivot);
    const side = Math.min(Math.max(this.#side ?? 0, this.#fitting()) * factor, this.#greatestSide);
    this.#side = side > this.#fitting() ? side : undefined;
    this.#put(held, pivot);
  }

  pan(by: Point): void {
    this.isFollowing = false;
    const middle = this.#middle();
    this.#put(this.pointAt(middle), { x: middle.x + by.x, y: middle.y + by.y });
  }

  /** Zooms so that a tile is this many canvas pixels across. */
  zoomTo(side: number): void {
    this.#side = side;
  }

  lookAt(point: Point): void {
    this.#centre = point;
  }

  /** Centres the view on a tile, but only if the tile is near an edge of the view or past it. */
  reveal(tile: Tile): void {
    const [first, last] = [
      this.tileAt({ x: 0, y: 0 }),
      this.tileAt({ x: this.#canvas.width, y: this.#canvas.height }),
    ];
    if (tile.x <= first.x || tile.x >= last.x || tile.y <= first.y + 1 || tile.y >= last.y - 1) {
      this.lookAt({ x: tile.x + 0.5, y: tile.y + 0.5 });
    }
  }

  #middle = (): Point => ({ x: this.#canvas.width / 2, y: this.#canvas.height / 2 });

  #fitting(): number {
    const room = { width: this.#canvas.width, height: this.#canvas.height - 2 * this.#margin };
    return snapToPixels(Math.min(fittingSide(this.#maze, room), this.#greatestSide));
  }

  #put(tiles: Point, onCanvas: Point): void {
    const [middle, { side }] = [this.#middle(), this.placement];
    this.#centre = {
      x: tiles.x + (middle.x - onCanvas.x) / side,
      y: tiles.y + (middle.y - onCanvas.y) / side,
    };
  }
}
