// Target functions and progress, which the C++ calls back.
import { expect, test } from "@playwright/test";
import { load, type Target } from "../../../build/web/dist/index.js";
import { refusalOf, wrong } from "../support/refusals.js";

const ghostwalk = await load();
const [classic, pocket] = [ghostwalk.level("classic"), ghostwalk.level("pocket")];

test("a target function that aims at the player makes Clyde a Blinky", () => {
  const pathOf = (name: "blinky" | "clyde", target?: Target) => {
    const settings = { ghost: [{ name, scatter: "never" }] } as const;
    const game = classic.playTiles({ settings, targets: [target] });
    return Array.from(
      { length: 80 },
      () => (game.step({ x: 1, y: 1 }), [game.ghosts[0]?.x, game.ghosts[0]?.y]),
    );
  };
  expect(pathOf("clyde", ({ player }) => player)).toEqual(pathOf("blinky"));
  expect(pathOf("clyde")).not.toEqual(pathOf("blinky"));
});

test("a target function that fails gives its error, and the step is undone", () => {
  let misbehave: (() => unknown) | undefined;
  const options = {
    rules: "phantom",
    ghosts: ["blinky"],
    targets: { 0: (({ player }) => misbehave?.() ?? player) as Target },
  } as const;
  const [game, turns] = [classic.play(options), classic.playTiles(options)];
  const faults: [() => unknown, RegExp][] = [
    [() => JSON.parse("{"), /JSON/],
    [() => ({ x: NaN, y: 0 }), /target.x: NaN is not a whole number/],
    [() => "left", /give an object with x and y/],
    [() => game.step(), /cannot use a game/],
    [() => turns.close(), /cannot use a game/],
    [() => classic.play(), /cannot use a game/],
    [
      function recurse(): unknown {
        return [recurse()];
      },
      /call stack/,
    ],
  ];
  for (const [fault, message] of faults) {
    for (const [each, step] of [
      [game, () => game.step("left")],
      [turns, (i: number) => turns.step({ x: 1 + (i % 9), y: 1 })],
    ] as const) {
      misbehave = undefined;
      each.restart(1);
      misbehave = fault;
      let before = each.save();
      expect(() => {
        for (let i = 0; i < 200; i++, before = each.save()) step(i);
      }).toThrow(message);
      expect(each.save()).toEqual(before);
    }
  }
});

test("a target far off the maze is a target like any other", () => {
  const game = classic.play({
    rules: "phantom",
    ghosts: ["blinky"],
    targets: [() => ({ x: 2 ** 31 - 1, y: -(2 ** 31) })],
  });
  for (let frame = 0; frame < 600; frame++) game.step();
  expect(game.ghosts[0]?.tile.x).toBeGreaterThan(14);
  expect(game.ghosts[0]?.tile.y).toBeLessThan(10);
});

test("every command can be cancelled, or stopped by an exception", () => {
  const stops = [() => false, () => JSON.parse("{") as unknown];
  for (const command of ["heat", "check", "run", "solve", "rate", "fix", "info"] as const) {
    const [cancel, fail] = stops.map(
      (onProgress) => () => (pocket[command] as (options: object) => void)({ onProgress }),
    );
    expect(refusalOf(wrong(cancel)).code, command).toBe("cancelled");
    expect(fail, command).toThrow(SyntaxError);
  }
});

test("progress rises to its end, and its callback may use the package", () => {
  const [fractions, game] = [[] as number[], pocket.play()];
  const onProgress = (fraction: number) => {
    if (fractions.push(fraction) === 3) expect(pocket.heat().shares).toHaveLength(15 * 11);
    game.step();
  };
  expect(pocket.rate({ games: 3, onProgress })).toEqual(pocket.rate({ games: 3 }));
  expect(fractions.length).toBeGreaterThan(3);
  expect([fractions.at(-1), game.frame > 3]).toEqual([1, true]);
});
