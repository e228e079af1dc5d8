import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../../build/web/dist/index.js";
import { gameFields } from "../../lab/analysis/requests.js";
import { fragmentOf, projectIn } from "../../lab/model/link.js";
import { defaultSettings, type Project } from "../../lab/model/project.js";
import { readSketch } from "../../lab/model/reading.js";
import { textIn } from "../../src/engine.js";
import { commandLine, inRepository } from "../support/programs.js";
import { engine, names } from "../support/projects.js";

const ghostwalk = await load();
const textOf = (path: string) => readFileSync(inRepository(path), "utf8");
const levelFile = textOf("tests/data/levels/format-2.toml");
const level = ghostwalk.readMaze(levelFile);
const downloadOf = (project: Project) => textIn(engine.call("level-file", gameFields(project)).blocks[0]);

test("a level file survives the lab and a share link whole", async () => {
  for (const text of [levelFile, commandLine(["export", "museum", "--to", "toml"]).output]) {
    const { sketch } = readSketch(engine, { name: "level.toml", text });
    const project = await projectIn(await fragmentOf({ sketch, settings: defaultSettings }), names);
    expect(downloadOf(project)).toBe(commandLine(["export", "-", "--to", "toml"], { input: text }).output);
  }
});

test("work of format 1 has no patience, and keeps that when it is shared again", async () => {
  const old = await projectIn(textOf("web/tests/data/format-1.link").trim(), names);
  const tiles = "P".padEnd(old.sketch.tiles.length, ".");
  const fair = { sketch: { ...old.sketch, tiles }, settings: { ...old.settings, rules: "fair" } };
  expect(downloadOf(await projectIn(await fragmentOf(fair), names))).toContain("\npatience = 0\n");
  expect(downloadOf({ ...fair, sketch: { ...fair.sketch, lacksPatience: false } })).toContain(
    "\npatience = 300\n",
  );
});

test("a key opens its door", () => {
  expect(level.facts.terrain?.[0]).toEqual({ kind: "door", x: 10, y: 1, key: { x: 1, y: 5 } });
  const game = level.play();
  expect(game.cellAt(10, 1)).toBe("wall");
  expect(game.follow({ x: 1.5, y: 5.5 })).toContainEqual({ kind: "doorOpened", tile: { x: 1, y: 5 } });
  expect(game.cellAt(10, 1)).toBe("floor");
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
