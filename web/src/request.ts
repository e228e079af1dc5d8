// A request to the C++: named fields go in, and named outputs come back.
import { GhostwalkError, type ErrorCode, type Remedy } from "./error.js";
import { textIn, type Instance } from "./instance.js";

type Value = string | number | Uint8Array;

/** The fields have the names that frontends/bindings/bindings.h gives. A list repeats its field. */
export type Fields = Readonly<Record<string, Value | readonly Value[] | undefined>>;

/** It is told how much of a task is done, from 0 to 1. If it returns false, the call throws `cancelled`. */
export type OnProgress = (fraction: number, task: string) => unknown;

type Refusal = GhostwalkError & { readonly id: ErrorCode };

/** Apart, a value that starts with a dash would be taken for an option. */
const asWords = ({ option, value }: Remedy) =>
  value.startsWith("-") ? [`--${option}=${value}`] : [`--${option}`, value];

/** @internal */
export class Request {
  readonly #instance: Instance;
  readonly #handle: number;

  /** Makes a request, which lasts until `use` returns. */
  static with<Result>(instance: Instance, fields: Fields, use: (request: Request) => Result): Result {
    const request = new Request(instance);
    try {
      for (const [name, values] of Object.entries(fields)) {
        for (const value of [values ?? []].flat()) request.#add(name, value);
      }
      return use(request);
    } finally {
      if (!instance.isBroken) instance.wasm.gwb_request_free(request.#handle);
    }
  }

  private constructor(instance: Instance) {
    this.#instance = instance;
    this.#handle = instance.guard(instance.wasm.gwb_request_new);
  }

  read(): void {
    this.attempt(this.#instance.wasm.gwb_request_read);
  }

  /** Runs a command, or one of the page's own verbs. */
  run(name: string, onProgress?: OnProgress, runner: "gwb_request_run" | "answerPage" = "gwb_request_run") {
    const instance = this.#instance;
    const [{ address }] = instance.put(name);
    instance.callback = (task, fraction) => onProgress?.(fraction, instance.textAt(task)) !== false;
    const progress = onProgress ? instance.wasm.progressCallback() : 0;
    this.attempt((handle) => instance.wasm[runner](handle, address, progress));
  }

  /** Returns a copy of an output. */
  output(name: string): ArrayBuffer {
    const instance = this.#instance;
    // The first value is room for the size.
    const [size, { address }] = instance.put(new Uint8Array(4), name);
    const start = this.attempt((handle) => instance.wasm.gwb_request_output(handle, address, size.address));
    return instance.bytesAt(start, instance.integers[size.address / 4]).slice().buffer;
  }

  json<Result>(name = "json"): Result {
    return JSON.parse(textIn(this.output(name))) as Result;
  }

  /** Makes a call on the request, and throws the request's error if it returns 0. */
  attempt(call: (handle: number) => number): number {
    const result = this.#instance.guard(() => call(this.#handle));
    this.#instance.rethrow();
    if (result !== 0) return result;
    const { id, message, place, remedies, readings } = this.json<Refusal>("error");
    const likely = readings.map((each) => ({ ...each, options: each.fields.flatMap(asWords) }));
    throw new GhostwalkError(id, message.replace(/^--/, ""), place, remedies, likely);
  }

  #add(name: string, value: Value): void {
    const instance = this.#instance;
    const [key, { address, bytes }] = instance.put(name, typeof value === "number" ? String(value) : value);
    instance.guard(() => instance.wasm.gwb_request_add(this.#handle, key.address, address, bytes));
  }
}
