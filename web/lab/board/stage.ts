// The stage is the page's main view. It shows the maze in one or two panes, under one camera.
import type { Tile } from "../../src/types.js";
import { contains } from "../model/drawing.js";
import { areEqual, type Drawn } from "../model/project.js";
import { byId, setContent } from "../ui/dom.js";
import { showScale } from "../ui/legend.js";
import { Camera, clamp, fittingSide, type Point, type Size } from "./camera.js";
import { listenToKeys, listenToPointers, zoomStep, type GestureTarget } from "./gestures.js";
import { Graphics, middleOf } from "./graphics.js";
import { captionHeight, Pane } from "./pane.js";
import type { Scene } from "./scene.js";
import { drawFrame } from "./sprites.js";
import { shownColours, showStatus } from "./status.js";

// These sizes are in CSS pixels. A game scrolls if its tiles would be smaller than `leastSideInPlay`.
const greatestSide = 72;
const leastSideInPlay = 8;
const scrollingSide = 22;
const gapBetweenPanes = 16;

/** While a result is pending, the stage waits this many milliseconds before it draws. */
const drawingDelay = 16;

export class Stage implements GestureTarget {
  readonly camera = new Camera();
  scene: Scene = { style: "bare", title: "", isBusy: true };
  cursor: Tile | undefined;

  readonly #board = byId("board");
  readonly #tip = byId("tip");
  readonly #panes = [new Pane(), new Pane()];
  #drawing: Drawn = { width: 1, height: 1, tiles: "#", tables: {} };

  /** The board's size is in CSS pixels. */
  #room: Size = { width: 0, height: 0 };
  #lastCursor: Tile | undefined;
  #paneOfCursor = 0;
  #isFrameRequested = false;
  #isStale = false;

