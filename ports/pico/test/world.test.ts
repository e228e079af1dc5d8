import assert from "node:assert/strict";
import { test } from "node:test";
import { sizeOf } from "./elf.ts";
import { assertSameOutput, built, linesOf, onDesktop, picoWith } from "./machines.ts";
import { recording } from "./recordings.ts";

test("the world with the classic level fits in 19 KB of flash and 1.1 KB of RAM", (t) => {
  const { flash, ram } = sizeOf(built("world_alone.elf"));
  t.diagnostic(`${flash} bytes of flash, ${ram} of RAM`);
  assert(flash <= 19 * 1024);
  assert(ram <= 1.1 * 1024);
});

// Of the recorded games, the first has the most ghosts eaten, and the second the most cycles a frame.
for (const file of ["L02_hunt.csv.gz", "L17.csv.gz"]) {
  test(`the recorded game ${file} has the desktop's hashes, in under 2,250 cycles a frame`, (t) => {
    const { opening, moves, ending } = recording(file);
    const input = `${opening}${moves.join("")}n-q`;
    const pico = picoWith("world");
    const start = pico.watch("measured::start_classic");
    const step = pico.watch("measured::step");
    const output = pico.run(input);

    assertSameOutput(output, onDesktop("world", input));
    const lines = linesOf(output);
    assert.equal(lines.at(-2), ending);
    assert.equal(new Set(lines.slice(0, -2)).size, moves.length, "every frame has a state of its own");

    const mean = step.cycles / step.calls;
    const stackBytes = Math.max(start.stackBytes, step.stackBytes);
    t.diagnostic(
      `${moves.length} frames: mean ${mean.toFixed(0)} cycles, worst ${step.worstCycles}; ${stackBytes} bytes of stack`,
    );
    assert(mean < 2250);
  });
}

test("one other move of the stick shows in the hashes, from that frame", () => {
  const inputWith = (move: string) => `\x01\x00${"l".repeat(20)}${move}llq`;
  const desktop = onDesktop("world", inputWith("l"));
  assert.throws(() => assertSameOutput(picoWith("world").run(inputWith("r")), desktop), /line 21 differs/);
});
