// scripts/generate writes this file from the C++'s tables. Do not edit it.
import type { Direction, Odds, PlayerPlace, Pose, Tile } from "./places.js";

type OneOrMore<Item> = Item | readonly Item[];
type Pair = readonly [x: number, y: number];

export type LevelName = "classic" | "recipe" | "pocket" | "harbour" | "crypt" | "museum";

export type GhostName = "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" |
  "guard" | "runner";

export type CommandErrorCode = "unreadable" | "not-utf8" | "too-large" | "unknown-character" | "ambiguous" |
  "bad-header" | "wrong-size" | "no-playfield" | "bad-argument" | "out-of-memory" | "cancelled" |
  "ambiguous-walls";

export interface MazeTable {
  readonly text?: string;
  readonly file?: string;
  readonly wrap?: "auto" | "none" | "x" | "y" | "both";
  readonly walls?: OneOrMore<string | number>;
  readonly floor?: OneOrMore<string | number>;
  readonly dots?: OneOrMore<string | number>;
  readonly energizers?: OneOrMore<string | number>;
  readonly door?: OneOrMore<string | number>;
  readonly house?: OneOrMore<string | number>;
  readonly player_start?: OneOrMore<string | number>;
  readonly ghost_start?: OneOrMore<string | number>;
  readonly layer?: OneOrMore<string | number>;
  readonly map?: OneOrMore<string | number>;
  readonly width?: number;
  readonly wall_bits?: OneOrMore<string | number>;
  readonly inside?: Pair;
  readonly tile_size?: number;
  readonly separator?: "comma" | "semicolon" | "tab" | "space" | "none";
  readonly skip_lines?: number;
}

export interface PlayerTable {
  readonly start?: Pair;
  readonly offset?: Pair;
  readonly facing?: "up" | "left" | "down" | "right";
  readonly others?: readonly Pair[];
}

export interface BoardTable {
  readonly corners?: readonly Pair[];
  readonly offscreen?: number;
  readonly slow?: readonly Pair[];
  readonly no_turn?: readonly (readonly [x: number, y: number, heading: Direction])[];
}

export interface SettingsTable {
  readonly fright?: "random" | "flee";
  readonly rng?: "arcade" | "xor" | "add" | "uniform" | "index" | readonly [up: number, left: number, down:
    number, right: number];
  readonly turn?: "cw" | "ccw" | "either" | "first" | "balanced";
  readonly draws_by_xorshift?: boolean;
  readonly up_bug?: boolean;
  readonly from_tile_ahead?: boolean;
  readonly leader_ahead?: boolean;
  readonly chases_at_eight?: boolean;
  readonly flank_wraps?: boolean;
  readonly obeys_no_turn?: boolean;
  readonly ghosts_part?: boolean;
  readonly contact?: "swept" | "arcade" | "none";
  readonly homing?: "shortest" | "greedy";
  readonly plans_at_frame_end?: boolean;
  readonly revived_wait?: boolean;
  readonly recounts_after_death?: boolean;
  readonly meal_pause?: number;
  readonly dot_wait?: number;
  readonly energizer_wait?: number;
  readonly players?: number;
  readonly switch_margin?: number;
  readonly patience?: number;
}

export interface HouseTable {
  readonly gate?: Pair;
  readonly inward?: "up" | "left" | "down" | "right";
  readonly gate_offset?: number;
  readonly bob?: number;
  readonly hidden?: boolean;
  readonly depth?: number;
  readonly seats?: readonly number[];
}

export interface GhostTable {
  readonly name?: "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" | "guard" |
    "runner";
  readonly start?: Pair;
  readonly heading?: "up" | "left" | "down" | "right";
  readonly route?: readonly Pair[] | string;
  readonly whim?: number;
  readonly corner?: "top_right" | "top_left" | "bottom_right" | "bottom_left";
  readonly scatter?: "corner" | "random_corner" | "never";
  readonly leads?: boolean;
  readonly solid?: boolean;
  readonly prey?: boolean;
  readonly patrol?: "loop" | "back_and_forth";
  readonly speed?: number;
  readonly pause?: number;
  readonly sight?: number;
  readonly cone?: number;
  readonly search?: number;
}

