// The C++ in frontends/wasm returns these results to the lab.
import { textIn, type Reply } from "../../src/engine.js";
import type { Basis } from "../../src/reports.js";
import type { Direction, Pose, Tile } from "../../src/types.js";
import type { Walk } from "../model/project.js";

/** An enemy as it stands at the start. */
export interface Posted extends Pose {
  readonly name: string;

  /** It sees the tiles of `view`, and walks those of `round`. */
  readonly view: readonly Tile[];
  readonly round: readonly Tile[];
}

export interface Scenery {
  /** The size is in words, such as "28x31, 300 tiles". */
  readonly size: string;
  readonly joins: string;

  /** This counts the open tiles off the playfield. */
  readonly unreachable: number;
  readonly rules: string;
  readonly player: Tile;

  /** Hunting ghosts do not take these exits. */
  readonly barred: readonly Pose[];

  readonly cast?: readonly Posted[];
}

export interface Scale {
  readonly caption: string;

  /** The ramp is evenly spaced CSS colours. */
  readonly ramp: readonly string[];

  /** `at` runs from 0 to 1 along the ramp. */
  readonly ticks: readonly { at: number; label: string }[];
  readonly swatches: readonly { label: string; colour: string }[];
}

export interface Figures {
  readonly walk: Walk;

  /** The percentages are for the top left, top right, bottom left and bottom right. */
  readonly quadrants: readonly [string, string, string, string];
  readonly bias: string;
  readonly cycles: boolean;

  /** A tile's exit mask is the index. Each arrival has its chances of leaving up, left, down and right. */
  readonly odds: readonly (readonly { heading: Direction; chances: number[] }[])[];
}

export interface Pane {
  /** Each tile has four bytes of RGBA. Tiles off the playfield are transparent. */
  readonly colours?: Uint8Array;
  readonly figures?: Figures;

  /** The label appears over the pane. */
  readonly label?: string;
}

export interface Picture {
  readonly scenery: Scenery;
  readonly scale?: Scale;
  readonly panes: readonly Pane[];

  /** A download gives this as CSV. Its name goes into the file's. */
  readonly table?: { readonly name: string; readonly csv: string };
}

export interface HeatPicture extends Picture {
  /** The time is in words, such as "in the long run". */
  readonly time: string;

  /** These arrays have an element for each tile. */
  readonly exits: Uint8Array;
  readonly evenShares: Float64Array;
  readonly panes: readonly (Pane & { readonly figures: Figures; readonly shares: Float64Array })[];
}

export interface GhostPicture extends Picture {
  readonly ghost: string;

  /** The outcome is in words, such as "escapes on 22 of 300 tiles". */
  readonly outcome: string;
  readonly basis: Basis;
  readonly hasEscapes: boolean;
  readonly advice: string;
  readonly worst: Tile;

  /** Each tile has a tooltip, which is empty off the playfield. */
  readonly tips: readonly string[];
}

export interface Finding {
  readonly message: string;
  readonly tile: Tile;

  /** The loop holds the tiles that an eaten ghost goes round, and is otherwise empty. */
  readonly loop: readonly Tile[];

  /** A hiding spot has this, as `--player` and `--place` take it. With no placement, it is the level's start. */
  readonly witness?: { readonly player: string; readonly placement: readonly string[] };
}

/** A group holds the findings of one kind. */
export interface FindingGroup {
  readonly id: string;
  readonly title: string;
  readonly severity: "error" | "warning";
  readonly advice: string;
  readonly findings: readonly Finding[];

  /** Past a limit, findings have only their tiles. */
  readonly unlisted: readonly Tile[];
}

export interface Findings {
  readonly groups: readonly FindingGroup[];

  /** This says how hiding spots were looked for. */
  readonly summary: string;
}

/** A replay is all that it takes to play a game again. */
export interface Replay {
  readonly seed: number;

  /** Each frame has a letter: u, l, d or r, or a space if the stick is not held. */
  readonly sticks: string;

