// A project is the level that a designer is editing, with his view of it. It is never changed, only replaced.
import type { Pose, Tile, Wrap } from "../../src/types.js";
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

/** This much of a level is enough to paint it. */
export type Drawn = Drawing & { readonly tables: Tables };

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

export const modeNames = ["edit", "heat", "check", "fix", "play", "solve", "rate"] as const;
export const underlays = ["heat", "escapes", "watch", "none"] as const;

// The values of these three are written as on the command line. An empty goal is the level's own.
export const goals = ["", "clear", "reach", "survive"] as const;
export const efforts = ["1", "4", "16", "64", "256", "1000"] as const;
export const gameCounts = ["25", "100", "400", "1600"] as const;

/** The settings say how the page shows and searches a level. They never change it, and undo leaves them alone. */
export interface Settings {
  readonly mode: (typeof modeNames)[number];

  /** The underlay colours the maze while it is edited. */
  readonly underlay: (typeof underlays)[number];
  readonly mirrorsX: boolean;
  readonly mirrorsY: boolean;

  /** Work of formats 1 and 2 could show a walk in its heat map that its ghosts did not use. */
  readonly trialWalk: Walk | null;
  readonly otherWalk: Walk;
  readonly compares: boolean;

  /** If this is set, Heat shows the chances `steps` steps after `start`, and not the long run. */
  readonly scrubs: boolean;
  readonly steps: number;
  readonly start: Pose | null;

  readonly ghost: string;

  /** The level selects a row of the tables of speeds and times, from 1. */
  readonly level: number;
  readonly showsTargets: boolean;
  readonly showsPaths: boolean;

  /** Fix mends this ghost's escapes, or if it is empty the errors and hiding spots. */
  readonly mends: string;
  readonly mendsDeadEnds: boolean;
  readonly keepsSymmetry: boolean;

  /** With the goal "reach", Solve goes to the destination. */
  readonly goal: (typeof goals)[number];
  readonly destination: Tile | null;
  readonly staysUnseen: boolean;
  readonly effort: (typeof efforts)[number];

  /** Each of Rate's players plays this many games. */
  readonly games: (typeof gameCounts)[number];
}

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
