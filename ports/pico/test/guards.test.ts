import assert from "node:assert/strict";
import { test } from "node:test";
import { assertSameOutput, inWebAssembly, linesOf, onDesktop, picoWith } from "./machines.ts";

test("guards in every state, and a runner, have the same hashes on the desktop, the Pico and WebAssembly", () => {
  const desktop = onDesktop("guards", "7");
  assertSameOutput(picoWith("guards").run("7"), desktop);
  assertSameOutput(inWebAssembly("guards", "7"), desktop);
  assert.equal(linesOf(desktop).at(-1), "0000000f");
  assert(new Set(linesOf(desktop)).size > 300);
});
