// The picker shows a file's cells in a colour for each value, and the user clicks those that are wall.
import type { Engine, Fields } from "../../src/engine.js";
import { GhostwalkError, type Remedy } from "../../src/error.js";
import { clamp } from "../board/camera.js";
import { palette } from "../board/graphics.js";
import { longestSide } from "../model/project.js";
import { addOptions } from "./controls.js";
import { byId, element, onClick } from "./dom.js";

interface Layer {
  readonly width: number;
  readonly height: number;

  /** Each value is written as a list takes it. */
  readonly values: readonly string[];
  readonly layers: readonly string[];
  readonly layer: string;

  /** Each cell is a place in `values`. */
  readonly cells: Uint16Array;
}

/** The map fits a square of this many CSS pixels. */
const mapSide = 340;
const mostButtons = 24;

/** Neighbours in the list are a golden angle apart in hue, so they never look alike. */
const colourOf = (value: number) => `hsl(${(45 + value * 137.5) % 360} 70% 78%)`;

export class WallPicker {
  readonly #engine: Engine;
  readonly #map = byId<HTMLCanvasElement>("picker-map");
  readonly #layers = byId<HTMLSelectElement>("picker-layer");
  readonly #walls = new Set<number>();
  #buttons = new Map<number, HTMLElement>();
  #fields: Fields = {};
  #layer: Layer | undefined;

  constructor(engine: Engine, accept: (options: Remedy[]) => void) {
    this.#engine = engine;
    this.#layers.addEventListener("change", () => this.#load(this.#layers.value));
    this.#map.addEventListener("click", ({ offsetX, offsetY }) => {
      const { width, height, cells } = this.#layer as Layer;
      const x = clamp(Math.floor((offsetX / this.#map.clientWidth) * width), 0, width - 1);
      const y = clamp(Math.floor((offsetY / this.#map.clientHeight) * height), 0, height - 1);
      this.#toggle(cells[y * width + x] as number);
    });
    onClick("picker-open", () => {
      const { values, layers, layer } = this.#layer as Layer;
      const walls = { option: "walls", value: [...this.#walls].map((value) => values[value]).join(",") };
      if (this.#walls.size > 0)
        accept(layers.length > 1 ? [{ option: "layer", value: layer }, walls] : [walls]);
    });
  }

  /** The picker stays hidden if the file has no grid of values to show. */
  show(fields: Fields | undefined, layer?: string): void {
    this.#fields = fields ?? {};
    byId("picker").hidden = !fields || !this.#load(layer);
  }

  /** A layer that cannot be shown leaves the last one in place. */
  #load(name: string | undefined): boolean {
    const layer = this.#read(name);
    if (layer) this.#layer = layer;
    if (!this.#layer) return false;
    const { values, layers, cells } = this.#layer;
    this.#layers.replaceChildren();
    addOptions(this.#layers, layers);
    this.#layers.value = this.#layer.layer;
    (this.#layers.parentElement as HTMLElement).hidden = layers.length < 2;
    const counts = new Map<number, number>();
    for (const value of cells) counts.set(value, (counts.get(value) ?? 0) + 1);
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, mostButtons);
    this.#buttons = new Map(
      commonest.map(([value, count]) => {
        const properties = { type: "button", onclick: () => this.#toggle(value) } as const;
        const button = element("button", properties, `${values[value]} `, element("small", {}, `×${count}`));
        button.style.setProperty("--colour", colourOf(value));
        return [value, button];
      }),
    );
    byId("picker-values").replaceChildren(...this.#buttons.values());
    this.#walls.clear();
    this.#draw();
    return layer !== undefined;
  }

  #read(layer: string | undefined): Layer | undefined {
    try {
      const { result, blocks } = this.#engine.call<Layer>("values", {
        ...this.#fields,
        ...(layer && { layer }),
      });
      if (result.width * result.height > 4 * longestSide ** 2) return undefined;
      return { ...result, cells: new Uint16Array(blocks[0] as ArrayBuffer) };
    } catch (error) {
      if (error instanceof GhostwalkError) return undefined;
      throw error;
    }
  }

  #toggle(value: number): void {
    if (!this.#walls.delete(value)) this.#walls.add(value);
    this.#draw();
  }

  #draw(): void {
    const { width, height, cells } = this.#layer as Layer;
    const context = Object.assign(this.#map, { width, height }).getContext("2d") as CanvasRenderingContext2D;
    this.#map.style.width = `${(mapSide * width) / Math.max(width, height)}px`;
    // Each run of one value is filled at once.
    for (let start = 0, end = 1; start < cells.length; end++) {
      const value = cells[start] as number;
      if (cells[end] === value && end % width !== 0) continue;
      context.fillStyle = this.#walls.has(value) ? palette.wall : colourOf(value);
      context.fillRect(start % width, Math.floor(start / width), end - start, 1);
      start = end;
    }
    for (const [value, button] of this.#buttons) button.ariaPressed = String(this.#walls.has(value));
    byId("picker-open").ariaDisabled = String(this.#walls.size === 0);
  }
}
