import { expect, test } from "@playwright/test";
import { load } from "../../../build/web/dist/index.js";

const ghostwalk = await load();

const loop = ghostwalk.readMaze(`
  #########
  #P.o...G#
  #.#####.#
  #.......#
  #########`);

test("eating gives events, and changes the cells", () => {
  const game = loop.play({ ghosts: ["blinky"] });
  expect([game.cellAt(2, 1), game.cellAt(3, 1), game.cellAt(0, 0), game.cellAt(9, 0)]).toEqual([
    "dot",
    "energizer",
    "wall",
    "wall",
  ]);
  const kinds = Array.from({ length: 60 }, () => game.step("right")).flatMap((events) =>
    events.map(({ kind }) => kind),
  );
  expect(kinds.slice(0, 3)).toEqual(["dotEaten", "energizerEaten", "modeChanged"]);
  expect([game.cellAt(2, 1), game.cellAt(3, 1), game.mode]).toEqual(["floor", "floor", "frightened"]);
  game.nextLevel();
  expect([game.cellAt(2, 1), game.level]).toEqual(["dot", 2]);
});

test("a game follows a player of the caller's own, who is caught where he stands", () => {
  const game = loop.play({ ghosts: ["pathfinder"] });
  const events = Array.from({ length: 900 }, () => game.follow({ x: 4.9, y: 3, facing: "left" })).flat();
  expect(events.at(-1)).toEqual({ kind: "caught", ghost: 0, player: 0, tile: { x: 4, y: 3 } });
  expect([game.status, game.player.tile]).toEqual(["caught", { x: 4, y: 3 }]);
  game.nextLife();
  expect([game.status, game.player.tile]).toEqual(["playing", { x: 1, y: 1 }]);
});

test("a ghost takes the way that was forecast, and a closed wall changes it", () => {
  const game = ghostwalk.level("classic").play();
  const forecast = game.forecast(0).slice(0, 8);
  const passed = new Set<string>();
  const other = game.clone();
  for (let frame = 0; frame < 80; frame++) {
    game.step();
    passed.add(JSON.stringify(game.ghosts[0]?.tile));
  }
  expect([...passed].slice(0, 8)).toEqual(forecast.map((tile) => JSON.stringify(tile)));
  other.setOpen(8, 14, false);
  expect([other.cellAt(8, 14), game.cellAt(8, 14)]).toEqual(["wall", "floor"]);
  expect(other.forecast(0)).not.toContainEqual({ x: 8, y: 14 });
});

test("in turns, a pathfinder walks straight to the player, unless a wall is closed", () => {
  const turnsToTouch = (closes: boolean) => {
    const game = loop.playTiles({ rules: "phantom", ghosts: ["pathfinder"] });
    if (closes) game.setOpen(3, 1, false);
    let turns = 1;
    while (game.step({ x: 1, y: 1 }) === null && turns < 99) turns++;
    expect(game.ghosts).toMatchObject([{ x: 1, y: 1 }]);
    return turns;
  };
  expect(turnsToTouch(false)).toBe(6);
  expect(turnsToTouch(true)).toBe(10);
});

test("in turns, fright lasts for its frames", () => {
  const game = loop.playTiles({ rules: "phantom" });
  game.frighten(20);
  const modes = [1, 2, 3].map(() => {
    game.step({ x: 1, y: 1 });
    return game.mode;
  });
  expect(modes).toEqual(["frightened", "frightened", "chase"]);
});

test("each of several players is steered or reported, and may sit out", () => {
  const game = loop.play({ players: 3, ghosts: ["blinky"], settings: { settings: { contact: "none" } } });
  const events = Array.from({ length: 30 }, () => game.step(["down", { x: 4.5, y: 3.5 }])).flat();
  expect(game.players.map(({ tile }) => tile)).toEqual([
    { x: 1, y: 3 },
    { x: 4, y: 3 },
    { x: 1, y: 1 },
  ]);
  expect(events).toContainEqual({ kind: "dotEaten", player: 1, tile: { x: 4, y: 3 } });
  game.setPlaying(2, false);
  game.placePlayer({ x: 7, y: 3, facing: "up" }, 1);
  expect(game.players).toMatchObject([{}, { x: 7.5, y: 3.5, facing: "up" }, { isPlaying: false }]);
});

test("a game may release, eat, place and reverse ghosts, and take items", () => {
  const game = ghostwalk.level("classic").play();
  const [reversed, items] = [game.clone(), game.itemsLeft];
  game.release(3);
  game.eatGhost(0);
  game.placeGhost(2, { x: 1, y: 5, heading: "up" });
  game.removeItem(1, 1);
  expect(game.ghosts.map(({ activity }) => activity)).toEqual(["eyes", "home", "maze", "leaving"]);
  expect([game.ghosts[2]?.tile, game.itemsLeft, game.cells()[29]]).toEqual([
    { x: 1, y: 5 },
    items - 1,
    "floor",
  ]);
  reversed.reverse();
  for (let frame = 0; frame < 12; frame++) reversed.step();
  expect(reversed.ghosts[0]?.heading).toBe("right");
});

test("a restart is a new game with that seed and level", () => {
  const game = loop.play();
  game.step("right");
  game.restart(2 ** 32 - 1, 3);
  expect(game.save()).toEqual(loop.play({ seed: 2 ** 32 - 1, level: 3 }).save());
});

test("frames without events share one empty list", () => {
  const game = ghostwalk.readMaze("#P______G#").play();
  expect(game.step()).toBe(game.step());
});

test("in turns, only the chosen ghosts move, and either player may be touched", () => {
  const ghost = [3, 5].map((x) => ({ name: "pathfinder", start: [x, 3] }) as const);
  const game = loop.playTiles({ rules: "phantom", players: 2, settings: { ghost } });
  const places = [
    { x: 1, y: 1 },
    { x: 6, y: 3 },
  ];
  const touchers = Array.from({ length: 20 }, () => game.step(places, 8, [1]));
  expect([touchers.includes(1), touchers.includes(0), game.ghosts[0]?.x]).toEqual([true, false, 3]);
  expect([game.tryMove(1, 1, "up"), game.tryMove(1, 1, "down")]).toEqual([null, { x: 1, y: 2, turns: 1 }]);
});

test("ten seconds are 600 frames at any refresh rate, and a hitch is cut short", () => {
  for (const rate of [24, 59, 60, 75, 144, 240]) {
    const pacer = ghostwalk.pacer();
    const due = Array.from({ length: 10 * rate + 1 }, (_, i) => pacer.framesDue(1234.5 + (1000 * i) / rate));
    expect(
      due.reduce((sum, frames) => sum + frames),
      `${rate} Hz`,
    ).toBe(600);
    expect(pacer.framesDue(1e6)).toBe(15);
  }
});
