import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { figuresFor, file, test, type Lab } from "../support/lab.js";
import { commandLine } from "../support/programs.js";

const ring = "#####\n#...#\n#.#.#\n#...#\n#####\n";
const yard = "0,0,0,0,1,0,0\n0,1,1,0,1,0,0\n0,1,0,0,0,0,0\n0,1,0,1,1,0,0\n0,0,0,0,0,0,0\n";

const exported = (input: string, to: string, ...options: string[]) =>
  commandLine(["export", "-", "--to", to, ...options], { input }).output;

const problem = (lab: Lab) => lab.page.locator("#text-problem");

const map = JSON.stringify({
  width: 4,
  height: 3,
  tilewidth: 8,
  tileheight: 8,
  orientation: "orthogonal",
  tilesets: [{ firstgid: 1, source: "../sets/stone.tsj" }],
  layers: [
    { type: "tilelayer", name: "all", width: 4, height: 3, data: [2, 2, 2, 2, 2, 1, 1, 2, 2, 2, 2, 2] },
  ],
});
const tileset = JSON.stringify({
  name: "stone",
  tiles: [{ id: 1, properties: [{ name: "collides", type: "bool", value: true }] }],
});

test("a doubtful file shows its likely readings, and one click opens the command line's", async ({
  lab,
  page,
}) => {
  await lab.transfer("drop", file("yard.csv", yard));
  await expect(problem(lab)).toContainText("It is not clear which values are wall");
  await expect(page.getByRole("dialog")).not.toContainText("--");
  const readings = page.getByRole("list", { name: "Click the one" }).getByRole("button");
  await expect(readings).toHaveText([/^Walls: 1 27 tiles/, /^Walls: 0 4 tiles/]);
  await readings.first().click();
  await expect(lab.field("Maze name")).toHaveValue("yard");
  expect(await lab.levelFile()).toBe(exported(yard, "toml", "--walls", "1"));
});

test("a click on a tile says that its value is wall", async ({ lab, page }) => {
  const text = yard.replace("0,0,0,0,0,0,0", "0,0,0,0,0,7,7");
  await lab.transfer("paste", text);
  await expect(lab.button("Open with these walls")).toBeDisabled();
  const picker = page.locator("#picker-map");
  const side = ((await picker.boundingBox())?.width ?? 0) / 7;
  for (const [x, y] of [
    [1, 1],
    [6, 4],
    [0, 0],
    [0, 0],
  ] as const) {
    await picker.click({ position: { x: (x + 0.5) * side, y: (y + 0.5) * side } });
  }
  await expect(page.getByRole("button", { pressed: true }).filter({ hasText: "×" })).toHaveText([
    "1 ×8",
    "7 ×2",
  ]);
  await lab.button("Open with these walls").click();
  expect(await lab.levelFile()).toBe(exported(text, "toml", "--walls", "1,7"));
});

test("a reading that was taken is explained, and can be changed", async ({ lab }) => {
  const code = "const level = [\n[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,0,1],\n[1,0,0,0,1],\n[1,1,1,1,1]];\n";
  await lab.transfer("paste", code);
  await expect(lab.notice).toContainText("The walls were found because");
  await lab.button("Read it another way").click();
  await lab.page.getByLabel(/^Dots/).fill("0");
  await lab.page.keyboard.press("Enter");
  expect(await lab.mazeText()).toBe(ring);
});

test("a short row, which the tiles no longer show, gets a note", async ({ lab }) => {
  await lab.transfer("paste", ring.replace("#.#.#", "#.#."));
  await expect(lab.notice).toContainText("At 4,2, ");
});