export interface StageTable {
  readonly ghost_speed?: number | string;
  readonly elroy_1_speed?: number | string;
  readonly elroy_2_speed?: number | string;
  readonly frightened_speed?: number | string;
  readonly tunnel_speed?: number | string;
  readonly eyes_speed?: number | string;
  readonly player_speed?: number | string;
  readonly energized_player_speed?: number | string;
  readonly schedule?: readonly (readonly [mode: "chase" | "scatter", frames: number])[];
  readonly fright_ticks?: number;
  readonly elroy_items?: readonly number[];
  readonly release_items?: readonly number[];
  readonly idle_frames?: number;
  readonly slow_zones?: boolean;
}

export interface GoalTable {
  readonly exit?: Pair;
}

export interface CheckTable {
  readonly ignore?: readonly string[];
}

export interface OneWayTable {
  readonly way?: "up" | "left" | "down" | "right";
  readonly binds?: "both" | "players" | "enemies";
  readonly tiles?: readonly Pair[];
  readonly values?: OneOrMore<string | number>;
}

export interface TeleporterTable {
  readonly from?: Pair;
  readonly to?: Pair;
  readonly both_ways?: boolean;
}

export interface CostTable {
  readonly cost?: number;
  readonly tiles?: readonly Pair[];
  readonly values?: OneOrMore<string | number>;
}

export interface DoorTable {
  readonly key?: Pair;
  readonly tiles?: readonly Pair[];
  readonly values?: OneOrMore<string | number>;
}

/** These are the tables of a level file, with its own keys. */
export interface LevelSettings {
  readonly rules?: "fair" | "arcade" | "ms" | "phantom";
  readonly player?: PlayerTable;
  readonly board?: BoardTable;
  readonly settings?: SettingsTable;
  readonly house?: HouseTable;
  readonly ghost?: readonly GhostTable[];
  readonly stage?: OneOrMore<StageTable>;
  readonly goal?: GoalTable;
  readonly check?: CheckTable;
  readonly one_way?: readonly OneWayTable[];
  readonly teleporter?: readonly TeleporterTable[];
  readonly cost?: readonly CostTable[];
  readonly door?: readonly DoorTable[];
}

export interface LevelFile extends LevelSettings {
  readonly format: number;
  readonly maze: MazeTable;
}

export interface ReadingOptions {
  /** Which edges join: auto (default), none, x, y or both */
  readonly wrap?: "auto" | "none" | "x" | "y" | "both";
  /** The values that are wall, as in '#,X,100-199'; the rest are open */
  readonly walls?: OneOrMore<string | number | boolean>;
  /** The values that are open, as in '.,space'; the rest are wall */
  readonly floor?: OneOrMore<string | number | boolean>;
  /** The values that are dots; LAYER:LIST for another layer; or all */
  readonly dots?: OneOrMore<string | number | boolean>;
  /** Likewise, energizers */
  readonly energizers?: OneOrMore<string | number | boolean>;
  /** Likewise, the house's door */
  readonly door?: OneOrMore<string | number | boolean>;
  /** Likewise, its inside */
  readonly house?: OneOrMore<string | number | boolean>;
  /** Likewise, the player's start */
  readonly playerStart?: OneOrMore<string | number | boolean>;
  /** Likewise, ghosts' starts */
  readonly ghostStart?: OneOrMore<string | number | boolean>;
  /** The layer that has the walls, or several with commas between */
  readonly layer?: OneOrMore<string | number | boolean>;
  /** The level, by name or number, in a file that has several */
  readonly map?: OneOrMore<string | number | boolean>;
  /** Cells in each row of a flat list */
  readonly width?: number;
  /** Each cell is a sum of these bits for its own walls, as in 1,2,4,8 */
  readonly wallBits?: OneOrMore<string | number | boolean>;
  /** A tile of the playfield, on which the player starts */
  readonly inside?: Tile;
  /** Pixels to a tile of a PNG */
  readonly tileSize?: number;
  /** Between a text's cells: comma, semicolon, tab, space or none */
  readonly separator?: "comma" | "semicolon" | "tab" | "space" | "none";
  /** Ignore the first N lines of a text */
  readonly skipLines?: number;
  /** Any of a level file's keys, over the level's own, as in 'stage.ghost_speed = 5'; JSON will do too */
  readonly settings?: OneOrMore<LevelSettings | string>;
}

