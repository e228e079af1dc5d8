// Analyses and games run in separate instances, so that an analysis that traps takes no game with it.
import { GamePool } from "./game-pool.js";
import type { LevelFile } from "./generated.js";
import { Instance, textIn } from "./instance.js";
import { Request, type Fields, type OnProgress } from "./request.js";

export { textIn, type Fields, type OnProgress };

export interface Reply<Result> {
  readonly result: Result;

  /** These are copies of the outputs that came with the result. */
  readonly blocks: readonly ArrayBuffer[];
}

/** An instance's memory never shrinks, so one that has grown past this many bytes is dropped after use. */
const mostIdleBytes = 256 * 2 ** 20;

export class Engine {
  readonly #module: WebAssembly.Module;
  readonly #gameBudget: number;
  #idle: Instance | undefined;
  #games: GamePool | undefined;

  /** Games that are not in use are parked once the games take more than `gameBudget` bytes. */
  constructor(module: WebAssembly.Module, gameBudget = 64 * 2 ** 20) {
    this.#module = module;
    this.#gameBudget = gameBudget;
  }

  /** @internal */
  get games(): GamePool {
    return (this.#games ??= new GamePool(this.#module, this.#gameBudget));
  }

  /** Reads a maze, and returns its standard characters and its level file. */
  read(fields: Fields): { drawing: string; level: LevelFile } {
    return this.request(fields, (request) => {
      request.read();
      return { drawing: textIn(request.output("drawing")), level: request.json<LevelFile>("level") };
    });
  }

  /** Runs a command, and returns its JSON and the named outputs. */
  run<Result>(
    command: string,
    fields: Fields,
    outputs: readonly string[] = [],
    onProgress?: OnProgress,
  ): Reply<Result> {
    return this.request(fields, (request) => {
      request.run(command, onProgress);
      return { result: request.json<Result>(), blocks: outputs.map((name) => request.output(name)) };
    });
  }

  /** Calls one of the page's own verbs, which frontends/wasm/page lists. */
  call<Result>(verb: string, fields: Fields = {}, onProgress?: OnProgress): Reply<Result> {
    return this.request(fields, (request) => {
      request.run(verb, onProgress, "answerPage");
      const blocks = Array.from({ length: request.json<number>("blocks") }, (_, i) => request.output(`${i}`));
      return { result: request.json<Result>(), blocks };
    });
  }

  /** @internal A request that is made from within another's callback gets an instance of its own. */
  request<Result>(fields: Fields, use: (request: Request) => Result): Result {
    const instance = this.#idle ?? new Instance(this.#module);
    this.#idle = undefined;
    try {
      return Request.with(instance, fields, use);
    } finally {
      instance.callback = undefined;
      if (!instance.isBroken && instance.wasm.memory.buffer.byteLength <= mostIdleBytes)
        this.#idle = instance;
    }
  }
}
