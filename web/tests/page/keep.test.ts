import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { figuresFor, file, Lab, test } from "../support/lab.js";
import { pageUrl } from "../support/programs.js";

const ring = "#####\n#...#\n#.#.#\n#...#\n#####\n";

async function keptNames(lab: Lab): Promise<string[]> {
  await lab.button("Open").click();
  const names = await lab.page.locator("#saved-mazes b").allTextContents();
  await lab.page.keyboard.press("Escape");
  return names.sort();
}

async function reopen(lab: Lab, name: string): Promise<void> {
  await lab.button("Open").click();
  await lab.page
    .locator("#saved-mazes")
    .getByRole("button", { name: new RegExp(`^${name}`) })
    .click();
}

test("undo stops at the start of the open maze, and leaves the one before it as it was saved", async ({
  lab,
  page,
}) => {
  await lab.click(6, 24);
  const walled = await lab.mazeText();
  await lab.transfer("paste", ring);
  await lab.click(2, 2);
  for (let step = 0; step < 4; step++) await page.keyboard.press("Control+z");
  expect(await lab.mazeText()).toBe(ring);
  await lab.reload();
  await reopen(lab, "classic");
  expect(await lab.mazeText()).toBe(walled);
});

test("a pasted maze outlasts Undo and a click, and an untouched built-in level is not kept", async ({
  lab,
  page,
}) => {
  await lab.button("Heat").click();
  await lab.button("Edit").click();
  await lab.transfer("paste", ring);
  await page.keyboard.press("Control+z");
  await lab.click(2, 2);
  expect(await lab.mazeText()).toBe(ring.replace("#.#.#", "#._.#"));
  expect(await keptNames(lab)).toEqual(["pasted maze"]);
});

test("one tab that goes between its mazes keeps each one's undo, and never blames another tab", async ({
  lab,
  page,
}) => {
  await lab.transfer("drop", file("first.txt", ring));
  await expect(lab.field("Maze name")).toHaveValue("first");
  await lab.click(2, 2);
  await lab.transfer("drop", file("second.txt", ring));
  await lab.button("Back to “first”").click();
  await reopen(lab, "second");
  await reopen(lab, "first");
  await lab.click(1, 1);
  for (let step = 0; step < 5; step++) {
    await page.keyboard.press("Control+z");
    await expect(lab.notice).not.toContainText("Another tab");
  }
  expect([await lab.mazeText(), await keptNames(lab)]).toEqual([ring, ["first", "second"]]);
});

test("an older tab opens the version that another tab has saved, and can undo that", async ({
  lab,
  context,
}) => {
  await lab.click(6, 24);
  const ours = await lab.mazeText();
  const other = await new Lab(await context.newPage()).visit();
  for (const [x, take] of [
    [21, () => reopen(lab, "classic")],
    [1, () => lab.button("Show its version").click()],
  ] as const) {
    await other.page.bringToFront();
    await other.click(x, 21);
    const theirs = await other.mazeText();
    await lab.page.bringToFront();
    await expect(lab.notice).toContainText("Another tab has changed");
    await take();
    expect(await lab.mazeText()).toBe(theirs);
  }
  for (let step = 0; step < 2; step++) await lab.button("Undo").click();
  expect([await lab.mazeText(), await keptNames(lab)]).toEqual([ours, ["classic"]]);
});

test("the work survives a reload, even in the middle of typing its name", async ({ lab }) => {
  await lab.click(6, 24);
  await lab.button("Heat").click();
  await lab.choice("Source").selectOption("add");
  const [text, figures] = [await lab.mazeText(), await lab.figures()];
  await lab.field("Maze name").fill("Walled");
  await lab.reload();
  await expect(lab.field("Maze name")).toHaveValue("Walled");
  await expect(lab.choice("Source")).toHaveValue("add");
  expect([await lab.mazeText(), await lab.figures()]).toEqual([text, figures]);
});

test("a share link carries the maze and its settings to another browser", async ({ lab, page, browser }) => {
  await lab.click(0, 0);
  await lab.button("Check").click();
  await lab.choice("Ghost").selectOption("clyde");
  await expect(page.locator("#outcome")).toContainText("Clyde alone: escapes on 246");
  const other = await new Lab(await browser.newPage()).visit(await lab.shareFragment());
  await expect(other.page.locator("#outcome")).toContainText("Clyde alone: escapes on 246");
  expect(await other.mazeText()).toBe(await lab.mazeText());
  expect(await other.shareFragment()).toBe(await lab.shareFragment());
  expect(other.page.url()).toBe(pageUrl);
  await other.page.context().close();
});

test("links that are opened over work leave a way back to it, even after a reload", async ({ lab, page }) => {
  const links: string[] = [];
  for (const level of ["pocket", "crypt"]) {
    await lab.openBuiltIn(level);
    links.push(await lab.shareFragment());
  }
  await lab.transfer("drop", file("mine.txt", ring));
  await lab.click(2, 2);
  const mine = await lab.mazeText();

  await page.evaluate((fragments) => fragments.forEach((fragment) => (location.hash = fragment)), links);
  await expect(lab.field("Maze name")).toHaveValue("crypt");
  await reopen(lab, "mine");
  expect(await lab.mazeText()).toBe(mine);

  await page.goto("about:blank");
  await lab.visit(links[0]);
  await expect(lab.notice).toContainText("Back to “mine”");
  await lab.click(3, 2);
  const edited = await lab.mazeText();
  await lab.reload();
  expect(await lab.mazeText()).toBe(edited);
  await reopen(lab, "mine");
  expect(await lab.mazeText()).toBe(mine);
});

