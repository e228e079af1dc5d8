// This file draws the scene as a PNG of the whole maze, with a title, its figures and its scale.
import type { Figures, Scale } from "../analysis/results.js";
import { fittingSide } from "./camera.js";
import { Graphics } from "./graphics.js";
import type { Drawn } from "../model/project.js";
import { MazePainter } from "./maze-painter.js";
import { quadrantNames } from "./pane.js";
import type { Scene } from "./scene.js";

// These sizes are in pixels.
const margin = 32;
const titleHeight = 96;
const figuresHeight = 84;
const scaleHeight = 92;
const mazeRoom = { width: 1024, height: 1024 };
const leastPaneWidth = 640;

const colours = { page: "#12141b", ink: "#eeeef2", faint: "#a4a8b6" };

class LabelPainter {
  constructor(readonly context: CanvasRenderingContext2D) {}

  write(
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    align: CanvasTextAlign = "left",
  ): void {
    const { context } = this;
    Object.assign(context, { font: `${size}px system-ui, sans-serif`, fillStyle: colour, textAlign: align });
    context.fillText(text, x, y, context.canvas.width - 2 * margin);
  }

  fill(colour: string | CanvasGradient, x: number, y: number, width: number): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, 18);
  }

  figures(figures: Figures, label: string, middle: number, top: number): void {
    const { walk, bias } = figures;
    const named = label.includes(walk.rng + " ·") ? label : `${label} (${walk.rng} · ${walk.turn})`;
    this.write(`${named}: bias ${bias}`, middle, top + 32, 18, colours.ink, "center");
    const shares = quadrantNames.map((name, i) => `${name} ${figures.quadrants[i]}`);
    this.write(shares.join("  ·  "), middle, top + 58, 15, colours.faint, "center");
  }

  scale({ swatches, ramp, ticks, caption }: Scale, top: number): void {
    const right = this.context.canvas.width - margin;
    let left = margin;
    for (const { colour, label } of swatches) {
      this.fill(colour, left, top, 96);
      this.write(label, left + 48, top + 40, 15, colours.ink, "center");
      left += 112;
    }
    const gradient = this.context.createLinearGradient(left, 0, right, 0);
    ramp.forEach((colour, i) => gradient.addColorStop(i / (ramp.length - 1), colour));
    this.fill(gradient, left, top, right - left);
    for (const { at, label } of ticks) {
      const align = at <= 0 ? "left" : at >= 1 ? "right" : "center";
      this.write(label, left + at * (right - left), top + 40, 15, colours.ink, align);
    }
    this.write(caption, (left + right) / 2, top + 64, 15, colours.faint, "center");
  }
}

export function pngOf(name: string, drawing: Drawn, scene: Scene): Promise<Blob | null> {
  const { panes = [{}], scale, scenery } = scene.result ?? {};
  const side = Math.floor(Math.min(fittingSide(drawing, mazeRoom), 32));
  const paneWidth = Math.max(drawing.width * side, leastPaneWidth);
  const mazeBottom = titleHeight + drawing.height * side;
  const scaleTop = mazeBottom + (panes[0]?.figures ? figuresHeight : margin);
  const size = {
    width: panes.length * (paneWidth + margin) + margin,
    height: scaleTop + (scale ? scaleHeight : 0),
  };
  const canvas = Object.assign(document.createElement("canvas"), size);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const labels = new LabelPainter(context);
  labels.write(name, margin, 48, 26, colours.ink);
  labels.write(scene.title, margin, 76, 16, colours.faint);
  panes.forEach(({ colours: tileColours, figures, label = "" }, i) => {
    const middle = margin + i * (paneWidth + margin) + paneWidth / 2;
    const left = Math.round(middle - (drawing.width * side) / 2);
    const gfx = new Graphics(context, { ...size, left, top: titleHeight, side }, 1);
    const style = scene.style === "grid" ? "items" : scene.style;
    new MazePainter().paint(gfx, { drawing, style, colours: tileColours, scenery, isShut: scene.isShut });
    scene.overlay?.(gfx, i);
    context.resetTransform();
    if (figures) labels.figures(figures, label, middle, mazeBottom);
    else labels.write(label, middle, mazeBottom + 24, 18, colours.ink, "center");
  });
  if (scale) labels.scale(scale, scaleTop);
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = colours.page;
  context.fillRect(0, 0, size.width, size.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}
