import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test } from "../support/lab.js";
import { holdWorkers, shows } from "../support/looking.js";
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
  await expect(page.locator("#spots-note")).toContainText("placements sampled");
  const more = lab.button(/^List \d+ more$/);
  while ((await more.count()) > 0) await more.first().click();
  const entries = page.locator(".finding");
  const tiles = await entries.locator("b").allTextContents();
  expect(tiles.sort()).toEqual(findings.map(({ x, y }) => `${x},${y}`).sort());
  const listed = (await page.locator(".lists").textContent())?.toLowerCase();
  for (const { message } of findings)
    expect(listed).toContain(message.toLowerCase().replace(/ try --.*/, ""));
  await expect(page.locator("#errors")).toContainText("Open a way in");

  const [x, y] = await lab.pointOf(findings[0]?.x ?? 0, 1);
  const around = (middle: number) =>
    page.screenshot({ clip: { x: middle - 60, y: y - 60, width: 120, height: 120 } });
  const [near, far] = [await around(x), await around(x - 300)];
  await lab.button(/cannot reach this item/).click();
  expect([near.equals(await around(x)), far.equals(await around(x - 300))]).toEqual([false, true]);
  await page.getByRole("list", { name: "Hiding spots" }).getByRole("button").first().click();
  await expect(page.locator("#witness")).toContainText("is never caught: the state in frame");
  await expect(page.locator("#witness-step")).toHaveText(/^blinky on .* clyde on \d+,\d+$/);
});

test("a hiding spot that only the level's start shows has a witness too", async ({ lab, page }) => {
  await lab.button("Check").click();
  await lab.button(/^List \d+ more$/).click();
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
  await expect(page.locator("#problem")).toHaveText(/limited to 25000.* Try clicking a tile in Check\.$/);
  await expect(page.locator("#errors-note")).toHaveText("None.");
  await lab.click(80, 80);
  await expect(page.locator("#witness")).toContainText("(proved)");
});

/** Returns a maze of corridors with this many rows of 64 dead ends. */
const combs = (rows: number) =>
  [
    "#".repeat(129),
    ...Array.from({ length: rows }, () => [
      `#${"_".repeat(127)}#`,
      `#${"_#".repeat(64)}`,
      `#_${"#".repeat(127)}`,
    ]).flat(),
    "#".repeat(129),
    "",
  ].join("\n");

test("past 1,000 findings the list says so, and the last still has its pin", async ({ lab, page }) => {
  const maze = combs(17);
  await holdWorkers(page, "hiding-spots");
  await holdWorkers(page, "ghost-picture");
  await lab.transfer("paste", maze);
  await lab.button("Check").click();
  await expect(page.locator("#warnings")).toContainText(
    "The list stops at 1,000. The maze has a pin on all 1,072.",
  );
  await expect(page.getByRole("list", { name: "Dead ends" }).getByRole("button")).toHaveCount(12);
  await expect.poll(() => shows(lab, "#8d6fe0", [127, 50])).toBe(true);
});

test.describe("on a maze with hiding spots and dead ends", () => {
  test.beforeEach(async ({ lab }) => {
    const width = vault.indexOf("\n");
    const rows = [
      `#_${"#".repeat(width - 2)}`,
      `#${"_".repeat(width - 2)}#`,
      `#${"_#".repeat(width)}`.slice(0, width - 1) + "#",
      "#".repeat(width),
    ];
    await lab.transfer("paste", `${vault.split("\n").slice(0, -2).concat(rows).join("\n")}\n`);
    await lab.button("Check").click();
    await lab.choice("Rules").selectOption("arcade");
  });

  test("the spots come before the dead ends, and a spot's card opens in sight", async ({ page }) => {
    await expect(page.locator(".group h3")).toContainText([/^Hiding spots/, /^Dead ends/]);
    await expect(page.getByText("cannot get out of this dead end")).toHaveCount(1);
    await page.getByRole("list", { name: "Hiding spots" }).getByRole("button").last().click();
    await expect(page.locator("#witness")).toContainText("is never caught");
    await expect(page.locator("#witness")).toBeInViewport({ ratio: 1 });
  });

  test("while another ghost is checked, the lists and their pins stay bright", async ({ lab, page }) => {
    const spot = page.getByRole("list", { name: "Hiding spots" }).getByRole("button").first();
    const [x = 0, y = 0] = (await spot.locator("b").innerText()).split(",").map(Number);
    await holdWorkers(page, "ghost-picture");
    await lab.choice("Ghost").selectOption("pinky");
    await expect(page.locator("#working")).toBeVisible();
    await expect(page.locator("#verdict")).toHaveCSS("opacity", "0.3");
    await expect(page.locator("#spots")).toHaveCSS("opacity", "1");
    expect(await shows(lab, "#0d7a5f", [x, y])).toBe(true);
  });

  test("no message names a flag, and a remedy is a button that edits the level", async ({ lab, page }) => {
    await lab.button("Watch the worst tile").click();
    await expect(lab.button("a whim of 64")).toBeVisible();
    await expect(lab.button("a patience of 300 frames")).toBeVisible();
    await expect(page.locator("#panel")).not.toContainText(/--\w|⟦/);
    await lab.button("Stop showing this").click();
    await lab.button("a patience of 300 frames").click();
    await expect(page.locator("#spots-note")).toContainText("None of");
    expect((await lab.download("Level file")).content.toString()).toContain("patience = 300");
    await page.keyboard.press("Control+z");
    await expect(page.getByRole("list", { name: "Hiding spots" })).toBeVisible();
    await page
      .locator("#warnings .group", { hasText: "Dead ends" })
      .getByRole("button", { name: "Ignore these" })
      .click();
    await expect(page.getByRole("list", { name: "Dead ends" })).toHaveCount(0);
  });
});

test("a check goes on while another mode is open, and a PNG that was asked for is of the check", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", vault);
  const [releaseGhost, releaseSpots] = [
    await holdWorkers(page, "ghost-picture"),
    await holdWorkers(page, "hiding-spots"),
  ];
  await lab.button("Check").click();
  const download = page.waitForEvent("download");
  await lab.button("Download").click();
  await lab.button(/^PNG/).click();
  await lab.button("Heat").click();
  await lab.settle();
  await releaseGhost();
  await releaseSpots();
  const early = readFileSync(await (await download).path());
  await lab.button("Check").click();
  await expect(page.locator("#outcome")).toContainText("escapes on 15 of 61 tiles");
  await expect(page.locator("#spots-note")).toContainText("placements sampled");
  expect(early.equals((await lab.download("PNG")).content)).toBe(true);
});

test("a maze that has been walled up gets a message with no flag in it, in every mode", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", "#####\n#..##\n#####\n");
  await lab.drag([1, 1], [2, 1]);
  for (const mode of ["Heat", "Check", "Fix", "Play", "Solve", "Rate"]) {
    await lab.button(mode).click();
    await lab.settle();
    await expect(page.locator("#problem"), mode).toHaveText(/^The maze has no open tile(?!.*Try)/);
  }
});