test("side files are found by their names, whether they come with the level or after it", async ({ lab }) => {
  await lab.transfer("drop", file("cave.tmj", map));
  await expect(problem(lab)).toContainText("cave.tmj needs stone.tsj");
  await lab.transfer("drop", file("Stone.tsj", tileset));
  expect(await lab.mazeText()).toBe("####\n#__#\n####\n");

  const level = 'format = 2\n[maze]\nfile = "maps/cave.tmj"\nwalls = "solid"\n[goal]\nexit = [2, 1]\n';
  await lab.transfer("drop", file("stone.tsj", tileset), file("cave.tmj", map), file("first.toml", level));
  await expect(lab.field("Maze name")).toHaveValue("first");
  expect(await lab.levelFile()).toContain("exit = [2, 1]");
});

test("the page's own level file opens as the same level", async ({ lab }) => {
  await lab.openBuiltIn("museum");
  await lab.brush("Cost");
  await lab.drag([10, 14], [12, 14]);
  const level = await lab.levelFile();
  await lab.transfer("drop", file("again.toml.gz", gzipSync(level)));
  await expect(lab.field("Maze name")).toHaveValue("again");
  expect(await lab.levelFile()).toBe(level);
});

test("a refused file gets the command line's cause, and its way out is a button", async ({ lab }) => {
  const utf16 = Buffer.from(`\uFEFF${ring}`, "utf16le");
  const refusals = [
    [file("level.tmx", "<map/>"), "level.tmx: there is no layer"],
    [file("maze.txt.gz", gzipSync(ring).subarray(0, 20)), "maze.txt.gz: the compressed data is damaged"],
    [file("wide.txt", ".".repeat(513)), "the maze is 513x1 tiles, and the limit here is 512x512"],
    [file("standard input", utf16), commandLine(["info", "-"], { input: utf16 }).message],
    [file("titled.txt", `##\r\n\r\n${ring.replaceAll("\n", "\r\n")}`), "titled.txt:2"],
  ] as const;
  for (const [dropped, message] of refusals) {
    await lab.transfer("drop", dropped);
    await expect(problem(lab)).toContainText(message);
    await expect(lab.page.getByRole("dialog")).not.toContainText("--");
    expect(await lab.figures()).toEqual(figuresFor("classic"));
  }
  await lab.button(/^Skip the first/).click();
  expect(await lab.mazeText()).toBe(ring);
  // The option that suited that maze would misread this one.
  await lab.transfer("paste", ring.replace("#...#", "#.o.#"));
  expect(await lab.mazeText()).toBe(ring.replace("#...#", "#.o.#"));
});

test("a refused text can be mended where it is", async ({ lab, page }) => {
  await lab.transfer(
    "drop",
    file("mine.toml", `format = 2\n[maze]\ntext = '''\n${ring}'''\n[goal]\nexit = [0, 0]\n`),
  );
  await expect(problem(lab)).toContainText("mine.toml:11:8: the tile 0,0 is a wall");
  await lab.button("Edit the text").click();
  const box = page.getByRole("textbox", { name: "Your own level" });
  await box.fill((await box.inputValue()).replace("[0, 0]", "[1, 1]"));
  await lab.button("Open this text").click();
  await expect(lab.field("Maze name")).toHaveValue("mine");
});

test("Ctrl+V opens a maze from the Open dialog, and from the size and Joins fields", async ({
  lab,
  page,
}) => {
  const box = page.getByRole("textbox", { name: "Your own level" });
  const places = [lab.button("Open"), lab.field("Width"), lab.choice("Joins")];
  for (const [i, place] of places.entries()) {
    const maze = ring.replace("#...#", `#${"o".repeat(i + 1).padEnd(3, ".")}#`);
    await lab.button("Open").click();
    await box.fill(maze);
    for (const key of ["Control+a", "Control+x", "Escape"]) await page.keyboard.press(key);
    await (i < 2 ? place.click() : place.focus());
    await page.keyboard.press("Control+v");
    expect(await lab.mazeText()).toBe(maze);
  }
});

test("a new maze has the size that is asked for", async ({ lab, page }) => {
  await lab.button("Open").click();
  await lab.field("Tiles across").fill("5");
  await lab.field("Tiles down").fill("5");
  await page.keyboard.press("Enter");
  expect(await lab.mazeText()).toBe(ring);
});
