// Every request to the C++ and every download takes the level from here, so that they all agree.
import type { Fields } from "../../src/engine.js";
import { textOf } from "./drawing.js";
import type { Sketch } from "./project.js";

/** The maze's own name is left out, since an ending such as ".map" would change how it is read. */
export const placeholderName = "maze";

const made = new WeakMap<Sketch, Fields>();

const inline = (value: unknown): string =>
  Array.isArray(value)
    ? `[${value.map(inline).join(", ")}]`
    : value instanceof Object
      ? `{${lines(value).join(", ")}}`
      : JSON.stringify(value);
const lines = (table: object) => Object.entries(table).map(([key, each]) => `${key} = ${inline(each)}`);

export function levelFields(sketch: Sketch): Fields {
  const toml = lines({ format: 2, ...sketch.tables, maze: { file: placeholderName } }).join("\n");
  const fields = made.get(sketch) ?? {
    name: placeholderName,
    ...(Object.keys(sketch.tables).length > 0
      ? { text: toml, [`file:${placeholderName}`]: textOf(sketch) }
      : { text: textOf(sketch) }),
    separator: "none",
    wrap: sketch.wrap,
    whim: sketch.whim || undefined,
  };
  made.set(sketch, fields);
  return fields;
}