export interface GameOptions {
  /** How many play, up to 8 (default: the level's, or else 1) */
  readonly players?: number;
  /** The cast, as in 'blinky,phantom*3', from blinky, pinky, inky, clyde, phantom-1.0, phantom, pathfinder,
   * guard, runner (default: the preset's) */
  readonly ghosts?: OneOrMore<GhostName | `${GhostName}*${number}`>;
  /** Each ghost ignores its rule N times in 256 (default: 0) */
  readonly whim?: number;
  /** How eaten ghosts find the house: shortest or greedy */
  readonly homing?: "shortest" | "greedy";
  /** A hunter comes for a player who stands still this long; 0 for never (default: the level's, or else the
   * preset's) */
  readonly patience?: number;
  /** How frightened ghosts move: random or flee */
  readonly fright?: "random" | "flee";
  /** The row of the tables of speeds and times (default: 1) */
  readonly level?: number;
  /** A frightened ghost's draws: arcade, xor, add, uniform, index, or odds U,L,D,R */
  readonly rng?: "arcade" | "xor" | "add" | "uniform" | "index" | Odds;
  /** If a draw is blocked: cw, ccw, either, first, balanced */
  readonly turn?: "cw" | "ccw" | "either" | "first" | "balanced";
  /** fair, arcade, ms, phantom (default: the level's, or else fair) */
  readonly rules?: "fair" | "arcade" | "ms" | "phantom";
  /** Any of a level file's keys, over the level's own, as in 'stage.ghost_speed = 5'; JSON will do too */
  readonly settings?: OneOrMore<LevelSettings | string>;
  /** The seed of whatever is sampled (default: 1) */
  readonly seed?: number;
}

export interface CheckOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright" |
  "level" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** Leave out the findings of a kind, on a tile, or both; may be repeated: dead-end, 3,4 or dead-end@3,4 */
  readonly ignore?: OneOrMore<string>;
  /** Check this ghost alone, and not the cast; may be repeated: blinky, pinky, inky, clyde, phantom-1.0,
   * phantom, pathfinder, frightened, eyes Or all: each of the cast's hunters alone, and the cast too */
  readonly ghost?: OneOrMore<"blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder"
    | "frightened" | "eyes" | "all">;
  /** Where the player stands still */
  readonly player?: PlayerPlace;
  /** The ghost starts there, not everywhere */
  readonly from?: Pose;
  /** For inky: his leader starts there, not everywhere */
  readonly leader?: Pose;
  /** Time the whole cast from the level's start, for each tile and facing */
  readonly standing?: boolean;
  /** Once for each ghost of the cast: it starts there, in endless chase */
  readonly place?: OneOrMore<Pose>;
  /** Refuse a solve that needs more (default: what is free) */
  readonly maxMemory?: number;
}

export interface ExportOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright"
  | "level" | "players" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** text, toml, c, c64, prism, drn (default: as the output's extension says) */
  readonly to?: "text" | "toml" | "c" | "c64" | "prism" | "drn";
  /** For toml: point at the maze's file, and keep how it was read */
  readonly link?: boolean;
  /** For a chain: a hunter, and not the frightened walk: blinky, pinky, inky, clyde, phantom-1.0, phantom,
   * pathfinder, frightened, eyes */
  readonly ghost?: "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" |
    "frightened" | "eyes";
  /** Where the player stands still */
  readonly player?: PlayerPlace;
  /** The ghost starts there, not everywhere */
  readonly from?: Pose;
  /** For inky: his leader starts there, not everywhere */
  readonly leader?: Pose;
}

export interface FixOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright" |
  "level" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** Remove this ghost's escapes, in place of errors and hiding spots: blinky, pinky, inky, clyde,
   * phantom-1.0, phantom, pathfinder, frightened, eyes */
  readonly ghost?: "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" |
    "frightened" | "eyes";
  /** Remove dead ends too */
  readonly deadEnds?: boolean;
  /** Keep the maze's left-right symmetry */
  readonly mirror?: boolean;
  /** Search N times as much (default: 1) */
  readonly effort?: number;
  /** Leave out the findings of a kind, on a tile, or both; may be repeated: dead-end, 3,4 or dead-end@3,4 */
  readonly ignore?: OneOrMore<string>;
  /** Refuse a solve that needs more (default: what is free) */
  readonly maxMemory?: number;
}

