import type { Mover } from "./mover.js";
import { placeOf, plain } from "./options.js";
import type { Alert, Mode, PlayerPlace, Pose, Tile } from "./types.js";

export interface Walker extends Pose {
  /** Only an enemy with sight has this. */
  readonly alert?: Alert;
}

/** @internal */
export interface TileGameView {
  readonly mode: Mode;
  readonly ghosts: readonly Walker[];
}

/** Ghosts move a whole tile at a time, for turn-based games. There are no speeds, house or items. */
export class TileGame {
  readonly #mover: Mover<TileGameView>;

  /** @internal */
  constructor(mover: Mover<TileGameView>) {
    this.#mover = mover;
  }

  /** Returns the ghosts in the order of the cast. */
  get ghosts(): readonly Walker[] {
    return this.#mover.view.ghosts;
  }

  get mode(): Mode {
    return this.#mover.view.mode;
  }

  /**
   * Moves every ghost a tile, and returns the index of one that touched the player, or else null.
   * Scatter, chase and fright are timed in frames; by default a turn counts for 8, about as long as
   * a tile takes in the arcade.
   */
  step(player: PlayerPlace, frames = 8): number | null {
    const { x, y, direction } = placeOf(player);
    const place = { x: plain(x, "x"), y: plain(y, "y"), direction };
    return this.#mover.update("step", { ...place, frames: plain(frames, "frames") });
  }

  /** Frightens every ghost for this many frames, and reverses it. */
  frighten(frames: number): void {
    this.#mover.update("frighten", { frames: plain(frames, "frames") });
  }

  /** Opens or closes any tile, and ghosts replan. Whoever is on one that closes may walk out. */
  setOpen(x: number, y: number, open: boolean): void {
    this.#mover.setOpen(x, y, open);
  }

  /** Sets a tile's cost, from 1 to 255. Unless it `slows`, ghosts that find their way only keep out of it. */
  setCost(x: number, y: number, cost: number, slows = true): void {
    this.#mover.setCost(x, y, cost, slows);
  }

  /** Makes a noise, which guards hear within `loudness` steps of walking. */
  noise(x: number, y: number, loudness: number): void {
    this.#mover.noise(x, y, loudness);
  }

  /** Returns the tiles that a guard can see now. A ghost with no sight has none. */
  inView(ghost: number): Tile[] {
    return this.#mover.inView(ghost);
  }

  /** Returns an independent copy of the game. */
  clone(): TileGame {
    return new TileGame(this.#mover.copy());
  }
}
