// These tests look at what Play shows of a game.
import { expect } from "@playwright/test";
import { test, type Lab } from "../support/lab.js";
import { levelOf, pictureOn, shows } from "../support/looking.js";

const [blinky, clyde] = ["#ff5a52", "#ffab45"];
const ring = "###########\n#.........#\n#.#######.#\n#.P.....G.#\n#.#######.#\n#.........#\n###########\n";

async function play(lab: Lab, level: string): Promise<void> {
  await lab.transfer("paste", level);
  await lab.button("Play").click();
}

const rowOf = ({ page }: Lab, name: string) => page.locator("#roster tr", { hasText: name }).locator("td");

test("a target on the player shows, and the list says so", async ({ lab }) => {
  await play(lab, levelOf(ring, '[stage]\nschedule = [["chase", 0]]\n[[ghost]]\nname = "blinky"'));
  await lab.field("Planned paths").uncheck();
  await expect(rowOf(lab, "Blinky")).toHaveText(["hunting", "the player"]);
  expect(await shows(lab, blinky, [2, 3])).toBe(true);
  await lab.field("Targets").uncheck();
  expect(await shows(lab, blinky, [2, 3])).toBe(false);
});

test("a target off the maze is an arrow, and not a ring on an edge tile", async ({ lab }) => {
  await play(lab, ring);
  await expect(rowOf(lab, "Blinky")).toHaveText(["hunting", "8,-4 (outside)"]);
  expect(await shows(lab, blinky, [8, 0], 0)).toBe(true);
});

test("waiting ghosts are faint, and do not hide the live one", async ({ lab }) => {
  await play(lab, levelOf(ring.replace("G", "."), "[house]\ngate = [5, 1]"));
  await lab.field("Targets").uncheck();
  await lab.field("Planned paths").uncheck();
  await expect(rowOf(lab, "Clyde").first()).toHaveText("waiting, harmless");
  expect([await shows(lab, blinky, [5, 1]), await shows(lab, clyde, [5, 1], 1)]).toEqual([true, false]);
});

test("the pause for an eaten ghost says so, and play goes on", async ({ lab, page }) => {
  await play(lab, levelOf("########\n#.Po_G##\n########\n", 'rules = "arcade"\n[[ghost]]\nname = "blinky"'));
  for (const key of [".", "ArrowRight"]) await page.keyboard.press(key);
  const state = rowOf(lab, "Blinky").first();
  for (let frame = 0; frame < 100 && (await state.textContent()) !== "being eaten"; frame++)
    await page.keyboard.press(".");
  await expect(page.locator("#banner")).toContainText("Blinky is eaten");
  expect(await shows(lab, "#3cc878", [4, 1], 2)).toBe(true);
  await page.keyboard.press("Space");
  await expect(page.locator("#banner")).not.toContainText("is eaten");
});

test("a game has a view of its own, which can be fitted and panned", async ({ lab, page }) => {
  const isWhole = () =>
    page
      .locator(".pane canvas")
      .first()
      .evaluate(
        (canvas: HTMLCanvasElement) =>
          canvas.getContext("2d")?.getImageData(0, canvas.height / 2, 1, 1).data[3] === 0,
      );
  await lab.settle();
  for (let i = 0; i < 2; i++) await lab.button("Zoom in").click();
  await expect.poll(isWhole).toBe(false);
  await lab.button("Play").click();
  await expect.poll(isWhole).toBe(true);
  await lab.button("Edit").click();
  await expect.poll(isWhole).toBe(false);

  await play(lab, `${".".repeat(120)}\n`.repeat(120).replace(/^((?:.*\n){60}.{60})./, "$1P"));
  await expect.poll(isWhole).toBe(false);
  const closeUp = await pictureOn(page);
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(507, 453, { steps: 3 });
  await page.mouse.up();
  await expect.poll(() => pictureOn(page)).not.toBe(closeUp);
  await expect(lab.button("Start")).toBeVisible();
  await lab.button("Fit the whole maze").click();
  await expect.poll(isWhole).toBe(true);
});

test("the Level field follows the game", async ({ lab, page }) => {
  await play(lab, ring.replaceAll(".", "_").replace("_P", ".P"));
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#banner")).toContainText("Cleared");
  await page.keyboard.press("Space");
  await expect(lab.field("Level")).toHaveValue("2");
  await expect(page.locator("#game-items")).toHaveText("1");
});

test("a maze with no dots says that it cannot be won", async ({ lab, page }) => {
  await play(lab, ring.replaceAll(".", "_"));
  await expect(page.locator("#banner")).toContainText("no dots and no exit");
});

const vaultRoom = "###########\n#___P_____#\n###########\n";

test("a key opens its door, and the exit ends the game", async ({ lab, page }) => {
  const tables =
    '[[door]]\ntiles = [[6, 1]]\nkey = [1, 1]\n[goal]\nexit = [9, 1]\n[settings]\ncontact = "none"';
  await play(lab, levelOf(vaultRoom, tables));
  await expect(page.locator("#banner")).toContainText("Reach the exit at 9,1.");
  const frames = async () => Number(await page.locator("#game-frame").textContent());
  await page.keyboard.press("ArrowRight");
  await expect.poll(frames).toBeGreaterThan(70);
  await expect(lab.button("Pause")).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect.poll(frames).toBeGreaterThan((await frames()) + 60);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#banner")).toContainText("You reached the exit");
  await expect(lab.button("Next level")).toBeVisible();
});

test("a guard shows his cone, and his alert when he sees the player", async ({ lab, page }) => {
  const guard = '[[ghost]]\nname = "guard"\nstart = [9, 1]\nheading = "left"\nsight = 3';
  await play(lab, levelOf(vaultRoom, guard));
  await expect(rowOf(lab, "Guard").first()).toHaveText("patrolling");
  const isDark = (x: number) => shows(lab, "#0b0d14", [x, 1], 0);
  expect([await isDark(2), await isDark(7)]).toEqual([true, false]);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#banner")).toContainText("Caught by Guard");
  await expect(rowOf(lab, "Guard").first()).toHaveText("chasing");
  expect(await shows(lab, "#ff7a73", [6, 1], 3)).toBe(true);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("nothing mentions a key, and a tap goes on", async ({ lab, page }) => {
    await play(lab, "######\n#P..G#\n######\n");
    const banner = page.locator("#banner");
    await expect(banner).toContainText("Swipe to steer");
    await page.locator("#board").tap();
    await expect(banner).toHaveText(/Caught by \w+\s+Tap the maze for the next life/);
    expect(await page.locator("body").innerText()).not.toMatch(/Space|arrow/);
    await page.locator("#board").tap();
    await expect(banner).toContainText("Ready");
  });
});
