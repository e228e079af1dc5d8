import type { CommandErrorCode } from "./generated.js";

/** A game is `busy` while a target function runs. A `bad-save` is damaged, or of another game or release. */
export type ErrorCode = CommandErrorCode | "bad-save" | "busy" | "closed";

/** Lines and columns both count from 1. */
export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

/** An option that may mend an error. Its name is the command line's, and capitals mark a blank to fill. */
export interface Remedy {
  readonly option: string;
  readonly value: string;
}

/** One way to read a maze whose file leaves a doubt. */
export interface LikelyReading {
  /** These are the command line's words, as in `["--walls", "1,4"]`. */
  readonly options: readonly string[];

  /** These are the same options, as names and values. */
  readonly fields: readonly Remedy[];

  /** This counts its playfield's tiles. */
  readonly tiles: number;

  /** The rows have `#` for wall and `.` for the playfield. A large maze shows only a corner. */
  readonly drawing: readonly string[];
}

/** Every call throws this when it refuses its input. A refused call changes nothing. */
export class GhostwalkError extends Error {
  override readonly name = "GhostwalkError";

  constructor(
    /** Programs should test this code, since the message may be reworded. */
    readonly code: ErrorCode,
    message: string,
    readonly place?: TextPlace,
    readonly remedies: readonly Remedy[] = [],
    readonly readings: readonly LikelyReading[] = [],
  ) {
    super(message);
  }
}

/** @internal */
export function refuse(name: string, message: string): never {
  throw new GhostwalkError("bad-argument", `${name}: ${message}`);
}
