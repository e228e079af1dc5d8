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

  /** The role is in words, such as "The arcade's walk". It is empty if the user chose the walk. */
  readonly role: string;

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
  readonly panes: readonly (Required<Pane> & { readonly shares: Float64Array })[];
}

export interface GhostPicture extends Picture {
  readonly ghost: string;

  /** The outcome is in words, such as "escapes on 22 of 300 tiles". */
  readonly outcome: string;
  readonly basis: Basis;
  readonly hasEscapes: boolean;
  readonly worst: Tile;

  /** Each tile has a tooltip, which is empty off the playfield. */
  readonly tips: readonly string[];
}

export interface Finding {
  readonly id: string;
  readonly severity: "error" | "warning";
  readonly message: string;
  readonly tile: Tile;

  /** The loop holds the witness's tiles, and is empty if there is no witness. */
  readonly loop: readonly Tile[];

  /** The first finding of a kind has the fix for them all, and says if the list is cut. */
  readonly note?: string;
}

export interface HidingSpot extends Finding {
  /** The witness is as `--player` and `--place` take it. With no placement, it is the level's start. */
  readonly player: string;
  readonly placement: readonly string[];
}

export interface HidingSpots {
  readonly summary: string;

  /** Slow captures follow the hiding spots. */
  readonly spots: readonly (HidingSpot | Finding)[];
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

export const asGhostPicture = (reply: Reply<unknown>): GhostPicture => ({
  ...(asPicture(reply) as GhostPicture),
  table: { name: (reply.result as GhostPicture).ghost, csv: textIn(reply.blocks[1]) },
});

export function asHeatPicture({ result, blocks }: Reply<unknown>): HeatPicture {
  const { figures, ...rest } = result as HeatPicture & { figures: Figures[] };
  return {
    ...rest,
    exits: bytes(blocks[0]),
    evenShares: doubles(blocks[1]),
    panes: figures.map((each, i) => ({
      figures: each,
      colours: bytes(blocks[2 + 2 * i]),
      shares: doubles(blocks[3 + 2 * i]),
    })),
  };
}
