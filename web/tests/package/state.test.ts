// Clones, saves, and the memory that games take.
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { load } from "../../../build/web/dist/index.js";
import { Engine } from "../../src/engine.js";
import { Maze } from "../../src/maze.js";
import { module } from "../support/projects.js";
import { refusalOf } from "../support/refusals.js";

const ghostwalk = await load();
const classic = ghostwalk.level("classic");

/** Returns a level of the sources' own engine, whose instances a test can watch. */
function watched(name: string, firstBudget?: number) {
  const engine = new Engine(module, firstBudget);
  return { engine, maze: new Maze(engine, { maze: name }) };
}

test("a save goes back to its moment, in any game of the same setup", () => {
  const [game, other] = [classic.play({ whim: 50 }), classic.play({ whim: 50, seed: 9 })];
  for (let frame = 0; frame < 200; frame++) game.step("left");
  const save = game.save();
  other.load(save);
  save.fill(0);
  for (let frame = 0; frame < 100; frame++) for (const each of [game, other]) each.step("up");
  expect([other.frame, other.ghosts, other.save()]).toEqual([300, game.ghosts, game.save()]);
});

test("a save that is damaged anywhere, cut short or foreign is refused", () => {
  const game = ghostwalk.level("pocket").play();
  const save = game.save();
  const flipped = Array.from(save, (byte, i) => save.with(i, byte ^ (1 << (i % 8))));
  const foreign = [classic.play(), game.maze.playTiles(), game.maze.play({ whim: 1 })].map((each) =>
    each.save(),
  );
  const bad = [...flipped, ...foreign, save.subarray(0, -1), new Uint8Array()];
  expect(new Set(bad.map((bytes) => refusalOf(() => game.load(bytes)).code))).toEqual(new Set(["bad-save"]));
  game.reverse();
  game.load(save);
  expect(game.save()).toEqual(save);
});

test("a closed game refuses every use, and its clone goes on", () => {
  const game = classic.play();
  const clone = game.clone();
  expect(game.ghosts).toHaveLength(4);
  game.close();
  game.close();
  for (const use of [
    () => game.step(),
    () => game.ghosts,
    () => game.clone(),
    () => game.load(clone.save()),
  ]) {
    expect(refusalOf(use).code).toBe("closed");
  }
  clone.step();
  expect(clone.frame).toBe(1);
});

test("games that are parked and brought back go as each would alone", () => {
  const options = (seed: number) => ({ seed, whim: 90, ghosts: ["pathfinder", "phantom"] }) as const;
  const anySticks = fc.array(fc.constantFrom("up", "left", "down", "right", null), { minLength: 30 });
  fc.assert(
    fc.property(anySticks, (sticks) => {
      const { maze } = watched("pocket", 0);
      const games = [1, 2, 3].map((seed) => maze.play(options(seed)));
      for (const stick of sticks) {
        games.forEach((game, i) => {
          // The game goes on in its clone, and each new clone crowds another game out.
          games[i] = game.clone();
          games[i].step(stick);
          game.reverse();
        });
      }
      games.forEach((game, i) => {
        const alone = ghostwalk.level("pocket").play(options(i + 1));
        for (const stick of sticks) alone.step(stick);
        expect(game.save()).toEqual(alone.save());
      });
    }),
    { numRuns: 5 },
  );
});

test("clones that are played and dropped in one loop take no more than the budget", () => {
  const budget = 2 ** 20;
  const { engine, maze } = watched("classic", budget);
  const game = maze.play();
  for (let i = 0; i < 5000; i++) game.clone().step("left");
  expect(5000 * game.save().length).toBeGreaterThan(8 * budget);
  expect(engine.games.instance.wasm.memory.buffer.byteLength).toBeLessThan(4 * budget);
});

test("however many games are in use, they come to stay in the module", () => {
  const { engine, maze } = watched("classic", 0);
  const games = Array.from({ length: 20 }, (_, seed) => maze.play({ seed }));
  const stepAll = () => games.map((game) => (game.step(), engine.games.instance.wasm.bytesInUse()));
  expect(new Set(stepAll()).size).toBeGreaterThan(15);
  expect(new Set(stepAll()).size).toBe(1);
});

test("a game outlives a trap in an analysis, and one among the games", () => {
  const { engine, maze } = watched("classic");
  const [game, untroubled] = [maze.play(), classic.play()];
  const traps = [
    () =>
      engine.request({}, (request) => request.attempt(() => engine.games.instance.wasm.gwb_request_read(-1))),
    () => engine.games.instance.guard(() => engine.games.instance.wasm.reserve(2 ** 31)),
  ];
  for (const trap of traps) {
    for (const each of [game, untroubled]) each.step("left");
    expect(trap).toThrow(/want of memory/);
  }
  for (const each of [game, untroubled]) each.step("left");
  expect(game.save()).toEqual(untroubled.save());
  expect(maze.heat().bias).toBeCloseTo(0.211, 3);
});
