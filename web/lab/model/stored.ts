// The browser and share links keep a project in format 2. Every release must read all of each earlier format,
// so a new field needs a default here, and a change of meaning needs a new format.
import type { Direction, Pose } from "../../src/types.js";
import {
  greatestOdds,
  highestLevel,
  longestLevelSettings,
  longestName,
  longestSide,
  modeNames,
  mostSteps,
  underlays,
  wraps,
  type Names,
  type Project,
  type Settings,
  type Sketch,
  type Walk,
} from "./project.js";

export const format = 2;

/** Its message completes a sentence that starts with what was read: "The link ...". */
export class Unreadable extends Error {}

export const laterFormat = (found: number | string) =>
  new Unreadable(
    `is in format ${found}, and this page reads only up to format ${format}. Use a later release.`,
  );

export const tooLarge = () =>
  new Unreadable(`holds more than a maze of ${longestSide}x${longestSide} tiles, which is the limit here.`);

const directions: readonly Direction[] = ["up", "left", "down", "right"];

/** Reads one object's members, and names the first that is wrong. */
class JsonReader {
  readonly #object: Record<string, unknown>;

  constructor(value: unknown) {
    this.#object = Object(value) as Record<string, unknown>;
  }

  satisfying<T>(key: string, isValid: (value: T) => boolean): T {
    const value = this.#object[key] as T;
    if (!isValid(value)) throw new Unreadable(`is damaged: its "${key}" makes no sense.`);
    return value;
  }

  flag = (key: string) => this.satisfying<boolean>(key, (value) => typeof value === "boolean");

  whole = (key: string, least: number, most: number) =>
    this.satisfying<number>(key, (value) => Number.isInteger(value) && value >= least && value <= most);

  text = (key: string, isValid: (text: string) => boolean) =>
    this.satisfying<string>(key, (value) => typeof value === "string" && isValid(value));

  oneOf = <T>(key: string, choices: readonly T[]) =>
    this.satisfying<T>(key, (value) => choices.includes(value));

  inner = (key: string) => new JsonReader(this.satisfying<unknown>(key, (value) => value instanceof Object));

  isNull = (key: string) => this.#object[key] === null;
}

function readSketch(sketch: JsonReader, names: Names, found: number): Sketch {
  const [width, height] = [sketch.whole("width", 1, Infinity), sketch.whole("height", 1, Infinity)];
  if (Math.max(width, height) > longestSide) throw tooLarge();
  const fitting = names.levels.filter(
    (level) => level.hasSettings && level.width === width && level.height === height,
  );
  return {
    name: sketch.text("name", (name) => name.length <= longestName),
    width,
    height,
    tiles: sketch.text("tiles", (tiles) => tiles.length === width * height && !/[^-#H_.oPG]/.test(tiles)),
    wrap: sketch.oneOf("wrap", wraps),
    builtIn: sketch.oneOf("builtIn", [null, ...fitting.map((level) => level.name)]),
    levelSettings:
      found === 1 || sketch.isNull("levelSettings")
        ? null
        : sketch.text(
            "levelSettings",
            (text) => text.startsWith("format") && text.length <= longestLevelSettings,
          ),
    lacksPatience: found === 1 || sketch.flag("lacksPatience"),
  };
}

function readWalk(walk: JsonReader, names: Names): Walk {
  const isOdds = (rng: string) =>
    /^\d+,\d+,\d+,\d+$/.test(rng) && rng.split(",").every((odds) => Number(odds) <= greatestOdds);
  return {
    rng: walk.text("rng", (rng) => isOdds(rng) || names.sources.some((source) => source.name === rng)),
    turn: walk.oneOf("turn", names.turns),
  };
}

const readPose = (pose: JsonReader): Pose => ({
  x: pose.whole("x", 0, longestSide - 1),
  y: pose.whole("y", 0, longestSide - 1),
  heading: pose.oneOf("heading", directions),
});

const readSettings = (settings: JsonReader, names: Names): Settings => ({
  mode: settings.oneOf("mode", modeNames),
  underlay: settings.oneOf("underlay", underlays),
  mirrorsX: settings.flag("mirrorsX"),
  mirrorsY: settings.flag("mirrorsY"),
  walk: settings.isNull("walk") ? null : readWalk(settings.inner("walk"), names),
  otherWalk: readWalk(settings.inner("otherWalk"), names),
  compares: settings.flag("compares"),
  scrubs: settings.flag("scrubs"),
  steps: settings.whole("steps", 0, mostSteps),
  start: settings.isNull("start") ? null : readPose(settings.inner("start")),
  ghost: settings.oneOf("ghost", names.ghosts),
  rules: settings.oneOf("rules", [null, ...names.presets]),
  whim: settings.whole("whim", 0, names.maxWhim),
  level: settings.whole("level", 1, highestLevel),
  showsTargets: settings.flag("showsTargets"),
  showsPaths: settings.flag("showsPaths"),
});

export interface Stored {
  readonly project: Project;

  /** The time is in milliseconds since 1970. A link has none. */
  readonly savedAt?: number;
}

export const writeStored = ({ project, savedAt }: Stored): string =>
  JSON.stringify({ format, savedAt, maze: project.sketch, settings: project.settings });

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
  return {
    project: {
      sketch: readSketch(root.inner("maze"), names, found),
      settings: readSettings(root.inner("settings"), names),
    },
    savedAt: root.satisfying<number | undefined>(
      "savedAt",
      (time) => time === undefined || Number.isFinite(time),
    ),
  };
}
