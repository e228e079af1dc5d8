import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/lab.js";
import { commandLine, inRepository, reportOf } from "../support/programs.js";

interface Report {
  findings: { x: number; y: number; message: string }[];
  ghosts: { witnesses: { lead_in: number[][]; tiles: number[][] }[] }[];
}

const vault = readFileSync(inRepository("docs/examples/vault.txt"), "utf8");

test("a witness goes round the command line's loop, until a whim takes the escapes away", async ({
  lab,
  page,
}, info) => {
  await lab.transfer("paste", vault);
  await lab.button("Check").click();
  await expect(page.locator("#verdict")).toContainText("Blinky alone: escapes on 15 of 61 tiles Proved");
  commandLine(["check", "-", "--ghost", "blinky", "-o", info.outputPath("check.csv")], { input: vault });
  const rounded = (text: string) => text.replace(/\d+\.\d+/g, (steps) => Number(steps).toPrecision(9));
  expect(rounded((await lab.download("CSV")).content.toString())).toBe(
    rounded(readFileSync(info.outputPath("check.csv"), "utf8")),
  );

  const step = page.locator("#witness-step");
  await step.evaluate((readout) => {
    new MutationObserver(
      () => (readout.dataset.seen = `${readout.dataset.seen ?? ""}${readout.textContent};`),
    ).observe(readout, { childList: true });
  });
  await lab.click(6, 7);
  const loop =
    reportOf<Report>("check - --ghost blinky --player 6,7", vault).ghosts[0]?.witnesses[0]?.tiles ?? [];
  expect(loop).toHaveLength(10);
  await expect(page.locator("#witness")).toContainText(`loop of 10 steps for ever: ${loop.join(" ")}.`);
  const lapAndOne = [...loop, loop[0]].map((tile) => `blinky on ${String(tile)};`).join("");
  await expect(step).toHaveAttribute("data-seen", new RegExp(lapAndOne));

  await lab.field("Whim").fill("64");
  await expect(page.locator("#outcome")).toHaveText("Blinky alone: no escapes, proved");
  await expect(page.locator("#witness")).toContainText("It takes 92.5 steps on average to reach 6,7.");
  await expect(step).toBeEmpty();
  await expect(page.locator("#legend")).toHaveText(/^[\d.]+Mean steps to a capture$/);
});

test("faults and hiding spots are the command line's, and each points at its tile", async ({ lab, page }) => {
  const maze = vault
    .replace(/\n$/, "")
    .split("\n")
    .map((row, y) => row + (["###", "#.#", "###"][y] ?? "###"))
    .join("\n");
  await lab.transfer("paste", maze);
  await lab.button("Check").click();
  await lab.choice("Rules").selectOption("arcade");
  const { findings } = reportOf<Report>("check - --rules arcade", maze);
  const entries = page.locator(".findings button");
  await expect(entries).toHaveCount(findings.length);
  const texts = (await entries.allTextContents()).map((text) =>
    text.toLowerCase().replace(/(error|warning): \S+ /, ""),
  );
  expect(texts.sort()).toEqual(
    findings.map(({ x, y, message }) => `${x},${y} ${message.toLowerCase().replace(/ try --.*/, "")}`).sort(),
  );
  await expect(page.locator("#spots-note")).toContainText("placements sampled");
  await expect(page.locator("#faults")).toContainText("Open a way in");

  const [x, y] = await lab.pointOf(findings[0]?.x ?? 0, 1);
  const around = (middle: number) =>
    page.screenshot({ clip: { x: middle - 60, y: y - 60, width: 120, height: 120 } });
  const [near, far] = [await around(x), await around(x - 300)];
  await lab.button(/unreachable-items/).click();
  expect([near.equals(await around(x)), far.equals(await around(x - 300))]).toEqual([false, true]);
  await page.getByRole("list", { name: "Hiding spots" }).getByRole("button").first().click();
  await expect(page.locator("#witness")).toContainText("is never caught: the state in frame");
  await expect(page.locator("#witness-step")).toHaveText(/^blinky on .* clyde on \d+,\d+$/);
});

test("a hiding spot that only the level's start shows has a witness too", async ({ lab, page }) => {
  await lab.button("Check").click();
  await lab.button(/facing right is never caught from the level's start/).click();
  await expect(page.locator("#witness")).toContainText(
    "From the level's start, a player on 15,20,right is never",
  );
});

test("what is sampled is not called proved", async ({ lab, page }) => {
  await lab.button("Check").click();
  await lab.choice("Ghost").selectOption("inky");
  await expect(page.locator("#verdict")).toContainText(
    "Inky alone: escapes on at least 264 of 300 tiles Sampled",
  );
});

test("past the limit for every tile, one tile can still be checked", async ({ lab, page }) => {
  await lab.transfer("paste", `${".".repeat(160)}\n`.repeat(160));
  await lab.button("Check").click();
  await expect(page.locator("#problem")).toContainText("limited to 25000");
  await expect(page.locator("#faults-note")).toHaveText("None.");
  await lab.click(80, 80);
  await expect(page.locator("#witness")).toContainText("(proved)");
});