export interface HeatOptions extends Pick<GameOptions, "rng" | "turn" | "ghosts" | "whim" | "homing" |
  "patience" | "fright" | "level" | "rules" | "settings" | "seed"> {
  /** Show a hunter, and not the frightened walk: blinky, pinky, inky, clyde, phantom-1.0, phantom,
   * pathfinder, frightened, eyes */
  readonly ghost?: "blinky" | "pinky" | "inky" | "clyde" | "phantom-1.0" | "phantom" | "pathfinder" |
    "frightened" | "eyes";
  /** Where the player stands still */
  readonly player?: PlayerPlace;
  /** The ghost starts there, not everywhere */
  readonly from?: Pose;
  /** For inky: his leader starts there, not everywhere */
  readonly leader?: Pose;
  /** Show the chances after exactly N steps, not the long run */
  readonly steps?: number;
  /** Rank every source and turn rule by bias */
  readonly compare?: boolean;
  /** Also play this many steps in the runtime, and compare */
  readonly simulate?: number;
  /** Show how much of the time guards see each tile */
  readonly watch?: boolean;
  /** Watch with every door open, and not as the level begins */
  readonly doorsOpen?: boolean;
  /** Refuse a solve that needs more (default: what is free) */
  readonly maxMemory?: number;
}

export type InfoOptions = Pick<GameOptions, "rules" | "settings" | "seed">;

export interface RateOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright" |
  "level" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** The games that each player plays (default: 100) */
  readonly games?: number;
  /** Refuse a solve that needs more (default: what is free) */
  readonly maxMemory?: number;
  /** clear every item, reach a tile, or survive for ever (default: reach if there is a tile or an exit, or
   * else clear) */
  readonly goal?: "clear" | "reach" | "survive";
  /** The tile to reach (default: the level's exit) */
  readonly to?: Tile;
  /** Draw from your own ROM: pacman.6e, then pacman.6f, unzipped */
  readonly rom?: OneOrMore<string | Uint8Array>;
}

export interface RngOptions extends Pick<GameOptions, "seed"> {
  /** Count from your own ROM: pacman.6e, then pacman.6f, unzipped */
  readonly rom?: OneOrMore<string | Uint8Array>;
}

export interface RunOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright" |
  "level" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** A CSV with the columns frame (or turn) and joy, as solve writes */
  readonly input?: string | Uint8Array;
  /** The automatic player: novice, average (default) or expert */
  readonly skill?: "novice" | "average" | "expert";
  /** Stop after N frames (default: the input's, or else 36000) */
  readonly frames?: number;
  /** Where the player stands still */
  readonly player?: PlayerPlace;
  /** Once for each ghost of the cast: it starts there, in endless chase */
  readonly place?: OneOrMore<Pose>;
  /** clear every item, reach a tile, or survive for ever (default: reach if there is a tile or an exit, or
   * else clear) */
  readonly goal?: "clear" | "reach" | "survive";
  /** The tile to reach (default: the level's exit) */
  readonly to?: Tile;
  /** No guard may see the player */
  readonly unseen?: boolean;
  /** Play in turns on the tile mover, and not in the world */
  readonly turns?: boolean;
  /** Draw from your own ROM: pacman.6e, then pacman.6f, unzipped */
  readonly rom?: OneOrMore<string | Uint8Array>;
}

export interface SolveOptions extends Pick<GameOptions, "ghosts" | "whim" | "homing" | "patience" | "fright" |
  "level" | "rng" | "turn" | "rules" | "settings" | "seed"> {
  /** Search N times as much (default: 1) */
  readonly effort?: number;
  /** Stop a search that would need more (default: what is free) */
  readonly maxMemory?: number;
  /** clear every item, reach a tile, or survive for ever (default: reach if there is a tile or an exit, or
   * else clear) */
  readonly goal?: "clear" | "reach" | "survive";
  /** The tile to reach (default: the level's exit) */
  readonly to?: Tile;
  /** No guard may see the player */
  readonly unseen?: boolean;
  /** Play in turns on the tile mover, and not in the world */
  readonly turns?: boolean;
  /** Draw from your own ROM: pacman.6e, then pacman.6f, unzipped */
  readonly rom?: OneOrMore<string | Uint8Array>;
}

export type OptionType = "flag" | "integer" | "choice" | "text" | "tile" | "pose" | "place" | "draws" | "list"
  | "file" | "settings";
export type OptionTypes = Readonly<Record<string, OptionType | `${OptionType}[]`>>;

