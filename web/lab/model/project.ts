// A project is the level that a designer is editing, with his view of it. It is never changed, only replaced.
import type { Wrap } from "../../src/types.js";
import type { Settings } from "./settings.js";
import type { Enemy, Tables } from "./tables.js";

/** A maze may have this many tiles on a side. */
export const longestSide = 512;
export const longestName = 100;

/** A level's tables may take this many characters of JSON. */
export const longestTables = 2 ** 22;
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

/** A sketch is the one level that every mode shows, every download holds, and undo covers. */
export interface Sketch extends Drawing {
  readonly name: string;
  readonly wrap: Wrap | "auto";
  readonly tables: Tables;

  /** Every ghost has this chance out of 256 of ignoring its rule. At 0, each keeps its own. */
  readonly whim: number;
}

/** A sketch with these is no more than its drawing. */
export const plain = { wrap: "auto", tables: {}, whim: 0 } as const;

/** The values are written as on the command line. */
export interface Walk {
  readonly rng: string;
  readonly turn: string;
}

export const wraps = ["auto", "none", "x", "y", "both"] as const;

export interface Project {
  readonly sketch: Sketch;
  readonly settings: Settings;
}

/** The C++ supplies these names for the page's menus. */
export interface Names {
  readonly levels: readonly { name: string }[];
  readonly presets: readonly string[];
  readonly ghosts: readonly string[];

  /** Each random source has its odds of up, left, down and right. */
  readonly sources: readonly { name: string; odds: number[] }[];
  readonly turns: readonly string[];
  readonly maxWhim: number;
  readonly readOptions: readonly { name: string; help: string }[];

  /** Each preset has these tables, unless a level changes them. */
  readonly usual: Readonly<Record<string, Required<Pick<Tables, "settings" | "stage" | "ghost">>>>;

  /** A guard has these keys, unless a level changes them. */
  readonly guard: Enemy;
}

/** Returns whether two plain values are deeply equal, whatever the order of their members. */
export function areEqual(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || !a || !b || a === b) return a === b;
  const [first, second] = [Object.entries(a), new Map(Object.entries(b))];
  return first.length === second.size && first.every(([key, value]) => areEqual(value, second.get(key)));
}

/** Compares two projects, and ignores which mode is open. */
export const isSameProject = (a: Project, b: Project): boolean =>
  areEqual(a, { ...b, settings: { ...b.settings, mode: a.settings.mode } });
