#!/usr/bin/env node
// `npx ghostwalk`. It runs the native program's own C++, with Node for its system.
import { compile } from "../src/binary.js";
import { Instance } from "../src/instance.js";
import { Exit, Refusal, reasonFor, systemCalls, type SystemCall } from "./system.js";

interface CommandLine {
  systemAnswer(bytes: number): number;
  commandLine(asJson: boolean, ranOutOfMemory: boolean): number;
}

const words = process.argv.slice(2);

/** Returns the exit status. */
function run(module: WebAssembly.Module, ranOutOfMemory = false): number {
  const calls: Record<string, SystemCall> = systemCalls(words);
  const view = (start = 0, bytes = 0) => Buffer.from(wasm.memory.buffer, start, bytes);
  const answer = (value: unknown) => {
    const bytes = Buffer.isBuffer(value)
      ? value
      : Buffer.from(typeof value === "string" ? value : JSON.stringify(value ?? null));
    bytes.copy(view(wasm.systemAnswer(bytes.length), bytes.length));
  };
  const system = (...at: number[]) => {
    try {
      const call = calls[view(at[0], at[1]).toString()];
      answer(call?.(view(at[2], at[3]).toString(), view(at[4], at[5])));
      return true;
    } catch (error) {
      answer(error instanceof Refusal ? error.message : reasonFor(error));
      return false;
    }
  };
  const wasm = new Instance(module, system).wasm as Instance["wasm"] & CommandLine;
  try {
    return wasm.commandLine(words.includes("--json"), ranOutOfMemory);
  } catch (error) {
    if (error instanceof Exit) return error.status;
    // The module traps if it cannot grow. A fresh one says so.
    if (error instanceof WebAssembly.RuntimeError && !ranOutOfMemory) return run(module, true);
    throw error;
  }
}

// A reader that has had enough, such as `head`, ends the native program by SIGPIPE.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") console.error(`ghostwalk: standard output: ${reasonFor(error)}`);
  process.exit(error.code === "EPIPE" ? 141 : 3);
});
process.exitCode = run(await compile());