  /** A game has a view of its own. This brings back the other modes', when the game is left. */
  #restoreView: (() => void) | undefined;
  #isViewNew = true;
  #drawTimer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.#panes.forEach((pane, i) => {
      this.#board.append(pane.root);
      listenToPointers(pane.canvas, i, this);
    });
    listenToKeys(this.#board, this);
    new ResizeObserver(() => {
      this.#room = { width: this.#board.clientWidth, height: this.#board.clientHeight };
      this.#draw();
    }).observe(this.#board);
    const zooms = {
      "zoom-in": () => this.camera.zoom(zoomStep),
      "zoom-out": () => this.camera.zoom(1 / zoomStep),
      "zoom-fit": () => this.camera.fit(),
    };
    for (const [id, zoom] of Object.entries(zooms)) {
      byId(id).addEventListener("click", () => {
        zoom();
        this.redraw();
      });
    }
  }

  show(drawing: Drawn, scene: Scene): void {
    if (!this.scene.focus !== !scene.focus) this.#swapView();
    [this.#drawing, this.scene] = [drawing, scene];
    if (this.cursor && (scene.focus || !contains(drawing, this.cursor))) this.cursor = undefined;
    const { result, isBusy } = scene;
    const count = result?.panes?.length ?? 1;
    this.#panes.forEach((pane, i) => {
      pane.root.hidden = i >= count;
      pane.showFigures(result?.panes?.[i] ?? {});
    });
    showScale(result?.scale);
    showStatus(scene, () => this.redraw());
    this.#board.dataset.use = scene.brush ? "paint" : scene.choose ? "choose" : "look";
    if (isBusy) this.#drawSoon();
    else this.#drawAll();
  }

  /** Shows the whole of another maze. */
  resetView(): void {
    this.camera.fit();
    this.#restoreView &&= this.camera.bookmark();
    this.#isViewNew = this.camera.isFollowing = true;
  }

  #swapView(): void {
    const restore = this.#restoreView;
    const bookmark = this.camera.bookmark();
    this.resetView();
    restore?.();
    this.#restoreView = restore ? undefined : bookmark;
  }

  /** On a small maze the result comes within milliseconds, so one draw shows both it and the edit. */
  #drawSoon(): void {
    this.#drawTimer ??= setTimeout(() => this.#drawAll(), drawingDelay);
  }

  #drawAll(): void {
    clearTimeout(this.#drawTimer);
    this.#drawTimer = undefined;
    this.#draw();
    this.#showTip();
    if (this.scene.animate) this.#requestFrame();
  }

  /** Brings a tile into view. */
  reveal(tile: Tile): void {
    this.camera.reveal(tile);
    this.redraw();
  }

  pointAt(tile: Tile | undefined, pane = this.#paneOfCursor): void {
    const cursor = tile && contains(this.#drawing, tile) && !this.scene.focus ? tile : undefined;
    if (areEqual(cursor, this.cursor) && pane === this.#paneOfCursor) return;
    [this.cursor, this.#paneOfCursor] = [cursor, pane];
    this.#lastCursor = cursor ?? this.#lastCursor;
    this.redraw();
    this.#showTip();
  }

  nudgeCursor(by: Point): void {
    const { width, height } = this.#drawing;
    const from = this.#lastCursor ?? { x: Math.floor(width / 2), y: Math.floor(height / 2) };
    const tile = { x: clamp(from.x + by.x, 0, width - 1), y: clamp(from.y + by.y, 0, height - 1) };
    this.camera.reveal(tile);
    this.pointAt(tile);
  }

  /** Schedules a draw for the display's next frame. */
  redraw(): void {
    this.#isStale = true;
    this.#requestFrame();
  }

  #draw(): void {
    this.#isStale = false;
    const { scene, camera, cursor } = this;
    const [drawing, density] = [this.#drawing, devicePixelRatio];
    const panes = this.#panes.filter((pane) => !pane.root.hidden);
    const room = this.#layOut(panes.length);
    const size = { width: Math.round(room.width * density), height: Math.round(room.height * density) };
    if (size.width <= 0 || size.height <= 0) return;
    camera.frame(drawing, size, captionHeight * density, greatestSide * density);
    if (scene.focus && this.#isViewNew && camera.placement.side < leastSideInPlay * density) {
      camera.zoomTo(scrollingSide * density);
    }
    this.#isViewNew = false;
    if (scene.focus && camera.isFollowing) camera.lookAt(scene.focus());
    const { placement } = camera;
    const { result, style } = scene;
    const scenery = result?.scenery;
    panes.forEach((pane, i) => {
      const { canvas } = pane;
      if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
      const context = canvas.getContext("2d") as CanvasRenderingContext2D;
      context.reset();
      const gfx = new Graphics(context, placement, density);
      pane.painter.paint(gfx, {
        drawing,
        style,
        colours: shownColours(result?.panes?.[i]?.colours),
        scenery,
        isShut: scene.isShut,
      });
      scene.overlay?.(gfx, i);
      if (cursor)
        (scene.brush?.reach(cursor) ?? [cursor]).forEach((tile, j) => drawFrame(gfx, tile, j ? 0.5 : 1));
      pane.placeFigures(placement, drawing, density);
    });
  }

  /** Two panes go side by side or one above the other, whichever shows the maze larger. */
  #layOut(count: number): Size {
    const { width, height } = this.#room;
    if (count === 1) return this.#room;
    const [beside, above] = [
      { width: (width - gapBetweenPanes) / 2, height },
      { width, height: (height - gapBetweenPanes) / 2 },
    ];
    const sideIn = (room: Size) =>
      fittingSide(this.#drawing, { ...room, height: room.height - 2 * captionHeight });
    const isStacked = sideIn(above) > sideIn(beside);
    this.#board.classList.toggle("stacked", isStacked);
    return isStacked ? above : beside;
  }

  #showTip(): void {
    const index = this.#panes[this.#paneOfCursor]?.root.hidden ? 0 : this.#paneOfCursor;
    const content = this.cursor && this.scene.tip?.(this.cursor, index);
    const tip = this.#tip;
    const words = content?.map((part) => (typeof part === "string" ? part : part.textContent)).join();
    setContent(tip, words, () => content ?? []);
    tip.classList.toggle("docked", this.scene.brush !== undefined);
    if (!this.cursor || !content || this.scene.brush) return;
    const pane = this.#panes[index] as Pane;
    const { left, top, side } = this.camera.placement;
    const [middle, box] = [middleOf(this.cursor), pane.canvas.getBoundingClientRect()];
    const [x, y] = [
      box.left + (left + middle.x * side) / devicePixelRatio,
      box.top + (top + middle.y * side) / devicePixelRatio,
    ];
    const clearance = side / devicePixelRatio / 2 + 10;
    const fitsAbove = y - clearance - tip.offsetHeight > box.top;
    tip.style.left = `${Math.max(8, Math.min(x - tip.offsetWidth / 2, innerWidth - tip.offsetWidth - 8))}px`;
    tip.style.top = `${fitsAbove ? y - clearance - tip.offsetHeight : y + clearance}px`;
  }

  #requestFrame(): void {
    if (this.#isFrameRequested) return;
    this.#isFrameRequested = true;
    requestAnimationFrame((now) => {
      this.#isFrameRequested = false;
      this.scene.animate?.(now);
      if (this.#isStale || this.scene.animate) this.#draw();
      if (this.scene.animate) this.#requestFrame();
    });
  }
}
