// The analysis returns the command line's JSON, with its names in camel case.
import type { Remedy } from "./error.js";
import type { GameOptions, GhostName, ReadingOptions } from "./generated.js";
import type { Direction, Odds, PlayerPlace, Pose, Stance, Tile } from "./places.js";

export type TurnRule = NonNullable<GameOptions["turn"]>;

/** This says which of the maze's edges join. */
export type Wrap = Exclude<ReadingOptions["wrap"], "auto" | undefined>;

type Pair = readonly [x: number, y: number];

export interface Share extends Tile {
  /** This is the fraction of a ghost's time that it spends on the tile, 0 to 1. */
  readonly share: number;
}

export interface HeatMap {
  /** This is the random source's name, or its odds as `"U,L,D,R"`. */
  readonly rng: string;
  readonly turn: TurnRule;

  /** Each tile has a share, row by row. The shares sum to 1, and are 0 off the playfield. */
  readonly shares: Float64Array;

  /** Each quadrant has a share of the time. The halves divide at width / 2 and height / 2, rounded down. */
  readonly quadrants: Readonly<Record<"topLeft" | "topRight" | "bottomLeft" | "bottomRight", number>>;

  /** The bias is the fraction of time spent in the wrong place, compared with an even walk: 0 to 1. */
  readonly bias: number;
  readonly hottest: Share;
  readonly coldest: Share;

  /** With `compare`, these are all the walks, from the most even. */
  readonly variants?: readonly Omit<HeatMap, "shares" | "variants">[];

  /** With `simulate`, the distance is how far the sampled ghosts' shares are from the solved ones: 0 to 1. */
  readonly simulation?: Readonly<Record<"steps" | "ghosts" | "seed" | "distance", number>>;
}

/** This shows where one hunter spends its time, if it never catches a player who stands still. */
export interface HunterMap extends Omit<HeatMap, "rng" | "turn"> {
  readonly ghost: string;
  readonly player: PlayerPlace;
  readonly basis: Basis;
}

export interface WatchMap {
  /** Each tile has the share of the time for which a guard sees it, row by row. */
  readonly shares: Float64Array;
  readonly basis: Basis;

  /** A period is the number of turns after which a round repeats, or null if it does not. */
  readonly period: number | null;
  readonly guards: readonly { readonly name: string; readonly period: number | null }[];
  readonly tilesWatched: number;
  readonly tilesAlwaysWatched: number;
  readonly meanShare: number;
}

export type Terrain = Tile &
  (
    | { readonly kind: "one_way"; readonly way: Direction; readonly binds: "both" | "players" | "enemies" }
    | { readonly kind: "teleporter"; readonly to: Tile; readonly bothWays: boolean }
    | { readonly kind: "cost"; readonly cost: number }
    | { readonly kind: "door"; readonly key?: Tile }
  );

export interface Enemy {
  readonly name: GhostName;

  /** The speed is a percentage of the stage's. */
  readonly speed: number;

  /** An enemy with sight sees this many tiles, over a cone in degrees, and searches for this many turns. */
  readonly sight?: number;
  readonly cone?: number;
  readonly search?: number;
  readonly route?: readonly Tile[];
}

export interface MazeFacts {
  /** The size is in tiles. */
  readonly width: number;
  readonly height: number;

  /** These count the playfield's tiles: all of them, those with three or four exits, and those with one. */
  readonly tiles: number;
  readonly junctions: number;
  readonly deadEnds: number;

  /** This counts the open tiles off the playfield, apart from the house. */
  readonly unreachable: number;
  readonly wrap: Wrap;

  /** The maze's own facts have these, if it is more than a drawing. */
  readonly terrain?: readonly Terrain[];
  readonly exit?: Tile;
  readonly rules?: string;
  readonly players?: number;
  readonly ghosts?: readonly Enemy[];

  /** The options are the command line's words for this reading, and the notes say why. A plain maze has none. */
  readonly reading?: { readonly options: readonly string[]; readonly notes: readonly string[] };
}

/** Unless the basis is `proved`, an escape that was found is certain, but finding none is no proof. */
export type Basis = "proved" | "sampled" | "simulated";

