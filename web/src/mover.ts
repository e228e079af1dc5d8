// A game's state, which is either in the pool's instance or parked here as saved bytes.
import { GhostwalkError, type ErrorCode } from "./error.js";
import type { GamePool, Resident } from "./game-pool.js";
import { explainTrap, textIn, type Instance } from "./instance.js";
import { Request, type Fields } from "./request.js";
import { callbackFor, type Targets } from "./targets.js";

/** A game and its clones share this. */
interface Setup {
  readonly pool: GamePool;
  readonly fields: Fields;
  readonly byTiles: boolean;

  /** It is undefined if no ghost has a target function. */
  readonly callback: Instance["callback"];

  /** Any one of these can be copied, which saves reading the maze again. */
  readonly residents: Set<Mover>;
  names: readonly string[];
}

function startIn(instance: Instance, setup: Setup, callback: Instance["callback"]): number {
  return Request.with(instance, setup.fields, (request) => {
    const { gwb_game_start, targetCallback } = instance.wasm;
    instance.callback = callback;
    const handle = request.attempt((each) => gwb_game_start(each, Number(setup.byTiles), targetCallback()));
    setup.names = textIn(request.output("names")).split("\n").slice(0, -1);
    return handle;
  });
}

/** @internal */
export class Mover implements Resident {
  isRecent = false;

  readonly #setup: Setup;

  /** It is 0 unless the game is in the instance. */
  #handle = 0;

  /** This is the state as it is now, if it has been saved. The bytes never change, so clones share them. */
  #saved: Uint8Array | undefined;
  #wasEvicted = false;

  static start(pool: GamePool, fields: Fields, byTiles: boolean, targets: Targets): Mover {
    const callback = targets.size > 0 ? callbackFor(pool, targets) : undefined;
    const all = { ...fields, "own-target": [...targets.keys()] };
    const setup: Setup = { pool, fields: all, byTiles, callback, residents: new Set(), names: [] };
    const mover = new Mover(setup);
    mover.#enter((instance) => startIn(instance, setup, callback));
    return mover;
  }

  private constructor(setup: Setup, saved?: Uint8Array) {
    this.#setup = setup;
    this.#saved = saved;
  }

  get names(): readonly string[] {
    return this.#setup.names;
  }

  get hasTargets(): boolean {
    return this.#setup.callback !== undefined;
  }

  /** Does an action that leaves the state as it is. */
  look(action: number, a = 0, b = 0, c = 0, d = 0): number {
    return this.#act(false, action, a, b, c, d);
  }

  change(action: number, a = 0, b = 0, c = 0, d = 0): number {
    const result = this.#act(true, action, a, b, c, d);
    this.#saved = undefined;
    return result;
  }

  /** Returns one of the numbers that the last action listed. */
  listed(place: number): number {
    const { instance } = this.#setup.pool;
    return instance.integers[(instance.wasm.gwb_game_list(this.#handle) >> 2) + place] as number;
  }

  /** Reads the records that the last action listed. `read` must do no action itself. */
  records<Item>(count: number, size: number, read: (field: (place: number) => number, i: number) => Item) {
    const { integers, wasm } = this.#setup.pool.instance;
    let start = wasm.gwb_game_list(this.#handle) >> 2;
    const field = (place: number) => integers[start + place] as number;
    const items: Item[] = [];
    for (let i = 0; i < count; i++, start += size) items.push(read(field, i));
    return items;
  }

  /** The copy stays parked until it is used. */
  copy(): Mover {
    return new Mover(this.#setup, this.save());
  }

  /** The caller must not change the bytes. */
  save(): Uint8Array {
    this.#setup.pool.open();
    return (this.#saved ??= this.#saveIn(this.#wake()));
  }

  load(bytes: Uint8Array): void {
    this.#loadIn(this.#wake(), this.#handle, bytes);
    this.#saved = undefined;
  }

  close(): void {
    this.#setup.pool.open();
    this.#leave();
    this.#saved = undefined;
  }

  park(): void {
    try {
      this.#saved ??= this.#saveIn(this.#setup.pool.instance);
    } catch (error) {
      // After a trap this game is lost, but the others can still be rescued.
      if (!(error instanceof GhostwalkError)) throw error;
    }
    this.#wasEvicted = true;
    this.#leave();
  }

  #act(changes: boolean, action: number, a: number, b: number, c: number, d: number): number {
    const instance = this.#wake();
    instance.callback = this.#setup.callback;
    let result;
    try {
      result = instance.wasm.gwb_game_act(this.#handle, action, a, b, c, d);
    } catch (error) {
      instance.isBroken = true;
      // The state may be half changed, so only an earlier save can be trusted.
      if (changes) this.#leave();
      throw explainTrap(error);
    }
    if (result < 0) throw refusal(instance, "bad-argument", -result);
    return result;
  }

  #wake(): Instance {
    const { pool } = this.#setup;
    pool.open();
    if (this.#handle === 0) this.#revive();
    this.isRecent = true;
    return pool.instance;
  }

  #revive(): void {
    const saved = this.#saved;
    if (!saved) throw new GhostwalkError("closed", "This game was closed, or lost when a call was cut off.");
    this.#enter((instance) => {
      const [twin] = this.#setup.residents;
      // The start is about to be overwritten, so it has no need of the target functions.
      const handle = twin
        ? instance.guard(() => instance.wasm.gwb_game_clone(twin.#handle))
        : startIn(instance, this.#setup, undefined);
      this.#loadIn(instance, handle, saved);
      return handle;
    });
  }

  #enter(create: (instance: Instance) => number): void {
    this.#setup.pool.admit(this, this.#wasEvicted, (instance) => {
      const handle = create(instance);
      instance.guard(() => instance.wasm.reserve(instance.wasm.gwb_game_save(handle, 0, 0)));
      this.#handle = handle;
    });
    this.#setup.residents.add(this);
  }

  #leave(): void {
    const { pool, residents } = this.#setup;
    const handle = this.#handle;
    this.#handle = 0;
    residents.delete(this);
    pool.remove(this);
    if (!pool.instance.isBroken) pool.instance.guard(() => pool.instance.wasm.gwb_game_free(handle));
  }

  #saveIn(instance: Instance): Uint8Array {
    const { gwb_game_save, reserve } = instance.wasm;
    const { address, size } = instance.guard(() => {
      const size = gwb_game_save(this.#handle, 0, 0);
      const address = reserve(size);
      gwb_game_save(this.#handle, address, size);
      return { address, size };
    });
    return instance.bytesAt(address, size).slice();
  }

  #loadIn(instance: Instance, handle: number, saved: Uint8Array): void {
    const [{ address, bytes }] = instance.put(saved);
    const status = instance.guard(() => instance.wasm.gwb_game_load(handle, address, bytes));
    if (status !== 0) throw refusal(instance, "bad-save", status);
  }
}

/** If a target function has thrown, this throws the same in place of returning. */
function refusal(instance: Instance, code: ErrorCode, status: number): GhostwalkError {
  instance.rethrow();
  return new GhostwalkError(code, instance.textAt(instance.wasm.gwb_explain(status)));
}
