// A new maze has these settings, and stored work has its own read and checked here.
import type { Pose, Tile } from "../../src/types.js";
import type { JsonReader } from "./json-reader.js";
import {
  efforts,
  gameCounts,
  goals,
  greatestOdds,
  highestLevel,
  longestSide,
  modeNames,
  mostSteps,
  underlays,
  type Names,
  type Settings,
  type Walk,
} from "./project.js";
import { directions } from "./tables.js";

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
  mends: "",
  mendsDeadEnds: false,
  keepsSymmetry: false,
  goal: "",
  destination: null,
  staysUnseen: false,
  effort: "1",
  games: "100",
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

const readTile = (tile: JsonReader): Tile => ({
  x: tile.whole("x", 0, longestSide - 1),
  y: tile.whole("y", 0, longestSide - 1),
});

const readPose = (pose: JsonReader): Pose => ({
  ...readTile(pose),
  heading: pose.oneOf("heading", directions),
});

/** Formats 1 and 2 had no searches. */
function readSearches(settings: JsonReader, names: Names) {
  const or = <Key extends keyof Settings>(key: Key, read: (key: string) => Settings[Key]) =>
    settings.optional(key, defaultSettings[key], read);
  return {
    mends: or("mends", (key) => settings.oneOf(key, ["", ...names.ghosts])),
    mendsDeadEnds: or("mendsDeadEnds", settings.flag),
    keepsSymmetry: or("keepsSymmetry", settings.flag),
    goal: or("goal", (key) => settings.oneOf(key, goals)),
    destination: or("destination", (key) => (settings.isNull(key) ? null : readTile(settings.inner(key)))),
    staysUnseen: or("staysUnseen", settings.flag),
    effort: or("effort", (key) => settings.oneOf(key, efforts)),
    games: or("games", (key) => settings.oneOf(key, gameCounts)),
  };
}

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
  ...readSearches(settings, names),
});
