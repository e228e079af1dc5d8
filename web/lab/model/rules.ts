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

const habitsOf = (each: Enemy) => tidy({ ...each, start: undefined, heading: undefined });

/** Returns whether these are the preset's ghosts in turn, wherever they start. */
export function areUsual(ghosts: readonly Enemy[], sketch: Sketch, names: Names): boolean {
  const { ghost: usual } = usualFor(sketch, names);
  return (
    ghosts.length >= usual.length &&
    ghosts.every((each, i) => areEqual(habitsOf(each), usual[i % usual.length]))
  );
}

/** Under another preset, a level keeps what it had changed, its guards, and the places where ghosts start. */
export function withRules(sketch: Sketch, rules: string | undefined, names: Names): Sketch {
  const [changed, { ghost: cast = [] }] = [withTables(sketch, { rules }), sketch.tables];
  const ghosts = cast.filter(({ route }) => !route);
  if (!areUsual(ghosts, sketch, names)) return changed;
  const usual = usualFor(changed, names).ghost;
  const length = Math.max(usual.length, ghosts.findLastIndex(({ start }) => start) + 1);
  const placed = Array.from({ length }, (_, i) =>
    tidy({ ...(usual[i % usual.length] as Enemy), start: ghosts[i]?.start, heading: ghosts[i]?.heading }),
  );
  return withTables(changed, { ghost: [...placed, ...cast.filter(({ route }) => route)] });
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
