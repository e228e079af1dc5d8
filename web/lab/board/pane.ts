// A pane is one view of the maze, with the quadrants' shares at its corners.
import type { Pane as PaneResult } from "../analysis/results.js";
import { element, setText } from "../ui/dom.js";
import type { Placement, Size } from "./camera.js";
import { MazePainter } from "./maze-painter.js";

/** The figures take this many CSS pixels above and below the maze. */
export const captionHeight = 26;

/** A row of figures needs this many CSS pixels. */
const leastCaptionWidth = 300;

export const quadrantNames = ["top left", "top right", "bottom left", "bottom right"] as const;

export class Pane {
  readonly canvas = element("canvas");
  readonly painter = new MazePainter();
  readonly root: HTMLElement;

  readonly #shares = quadrantNames.map(() => element("b"));
  readonly #walk = element("span", { className: "middle" });
  readonly #bias = element("span", { className: "middle" });
  readonly #rows: HTMLElement[];

  constructor() {
    const corners = this.#shares.map((share, i) =>
      element(
        "span",
        { className: "share", title: `Time spent in the ${quadrantNames[i]} quarter` },
        element("small", {}, `${quadrantNames[i]} `),
        share,
      ),
    );
    this.#bias.title = "The part of the time that is spent in the wrong place, beside an even walk";
    this.#rows = [this.#walk, this.#bias].map((middle, row) =>
      element(
        "div",
        { className: "figures" },
        ...corners.slice(2 * row, 2 * row + 2).toSpliced(1, 0, middle),
      ),
    );
    this.root = element("div", { className: "pane" }, this.canvas, ...this.#rows);
  }

  showFigures({ figures, label = "" }: PaneResult): void {
    this.#rows.forEach((row, i) => (row.hidden = !figures && (i > 0 || !label)));
    this.root.classList.toggle("has-figures", figures !== undefined);
    setText(this.#walk, label);
    if (!figures) return;
    this.#shares.forEach((share, i) => setText(share, figures.quadrants[i] ?? ""));
    setText(this.#bias, `bias ${figures.bias}`);
  }

  placeFigures({ left, top, side, width, height }: Placement, maze: Size, density: number): void {
    const span = Math.min(Math.max(maze.width * side, leastCaptionWidth * density), width);
    const tops = [
      Math.max(top - captionHeight * density, 0),
      Math.min(top + maze.height * side, height - captionHeight * density),
    ];
    this.#rows.forEach((row, i) => {
      row.style.left = `${(left < 0 ? 0 : (width - span) / 2) / density}px`;
      row.style.width = `${span / density}px`;
      row.style.top = `${(tops[i] ?? 0) / density}px`;
    });
  }
}
