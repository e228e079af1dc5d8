// Every request to the C++ and every download takes the level from here, so that they all agree.
import type { Fields } from "../../src/engine.js";
import { textOf } from "./drawing.js";
import type { Sketch } from "./project.js";

/** The maze's own name is left out, since an ending such as ".map" would change how it is read. */
export const placeholderName = "maze";

const made = new WeakMap<Sketch, Fields>();

export function levelFields(sketch: Sketch): Fields {
  const fields = made.get(sketch) ?? {
    maze: placeholderName,
    "maze-text": textOf(sketch),
    separator: "none",
    wrap: sketch.wrap,
    settings: Object.keys(sketch.tables).length > 0 ? JSON.stringify(sketch.tables) : undefined,
    whim: sketch.whim || undefined,
  };
  made.set(sketch, fields);
  return fields;
}
