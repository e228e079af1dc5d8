import { expect } from "@playwright/test";
import { figuresFor, figuresForBare, test, withTile } from "../support/lab.js";
import { commandLine, reportOf } from "../support/programs.js";

const textOf = (level: string) => commandLine(["export", level, "--to", "text"]).output;
const classic = withTile(textOf("classic"), 13, 23, "P");

test("it opens on the classic maze's heat, and a painted wall gives the command line's figures", async ({
  lab,
}) => {
  expect(await lab.figures()).toEqual(["17.6%", "13.1%", "44.3%", "21.1%", "25.0%"]);
  await lab.click(6, 24);
  const walled = withTile(classic, 6, 24, "#");
  expect(await lab.figures()).toEqual(figuresFor("- --rules arcade", walled));
  expect(await lab.figures()).not.toEqual(figuresFor("classic"));

  await lab.click(1, 24);
  await lab.click(1, 25);
  const dug = withTile(withTile(walled, 1, 24, "_"), 1, 25, "_");
  expect(await lab.mazeText()).toBe(dug);
  expect(await lab.figures()).toEqual(figuresFor("- --rules arcade", dug));
});

test("a mirrored drag is one step to undo and redo", async ({ lab, page }) => {
  await lab.field("Left and right").check();
  await page.getByRole("radio", { name: "Energizer" }).check();
  const [from, to] = [await lab.pointOf(3, 2), await lab.pointOf(3, 4)];
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to);
  await page.mouse.up();
  let expected = classic;
  for (const x of [3, 24]) for (const y of [2, 3, 4]) expected = withTile(expected, x, y, "o");
  expect(await lab.mazeText()).toBe(expected);
  await page.keyboard.press("Control+z");
  expect(await lab.mazeText()).toBe(classic);
  await lab.button("Redo").click();
  expect(await lab.mazeText()).toBe(expected);
});

test("the keyboard alone paints with every brush", async ({ lab, page }) => {
  await lab.transfer("paste", "_________\n".repeat(3).replace("_", "."));
  while (!(await page.getByRole("application").evaluate((board) => board.matches(":focus"))))
    await page.keyboard.press("Tab");
  await page.keyboard.press("Shift+ArrowLeft");
  for (const brush of "1345678")
    for (const key of [brush, "Space", "ArrowRight"]) await page.keyboard.press(key);
  for (const key of ["3", "ArrowDown"]) await page.keyboard.press(key);
  await page.keyboard.down("Space");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.up("Space");
  await expect(page.locator("#tip")).toHaveText("dot at 5,2");
  expect(await lab.mazeText()).toBe(".________\n#.oH-PG__\n_____..._\n");
});

test("the click that closes the Download menu paints nothing", async ({ lab, page }) => {
  await lab.button("Download").click();
  await lab.click(6, 24);
  await expect(page.locator("#downloads")).toBeHidden();
  await expect(lab.button("Undo")).toBeDisabled();
  await lab.click(6, 24);
  expect(await lab.mazeText()).toBe(withTile(classic, 6, 24, "#"));
});

test("Ctrl+Z works in the size and Joins fields, and first takes back what is only typed", async ({
  lab,
  page,
}) => {
  await lab.field("Width").click();
  for (const key of ["ArrowUp", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  for (const width of ["29", "28"]) {
    await page.keyboard.press("Control+z");
    await expect(lab.field("Width")).toHaveValue(width);
  }
  await lab.choice("Joins").focus();
  await page.keyboard.press("ArrowDown");
  await expect(lab.choice("Joins")).toHaveValue("none");
  await page.keyboard.press("Control+z");
  await expect(lab.choice("Joins")).toHaveValue("auto");
  expect(await lab.mazeText()).toBe(classic);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("a tap paints, and a pinch zooms without painting", async ({ lab, page, context }) => {
    const [x, y] = await lab.pointOf(6, 24);
    await page.touchscreen.tap(x, y);
    const fingers = await context.newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove" | "touchEnd", ...offsets: number[]) =>
      fingers.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: offsets.map((by, id) => ({ x: x + 60 + by, y: y - 90, id })),
      });
    await touch("touchStart", -20);
    await touch("touchStart", -20, 20);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");
    expect(await lab.pointOf(6, 24)).not.toEqual([x, y]);
    expect(await lab.mazeText()).toBe(withTile(classic, 6, 24, "#"));
  });

  test("every control has a name, and is within the screen's width", async ({ lab, page }) => {
    for (const opener of ["Edit", "Heat", "Check", "Play", "Open"]) {
      await lab.button(opener).click();
      const controls = await page
        .locator(":is(button, input, select, textarea):visible:not([inert] *)")
        .all();
      expect(controls.length).toBeGreaterThan(14);
      for (const control of opener === "Open"
        ? await page.locator("dialog :is(button, textarea):visible").all()
        : controls) {
        await expect(control).toHaveAccessibleName(/\w/);
        expect(
          await control.evaluate((each) => each.tabIndex >= 0 && each.getBoundingClientRect().right <= 360),
        ).toBe(true);
      }
    }
  });
});

test("classic keeps its own settings through an edit and a resize", async ({ lab, page }) => {
  await lab.click(0, 0);
  await lab.download("Text maze");
  await expect(lab.notice).toContainText("A text maze has only the tiles");
  const escapesIn = async () => {
    const level = (await lab.download("Level file")).content.toString();
    return reportOf<{ ghosts: { tiles_with_escapes: number }[] }>("check - --ghost blinky", level).ghosts[0]
      ?.tiles_with_escapes;
  };
  expect(await escapesIn()).toBe(116);

  await lab.field("Height").fill("32");
  await lab.button("Resize").click();
  expect(await lab.levelFile()).toMatch(/rules = "arcade".*no_turn = \[\[12, 11, "up"].*homing = "greedy"/s);
  await lab.button("Undo").click();
  await page.getByRole("radio", { name: "Escapes" }).check();
  await expect(page.locator("#underlay-note")).toContainText("escapes on 116 of 300 tiles");
});

test("each built-in level opens with the command line's figures", async ({ lab }) => {
  for (const level of ["recipe", "pocket", "harbour", "crypt"]) {
    await lab.openBuiltIn(level);
    expect(await lab.figures(), level).toEqual((level === "recipe" ? figuresFor : figuresForBare)(level));
  }
});

test("a maze with nothing open has a message in place of figures, until it is mended", async ({
  lab,
  page,
}) => {
  await lab.transfer("paste", "###\n#.#\n###");
  await lab.click(1, 1);
  await expect(page.locator("#problem")).toContainText("The maze has no open tile");
  expect(await lab.figures()).toEqual([]);
  await lab.button("Play").click();
  await expect(page.locator("#problem")).toContainText("The maze has no open tile");
  await lab.button("Undo").click();
  await expect(page.locator("#banner")).toContainText("Ready");
});

test("a newer edit supersedes a slow one, whose figures are never shown as current", async ({
  lab,
  page,
}) => {
  const room = (side: number) => `${"_".repeat(side)}\n`.repeat(side);
  await lab.transfer("paste", room(512));
  await expect(page.getByRole("main")).toHaveAttribute("aria-busy", "true");
  await expect(page.locator(".figures:visible")).toHaveCount(0);
  await lab.field("Width").fill("256");
  await lab.field("Height").fill("256");
  await lab.button("Resize").click();
  await lab.choice("Joins").selectOption("x");
  await lab.choice("Joins").selectOption("both");
  await lab.choice("Joins").selectOption("y");
  expect(await lab.figures()).toEqual(figuresForBare("- --wrap y", room(256)));
});
