import { expect } from "@playwright/test";
import { test, type Lab } from "../support/lab.js";
import { levelOf } from "../support/looking.js";
import { commandLine, reportOf } from "../support/programs.js";

const room = "#########\n#.......#\n#.##.##.#\n#.......#\n#.##.##.#\n#P.....o#\n#########\n";

/** Returns the tables of one kind in the downloaded level file, each on one line. */
async function tablesOf(lab: Lab, kind: string): Promise<string[]> {
  const tables = (await lab.levelFile()).split("\n\n").map((table) => table.trim().split("\n"));
  return tables
    .filter(([heading]) => heading?.replace(/[[\]]/g, "") === kind)
    .map((lines) => lines.slice(1).join("; "));
}

test.beforeEach(({ lab }) => lab.transfer("paste", room));

test("each kind of terrain reaches the level file, survives a reload, and is one step to undo", async ({
  lab,
  page,
}) => {
  await lab.brush("One-way");
  await lab.choice("It binds").selectOption("enemies");
  await lab.drag([2, 1], [3, 1]);
  await lab.brush("Cost");
  await lab.field("Times as long to cross").fill("5");
  await lab.drag([2, 3], [3, 3]);
  await page.keyboard.press("t");
  await lab.click(1, 2);
  await lab.click(7, 4);
  await page.keyboard.press("d");
  await lab.click(4, 4);
  await page.keyboard.press("k");
  await lab.click(7, 1);
  await page.keyboard.press("x");
  await lab.click(6, 5);
  await expect(page.locator("#tip")).toHaveText("dot at 6,5 · exit");

  const level = await lab.levelFile();
  expect(level).toContain('[[one_way]]\ntiles = [[2, 1], [3, 1]]\nway = "right"\nbinds = "enemies"');
  expect(level).toContain("[[cost]]\ntiles = [[2, 3], [3, 3]]\ncost = 5");
  expect(level).toContain("[[teleporter]]\nfrom = [1, 2]\nto = [7, 4]\nboth_ways = true");
  expect(level).toContain("[[door]]\ntiles = [[4, 4]]\nkey = [7, 1]");
  expect(level).toContain("[goal]\nexit = [6, 5]");
  expect(commandLine(["info", "-"], { input: level }).message).toBe("");

  for (let step = 0; step < 6; step++) await page.keyboard.press("Control+z");
  await expect(lab.button("Undo")).toBeDisabled();
  expect(await lab.levelFile()).toBe(commandLine(["export", "-", "--to", "toml"], { input: room }).output);
  for (let step = 0; step < 6; step++) await page.keyboard.press("Control+y");
  await lab.reload();
  expect(await lab.levelFile()).toBe(level);
});

test("a door is drawn in every mode, and a wall removes what it buries", async ({ lab, page }) => {
  await lab.brush("Door");
  await lab.click(4, 4);
  await page.mouse.move(0, 0);
  for (const mode of ["Heat", "Check", "Play", "Edit"]) {
    await lab.button(mode).click();
    await lab.settle();
    await expect.poll(() => lab.colourAt(4.1, 4), { message: mode }).toBe("#ffb020");
  }
  await lab.brush("Wall");
  await lab.click(4, 4);
  expect(await tablesOf(lab, "door")).toEqual([]);
});

test("a guard's route is dragged out, reshaped and set up, over the map of what it sees", async ({
  lab,
  page,
}) => {
  await lab.brush("Guard");
  await expect(page.locator("#underlay-note")).toContainText("Draw a guard");
  await lab.drag([1, 1], [7, 1], [7, 3], [1, 3], [1, 1]);
  await expect(page.locator("#legend")).toContainText("some guard sees a tile");
  await lab.drag([7, 3], [7, 5]);
  await lab.click(4, 3);
  await lab.field("Sight, tiles").fill("2");
  await page.getByRole("radio", { name: "Nothing" }).check();
  await lab.settle();
  // Its cone tints the two tiles ahead of it, and no more.
  const tints: string[] = [];
  for (const x of [2, 3, 4, 5]) tints.push(await lab.colourAt(x, 0.7));
  expect(tints.map((tint) => tint === tints[0])).toEqual([true, true, false, false]);

  await lab.button("Done").click();
  await lab.click(4, 5);
  await lab.choice("Faces").selectOption("up");
  const [walker, sentry, ...others] = await tablesOf(lab, "ghost");
  expect(walker).toMatch(/"loop".*sight = 2;.*route = \[\[1, 1], \[7, 1], \[7, 5], \[1, 3], \[4, 3]]$/);
  expect(sentry).toMatch(/route = \[\[4, 5]].*heading = "up"/);
  expect(others).toEqual([]);

  await lab.button("Remove Guard 1").click();
  await lab.button("Remove Guard 1").click();
  expect(await tablesOf(lab, "ghost")).toHaveLength(4);
});