/** @internal */
export const optionTypes = {
  reading: { wrap: "choice", walls: "list", floor: "list", dots: "list", energizers: "list", door: "list",
    house: "list", playerStart: "list", ghostStart: "list", layer: "list", map: "list", width: "integer",
    wallBits: "list", inside: "tile", tileSize: "integer", separator: "choice", skipLines: "integer",
    settings: "settings[]" },
  game: { players: "integer", ghosts: "list", whim: "integer", homing: "choice", patience: "integer", fright:
    "choice", level: "integer", rng: "draws", turn: "choice", rules: "choice", settings: "settings[]", seed:
    "integer" },
  check: { ignore: "text[]", ghost: "choice[]", player: "place", from: "pose", leader: "pose", standing:
    "flag", place: "pose[]", maxMemory: "integer", ghosts: "list", whim: "integer", homing: "choice",
    patience: "integer", fright: "choice", level: "integer", rng: "draws", turn: "choice", rules: "choice",
    settings: "settings[]", seed: "integer" },
  export: { to: "choice", link: "flag", ghost: "choice", player: "place", from: "pose", leader: "pose",
    ghosts: "list", whim: "integer", homing: "choice", patience: "integer", fright: "choice", level:
    "integer", players: "integer", rng: "draws", turn: "choice", rules: "choice", settings: "settings[]",
    seed: "integer" },
  fix: { ghost: "choice", deadEnds: "flag", mirror: "flag", effort: "integer", ignore: "text[]", maxMemory:
    "integer", ghosts: "list", whim: "integer", homing: "choice", patience: "integer", fright: "choice",
    level: "integer", rng: "draws", turn: "choice", rules: "choice", settings: "settings[]", seed: "integer"
    },
  heat: { rng: "draws", turn: "choice", ghost: "choice", player: "place", from: "pose", leader: "pose", steps:
    "integer", compare: "flag", simulate: "integer", watch: "flag", doorsOpen: "flag", maxMemory: "integer",
    ghosts: "list", whim: "integer", homing: "choice", patience: "integer", fright: "choice", level:
    "integer", rules: "choice", settings: "settings[]", seed: "integer" },
  info: { rules: "choice", settings: "settings[]", seed: "integer" },
  rate: { games: "integer", maxMemory: "integer", goal: "choice", to: "tile", rom: "file[]", ghosts: "list",
    whim: "integer", homing: "choice", patience: "integer", fright: "choice", level: "integer", rng: "draws",
    turn: "choice", rules: "choice", settings: "settings[]", seed: "integer" },
  rng: { rom: "file[]", seed: "integer" },
  run: { input: "file", skill: "choice", frames: "integer", player: "place", place: "pose[]", goal: "choice",
    to: "tile", unseen: "flag", turns: "flag", rom: "file[]", ghosts: "list", whim: "integer", homing:
    "choice", patience: "integer", fright: "choice", level: "integer", rng: "draws", turn: "choice", rules:
    "choice", settings: "settings[]", seed: "integer" },
  solve: { effort: "integer", maxMemory: "integer", goal: "choice", to: "tile", unseen: "flag", turns: "flag",
    rom: "file[]", ghosts: "list", whim: "integer", homing: "choice", patience: "integer", fright: "choice",
    level: "integer", rng: "draws", turn: "choice", rules: "choice", settings: "settings[]", seed: "integer"
    },
} as const;

export interface CheckOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
  /** The starts from which a lone ghost may never reach a player there */
  readonly escapes: Float64Array;
  readonly escapesOfGhosts: Float64Array[];
  /** Its least chance of reaching him, over its starts */
  readonly worstChance: Float64Array;
  readonly worstChanceOfGhosts: Float64Array[];
  /** Its mean steps to reach him, where that is certain */
  readonly meanSteps: Float64Array;
  readonly meanStepsOfGhosts: Float64Array[];
  /** The share of the cast's sampled placements that never catch him, at his best facing */
  readonly hiding: Float64Array;
  /** With standing: the frame in which he is caught, at his best facing; infinite for never */
  readonly caughtFrame: Float64Array;
}

export interface ExportOutputs {
  readonly text: string;
}

export interface FixOutputs {
  readonly text: string;
  readonly txt: string;
  readonly toml: string;
  readonly csv: string;
  readonly json: string;
  /** 1 on each tile of the mended playfield, and 0 elsewhere */
  readonly playfield: Float64Array;
}

export interface HeatOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
  /** Each tile's share of the time; with watch, the share for which it is seen */
  readonly shares: Float64Array;
  readonly sharesOfVariants: Float64Array[];
}

export interface InfoOutputs {
  readonly text: string;
  readonly json: string;
  /** 1 on each tile of the playfield, and 0 elsewhere */
  readonly playfield: Float64Array;
}

export interface RateOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
  /** The games in which a player of any skill was caught on each tile */
  readonly deaths: Float64Array;
}

export interface RngOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
}

export interface RunOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
  /** 1 where an item is left at the end, and 0 elsewhere */
  readonly items: Float64Array;
}

