// The module cannot know when JavaScript has done with a game, and finalizers never run inside a loop. So the
// pool keeps only the games in recent use, and parks the rest as saved bytes, which the garbage collector frees.
import { GhostwalkError } from "./error.js";
import { Instance } from "./instance.js";

export interface Resident {
  /** Each use sets this, and the pool clears it. */
  isRecent: boolean;

  /** Moves the game out of the instance. */
  park(): void;
}

/** The module's memory can grow to twice this many bytes. */
const greatestBudget = 2 ** 30;

export class GamePool {
  instance: Instance;

  /** This is true while a target function runs. */
  isCallingBack = false;

  readonly #module: WebAssembly.Module;
  readonly #residents = new Set<Resident>();

  /** The budget is in bytes. */
  #budget: number;

  /** The hand goes round the residents, as in the clock algorithm for replacing pages. */
  #hand = this.#residents.values();

  constructor(module: WebAssembly.Module, budget: number) {
    this.#budget = budget;
    this.#module = module;
    this.instance = new Instance(module);
  }

  /** Returns an instance that is fit for use. The games of a broken one move out of it first. */
  open(): Instance {
    if (this.isCallingBack) {
      throw new GhostwalkError(
        "busy",
        "A target function cannot use a game. Use the scene that it is given.",
      );
    }
    if (this.instance.isBroken) {
      for (const resident of this.#residents) resident.park();
      this.instance = new Instance(this.#module);
    }
    return this.instance;
  }

  /**
   * Makes room for a game, which `create` then puts in the instance. One that `wasEvicted` shows the budget to
   * be too small for the games in use, so the budget grows by its size.
   */
  admit(resident: Resident, wasEvicted: boolean, create: (instance: Instance) => void): void {
    const instance = this.open();
    const { bytesInUse } = instance.wasm;
    const limit = wasEvicted ? greatestBudget : this.#budget;
    while (this.#residents.size > 1 && bytesInUse() > limit && !instance.isBroken) this.#evictOne();
    const before = bytesInUse();
    create(this.open());
    this.#residents.add(resident);
    if (wasEvicted)
      this.#budget = Math.min(this.#budget + Math.max(0, bytesInUse() - before), greatestBudget);
  }

  remove(resident: Resident): void {
    this.#residents.delete(resident);
  }

  #evictOne(): void {
    for (;;) {
      const { value: resident } = this.#hand.next();
      if (!resident) this.#hand = this.#residents.values();
      else if (resident.isRecent) resident.isRecent = false;
      else return resident.park();
    }
  }
}
