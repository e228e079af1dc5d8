// A project is the maze that a designer is editing, with its settings. It is never changed, only replaced.
import type { Pose, Wrap } from "../../src/types.js";

/** A maze may have this many tiles on a side. */
export const longestSide = 512;
export const longestName = 100;

/** What a level file has besides its maze may take this many characters. */
export const longestLevelSettings = 2 ** 18;
export const mostSteps = 10_000;
export const highestLevel = 255;

/** The sliders stop here, because the arcade has 8192 possible draws. */
export const greatestOdds = 8192;

export interface Drawing {
  /** The size is in tiles, 1 to `longestSide`. */
  readonly width: number;
  readonly height: number;

  /** Each tile is one standard character, row by row, with no line ends. */
  readonly tiles: string;
}

/** The sketch is the part of a project that undo and redo cover. */
export interface Sketch extends Drawing {
  readonly name: string;
  readonly wrap: Wrap | "auto";

  /** The maze keeps this built-in level's settings, such as its no-turn tiles. */
  readonly builtIn: string | null;

  /** The maze keeps a level file's terrain, guards and settings. This is that file, less its `[maze]`. */
  readonly levelSettings: string | null;

  /** Work of format 1 plays without patience, as it always did. */
  readonly lacksPatience: boolean;
}

/** A sketch with these is no more than its drawing. */
export const keepsNothing = { builtIn: null, levelSettings: null, lacksPatience: false } as const;

/** The values are written as on the command line. */
export interface Walk {
  readonly rng: string;
  readonly turn: string;
}

export const modeNames = ["edit", "heat", "check", "play"] as const;
export const underlays = ["heat", "escapes", "none"] as const;
export const wraps = ["auto", "none", "x", "y", "both"] as const;

export interface Settings {
  readonly mode: (typeof modeNames)[number];

  /** The underlay colours the maze while it is edited. */
  readonly underlay: (typeof underlays)[number];
  readonly mirrorsX: boolean;
  readonly mirrorsY: boolean;

  /** This is the walk that the user chose, or null for the level's own. */
  readonly walk: Walk | null;
  readonly otherWalk: Walk;
  readonly compares: boolean;

  /** If this is set, Heat shows the chances `steps` steps after `start`, and not the long run. */
  readonly scrubs: boolean;
  readonly steps: number;
  readonly start: Pose | null;

  readonly ghost: string;

  /** This names a preset, or is null for the level's own rules. */
  readonly rules: string | null;

  /** The whim is a chance out of 256. */
  readonly whim: number;

  /** The level selects a row of the tables of speeds and times, from 1. */
  readonly level: number;
  readonly showsTargets: boolean;
  readonly showsPaths: boolean;
}

export interface Project {
  readonly sketch: Sketch;
  readonly settings: Settings;
}

/** The C++ supplies these names for the page's menus. */
export interface Names {
  readonly levels: readonly { name: string; width: number; height: number; hasSettings: boolean }[];
  readonly presets: readonly string[];
  readonly ghosts: readonly string[];

  /** Each random source has its odds of up, left, down and right. */
  readonly sources: readonly { name: string; odds: number[] }[];
  readonly turns: readonly string[];
  readonly maxWhim: number;
  readonly readOptions: readonly { name: string; help: string }[];
}

export const defaultSettings: Settings = {
  mode: "edit",
  underlay: "heat",
  mirrorsX: false,
  mirrorsY: false,
  walk: null,
  otherWalk: { rng: "xor", turn: "either" },
  compares: false,
  scrubs: false,
  steps: 20,
  start: null,
  ghost: "blinky",
  rules: null,
  whim: 0,
  level: 1,
  showsTargets: true,
  showsPaths: true,
};

/** Returns whether two plain values are deeply equal, whatever the order of their members. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [first, second] = [Object.entries(a), new Map(Object.entries(b))];
  return first.length === second.size && first.every(([key, value]) => areEqual(value, second.get(key)));
}

/** Compares two projects, and ignores which mode is open. */
export const isSameProject = (a: Project, b: Project): boolean =>
  areEqual(a, { ...b, settings: { ...b.settings, mode: a.settings.mode } });