export interface Finding extends Tile {
  /** The id is stable across releases, such as `dead-end`. */
  readonly id: string;
  readonly severity: "error" | "warning";
  readonly message: string;

  /** The line and column are in the maze's text, from 1. */
  readonly line?: number;
  readonly column?: number;

  /** Any one of these options mends the fault. */
  readonly remedies?: readonly Remedy[];
}

/** This sums up the findings that have one id. */
export interface FindingKind {
  readonly id: string;
  readonly severity: "error" | "warning";

  /** The count leaves out the ignored findings. No more than 1,000 are listed. */
  readonly count: number;
  readonly listed: number;
  readonly ignored: number;

  /** The fix says in words what mends any one of them. */
  readonly fix: string;
}

export interface Verdict extends Stance {
  /** These count a ghost's starts: all of them, and those from which it may never reach this tile. */
  readonly starts: number;
  readonly escapes: number;

  /** This is the lowest chance of a capture from any start, 0 to 1. It is null if some starts were undecided. */
  readonly worstChance: number | null;

  /** The mean steps to a capture are null unless a capture is certain and the number fits a double. */
  readonly meanSteps: number | null;
  readonly basis: Basis;
}

/** A witness is a start from which a ghost may never reach the player, with where it stays instead. */
export interface Witness {
  readonly player: Stance;
  readonly from: Pose;

  /** If the ghost has a leader, the witness also says where the leader starts. */
  readonly leader?: Pose;

  /** The chance of a capture from this start is at least 0, and below 1. */
  readonly chance: number;
  readonly kind: "loop" | "closed set";

  /** This counts the states in the loop or set. */
  readonly size: number;

  /** The first witness, and any of up to 256 states, list the path to the loop or set, and its tiles. */
  readonly leadIn?: readonly Pair[];
  readonly tiles?: readonly Pair[];
}

export interface GhostReport {
  readonly name: string;

  /** A ghost that aims by another, as Inky does, is checked beside this leader. */
  readonly leader?: string;

  /** If this is true, a proof that the ghost alone reaches the player holds for the whole cast too. */
  readonly holdsInCast: boolean;
  readonly tilesWithEscapes: number;

  /** This counts the tiles where a capture is certain, but slow. */
  readonly slowTiles: number;

  /** These count starts, summed over all the tiles. */
  readonly escapes: number;
  readonly undecided: number;
  readonly basis: Basis;

  /** The worst tile has the most escapes, or else is the slowest to reach. */
  readonly worst: Verdict;

  /** Each tile with escapes has one witness, and the worst comes first. */
  readonly witnesses: readonly Witness[];
}

export interface HidingSpot extends Stance {
  /** The rate is the fraction of the sampled placements of the cast from which the player is never caught. */
  readonly rate: number;
  readonly placements: number;
  readonly undecided: number;

  /** If this is true, he is never caught here in the level's own game, whatever the rate. */
  readonly fromStart: boolean;

  /** The witness is a placement that never catches him, with a pose for each ghost, if the sample had one. */
  readonly witness: readonly Pose[];
}

export interface CheckReport {
  readonly rules: string;

  /** These count every finding that is not ignored. */
  readonly errors: number;
  readonly warnings: number;
  readonly kinds: readonly FindingKind[];

  /** Errors come before warnings. */
  readonly findings: readonly Finding[];

  /** This is empty unless `ghost` was given. */
  readonly ghosts: readonly GhostReport[];

  /** The highest rate comes first. The list is null if they were not looked for. */
  readonly hidingSpots: readonly HidingSpot[] | null;
}

export interface RunReport {
  readonly rules: string;
  readonly seed: number;
  readonly ending: "caught" | "cleared" | "input" | "frames" | "seen";
  readonly caughtBy?: string;

  /** This names the automatic player, if one played. */
  readonly skill?: "novice" | "average" | "expert";

  /** This counts the frames that were played. */
  readonly frames: number;

  /** This counts the ghosts' choices among two or more exits. */
  readonly decisions: number;
  readonly cast: readonly string[];

  /** The ghosts and the player ended on these tiles. */
  readonly ghosts: readonly Pair[];
  readonly player: Pair;

