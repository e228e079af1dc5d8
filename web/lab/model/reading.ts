// The page reads levels with the command line's own readers.
import type { Engine, Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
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

/** A level file as the C++ writes it, with every setting spelt out. */
interface WholeLevel extends Tables {
  readonly format: number;
  readonly maze: { readonly wrap: Sketch["wrap"]; readonly text: string };
}

function read(engine: Engine, fields: Fields): { drawing: string; level: WholeLevel } {
  return engine.read(fields) as unknown as { drawing: string; level: WholeLevel };
}

const drawingIn = (text: string) => drawingOf(text.trimEnd().split("\n"));

const withoutKey = (table: "board" | "player", key: string) => (sketch: Sketch) => {
  const kept = Object.entries(sketch.tables[table] ?? {}).filter(([each]) => each !== key);
  return withTables(sketch, { [table]: Object.fromEntries(kept) });
};

/** Each gives a level that says less, and may still be the same. */
const simplifications: readonly ((sketch: Sketch) => Sketch)[] = [
  (sketch) => ({ ...sketch, wrap: "auto" }),
  (sketch) => withTables(sketch, { house: undefined }),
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
];

/**
 * Throws a `GhostwalkError`. The sketch leaves out all that the C++ would work out for itself, such as the
 * house and the slow tiles, so that those follow the drawing as it is edited.
 */
export function readSketch(engine: Engine, names: Names, name: string, fields: Fields): Sketch {
  const { drawing, level } = read(engine, fields);
  const drawn: Sketch = { ...plain, ...drawingIn(drawing), name: name.slice(0, longestName) };
  const tables = tidy({ ...level, format: undefined, maze: undefined });
  if (Math.max(drawn.width, drawn.height) > longestSide) {
    throw new GhostwalkError(
      "too-large",
      `the maze is ${drawn.width}x${drawn.height} tiles, and the limit here is ${longestSide}x${longestSide}. Crop it, or use the ghostwalk program.`,
    );
  }
  if (JSON.stringify(tables).length > longestTables) {
    throw new GhostwalkError(
      "too-large",
      "it has more terrain than this page keeps. Use the ghostwalk program.",
    );
  }
  const isSame = (sketch: Sketch) => {
    try {
      return areEqual(read(engine, levelFields(sketch)).level, level);
    } catch (error) {
      if (error instanceof GhostwalkError) return false;
      throw error;
    }
  };
  const bare = [drawn, { ...drawn, wrap: level.maze.wrap }].find(isSame);
  if (bare) return bare;
  const whole = { ...drawn, ...drawingIn(level.maze.text), wrap: level.maze.wrap, tables };
  return simplifications.reduce(
    (sketch, simplify) =>
      [simplify(sketch)].find((simpler) => !areEqual(simpler, sketch) && isSame(simpler)) ?? sketch,
    withoutUsual(whole, names),
  );
}

export const builtInSketch = (engine: Engine, names: Names, name: string): Sketch =>
  readSketch(engine, names, name, { maze: name });

export function readNames(engine: Engine): Names {
  const names = engine.call<Names>("names").result;
  const wholeOf = (tables: Tables) =>
    read(engine, levelFields({ ...plain, ...drawingOf(["..."]), name: "", tables }))
      .level as Required<Tables>;
  const usualOf = (rules: string) => {
    const { settings, stage, ghost } = wholeOf({ rules });
    return [rules, { settings, stage, ghost }];
  };
  const guard = wholeOf({ ghost: [{ name: "guard" }] }).ghost[0] as Enemy;
  return { ...names, usual: Object.fromEntries(names.presets.map(usualOf)), guard };
}
