// A scene holds what a mode draws on the stage, and the mode's handlers for input.
import type { Direction, Tile } from "../../src/types.js";
import type { TaskState } from "../analysis/background-task.js";
import type { Picture } from "../analysis/results.js";
import type { Point } from "./camera.js";
import type { Graphics } from "./graphics.js";
import type { PaintOptions } from "./maze-painter.js";

export interface Scene extends TaskState<Partial<Picture>> {
  readonly style: PaintOptions["style"];
  readonly isShut?: PaintOptions["isShut"];

  whenDone?(): Promise<Partial<Scene> & TaskState<Partial<Picture>>>;

  /** The title appears in a downloaded picture. */
  readonly title: string;

  /** The banner appears under the maze, in place of a scale. */
  readonly banner?: { readonly heading: string; readonly hint: string };

  /** The stage calls this before each frame of the display, with the time in milliseconds. */
  animate?(now: number): void;

  /** Returns the point that the camera follows, in tiles. */
  focus?(): Point;
  overlay?(gfx: Graphics, pane: number): void;

  /** Returns the tooltip for the tile under the cursor. */
  tip?(tile: Tile, pane: number): (Node | string)[] | undefined;

  /** If the scene has a brush, dragging paints and does not pan. */
  readonly brush?: Brush;
  choose?(tile: Tile): void;

  /** If the scene has this handler, arrows and swipes steer and do not move the cursor. */
  steer?(direction: Direction): void;
}

export interface Brush {
  press(tile: Tile): void;
  drag(tile: Tile): void;
  lift(): void;
  cancel(): void;

  /** Returns every tile that a press here would paint. */
  reach(tile: Tile): Tile[];
}
