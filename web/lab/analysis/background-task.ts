// A background task runs one kind of request on its own worker. Only the newest request matters.
import type { Fields, Reply } from "../../src/engine.js";
import { areEqual } from "../model/project.js";
import { asSentence } from "./requests.js";
import type { WorkerMessage, WorkerRequest } from "./worker.js";

/**
 * A new request must stand for this many milliseconds before an older one is cancelled. Starting a worker
 * costs more than most requests do, so a task avoids it in the middle of a brush stroke.
 */
const cancelDelay = 60;

export interface WorkerHost {
  readonly module: WebAssembly.Module;
  createWorker(): Worker;

  /** A task calls this when it has a result, an error or progress to show. */
  onUpdate(): void;
}

export interface TaskState<Result> {
  /** While `isBusy`, the result belongs to an older request, and must not be shown as current. */
  readonly result?: Result;
  readonly problem?: string;
  readonly isBusy: boolean;

  /** Progress runs from 0 to 1. */
  readonly progress?: number;

  /** While `isBusy`, this gives the state in which the request ends, whatever the page shows by then. */
  whenDone?(): Promise<TaskState<Result>>;
}

/** The mark becomes a button, as modes/remedies.ts explains. */
const stopped =
  "The browser stopped the analysis, perhaps for want of memory. Your maze is safe. You can ⟦retry⟧, or use the ghostwalk program.";
const replaced = "The level or its settings changed before the result was ready.";

/** Returns the states in which several requests end. */
export const together = <States extends TaskState<unknown>[]>(...states: States): Promise<States> =>
  Promise.all(states.map(async (state) => (await state.whenDone?.()) ?? state)) as Promise<States>;

export class BackgroundTask<Result> {
  readonly #host: WorkerHost;
  readonly #verb: string;
  readonly #decode: (reply: Reply<unknown>) => Result;

  #worker: Worker | undefined;
  #wanted: Fields | undefined;
  #running: { fields: Fields; progress?: number } | undefined;
  #last: { fields: Fields; result?: Result; problem?: string } | undefined;
  #cancelTimer: ReturnType<typeof setTimeout> | undefined;

  /** These wait for the wanted request. */
  #waiters: ((state: TaskState<Result>) => void)[] = [];

  constructor(workerHost: WorkerHost, verb: string, decode: (reply: Reply<unknown>) => Result) {
    this.#host = workerHost;
    this.#verb = verb;
    this.#decode = decode;
  }

  /** Starts the request, unless it is already running or done, and returns the task's state. */
  request(fields: Fields): TaskState<Result> {
    this.#setWanted(fields);
    const { result, problem } = this.#last ?? {};
    if (this.#isDone()) return { result, problem, isBusy: false };
    return {
      result,
      isBusy: true,
      progress: this.#isRunningWanted() ? this.#running?.progress : undefined,
      whenDone: () => new Promise((resolve) => this.#waiters.push(resolve)),
    };
  }

  /** Forgets a failure, so that the same request is tried again. */
  forgetProblem(): void {
    if (this.#last?.problem) this.reset();
  }

  /** Cancels any request, and keeps the last result. */
  cancel(): void {
    this.#setWanted(undefined);
  }

  /** Cancels any request and drops the last result, which is useless once another maze is open. */
  reset(): void {
    if (this.#running) this.#stopWorker();
    this.#last = this.#wanted = undefined;
    this.#tellWaiters({ problem: replaced });
  }

  #tellWaiters(outcome: { result?: Result; problem?: string }): void {
    for (const resolve of this.#waiters.splice(0)) resolve({ ...outcome, isBusy: false });
  }

  #isDone = () => !this.#wanted || areEqual(this.#wanted, this.#last?.fields);
  #isRunningWanted = () => areEqual(this.#wanted, this.#running?.fields);

  #setWanted(fields: Fields | undefined): void {
    if (areEqual(fields, this.#wanted)) return;
    this.#wanted = fields;
    this.#tellWaiters({ problem: replaced });
    clearTimeout(this.#cancelTimer);
    if (!this.#running) return this.#startNext();
    if (this.#isRunningWanted()) return;
    this.#cancelTimer = setTimeout(() => {
      this.#stopWorker();
      this.#startNext();
    }, cancelDelay);
  }

  #startNext(): void {
    if (!this.#wanted || this.#isDone()) return;
    this.#running = { fields: this.#wanted };
    const request: WorkerRequest = { module: this.#host.module, verb: this.#verb, fields: this.#wanted };
    (this.#worker ??= this.#startWorker()).postMessage(request);
  }

  #startWorker(): Worker {
    const worker = this.#host.createWorker();
    worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.#onMessage(data);
    worker.onerror = worker.onmessageerror = (event: Event) => {
      event.preventDefault();
      this.#worker = undefined;
      worker.terminate();
      this.#onMessage({ problem: stopped });
    };
    return worker;
  }

  #onMessage(message: WorkerMessage): void {
    if (!this.#running) return;
    if ("progress" in message) {
      this.#running.progress = message.progress;
    } else {
      const outcome =
        "reply" in message
          ? { result: this.#decode(message.reply) }
          : { problem: asSentence(message.problem) };
      if (!this.#wanted || !this.#isDone()) this.#last = { fields: this.#running.fields, ...outcome };
      if (this.#isRunningWanted()) this.#tellWaiters(outcome);
      this.#running = undefined;
      clearTimeout(this.#cancelTimer);
      this.#startNext();
    }
    this.#host.onUpdate();
  }

  #stopWorker(): void {
    clearTimeout(this.#cancelTimer);
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
  }
}
