// A live game's state stays in JavaScript, where the garbage collector frees it. Each call copies it to the
// C++ and back.
import type { Engine, Fields, Reply } from "./engine.js";
import { plain } from "./options.js";
import type { Tile } from "./types.js";

/** The C++ caches this many setups. */
const cacheSize = 8;

interface Setup {
  readonly engine: Engine;
  readonly verb: "start-game" | "start-tile-game";
  readonly fields: Fields;
}

const tileFields = (x: number, y: number) => ({ x: plain(x, "x"), y: plain(y, "y") });

let nextSlot = 0;

/** Builds the setup in the C++'s cache, in place of the oldest one. */
function cacheSetup(setup: Setup): { slot: number; initialState: Uint8Array } {
  const slot = nextSlot;
  const { blocks } = setup.engine.call(setup.verb, { ...setup.fields, slot });
  nextSlot = (slot + 1) % cacheSize;
  setup.engine.cachedSetups[slot] = setup;
  return { slot, initialState: new Uint8Array(blocks[0] as ArrayBuffer) };
}

export class Mover<View> {
  readonly #setup: Setup;

  /** The state is replaced and never changed, so copies can share it. */
  #state: Uint8Array;
  #view: View | undefined;

  constructor(setup: Setup, state = cacheSetup(setup).initialState) {
    this.#setup = setup;
    this.#state = state;
  }

  get view(): View {
    return (this.#view ??= this.query<View>("view").result);
  }

  copy(): Mover<View> {
    return new Mover(this.#setup, this.#state);
  }

  /** Calls the C++ and leaves the state as it is. The reply's first block is the new state. */
  query<Result>(verb: string, fields: Fields = {}): Reply<Result> {
    const { engine } = this.#setup;
    const cached = engine.cachedSetups.indexOf(this.#setup);
    const slot = cached >= 0 ? cached : cacheSetup(this.#setup).slot;
    return engine.call(verb, { ...fields, slot, state: this.#state });
  }

  update<Result>(verb: string, fields: Fields = {}): Result {
    const { result, blocks } = this.query<Result>(verb, fields);
    this.#state = new Uint8Array(blocks[0] as ArrayBuffer);
    this.#view = undefined;
    return result;
  }

  // Both kinds of game have the rest, and explain them.

  setOpen(x: number, y: number, open: boolean): void {
    this.update("set-open", { ...tileFields(x, y), open: plain(open, "open") });
  }

  setCost(x: number, y: number, cost: number, slows: boolean): void {
    this.update("set-cost", { ...tileFields(x, y), cost: plain(cost, "cost"), slows: plain(slows, "slows") });
  }

  noise(x: number, y: number, loudness: number): void {
    this.update("noise", { ...tileFields(x, y), loudness: plain(loudness, "loudness") });
  }

  inView(ghost: number): Tile[] {
    return this.query<Tile[]>("in-view", { "ghost-index": plain(ghost, "ghost") }).result;
  }
}
