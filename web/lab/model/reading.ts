// The page reads levels with the command line's own readers.
import { textIn, type Engine, type Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { Findings } from "../analysis/results.js";
import { playersOf, withPlayers } from "./cells.js";
import { cellAt, drawingOf, paint } from "./drawing.js";
import { levelFields } from "./fields.js";
import {
  areEqual,
  longestName,
  longestSide,
  longestTables,
  plain,
  type Names,
  type Sketch,
} from "./project.js";
import { withoutUsual } from "./rules.js";
import { tidy, tileOf, withTables, type Enemy, type Tables } from "./tables.js";

/** Returns the level file that says everything, and so is the same for two levels only if they play alike. */
export const levelFileOf = (engine: Engine, fields: Fields): string =>
  textIn(engine.run("export", { ...fields, to: "toml" }, ["text"]).blocks[0]);

const drawingIn = (text: string) => drawingOf(text.trimEnd().split("\n"));

/** Returns the level as its file states it. */
function stated(engine: Engine, name: string, fields: Fields): Sketch {
  const level = engine.read(fields).level as Tables & { maze: { text: string; wrap: Sketch["wrap"] } };
  const { player, maze } = level;
  const offset = areEqual(player?.offset, [0, 0]) ? undefined : player?.offset;
  const tables = tidy({ ...level, player: tidy({ ...player, offset }), format: undefined, maze: undefined });
  return { ...plain, ...drawingIn(maze.text), name: name.slice(0, longestName), wrap: maze.wrap, tables };
}

const spelt = (engine: Engine, name: string, levelFile: string): Sketch =>
  stated(engine, name, { maze: "level.toml", "maze-text": levelFile });

const withoutKey = (table: "board" | "player", key: string) => (sketch: Sketch) => {
  const kept = Object.entries(sketch.tables[table] ?? {}).filter(([each]) => each !== key);
  return withTables(sketch, { [table]: Object.fromEntries(kept) });
};

/** Each gives a level that says less, and may still be the same. */
const simplifications: readonly ((sketch: Sketch) => Sketch)[] = [
  (sketch) => ({ ...sketch, wrap: "auto" }),
  ...["corners", "slow", "offscreen", "no_turn"].map((key) => withoutKey("board", key)),
  withoutKey("player", "facing"),
  (sketch) => withPlayers(sketch, playersOf(sketch)),
  (sketch) => {
    const { ghost = [] } = sketch.tables;
    const whim = Number(ghost[0]?.whim ?? 0);
    const steady = ghost.map((each) => ("whim" in each ? { ...each, whim: 0 } : each));
    return whim > 0 ? { ...withTables(sketch, { ghost: steady }), whim } : sketch;
  },
  (sketch) => {
    const starts = (sketch.tables.ghost ?? []).flatMap(({ start }) => (start ? [tileOf(start)] : []));
    const onFloor = starts.filter((tile) => cellAt(sketch, tile) === "floor");
    return withTables(paint(sketch, onFloor, "ghostStart"), { ghost: undefined });
  },
  (sketch) => withTables(sketch, { house: undefined }),
];

function checkSize({ width, height, tables }: Sketch): void {
  const limit = `${longestSide}x${longestSide}`;
  const problem =
    Math.max(width, height) > longestSide
      ? `the maze is ${width}x${height} tiles, and the limit here is ${limit}. Crop it, or use`
      : JSON.stringify(tables).length > longestTables && "it has more terrain than this page keeps. Use";
  if (problem) throw new GhostwalkError("too-large", `${problem} the ghostwalk program.`);
}

/**
 * Throws a `GhostwalkError`. The sketch leaves out all that the C++ would work out for itself, such as the
 * house and the slow tiles, so that those follow the drawing as it is edited.
 */
export function readSketch(engine: Engine, names: Names, name: string, fields: Fields): Sketch {
  const own = stated(engine, name, fields);
  checkSize(own);
  const levelFile = levelFileOf(engine, fields);
  const isSame = (sketch: Sketch) => {
    try {
      return levelFileOf(engine, levelFields(sketch)) === levelFile;
    } catch (error) {
      if (error instanceof GhostwalkError) return false;
      throw error;
    }
  };
  const bare = { ...own, tables: {} };
  if (isSame(bare)) return bare;
  // A drawing cannot say which ghost has which start, as an editor's map can.
  let sketch = withoutUsual(isSame(own) ? own : spelt(engine, name, levelFile), names);
  for (const simplify of simplifications) {
    const simpler = simplify(sketch);
    if (!areEqual(simpler, sketch) && isSame(simpler)) sketch = simpler;
  }
  return sketch;
}

export const builtInSketch = (engine: Engine, names: Names, name: string): Sketch =>
  readSketch(engine, names, name, { maze: name });

export function readNames(engine: Engine): Names {
  const names = engine.call<Names>("names").result;
  const allOf = (tables: Tables) => {
    const fields = levelFields({ ...plain, ...drawingOf(["..."]), name: "", tables });
    return spelt(engine, "", levelFileOf(engine, fields)).tables as Required<Tables>;
  };
  const usualOf = (rules: string) => {
    const { settings, stage, ghost } = allOf({ rules });
    return [rules, { settings, stage, ghost }];
  };
  const guard = allOf({ ghost: [{ name: "guard" }] }).ghost[0] as Enemy;
  return { ...names, usual: Object.fromEntries(names.presets.map(usualOf)), guard };
}

/** Returns what the reader took and why, and any fault in the text that the tiles no longer show. */
export function notesOn(engine: Engine, fields: Fields): string[] {
  const { reading } = engine.run<{ reading?: { notes: string[] } }>("info", fields).result;
  const { groups } = engine.call<Findings>("faults", fields).result;
  const short = groups.find(({ id }) => id === "short-row")?.findings.slice(0, 1) ?? [];
  return [
    ...(reading?.notes ?? []),
    ...short.map(({ tile, message }) => `At ${tile.x},${tile.y}, ${message}`),
  ];
}
