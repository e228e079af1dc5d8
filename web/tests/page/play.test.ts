import { writeFileSync } from "node:fs";
import { expect, type TestInfo } from "@playwright/test";
import { test } from "../support/lab.js";
import { levelOf, pictureOn } from "../support/looking.js";
import { commandLine, reportOf } from "../support/programs.js";

const maze = "#########\n#P.....G#\n#.#####.#\n#.......#\n#########\n";

function endingOf(info: TestInfo, sticks: string, flags = "") {
  const input = info.outputPath("input.csv");
  writeFileSync(input, `frame,joy\n${sticks}`);
  return reportOf<{ frames: number; caught_by: string; items_left: number }>(
    `run - --input ${input} ${flags}`.trim(),
    maze,
  );
}

test.beforeEach(async ({ lab }) => {
  await lab.transfer("paste", maze);
  await lab.button("Play").click();
});

test("a key starts the game, and he is caught when the command line says", async ({ page }, info) => {
  await expect(page.locator("#banner")).toContainText("Ready");
  await page.keyboard.press("ArrowRight");
  const { frames, caught_by } = endingOf(info, "1,right\n9999,right\n");
  await expect(page.locator("#banner")).toContainText(`Caught by ${caught_by}`, { ignoreCase: true });
  await expect(page.locator("#game-frame")).toHaveText(String(frames));
  await page.keyboard.press("Space");
  await expect(page.locator("#banner")).toContainText("Ready");
  await expect(page.locator("#game-frame")).toHaveText("0");
});

test("it steps by frame while paused, under another preset", async ({ lab, page }, info) => {
  await lab.choice("Rules").selectOption("phantom");
  await lab.button("Step").click();
  await page.keyboard.press("s");
  for (let frame = 2; frame <= 20; frame++) await page.keyboard.press(".");
  await expect(page.locator("#game-frame")).toHaveText("20");
  await expect(page.locator("#game-items")).toHaveText(
    String(endingOf(info, "2,down\n20,down\n", "--rules phantom").items_left),
  );
  await lab.button("Resume").click();
  await expect(page.locator("#banner")).toContainText("Caught by Phantom");
  await expect(page.locator("#game-frame")).toHaveText(
    String(endingOf(info, "2,down\n9999,down\n", "--rules phantom").frames),
  );
});

test("a level with guards is saved and shared whole, and plays", async ({ lab, page }) => {
  await lab.openBuiltIn("museum");
  await lab.reload();
  await lab.visit(await lab.shareFragment());
  const { content } = await lab.download("Level file");
  expect(content.toString()).toBe(commandLine(["export", "museum", "--to", "toml"]).output);
  await lab.button("Play").click();
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#game-frame")).not.toHaveText("0");
});

test("each overlay draws something, and can be taken away", async ({ lab, page }) => {
  const pictures = [await pictureOn(page)];
  for (const overlay of ["Targets", "Planned paths"]) {
    await lab.field(overlay).uncheck();
    pictures.push(await pictureOn(page));
  }
  expect(new Set(pictures).size).toBe(3);
});

test("two seconds are 120 frames at any refresh rate", async ({ lab, page }) => {
  await lab.openBuiltIn("classic");
  for (const rate of [30, 60, 144]) {
    const frames = await page.evaluate((hertz) => {
      let callback: FrameRequestCallback | undefined;
      window.requestAnimationFrame = (next) => Number(Boolean((callback = next)));
      const press = (code: string) => document.dispatchEvent(new KeyboardEvent("keydown", { code }));
      press("KeyR");
      press("ArrowLeft");
      for (let refresh = 0; refresh <= 2 * hertz; refresh++) callback?.((1000 * refresh) / hertz);
      press("KeyP");
      callback?.(0);
      return document.querySelector("#game-frame")?.textContent;
    }, rate);
    expect(frames, `${rate} Hz`).toBe("120");
  }
});

test.describe("after a click on a control, the keys go to the game", () => {
  test.beforeEach(({ lab }) => lab.transfer("paste", levelOf(maze, '[settings]\ncontact = "none"')));

  test("Space after Restart pauses, and wipes nothing", async ({ lab, page }) => {
    await lab.button("Restart").click();
    await page.keyboard.press("Space");
    await expect(page.locator("#game-frame")).not.toHaveText("0");
    await page.keyboard.press("Space");
    await expect(lab.button("Resume")).toBeVisible();
    await expect(page.locator("#game-frame")).not.toHaveText("0");
  });

  test("an arrow after Rules steers, and leaves the preset alone", async ({ lab, page }) => {
    await lab.choice("Rules").click();
    for (const key of ["End", "Enter"]) await page.keyboard.press(key);
    await expect(lab.choice("Rules")).toHaveValue("phantom");
    await page.keyboard.press("ArrowUp");
    await expect(lab.button("Pause")).toBeVisible();
    await expect(lab.choice("Rules")).toHaveValue("phantom");
  });

  test("so they do after a slider, a number and a tick box", async ({ lab, page }) => {
    for (const [label, key] of [
      ["Whim", "ArrowLeft"],
      ["Level", "ArrowUp"],
      ["Targets", "Space"],
    ] as const) {
      await lab.field(label).click();
      const read = () =>
        lab.field(label).evaluate(({ value, checked }: HTMLInputElement) => [value, checked]);
      const before = await read();
      await page.keyboard.press(key);
      await expect(lab.button("Pause")).toBeVisible();
      expect(await read(), label).toEqual(before);
      await page.keyboard.press("r");
    }
  });

  test("but a control that is reached by Tab keeps its own keys", async ({ lab, page }) => {
    await lab.field("Level").click();
    for (const key of ["Tab", "ArrowRight"]) await page.keyboard.press(key);
    await expect(lab.field("Whim")).toHaveValue("1");
    await expect(lab.button("Start")).toBeVisible();
  });
});
