// These functions read and change a level's rules, frightened walk and cast.
import { tilesWith } from "./drawing.js";
import { areEqual, type Names, type Sketch, type Walk } from "./project.js";
import { tidy, withTables, type Enemy } from "./tables.js";

/** Returns what a level's preset gives it. A level that names none has the first. */
export const usualFor = ({ tables }: Sketch, { usual, presets }: Names): Names["usual"][string] =>
  usual[tables.rules ?? presets[0] ?? ""] as Names["usual"][string];

/** An undefined value goes back to the preset's. */
export const withSettings = (sketch: Sketch, changes: Readonly<Record<string, unknown>>): Sketch =>
  withTables(sketch, { settings: tidy({ ...sketch.tables.settings, ...changes }) });

/** Leaves out the settings and stages that are the preset's own, so that another preset can replace them. */
export function withoutUsual(sketch: Sketch, names: Names): Sketch {
  const [{ settings = {}, stage }, usual] = [sketch.tables, usualFor(sketch, names)];
  const changes = Object.entries(settings).filter(([key, value]) => !areEqual(value, usual.settings[key]));
  return withTables(sketch, {
    settings: Object.fromEntries(changes),
    stage: areEqual(stage, usual.stage) ? undefined : stage,
  });
}

/** Under another preset, a level keeps what it had changed, and the places where its ghosts start. */
export function withRules(sketch: Sketch, rules: string | undefined, names: Names): Sketch {
  const [changed, { ghost }] = [withTables(sketch, { rules }), sketch.tables];
  const habits = ghost?.map((each) => tidy({ ...each, start: undefined, heading: undefined }));
  if (!areEqual(habits, usualFor(sketch, names).ghost)) return changed;
  const placed = (each: Enemy, i: number) =>
    tidy({ ...each, start: ghost?.[i]?.start, heading: ghost?.[i]?.heading });
  return withTables(changed, { ghost: usualFor(changed, names).ghost.map(placed) });
}

export const hasOwnWalk = ({ tables: { settings = {} } }: Sketch): boolean =>
  "rng" in settings || "turn" in settings;

/** Returns whether a level says nothing of its rules or its walk, which is then even. */
export const isBare = (sketch: Sketch): boolean => !sketch.tables.rules && !hasOwnWalk(sketch);

export function walkOf(sketch: Sketch, names: Names): Walk {
  const { rng, turn } = { ...usualFor(sketch, names).settings, ...sketch.tables.settings };
  return { rng: String(rng), turn: String(turn) };
}

/** With no walk, the level goes back to its preset's. */
export const withWalk = (sketch: Sketch, walk: Walk | undefined): Sketch =>
  withSettings(sketch, {
    rng: walk?.rng.includes(",") ? walk.rng.split(",").map(Number) : walk?.rng,
    turn: walk?.turn,
  });

/** Dismisses a kind of finding, such as "dead-end", or one, such as "hiding-spot@5,1". */
export const withIgnored = (sketch: Sketch, finding: string): Sketch =>
  withTables(sketch, { check: { ignore: [...new Set(sketch.tables.check?.ignore).add(finding)] } });

/** Returns the level's own cast, or else its preset's, which goes round until every start has a ghost. */
export function castOf(sketch: Sketch, names: Names): readonly Enemy[] {
  if (sketch.tables.ghost) return sketch.tables.ghost;
  const { ghost } = usualFor(sketch, names);
  const length = Math.max(ghost.length, tilesWith(sketch, "ghostStart").length);
  return Array.from({ length }, (_, i) => ghost[i % ghost.length] as Enemy);
}

/** A cast that is empty, or just what the preset gives, is left to the preset. */
export function withCast(sketch: Sketch, ghost: readonly Enemy[], names: Names): Sketch {
  const usual = withTables(sketch, { ghost: undefined });
  return areEqual(ghost, castOf(usual, names)) ? usual : withTables(sketch, { ghost });
}
