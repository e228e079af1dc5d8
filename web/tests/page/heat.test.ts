import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { figuresFor, figuresForBare, test } from "../support/lab.js";
import { commandLine } from "../support/programs.js";

test.beforeEach(({ lab }) => lab.button("Heat").click());

const labelsOn = (page: Page) => page.locator(".pane:visible .figures:nth-of-type(1) .middle");

test("a level with settings shows its own walk alone, under the chosen rules", async ({ lab, page }) => {
  expect(await lab.figures()).toEqual(figuresFor("classic"));
  await expect(labelsOn(page)).toHaveText(["This maze's own walk"]);
  await expect(lab.choice("Source")).toHaveValue("arcade");
  await expect(lab.choice("Turn")).toHaveValue("cw");
  await lab.choice("Rules").selectOption("fair");
  expect(await lab.figures()).toEqual(figuresFor("classic --rules fair"));
  await expect(lab.choice("Source")).toHaveValue("uniform");
});

test("a bare maze shows its own walk beside the arcade's, and its CSV is of its own", async ({
  lab,
  page,
}, info) => {
  await lab.openBuiltIn("pocket");
  expect(await lab.figures()).toEqual(figuresForBare("pocket"));
  await expect(labelsOn(page)).toHaveText(["This maze's own walk", "The arcade's walk"]);
  await expect(lab.choice("Source")).toHaveValue("uniform");
  await expect(lab.choice("Turn")).toHaveValue("balanced");
  commandLine(["heat", "pocket", "-o", info.outputPath("heat.csv")]);
  expect((await lab.download("CSV")).content.toString()).toBe(
    readFileSync(info.outputPath("heat.csv"), "utf8"),
  );
  await lab.field("Compare with a second variant").check();
  expect(await lab.figures()).toEqual([
    ...figuresFor("pocket"),
    ...figuresFor("pocket --rng xor --turn either"),
  ]);
  await expect(labelsOn(page)).toHaveText(["A: uniform · balanced", "B: xor · either"]);
});

test("a chosen walk is the level's, until the rules' is asked for again", async ({ lab }) => {
  await lab.openBuiltIn("pocket");
  await lab.choice("Turn").selectOption("first");
  await lab.reload();
  expect(await lab.figures()).toEqual(figuresFor("pocket --rng uniform --turn first"));
  await lab.button("Go back to the rules' walk").click();
  expect(await lab.figures()).toEqual(figuresForBare("pocket"));
  await expect(lab.choice("Turn")).toHaveValue("balanced");
});

test("a whim leaves the heat map as it is", async ({ lab }) => {
  await lab.button("Play").click();
  await lab.field("Whim").fill("64");
  await lab.button("Heat").click();
  expect(await lab.figures()).toEqual(figuresFor("classic"));
});

test("the source, the odds and the turn rule give the command line's figures", async ({ lab }) => {
  await lab.choice("Source").selectOption("xor");
  await lab.choice("Turn").selectOption("first");
  expect(await lab.figures()).toEqual(figuresFor("classic --rng xor --turn first"));
  await lab.field("Odds of up").click({ clickCount: 3, position: { x: 12, y: 12 } });
  await lab.page.keyboard.type("6401");
  await expect(lab.choice("Source")).toHaveValue("own");
  expect(await lab.figures()).toEqual(figuresFor("classic --rng 6401,2020,2052,2076 --turn first"));
});

test("odds that cannot work are refused in the name of their variant", async ({ lab, page }) => {
  await lab.field("Compare with a second variant").check();
  for (const [letter, keys, fault] of [
    ["B", "0", "the odds are all 0"],
    ["A", "9000", "odds are whole numbers"],
  ] as const) {
    const variant = page.getByRole("group", { name: `Variant ${letter}` });
    for (const field of await variant.getByRole("spinbutton").all()) {
      await field.click({ clickCount: 3, position: { x: 12, y: 12 } });
      await page.keyboard.type(keys);
    }
    await expect(variant.getByRole("alert")).toContainText(`Variant ${letter}: ${fault}`);
    expect(await lab.figures()).toHaveLength(10);
  }
});

test("two variants share one scale", async ({ lab, page }) => {
  const ticks = page.locator("#legend .tick");
  await expect(ticks).toHaveText(["0", "0.5×", "1×", "2×", "3×"]);
  await lab.field("Compare with a second variant").check();
  await lab.choice("Turn").last().selectOption("first");
  expect(await lab.figures()).toEqual([
    ...figuresFor("classic"),
    ...figuresFor("classic --rng xor --turn first"),
  ]);
  await expect(page.locator("#legend")).toContainText("logarithmic");
  await expect(ticks).toHaveCount(5);
});

test("pointing at a tile gives its share and its exits' odds", async ({ lab, page }) => {
  await lab.settle();
  await page.mouse.move(...(await lab.pointOf(6, 5)));
  const [, , share] = /^(6,5),(.*?)[,\n]/m.exec(readFileSync("../tests/data/heat/classic.csv", "utf8")) ?? [];
  await expect(page.locator("#tip b")).toHaveText(
    `6,5: ${Number((100 * Number(share)).toPrecision(4))}% of the time`,
  );
  // Going up, a draw of down is turned clockwise into left: 2452 + 2338 of 8192.
  const goingUp = page.locator("#tip tr", { hasText: "going up" }).locator("td");
  await expect(goingUp).toHaveText(["16.3%", "58.5%", "–", "25.2%"]);
});

test("the steps from a chosen start can be scrubbed", async ({ lab }) => {
  await lab.field("Step by step").check();
  await lab.click(12, 11);
  await lab.click(12, 11);
  await expect(lab.page.locator("#start")).toHaveText("From 12,11 heading right.");
  await lab.field("Steps").fill("41");
  await lab.field("Steps").press("ArrowRight");
  expect(await lab.figures()).toEqual(figuresFor("classic --steps 42 --from 12,11,right"));
  await lab.field("Number of steps").fill("1000");
  await lab.button("Start everywhere").click();
  await expect(lab.field("Steps")).toHaveValue("1000");
  expect(await lab.figures()).toEqual(figuresFor("classic --steps 1000"));
});

test("the CSV is the command line's, and the PNG has the map's colours", async ({ lab, page }, info) => {
  await lab.choice("Turn").selectOption("ccw");
  const csv = await lab.download("CSV");
  commandLine(["heat", "classic", "--turn", "ccw", "-o", info.outputPath("heat.csv")]);
  const rounded = (text: string) => text.replace(/0\.\d+/g, (share) => Number(share).toPrecision(9));
  expect(csv.name).toBe("classic-heat.csv");
  expect(rounded(csv.content.toString())).toBe(rounded(readFileSync(info.outputPath("heat.csv"), "utf8")));

  // Their layouts differ, so the two are compared by the colours that fill whole tiles.
  commandLine(["heat", "classic", "--turn", "ccw", "-o", info.outputPath("heat.png")]);
  const coloursIn = (png: Uint8Array) =>
    page.evaluate(async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      context?.drawImage(picture, 0, 0);
      const counts = new Map<number, number>();
      const pixels = new Uint32Array(
        context?.getImageData(0, 0, picture.width, picture.height).data.buffer ?? [],
      );
      for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
      return [...counts]
        .filter(([pixel, count]) => count > 400 && (pixel & 0xff00) > 0x5000)
        .map(([pixel]) => pixel);
    }, new Uint8Array(png));
  const theirs = await coloursIn(readFileSync(info.outputPath("heat.png")));
  expect(theirs.length).toBeGreaterThan(40);
  expect(await coloursIn((await lab.download("PNG")).content)).toEqual(expect.arrayContaining(theirs));
});