test("dragging the player's start moves it, and digs and eats nothing", async ({ lab }) => {
  await lab.brush("Player");
  await lab.drag([1, 5], [6, 2], [6, 1], [6, 0]);
  expect(await lab.mazeText()).toBe(room.replace("P", "_").replace("#.......#", "#.....P.#"));
  expect(reportOf("run - --frames 0", await lab.levelFile())).toMatchObject({ player: [6, 1] });
});

test("a start that is put on a dot keeps the dot", async ({ lab }) => {
  await lab.brush("Player");
  await lab.click(4, 1);
  await lab.brush("Ghost");
  await lab.click(7, 1);
  expect(await lab.levelFile()).toContain(room.replace("P", "_"));
  await lab.click(7, 1);
  await lab.brush("Player");
  await lab.drag([4, 1], [1, 5]);
  expect(await lab.mazeText()).toBe(room);
});

test("rubbing out with the mirror on opens no wall", async ({ lab }) => {
  const lopsided = "#######\n#P.####\n#.....#\n#######\n";
  await lab.transfer("paste", lopsided);
  await lab.field("Left and right").check();
  await lab.brush("Player");
  await lab.click(1, 1);
  await lab.brush("Dot");
  await lab.drag([2, 1], [4, 1]);
  expect(await lab.mazeText()).toBe(lopsided.replace("P.", "__"));
});

test("a ghost that is painted on recipe or museum joins its cast", async ({ lab }) => {
  await lab.brush("Ghost");
  for (const [level, count] of [
    ["recipe", 5],
    ["museum", 8],
  ] as const) {
    await lab.openBuiltIn(level);
    await lab.click(4, 1);
    const cast = await tablesOf(lab, "ghost");
    expect([cast.length, cast.at(-1)]).toEqual([count, expect.stringContaining("start = [4, 1]")]);
  }
});

test("terrain that cannot work is still drawn, with the reason, until it is mended", async ({
  lab,
  page,
}) => {
  await lab.brush("One-way");
  await lab.drag([2, 1], [3, 1]);
  await lab.brush("Wall");
  await lab.click(4, 1);
  await expect(page.locator("#problem")).toHaveText(/^The one-way tile at 3,1 faces a wall/);
  expect(await lab.colourAt(3, 1)).toBe("#ffffff");
  await lab.brush("Erase");
  await lab.click(3, 1);
  await expect(page.locator("#problem")).toBeEmpty();
});

test("Escape gives up a stroke", async ({ lab, page }) => {
  await page.mouse.move(...(await lab.pointOf(1, 1)));
  await page.mouse.down();
  await page.keyboard.press("Escape");
  await page.mouse.move(...(await lab.pointOf(5, 1)));
  await page.mouse.up();
  expect(await lab.mazeText()).toBe(room);
});

test("when a wall buries the last guard, the panel says where the ghosts came from", async ({
  lab,
  page,
}) => {
  await lab.transfer(
    "paste",
    levelOf("#######\n#P....#\n#######\n", '[[ghost]]\nname = "guard"\nroute = [[5, 1]]'),
  );
  await lab.settle();
  await expect(page.locator("#enemies-note")).toBeEmpty();
  await lab.click(5, 1);
  await expect(page.locator("#enemies-note")).toContainText("from its rules");
});
