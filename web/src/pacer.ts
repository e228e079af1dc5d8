import type { Engine } from "./engine.js";
import { refuse } from "./error.js";

const million = 1_000_000;

/** Turns real time into frames, so that a game has the same speed at any refresh rate. */
export class Pacer {
  readonly #pace: (carried: number, microseconds: number) => number;

  /** The part of a frame that is left over, in millionths, carries into the next call. */
  #carried = 0;

  /** The time of the last call is in microseconds. */
  #lastTime: number | undefined;

  /** @internal */
  constructor(engine: Engine) {
    this.#pace = (carried, microseconds) => engine.games.instance.wasm.pace(carried, microseconds);
  }

  /**
   * Returns how many frames to play now: 0 to 15, since a longer hitch counts as a quarter of a second. `now`
   * is a clock's reading in milliseconds, such as `requestAnimationFrame` gives.
   */
  framesDue(now: number): number {
    const time = Number.isFinite(now)
      ? Math.round(now * 1000)
      : refuse("now", "give a time in milliseconds.");
    const microseconds = Math.min(Math.max(0, time - (this.#lastTime ?? time)), million);
    const owed = this.#pace(this.#carried, microseconds);
    this.#carried = owed % million;
    this.#lastTime = time;
    return Math.floor(owed / million);
  }
}
