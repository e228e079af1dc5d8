// The page reads mazes with the command line's own readers.
import type { Engine, Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { MazeFacts } from "../../src/reports.js";
import type { Finding } from "../analysis/results.js";
import { longestLevelSettings, longestName, longestSide, type Names, type Sketch } from "./project.js";

/** The limit fits the largest maze as a table with quotes, or in box-drawing characters. */
export const mostFileBytes = 8 * 2 ** 20;

export interface Source {
  /** A file's name includes its extension. */
  readonly name: string;
  readonly text: string | Uint8Array;
}

interface Read {
  readonly info: MazeFacts;
  readonly text: string;
  readonly wrap: Sketch["wrap"];
  readonly settings: string | null;
}

function sketchOf(engine: Engine, fields: Fields, name: string, builtIn: string | null): Sketch {
  const { info, text, wrap, settings } = engine.call<Read>("read", fields).result;
  if (settings && settings.length > longestLevelSettings) {
    throw new GhostwalkError(
      "too-large",
      `${name}: it has more terrain and guards than this page keeps. Use the ghostwalk program.`,
    );
  }
  const drawing = { width: info.width, height: info.height, tiles: text.replaceAll("\n", "") };
  return { name, ...drawing, wrap, builtIn, levelSettings: settings, lacksPatience: false };
}

export const builtInSketch = (engine: Engine, { name, hasSettings }: Names["levels"][number]): Sketch =>
  sketchOf(engine, { name, "built-in": name }, name, hasSettings ? name : null);

/** Throws a `GhostwalkError`. The warnings are faults in the text, which the tiles no longer show. */
export function readSketch(
  engine: Engine,
  source: Source,
  options: Fields = {},
): { sketch: Sketch; warnings: Finding[] } {
  const fields = { ...source, ...options, "longest-side": longestSide };
  const name = source.name.replace(/(?<=.)\.\w+$/, "").slice(0, longestName);
  const sketch = sketchOf(engine, fields, name, null);
  const faults = engine.call<Finding[]>("faults", fields).result;
  return { sketch, warnings: faults.filter((fault) => fault.id === "short-row") };
}