  /** A game in turns has no items. */
  readonly itemsEaten?: number;
  readonly itemsLeft?: number;
  readonly ghostsEaten?: number;
  readonly doorsOpened: readonly Pair[];

  /** A checksum of the ghosts' tiles, in four hex digits, follows each 100 frames. */
  readonly checksums: readonly string[];

  /** This is the first frame in which the input's random draws did not fit, if there was one. */
  readonly drawsDifferAt?: number;

  /** The trace is CSV, and is present only if it was asked for. */
  readonly trace?: string;
}

export interface SolveReport {
  readonly rules: string;
  readonly level: number;
  readonly seed: number;
  readonly goal: "clear" | "reach" | "survive";
  readonly to?: Pair;
  readonly unseen: boolean;

  /** `impossible` is proved. `not_found` means only that the search ran out. */
  readonly outcome: "found" | "impossible" | "not_found";

  /** The route's length is in one of these, which is null if there is no route. */
  readonly frames?: number | null;
  readonly turns?: number | null;

  /** A route that survives for ever leads into a loop. These are their lengths. */
  readonly leadIn?: number;
  readonly loop?: number;

  /** No route is shorter than the lower bound, and an optimal one is proved the shortest. */
  readonly optimal: boolean;
  readonly lowerBound: number;
  readonly dependsOnSeed: boolean;
  readonly outOfReach: readonly Pair[];

  /** This counts the states that were searched. */
  readonly searched: number;
  readonly hitMemoryLimit: boolean;
}

/** `cleared` is the fraction of the games that were won, and `low` to `high` is its 95% interval. */
export type WinRate = Readonly<Record<"cleared" | "low" | "high", number>>;

export interface SkillRating extends WinRate {
  readonly name: "novice" | "average" | "expert";
  readonly games: number;
  readonly meanFrames: number;

  /** This is the mean fraction of the items that he ate. */
  readonly meanEaten: number;
  readonly unfinished: number;

  /** These are seeds with which `run` plays that game again. */
  readonly firstWin: number | null;
  readonly firstLoss: number | null;
}

export interface RateReport {
  readonly rules: string;
  readonly level: number;
  readonly seed: number;
  readonly to?: Pair;
  readonly basis: Basis;
  readonly players: readonly SkillRating[];
  readonly overall: WinRate;
}

export type FaultCounts = Readonly<Record<"errors" | "hidingSpots" | "escapes" | "deadEnds", number>>;

export interface FixReport {
  readonly rules: string;
  readonly ghost?: string;

  /** Each passage lists the walls to open. */
  readonly passages: readonly (readonly Pair[])[];

  /** These count the faults of all kinds. */
  readonly before: number;
  readonly after: number;
  readonly counts: { readonly before: FaultCounts; readonly after: FaultCounts };

  /** A minimal repair is proved to have the fewest passages. None has fewer than the lower bound. */
  readonly minimal: boolean;
  readonly lowerBound: number | null;
  readonly basis: Basis;

  /** These tiles still have faults. */
  readonly left: readonly Pair[];
}

export interface Exported {
  /** This is the main file. A C64 project has none, and so it is empty. */
  readonly text: string;

  /** Each file goes by its extension, such as ".toml", or by its path within a project. */
  readonly files: Readonly<Record<string, string>>;

  /** The notes say what the files leave out. */
  readonly notes: readonly string[];
}

/** Each source has its count of each direction, out of 8192 draws. */
export type RngReport = Readonly<Record<Extract<GameOptions["rng"], string>, Odds>> & {
  readonly rom?: { readonly crc32: string; readonly known: boolean };
};

/** @internal Renames the keys, and drops each `command`, since there is no file for a command to name. */
export function inCamelCase(json: unknown): unknown {
  if (Array.isArray(json)) return json.map(inCamelCase);
  if (typeof json !== "object" || json === null) return json;
  return Object.fromEntries(
    Object.entries(json)
      .filter(([key]) => key !== "command")
      .map(([key, value]) => [
        key.replace(/_(.)/g, (_, next: string) => next.toUpperCase()),
        inCamelCase(value),
      ]),
  );
}
