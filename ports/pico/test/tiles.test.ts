import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sizeOf, symbolsOf } from "./elf.ts";
import { assertSameOutput, built, linesOf, onDesktop, picoWith } from "./machines.ts";

/** c64-kb publishes these checksums. */
const recipeChecksums = "5870 4080 dece 11aa f808 2f38 c4d2 f482 a896 57fc 9cce 6be2 03cc 9a8c 7050 e89a";
const recipeMaze = readFileSync(new URL("../../../tests/data/mazes/recipe.txt", import.meta.url), "utf8");

for (const [program, most] of [
  ["tiles", 6900],
  ["tiles_pathfinder", 8600],
] as const) {
  test(`${program} fits in ${most} bytes of flash`, (t) => {
    const elf = built(`${program}_alone.elf`);
    const level = symbolsOf(elf).filter(({ name }) => name.startsWith("level::"));
    const flash = level.reduce((rest, { bytes }) => rest - bytes, sizeOf(elf).flash);
    t.diagnostic(`${flash} bytes of flash`);
    assert(flash <= most);
  });

  test(`${program} gives the recipe's checksums`, (t) => {
    const pico = picoWith(program);
    const step = pico.watch("measured::Tiles::step");
    const checksums = linesOf(pico.run(`r${recipeMaze}q`)).map((word) => word.slice(4));
    assert.equal(checksums.join(" "), recipeChecksums);
    t.diagnostic(`a step: mean ${(step.cycles / step.calls).toFixed(0)} cycles, worst ${step.worstCycles}`);
  });

  test(`${program} has the desktop's hashes with every kind of ghost`, () => {
    const output = picoWith(program).run("m7");
    assertSameOutput(output, onDesktop(program, "m7"));
    assert.equal(new Set(linesOf(output)).size, 150);
  });
}