  /** This many frames at the end repeat for ever. */
  readonly loop: number;
  readonly exit: Tile | null;
}

export interface RoutePicture extends Picture {
  /** These are in words, such as "Clear the level" and "1,982 frames (33.0 s)". */
  readonly goal: string;
  readonly outcome: string;
  readonly explanation: string;
  readonly replay: Replay | null;

  /** The player is on these tiles at the start, and after each frame. */
  readonly path: readonly Tile[];
  readonly outOfReach: readonly Tile[];
}

export interface PlayerRating {
  readonly name: string;

  /** This is the fraction of games that he cleared, and its 95% interval. */
  readonly cleared: number;
  readonly low: number;
  readonly high: number;
  readonly words: { readonly cleared: string; readonly details: string };
  readonly win: Replay | null;
  readonly loss: Replay | null;
}

export interface RatingPicture extends Picture {
  readonly games: number;
  readonly heading: string;
  readonly explanation: string;
  readonly players: readonly PlayerRating[];

  /** Each tile has its count. */
  readonly deaths: Uint32Array;
}

export interface RepairPicture extends Picture {
  readonly outcome: string;
  readonly explanation: string;
  readonly isWhole: boolean;
  readonly opened: readonly Tile[];

  /** The level is shown as it is, and then as mended if any tile would be opened. The counts are in words. */
  readonly panes: readonly (Pane & { readonly counts: string; readonly faults: readonly Tile[] })[];
}

export interface Trail {
  readonly ghost: string;

  /** The ghost moves one step from each tile to the next. */
  readonly tiles: readonly Tile[];

  /** The ghost returns to this index after the last tile. It is null if the ghost wanders and never loops. */
  readonly loopStart: number | null;
}

export interface Witness {
  readonly player: Tile;
  readonly paragraphs: readonly string[];
  readonly trails: readonly Trail[];
}

const bytes = (block: ArrayBuffer | undefined) => new Uint8Array(block as ArrayBuffer);
const doubles = (block: ArrayBuffer | undefined) => new Float64Array(block as ArrayBuffer);

export const asIs = <Result>({ result }: Reply<unknown>) => result as Result;

export const asPicture = ({ result, blocks }: Reply<unknown>): Picture => ({
  ...(result as Picture),
  panes: [{ colours: bytes(blocks[0]) }],
});

/** The second block is a table, which has this name. */
const withTable = (reply: Reply<unknown>, name: string): Picture => ({
  ...asPicture(reply),
  table: { name, csv: textIn(reply.blocks[1]) },
});

export const asWatchPicture = (reply: Reply<unknown>) => withTable(reply, "watch");
export const asRoutePicture = (reply: Reply<unknown>) => withTable(reply, "route") as RoutePicture;

export const asGhostPicture = (reply: Reply<unknown>) =>
  withTable(reply, (reply.result as GhostPicture).ghost) as GhostPicture;

export const asRatingPicture = (reply: Reply<unknown>): RatingPicture => ({
  ...(withTable(reply, "deaths") as RatingPicture),
  deaths: new Uint32Array(reply.blocks[2] as ArrayBuffer),
});

export function asRepairPicture({ result, blocks }: Reply<unknown>): RepairPicture {
  const repair = result as RepairPicture;
  return {
    ...repair,
    table: { name: "passages", csv: textIn(blocks[0]) },
    panes: repair.panes.map((pane, i) => ({ ...pane, colours: bytes(blocks[1 + i]) })),
  };
}

export function asHeatPicture({ result, blocks }: Reply<unknown>): HeatPicture {
  const { figures, ...rest } = result as HeatPicture & { figures: (Figures & { role: string })[] };
  return {
    ...rest,
    exits: bytes(blocks[0]),
    evenShares: doubles(blocks[1]),
    panes: figures.map((each, i) => ({
      figures: each,
      label: each.role,
      colours: bytes(blocks[2 + 2 * i]),
      shares: doubles(blocks[3 + 2 * i]),
    })),
  };
}
