import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../../build/web/dist/index.js";
import { inRepository } from "../support/programs.js";

const ghostwalk = await load();
const textOf = (path: string) => readFileSync(inRepository(path), "utf8");
const levelFile = textOf("tests/data/levels/format-2.toml");
const level = ghostwalk.readMaze(levelFile);

test("a level's text and tables make the same level again", () => {
  const { maze, format, ...settings } = level.levelFile;
  const again = ghostwalk.readMaze(maze.text ?? "", { settings, wrap: maze.wrap });
  expect([format, again.export({ to: "toml" }).text]).toEqual([2, level.export({ to: "toml" }).text]);
});

test("a game's settings are laid over its maze's", () => {
  const maze = ghostwalk.readMaze("#P__________G#", { settings: { settings: { contact: "none" } } });
  const game = maze.play({ ghosts: ["pathfinder"], settings: "stage.ghost_speed = 5" });
  for (let frame = 0; frame < 60; frame++) game.step();
  expect(game.ghosts[0]?.x).toBeCloseTo(12.5 - 5, 0);
  for (let frame = 0; frame < 300; frame++) game.step();
  expect(game.status).toBe("playing");
});

test("a game's own array is a maze, whatever its cells are", () => {
  const drawing = ["#####", "#___#", "#_#_#", "#####"];
  const rowsOf = <Cell>(wall: Cell, floor: Cell) =>
    drawing.map((row) => Array.from(row, (cell) => (cell === "#" ? wall : floor)));
  const mazes = [
    ghostwalk.readMaze(rowsOf(0, 7), { walls: [0] }),
    ghostwalk.readMaze(
      rowsOf(-1, 0).map((row) => Int8Array.from(row)),
      { walls: [-1] },
    ),
    ghostwalk.readMaze(rowsOf(true, false), { walls: [true] }),
    ghostwalk.readMaze(rowsOf("rock", "grass"), { floor: ["grass"] }),
    ghostwalk.readMaze(
      rowsOf(",", " ").map((row) => row.join("")),
      { walls: [","] },
    ),
  ];
  for (const maze of mazes) expect(maze.text).toBe(`${drawing.join("\n")}\n`);
});

test("a key opens its door", () => {
  expect(level.facts.terrain?.[0]).toEqual({ kind: "door", x: 10, y: 1, key: { x: 1, y: 5 } });
  const game = level.play();
  expect(game.cellAt(10, 1)).toBe("wall");
  expect(game.follow({ x: 1.5, y: 5.5 })).toContainEqual({
    kind: "doorOpened",
    player: 0,
    tile: { x: 1, y: 5 },
  });
  expect(game.cellAt(10, 1)).toBe("floor");
});

test("in turns, a key's event comes with the step or the report that reached it", () => {
  const [stepped, reported] = [level.playTiles(), level.playTiles()];
  stepped.step({ x: 1, y: 5 });
  for (const events of [stepped.events, reported.report({ x: 1, y: 5 })]) {
    expect(events).toContainEqual({ kind: "doorOpened", player: 0, tile: { x: 1, y: 5 } });
  }
});

test("a sealed room opens with its wall, and the player's own tile can close", () => {
  const game = level.play();
  expect(game.cellAt(11, 3)).toBe("wall");
  game.setOpen(10, 3, true);
  game.setOpen(1, 1, false);
  expect([game.cellAt(11, 3) === "wall", game.cellAt(1, 1)]).toEqual([false, "wall"]);
});

test("a guard has a cone, and hears a noise in either kind of game", () => {
  const [game, turns] = [level.play(), level.playTiles()];
  for (const each of [game, turns]) {
    expect(each.ghosts.map(({ alert }) => alert)).toEqual(["patrol", undefined, undefined]);
    expect(each.inView(0)).toContainEqual({ x: 7, y: 3 });
    each.noise(1, 3, 2);
  }
  turns.step({ x: 11, y: 5 });
  for (let frame = 0; frame < 12; frame++) game.follow({ x: 11.5, y: 5.5 });
  expect([game.ghosts[0]?.alert, turns.ghosts[0]?.alert]).toEqual(["search", "search"]);
});

test("a pathfinder keeps out of a costly tile", () => {
  const firstStep = (cost: number) => {
    const game = ghostwalk
      .readMaze("#####\n#P.G#\n#.#.#\n#...#\n#####")
      .playTiles({ rules: "phantom", ghosts: ["pathfinder"] });
    game.setCost(2, 1, cost, false);
    game.step({ x: 1, y: 1 });
    return game.ghosts[0]?.heading;
  };
  expect([firstStep(1), firstStep(50)]).toEqual(["left", "down"]);
});
