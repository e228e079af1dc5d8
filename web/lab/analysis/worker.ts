// The worker runs one request at a time, off the page's thread.
import { Engine, type Fields, type Reply } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";

export interface WorkerRequest {
  readonly module: WebAssembly.Module;
  readonly verb: string;
  readonly fields: Fields;
}

export type WorkerMessage = { progress: number } | { reply: Reply<unknown> } | { problem: string };

/** The worker reports progress at most once in this many milliseconds. */
const progressInterval = 100;

let engine: Engine | undefined;
let lastReport = 0;

const send = (message: WorkerMessage, transfer: readonly ArrayBuffer[] = []) =>
  postMessage(message, { transfer: [...transfer] });

function onProgress(progress: number): void {
  if (performance.now() - lastReport < progressInterval) return;
  lastReport = performance.now();
  send({ progress });
}

onmessage = ({ data: { module, verb, fields } }: MessageEvent<WorkerRequest>) => {
  lastReport = performance.now();
  try {
    engine ??= new Engine(module);
    const reply = engine.call(verb, fields, onProgress);
    send({ reply }, reply.blocks);
  } catch (error) {
    // The page replaces a worker that fails in any other way, which frees its memory.
    if (!(error instanceof GhostwalkError) || error.cause) throw error;
    send({ problem: error.message });
  }
};
