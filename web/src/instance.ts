// One running copy of the WebAssembly module, with its own memory.
import { GhostwalkError } from "./error.js";

type Call = (...numbers: number[]) => number;

/** The `gwb_` functions are those of frontends/bindings/bindings.h, and the rest are in frontends/wasm. */
export type Exports = { readonly memory: WebAssembly.Memory } & Readonly<
  Record<
    | `gwb_request_${"new" | "free" | "add" | "run" | "output" | "read"}`
    | `gwb_game_${"start" | "clone" | "free" | "act" | "list" | "save" | "load"}`
    | "gwb_explain"
    | "_initialize"
    | "reserve"
    | "bytesInUse"
    | "progressCallback"
    | "targetCallback"
    | "pace"
    | "answerPage",
    Call
  >
>;

/** It is given the C++ callback's arguments, and returns whether to go on. */
type Callback = (...numbers: number[]) => boolean;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const textIn = (block: ArrayBuffer | Uint8Array | undefined): string => decoder.decode(block);

/** The C++ calls WASI's output and exit functions only when it aborts. */
function halt(): never {
  throw new WebAssembly.RuntimeError("aborted");
}

export class Instance {
  readonly wasm: Exports;

  /** A call that was cut off may have left anything half done, so the instance must be replaced. */
  isBroken = false;

  /** This serves whichever callback the call in progress makes. */
  callback: Callback | undefined;

  /** An exception must not unwind the C++, so it waits here until the call has returned. */
  #thrown: { readonly error: unknown } | undefined;
  #integers = new Int32Array();

  /** Only the command line has a `system`. */
  constructor(module: WebAssembly.Module, system: (...numbers: number[]) => unknown = halt) {
    const noEnvironment = (count: number, bytes: number) => {
      this.integers[count / 4] = this.integers[bytes / 4] = 0;
      return 0;
    };
    const callBack = (a: number, b: number, c: number) => {
      try {
        return this.#thrown === undefined && (this.callback?.(a, b, c) ?? true);
      } catch (error) {
        this.#thrown = { error };
        return false;
      }
    };
    this.wasm = new WebAssembly.Instance(module, {
      host: { progress: callBack, target: callBack, system },
      wasi_snapshot_preview1: {
        environ_sizes_get: noEnvironment,
        environ_get: () => 0,
        fd_close: halt,
        fd_seek: halt,
        fd_write: halt,
        proc_exit: halt,
      },
    }).exports as Exports;
    this.wasm._initialize();
  }

  /** Views the memory. Any call may grow it, which empties the earlier views. */
  get integers(): Int32Array {
    if (this.#integers.length === 0) this.#integers = new Int32Array(this.wasm.memory.buffer);
    return this.#integers;
  }

  bytesAt(address: number, count?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.wasm.memory.buffer, address, count);
  }

  textAt(address: number): string {
    const rest = this.bytesAt(address);
    return textIn(rest.subarray(0, rest.indexOf(0)));
  }

  /** Copies values into the memory, each with a zero after it. They last until the next use of `reserve`. */
  put<Values extends (string | Uint8Array)[]>(...values: Values) {
    const parts = values.map((value) => (typeof value === "string" ? encoder.encode(value) : value));
    const total = parts.reduce((sum, part) => sum + part.length + 1, 0);
    let next = this.guard(() => this.wasm.reserve(total));
    return parts.map((part) => {
      const address = next;
      next += part.length + 1;
      this.bytesAt(address).set(part);
      this.bytesAt(address)[part.length] = 0;
      return { address, bytes: part.length };
    }) as { [Place in keyof Values]: { address: number; bytes: number } };
  }

  /** Makes a call that may trap. */
  guard<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      this.isBroken = true;
      throw explainTrap(error);
    }
  }

  /** Throws whatever a callback threw in the last call. */
  rethrow(): void {
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
  }
}

export function explainTrap(error: unknown): unknown {
  if (!(error instanceof WebAssembly.RuntimeError)) return error;
  const message =
    "the work stopped, most likely for want of memory. Crop the maze, or use the native ghostwalk program.";
  return Object.assign(new GhostwalkError("out-of-memory", message), { cause: error });
}
