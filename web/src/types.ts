// The types of the package's arguments, gathered from the files that define them.
import type { GameOptions } from "./generated.js";

export type { Cell } from "./cells.js";
export type { CallOptions } from "./commands.js";
export type {
  Activity,
  Alert,
  CheckOptions,
  EventKind,
  ExportOptions,
  FixOptions,
  GameCell,
  GameStatus,
  GhostName,
  HeatOptions,
  InfoOptions,
  LevelFile,
  LevelName,
  LevelSettings,
  Mode,
  Outputs,
  RateOptions,
  RngOptions,
  SolveOptions,
} from "./generated.js";
export type { PlayOptions, RunOptions } from "./maze.js";
export type * from "./places.js";
export type { TurnRule, Wrap } from "./reports.js";
export type { OnProgress } from "./request.js";
export type { ReadOptions, Rows } from "./sources.js";
export type { Scene, Target } from "./targets.js";

export type Preset = NonNullable<GameOptions["rules"]>;
export type RandomSource = NonNullable<GameOptions["rng"]>;

/** These options say how frightened ghosts walk. */
export type WalkOptions = Pick<GameOptions, "rules" | "rng" | "turn">;
