// These functions run a program's builds: for the Pico, the desktop and WebAssembly.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { Pico } from "./pico.ts";

export function built(file: string): string {
  return fileURLToPath(new URL(`../../../build/pico/${file}`, import.meta.url));
}

export function picoWith(program: string): Pico {
  return new Pico(built(program));
}

export function onDesktop(program: string, input: string): string {
  return execFileSync(built(`desktop/${program}`), { input, encoding: "utf8", timeout: 60_000 });
}

/** WASI reads and writes the streams of its whole process, so the program gets one of its own. */
export function inWebAssembly(program: string, input: string): string {
  const start = `const wasi = new (require("node:wasi").WASI)({ version: "preview1" });
    const code = new WebAssembly.Module(require("node:fs").readFileSync(process.argv[1]));
    wasi.start(new WebAssembly.Instance(code, wasi.getImportObject()));`;
  const words = ["--no-warnings", "--eval", start, built(`${program}.wasm`)];
  return execFileSync(process.execPath, words, { input, encoding: "utf8", timeout: 60_000 });
}

export function linesOf(output: string): string[] {
  return output.trimEnd().split("\r\n");
}

/** Names the first line that differs, where a whole comparison would print thousands. */
export function assertSameOutput(pico: string, desktop: string) {
  const [ours, theirs] = [linesOf(pico), linesOf(desktop)];
  ours.forEach((line, place) => assert.equal(line, theirs[place], `line ${place + 1} differs`));
  assert.equal(ours.length, theirs.length);
}
