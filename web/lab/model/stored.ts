// The browser and share links keep a project in format 3. Every release must read all of each earlier format,
// so a new field needs a default, and a change of meaning needs a new format.
import { upgrade } from "./earlier-formats.js";
import { JsonReader, Unreadable } from "./json-reader.js";
import { longestName, longestSide, plain, wraps, type Names, type Project, type Sketch } from "./project.js";
import { readSettings } from "./settings.js";
import { areTables, type Tables } from "./tables.js";

export const format = 3;

export const laterFormat = (found: number | string) =>
  new Unreadable(
    `is in format ${found}, and this page reads only up to format ${format}. Use a later release.`,
  );

export const tooLarge = () =>
  new Unreadable(`holds more than a maze of ${longestSide}x${longestSide} tiles, which is the limit here.`);

/** Reads what every format has. */
function readDrawn(maze: JsonReader): Sketch {
  const [width, height] = [maze.whole("width", 1, Infinity), maze.whole("height", 1, Infinity)];
  if (Math.max(width, height) > longestSide) throw tooLarge();
  return {
    ...plain,
    name: maze.text("name", (name) => name.length <= longestName),
    width,
    height,
    tiles: maze.text("tiles", (tiles) => tiles.length === width * height && !/[^-#H_.oPG]/.test(tiles)),
    wrap: maze.oneOf("wrap", wraps),
  };
}

const readRules = (maze: JsonReader, names: Names) => ({
  tables: maze.satisfying<Tables>(
    "tables",
    (tables) => areTables(tables) && [undefined, ...names.presets].includes(tables.rules),
  ),
  whim: maze.whole("whim", 0, names.maxWhim),
});

export interface Stored {
  readonly project: Project;

  /** The time is in milliseconds since 1970. A link has none. */
  readonly savedAt?: number;
}

export function writeStored({ project: { sketch, settings }, savedAt }: Stored): string {
  const { name, width, height, tiles, wrap, tables, whim } = sketch;
  return JSON.stringify({
    format,
    savedAt,
    maze: { name, width, height, tiles, wrap, tables, whim },
    settings,
  });
}

/** Throws `Unreadable`. */
export function readStored(text: string, names: Names): Stored {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new Unreadable("is damaged or cut short.");
  }
  const root = new JsonReader(json);
  const found = root.whole("format", 1, Infinity);
  if (found > format) throw laterFormat(found);
  const [maze, view] = [root.inner("maze"), root.inner("settings")];
  const [drawn, settings] = [readDrawn(maze), readSettings(view, names)];
  return {
    project:
      found < 3
        ? upgrade({ sketch: drawn, settings }, { format: found, maze, view }, names)
        : { sketch: { ...drawn, ...readRules(maze, names) }, settings },
    savedAt: root.satisfying<number | undefined>(
      "savedAt",
      (time) => time === undefined || Number.isFinite(time),
    ),
  };
}