export interface SolveOutputs {
  readonly text: string;
  readonly csv: string;
  readonly json: string;
  /** How often the route enters each tile, with its start as once */
  readonly visits: Float64Array;
}

export interface Outputs {
  readonly check: CheckOutputs;
  readonly export: ExportOutputs;
  readonly fix: FixOutputs;
  readonly heat: HeatOutputs;
  readonly info: InfoOutputs;
  readonly rate: RateOutputs;
  readonly rng: RngOutputs;
  readonly run: RunOutputs;
  readonly solve: SolveOutputs;
}

/** @internal */
export const outputNames = {
  check: { text: "text", csv: ".csv", json: ".json", escapes: "map:escapes", escapesOfGhosts:
    "map:escapes:ghosts", worstChance: "map:worst-chance", worstChanceOfGhosts: "map:worst-chance:ghosts",
    meanSteps: "map:mean-steps", meanStepsOfGhosts: "map:mean-steps:ghosts", hiding: "map:hiding",
    caughtFrame: "map:caught-frame" },
  export: { text: "text" },
  fix: { text: "text", txt: ".txt", toml: ".toml", csv: ".csv", json: ".json", playfield: "map:playfield" },
  heat: { text: "text", csv: ".csv", json: ".json", shares: "map:shares", sharesOfVariants:
    "map:shares:variants" },
  info: { text: "text", json: ".json", playfield: "map:playfield" },
  rate: { text: "text", csv: ".csv", json: ".json", deaths: "map:deaths" },
  rng: { text: "text", csv: ".csv", json: ".json" },
  run: { text: "text", csv: ".csv", json: ".json", items: "map:items" },
  solve: { text: "text", csv: ".csv", json: ".json", visits: "map:visits" },
} as const;

export const directions = ["up", "left", "down", "right"] as const;

export const modes = ["chase", "scatter", "frightened"] as const;
export type Mode = (typeof modes)[number];

export const statuses = ["playing", "caught", "cleared"] as const;
export type GameStatus = (typeof statuses)[number];

export const activities = ["maze", "home", "leaving", "eyes", "entering"] as const;
export type Activity = (typeof activities)[number];

export const alerts = ["patrol", "chase", "search", "return"] as const;
export type Alert = (typeof alerts)[number];

export const cells = ["wall", "door", "house", "floor", "dot", "energizer"] as const;
export type GameCell = (typeof cells)[number];

export const eventKinds = ["dotEaten", "energizerEaten", "ghostEaten", "caught", "cleared", "modeChanged",
  "leftHouse", "revived", "doorOpened", "alertChanged", "patienceEnded"] as const;
export type EventKind = (typeof eventKinds)[number];

/** @internal */
export const actions = {
  step: 0,
  follow: 1,
  steer: 2,
  move: 3,
  stepAll: 4,
  nextLife: 5,
  nextLevel: 6,
  release: 7,
  eatGhost: 8,
  placePlayer: 9,
  removeItem: 10,
  target: 11,
  forecast: 12,
  report: 13,
  takeTurn: 14,
  setMoves: 15,
  takeSomeTurns: 16,
  restart: 17,
  frighten: 18,
  reverse: 19,
  placeGhost: 20,
  setPlaying: 21,
  setOpen: 22,
  setCost: 23,
  noise: 24,
  summary: 25,
  ghosts: 26,
  players: 27,
  events: 28,
  cellAt: 29,
  cells: 30,
  exit: 31,
  inView: 32,
  tryMove: 33,
} as const;

/** @internal */
export const records = {
  summary: { status: 0, mode: 1, frame: 2, level: 3, itemsEaten: 4, itemsLeft: 5, frightFrames: 6,
    ghostBeingEaten: 7, width: 8, height: 9, ghostCount: 10, playerCount: 11, size: 12 },
  ghost: { x: 0, y: 1, tileX: 2, tileY: 3, heading: 4, activity: 5, isFrightened: 6, isFlashing: 7, alert: 8,
    sees: 9, size: 10 },
  player: { x: 0, y: 1, tileX: 2, tileY: 3, facing: 4, isPlaying: 5, size: 6 },
  event: { kind: 0, tileX: 1, tileY: 2, ghost: 3, player: 4, size: 5 },
  tile: { x: 0, y: 1, size: 2 },
  move: { tileX: 0, tileY: 1, turns: 2, size: 3 },
  cell: { cell: 0, size: 1 },
} as const;
