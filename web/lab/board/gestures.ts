// This file handles the mouse, touch and the keyboard on the maze.
import type { Direction, Tile } from "../../src/types.js";
import { stepOf, towards } from "../model/drawing.js";
import { hasModifier } from "../ui/dom.js";
import type { Camera, Point } from "./camera.js";
import type { Scene } from "./scene.js";

export interface GestureTarget {
  readonly camera: Camera;
  readonly scene: Scene;
  readonly cursor: Tile | undefined;

  /** Moves the cursor. An undefined tile, or one off the maze, hides it. */
  pointAt(tile: Tile | undefined, pane?: number): void;
  nudgeCursor(by: Point): void;
  redraw(): void;
}

/** These are the longest move that is a tap and the shortest that is a swipe, in CSS pixels. */
const tapDistance = 8;
const swipeDistance = 18;

export const zoomStep = 1.5;

export const arrowKeys: Readonly<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowLeft: "left",
  ArrowDown: "down",
  ArrowRight: "right",
};

const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
const length = ({ x, y }: Point) => Math.hypot(x, y);
const between = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export function listenToPointers(canvas: HTMLCanvasElement, pane: number, target: GestureTarget): void {
  const { camera } = target;
  const pointers = new Map<number, Point>();
  let gesture: "tap" | "paint" | "pan" | "swipe" = "tap";

  /** A tap that moves too far becomes this. */
  let drag: "pan" | "swipe" = "pan";
  let anchor: Point = { x: 0, y: 0 };

  const pointOf = (event: MouseEvent): Point => {
    const box = canvas.getBoundingClientRect();
    const density = canvas.width / box.width;
    return { x: (event.clientX - box.left) * density, y: (event.clientY - box.top) * density };
  };

  function pinch(from: Point, to: Point, still: Point): void {
    camera.zoom(length(minus(to, still)) / Math.max(1, length(minus(from, still))), between(from, still));
    camera.pan(minus(between(to, still), between(from, still)));
  }

  function dragTo(point: Point, last: Point): void {
    const travel = minus(point, anchor);
    if (gesture === "tap" && length(travel) > tapDistance * devicePixelRatio) gesture = drag;
    if (gesture === "pan") camera.pan(minus(point, last));
    if (gesture === "paint") target.scene.brush?.drag(camera.tileAt(point));
    if (gesture === "swipe" && length(travel) > swipeDistance * devicePixelRatio) {
      target.scene.steer?.(towards(anchor, point) as Direction);
      anchor = point;
    }
  }

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    anchor = pointOf(event);
    pointers.set(event.pointerId, anchor);
    const { brush, steer } = target.scene;
    if (pointers.size > 1 || event.button !== 0) {
      // The first finger of a pinch was not meant to paint.
      if (gesture === "paint") brush?.cancel();
      gesture = "pan";
      return;
    }
    gesture = brush ? "paint" : "tap";
    drag = steer && event.pointerType !== "mouse" ? "swipe" : "pan";
    brush?.press(camera.tileAt(anchor));
    target.pointAt(camera.tileAt(anchor), pane);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [point, last] = [pointOf(event), pointers.get(event.pointerId)];
    if (last) {
      const still = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, point);
      if (still) pinch(last, point, still);
      else dragTo(point, last);
    }
    const isPanning = last !== undefined && gesture === "pan";
    target.pointAt(isPanning ? undefined : camera.tileAt(point), pane);
    if (isPanning) target.redraw();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (!pointers.delete(event.pointerId)) return;
      if (gesture === "paint") target.scene.brush?.lift();
      if (gesture === "tap" && type === "pointerup") target.scene.choose?.(camera.tileAt(anchor));
      if (pointers.size === 0) gesture = "tap";
    });
  }

  // A finger cannot hover, so the cursor stays on the tile that it last touched.
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") target.pointAt(undefined);
  });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const notches = event.deltaY / (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3);
      camera.zoom(1.25 ** -(event.ctrlKey ? 4 * notches : notches), pointOf(event));
      target.redraw();
    },
    { passive: false },
  );
}

export function listenToKeys(board: HTMLElement, target: GestureTarget): void {
  const { camera } = target;
  const zooms: Record<string, () => void> = {
    "+": () => camera.zoom(zoomStep),
    "=": () => camera.zoom(zoomStep),
    "-": () => camera.zoom(1 / zoomStep),
    "0": () => camera.fit(),
  };
  let isPainting = false;

  function stopPainting(): void {
    if (isPainting) target.scene.brush?.lift();
    isPainting = false;
  }

  function act(): void {
    if (!target.cursor) return target.nudgeCursor({ x: 0, y: 0 });
    isPainting = true;
    target.scene.brush?.press(target.cursor);
    target.scene.choose?.(target.cursor);
  }

  function move(direction: Direction, stride: number): void {
    target.nudgeCursor({ x: stepOf[direction].x * stride, y: stepOf[direction].y * stride });
    if (isPainting && target.cursor) target.scene.brush?.drag(target.cursor);
  }

  board.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    const [zoom, direction] = [zooms[event.key], arrowKeys[event.key]];
    if (zoom) zoom();
    else if (target.scene.steer) return;
    else if (direction) move(direction, event.shiftKey ? 5 : 1);
    else if (event.key !== " " && event.key !== "Enter") return;
    else if (!event.repeat) act();
    event.preventDefault();
    target.redraw();
  });
  board.addEventListener("keyup", (event) => {
    if (event.key === " " || event.key === "Enter") stopPainting();
  });
  board.addEventListener("focus", () => {
    if (board.matches(":focus-visible") && !target.scene.steer) target.nudgeCursor({ x: 0, y: 0 });
  });
  board.addEventListener("blur", () => {
    stopPainting();
    target.pointAt(undefined);
  });
}
