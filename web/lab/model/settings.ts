// The settings say how the page shows a level. They never change the level, and undo leaves them alone.
import type { Pose } from "../../src/types.js";
import type { JsonReader } from "./json-reader.js";
import { greatestOdds, highestLevel, longestSide, mostSteps, type Names, type Walk } from "./project.js";
import { directions } from "./tables.js";

export const modeNames = ["edit", "heat", "check", "fix", "play", "solve", "rate"] as const;
export const underlays = ["heat", "escapes", "watch", "none"] as const;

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
}

export const defaultSettings: Settings = {
  mode: "edit",
  underlay: "heat",
  mirrorsX: false,
  mirrorsY: false,
  trialWalk: null,
  otherWalk: { rng: "xor", turn: "either" },
  compares: false,
  scrubs: false,
  steps: 20,
  start: null,
  ghost: "blinky",
  level: 1,
  showsTargets: true,
  showsPaths: true,
};

/** A fresh maze keeps only the way of working, and nothing that was chosen for the maze before it. */
export const freshSettings = ({ mode, underlay, showsTargets, showsPaths }: Settings): Settings => ({
  ...defaultSettings,
  mode,
  underlay,
  showsTargets,
  showsPaths,
});

export function readWalk(walk: JsonReader, names: Names): Walk {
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

export const readSettings = (settings: JsonReader, names: Names): Settings => ({
  mode: settings.oneOf("mode", modeNames),
  underlay: settings.oneOf("underlay", underlays),
  mirrorsX: settings.flag("mirrorsX"),
  mirrorsY: settings.flag("mirrorsY"),
  trialWalk: settings.optional("trialWalk", null, (key) =>
    settings.isNull(key) ? null : readWalk(settings.inner(key), names),
  ),
  otherWalk: readWalk(settings.inner("otherWalk"), names),
  compares: settings.flag("compares"),
  scrubs: settings.flag("scrubs"),
  steps: settings.whole("steps", 0, mostSteps),
  start: settings.isNull("start") ? null : readPose(settings.inner("start")),
  ghost: settings.oneOf("ghost", names.ghosts),
  level: settings.whole("level", 1, highestLevel),
  showsTargets: settings.flag("showsTargets"),
  showsPaths: settings.flag("showsPaths"),
});
