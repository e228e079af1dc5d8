// The forms in which a caller may give a maze.
import { copyOfBytes, describe, membersOf } from "./arguments.js";
import { refuse } from "./error.js";
import { optionTypes, type ReadingOptions } from "./generated.js";
import { contentOf, fieldsOf, plain } from "./options.js";
import type { Fields } from "./request.js";

/** A game's own map is indexed [y][x]. A row may be an array, a typed array or a string. */
export type Rows = readonly ArrayLike<number | string | boolean>[];

export interface ReadOptions extends ReadingOptions {
  /** Messages use this name. Its extension tells the format, and the language of source code. */
  readonly name?: string;

  /** Side files, such as tilesets, go by the paths that the maze's file gives them, without `res://`. */
  readonly files?: Readonly<Record<string, string | Uint8Array | ArrayBuffer>>;
}

/** @internal WebAssembly has too little memory for the command line's 4096 tiles a side. */
export const longestSide = 1024;

function cellsOf(row: unknown, y: number): unknown[] {
  const name = `rows[${y}]`;
  if (typeof row !== "string" && !Array.isArray(row) && !ArrayBuffer.isView(row)) {
    refuse(name, `give a row as an array or a string, not ${describe(row)}.`);
  }
  // No character takes more than two units of a string.
  if ((row as ArrayLike<unknown>).length > 2 * longestSide)
    refuse(name, `the limit is ${longestSide} cells.`);
  return Array.from(row as ArrayLike<unknown>, (cell, x) =>
    typeof cell === "string" || typeof cell === "boolean" || Number.isFinite(cell)
      ? cell
      : refuse(`${name}[${x}]`, `give a number, a string or a boolean, not ${describe(cell)}.`),
  );
}

function jsonOf(rows: readonly unknown[]): string {
  if (rows.length === 0 || rows.length > longestSide) refuse("rows", `give 1 to ${longestSide} rows.`);
  const table = Array.from(rows, cellsOf);
  const width = table[0]?.length;
  const ragged = table.findIndex((row) => row.length !== width);
  if (ragged >= 0)
    refuse(`rows[${ragged}]`, `it has ${table[ragged]?.length} cells, and the first has ${width}.`);
  return JSON.stringify(table.map((cells, y) => (typeof rows[y] === "string" ? cells.join("") : cells)));
}

/** @internal */
export function sourceOf(content: unknown, options: ReadOptions): Fields {
  const fields = fieldsOf(options, optionTypes.reading, ["name", "files"]);
  const files = Object.entries(membersOf(options.files ?? {}, "files", "contents by their paths"));
  const source = Array.isArray(content)
    ? { maze: "maze.rows", "maze-text": jsonOf(content) }
    : {
        maze: plain(options.name ?? "maze", "name"),
        "maze-text":
          typeof content === "string"
            ? content
            : (copyOfBytes(content) ??
              refuse("readMaze", "give a string, a Uint8Array or an array of rows.")),
      };
  const sideFiles = files.map(([path, each]) => [`file:${path}`, contentOf(each, path)]);
  return { ...source, ...fields, ...Object.fromEntries(sideFiles) };
}
