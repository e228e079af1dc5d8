// Solve, Rate and Fix give the command line's answers, and let the user look at them.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/lab.js";
import { levelOf, shows } from "../support/looking.js";
import { commandLine, inRepository, reportOf } from "../support/programs.js";

const vault = readFileSync(inRepository("docs/examples/vault.txt"), "utf8");
const yard = readFileSync(inRepository("web/tests/data/yard.txt"), "utf8");

test("a solved route plays to its end in the command line's frames, and can be wound back", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", yard);
  await lab.button("Solve").click();
  const { frames } = reportOf<{ frames: number }>("solve -", yard);
  await expect(page.locator("#route")).toContainText(`Clear the level: ${frames} frames`);
  await page.keyboard.press("Space");
  await expect(page.locator("#banner")).toContainText("Cleared");
  await expect(page.locator("#game-frame")).toHaveText(String(frames));
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#game-frame")).toHaveText(String(frames - 60));
  await lab.field("Frame").fill("0");
  await expect(page.locator("#game-items")).toHaveText("7");
  expect((await lab.download("CSV")).content.toString().trim().split("\n")).toHaveLength(frames + 2);
});

test("a route can be to a chosen tile, and a proof that there is none marks the cause", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", levelOf(yard, "[[door]]\ntiles = [[6, 1], [7, 2]]"));
  await lab.button("Solve").click();
  await expect(page.locator("#route")).toContainText("impossible (proved)");
  expect(await shows(lab, "#d81b4a", [7, 1])).toBe(true);
  await lab.choice("Goal").selectOption("reach");
  await lab.click(3, 1);
  await expect(page.locator("#route")).toContainText("Reach 3,1");
  await lab.button("Watch").click();
  await expect(page.locator("#banner")).toContainText("Goal reached");
});

test("the players' results and deaths are the command line's, and their games can be watched", async ({
  lab,
  page,
}, info) => {
  await lab.transfer("paste", yard);
  await lab.button("Rate").click();
  const table = info.outputPath("deaths.csv");
  const { players } = reportOf<{ players: { cleared: number }[] }>(`rate - -o ${table}`, yard);
  await expect(page.locator("#players strong")).toHaveText(
    players.map(({ cleared }) => `${Math.round(100 * cleared)}%`),
  );
  await expect(page.locator("#rating")).toContainText("sampled");
  const csv = readFileSync(table, "utf8");
  expect((await lab.download("CSV")).content.toString()).toBe(csv);
  const [, x, y, deaths] = /^(\d+),(\d+),([1-9]\d*)$/m.exec(csv) ?? [];
  await page.mouse.move(...(await lab.pointOf(Number(x), Number(y))));
  await expect(page.locator("#tip")).toContainText(`${x},${y}: ${deaths} death`);
  for (const [outcome, ending] of [
    ["win", "Cleared"],
    ["loss", "Caught by"],
  ] as const) {
    await lab
      .button(new RegExp(`^Watch a ${outcome}`))
      .first()
      .click();
    await lab.field("Frame").fill((await lab.field("Frame").getAttribute("max")) ?? "");
    await expect(page.locator("#banner")).toContainText(ending);
  }
  await lab.button("Back to the map").click();
  await expect(page.locator("#legend")).toContainText("deaths on each tile");
});

test("a repair changes nothing until it is accepted, and is then one edit", async ({ lab, page }, info) => {
  await lab.transfer("paste", vault);
  await lab.button("Check").click();
  await page.locator("#verdict").getByRole("button", { name: "Find a repair" }).click();
  await expect(page.locator("#repair")).toContainText("Mended by 2 passages, proved the fewest");
  await expect(page.locator("#offer dd")).toHaveText(["950 escapes from blinky", "0 escapes from blinky"]);
  await expect(page.locator(".pane:visible .figures:visible")).toContainText(["Before", "After"]);
  const before = await lab.mazeText();
  expect(before).toBe(commandLine(["export", "-", "--to", "text"], { input: vault }).output);

  await lab.button("Accept the repair").click();
  await expect(page.locator("#repair")).toContainText("Nothing to mend");
  commandLine(["fix", "-", "--ghost", "blinky", "-o", info.outputPath("mended.txt")], { input: vault });
  expect(await lab.mazeText()).toBe(readFileSync(info.outputPath("mended.txt"), "utf8"));
  await page.keyboard.press("Control+z");
  expect(await lab.mazeText()).toBe(before);
});

test("a search's choices outlast a reload, and stay out of a fresh maze", async ({ lab, page }) => {
  await lab.transfer("paste", yard);
  await lab.button("Solve").click();
  await lab.choice("Goal").selectOption("reach");
  await lab.click(3, 1);
  await lab.choice("Effort").selectOption("4");
  await lab.reload();
  await expect(page.locator("#route")).toContainText("Reach 3,1");
  await expect(lab.choice("Effort")).toHaveValue("4");
  await lab.transfer("paste", vault);
  await expect(lab.choice("Goal")).toHaveValue("");
  await expect(lab.choice("Effort")).toHaveValue("1");
});

test("a destination that has been walled up is asked for again", async ({ lab, page }) => {
  await lab.transfer("paste", yard);
  await lab.button("Solve").click();
  await lab.choice("Goal").selectOption("reach");
  await lab.click(3, 1);
  await lab.button("Edit").click();
  await lab.settle();
  await lab.click(3, 1);
  await lab.button("Solve").click();
  await expect(page.locator("#banner")).toContainText("Where to?");
  await expect(page.locator("#problem")).toBeEmpty();
});

test("with no errors Fix offers a ghost's escapes, and its Undo button goes with the repair", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", vault);
  await lab.button("Fix").click();
  await expect(page.locator("#repair")).toContainText("Blinky alone may still have escapes");
  await lab.button("Find a repair").click();
  await lab.button("Accept the repair").click();
  await expect(lab.button("Undo that")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(lab.notice).toBeEmpty();
});
