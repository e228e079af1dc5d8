import assert from "node:assert/strict";
import { test } from "node:test";
import { symbolsOf } from "./elf.ts";
import { built } from "./machines.ts";

const forbidden = {
  heap: /^_*(malloc|calloc|realloc|free|sbrk)(_r)?$|^operator (new|delete)/,
  "floating point": /^__aeabi_(c?[fd][a-z2]|u?[il]2[fd])|^__[a-z]+[sd]f[a-z]*\d?$/,
  exceptions: /^__cxa_.*(exception|throw|catch)|^_Unwind_|^__aeabi_unwind_|^__gxx_personality|^std::__throw_/,
};

function forbiddenIn(program: string): string[] {
  const names = symbolsOf(built(`${program}.elf`)).map(({ name }) => name);
  assert(names.length > 0);
  return Object.entries(forbidden)
    .filter(([, pattern]) => names.some((name) => pattern.test(name)))
    .map(([kind]) => kind);
}

for (const program of ["phantoms", "guards", "world", "world_alone", "tiles", "tiles_pathfinder"]) {
  test(`${program} links no heap, floating-point or exception code`, () => {
    assert.deepEqual(forbiddenIn(program), []);
  });
}

test("all three are found in a program that has them", () => {
  assert.deepEqual(forbiddenIn("forbidden"), Object.keys(forbidden));
});