test("a bad link gets a message, and leaves the maze as it was", async ({ lab, page }) => {
  await lab.click(6, 24);
  const [good, figures] = [await lab.shareFragment(), await lab.figures()];
  const bomb = `#maze=1.${deflateSync(Buffer.alloc(2 ** 27, "#")).toString("base64url")}`;
  const links = {
    [good.slice(0, -9)]: "damaged or cut short",
    "#maze=4.abc": "format 4",
    [bomb]: "512x512",
    "#%E0%A4%A": "damaged",
  };
  for (const [fragment, words] of Object.entries(links)) {
    await page.goto("about:blank");
    await lab.visit(fragment);
    await expect(lab.notice).toContainText(words);
    expect(await lab.figures()).toEqual(figures);
  }
  expect(await lab.shareFragment()).toBe(good);
});

test("markup in a maze's name stays text, everywhere", async ({ lab, page }) => {
  const name = `<img src=x onerror="document.title='run'"></title><b>=1+1`;
  await lab.transfer("drop", file(`${name}.txt`, "#\u00A0#"));
  await expect(page.locator("#open-title")).toContainText(`${name}.txt`);
  await page.keyboard.press("Escape");
  await lab.field("Maze name").fill(`../${name}`);
  const link = await lab.shareFragment();
  await lab.transfer("paste", ring);
  await lab.transfer("paste", `${pageUrl}${link}\n`);
  await expect(lab.notice).toContainText(`Opened “../${name}”`);
  await expect(page).toHaveTitle(`../${name} · Ghostwalk`);
  expect(await keptNames(lab)).toContain(`../${name}`);
  await expect(page.locator("img, b b")).toHaveCount(0);
  expect((await lab.download("CSV")).name).toBe("img-src-x-onerror-document-title-run-title-b-1-1-heat.csv");
});

test("a name that ends like a file's does not change how the maze is read", async ({ lab }) => {
  await lab.field("Maze name").fill("level.png");
  await lab.reload();
  expect(await lab.figures()).toEqual(figuresFor("classic"));
});

test("two tabs that edit one maze both keep their work", async ({ lab, context }) => {
  await lab.click(6, 24);
  const other = await new Lab(await context.newPage()).visit();
  await other.click(21, 24);
  const theirs = await other.mazeText();
  await lab.page.bringToFront();
  await lab.click(1, 2);
  await expect(lab.notice).toContainText("separate copy");
  const ours = await lab.mazeText();
  for (const tab of [lab, other]) await tab.reload();
  expect([await lab.mazeText(), await other.mazeText()]).toEqual([ours, theirs]);
  expect(ours).not.toBe(theirs);
});

test("a damaged entry is reported and left alone, and a deleted one can be restored", async ({
  lab,
  page,
}) => {
  await lab.transfer("drop", file("first.txt", ring));
  await lab.transfer("drop", file("second.txt", ring));
  await expect(lab.field("Maze name")).toHaveValue("second");
  const key = await page.evaluate(() => {
    const current = sessionStorage.getItem("ghostwalk.current") ?? "";
    localStorage.setItem(current, '{"format":1,"maze":{"na');
    return current;
  });
  await lab.reload();
  await expect(lab.notice).toContainText("Your saved maze is damaged");
  await lab.click(6, 24);
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe('{"format":1,"maze":{"na');
  await lab.button("Open").click();
  await lab.button("Delete “first”").click();
  await lab.button("Deleted. Restore “first”").click();
  await lab.button(/^first/).click();
  expect(await lab.mazeText()).toBe(ring);
});

test("with storage full, the page says so, still works, and warns before it is left", async ({
  lab,
  page,
}) => {
  await page.evaluate(() => {
    for (let size = 2 ** 23, count = 0; size > 0;) {
      try {
        localStorage.setItem(`filler ${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await lab.click(6, 24);
  await expect(lab.notice).toContainText("not being saved");
  const mine = await lab.mazeText();
  await lab.transfer("paste", ring);
  await expect(page.locator("#unsaved")).toHaveText("Not saved");
  await reopen(lab, "classic");
  expect(await lab.mazeText()).toBe(mine);
  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe("beforeunload");
  await warning.accept();
});

test("a tab that goes back to a maze is offered what another tab has made of it", async ({
  lab,
  context,
}) => {
  await lab.click(6, 5);
  await lab.openBuiltIn("pocket");
  const other = await new Lab(await context.newPage()).visit();
  await other.button("Open").click();
  await other.page
    .locator("#saved-mazes")
    .getByRole("button", { name: /^classic/ })
    .click();
  await other.settle();
  await other.click(6, 8);
  await lab.button(/^Back to/).click();
  await lab.button("Show its version").click();
  expect(await lab.mazeText()).toBe(await other.mazeText());
});

test("a long name gives a file's name that a disk can hold", async ({ lab }) => {
  await lab.field("Maze name").fill("迷路".repeat(50));
  const { name } = await lab.download("Level file");
  expect(name).toMatch(/^(迷路)+\.toml$/);
  expect(Buffer.byteLength(name)).toBeLessThan(256);
});
