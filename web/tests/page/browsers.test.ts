// One tour of the main paths runs in Firefox and in Chromium, at a desktop's size and at a phone's.
// Playwright can drive only its own build of Firefox, so these tests use Puppeteer.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import puppeteer, { type LaunchOptions, type Page } from "puppeteer-core";
import { figuresFor } from "../support/lab.js";
import { chromiumPath, firefoxPath, inRepository, pageUrl } from "../support/programs.js";

const vault = inRepository("docs/examples/vault.txt");
const sizes = { desktop: { width: 1280, height: 860 }, phone: { width: 390, height: 844 } };

const browsers: Record<string, (downloadPath: string) => LaunchOptions> = {
  Firefox: (downloadPath) => ({
    browser: "firefox",
    executablePath: firefoxPath(),
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloadPath,
      "browser.download.alwaysOpenPanel": false,
    },
  }),
  Chromium: (downloadPath) => ({
    executablePath: chromiumPath(),
    // Playwright does the same, since the sandbox will not start as root.
    args: ["--no-sandbox"],
    downloadBehavior: { policy: "allow", downloadPath },
  }),
};

async function tour(page: Page, downloads: string): Promise<void> {
  const click = (selector: string) => page.locator(selector).click();
  const textOf = (selector: string) =>
    page.$$eval(selector, (all) => all.map((each) => each.textContent).join(" "));
  const sees = (selector: string, text: string) =>
    expect.poll(() => textOf(selector), selector).toContain(text);
  const figures = () =>
    expect.poll(async () => (await textOf(".pane:not([hidden]) .figures")).match(/[\d.]+%/g));

  await page.goto(pageUrl);
  await figures().toEqual(figuresFor("classic"));
  // The middle of classic is its house, and a corridor runs below that.
  const board = await (await page.$("#board"))?.boundingBox();
  if (board)
    await page.mouse.click(
      board.x + board.width / 2 + 2,
      board.y + board.height / 2 + (2 * (board.height - 52)) / 31,
    );
  await figures().not.toEqual(figuresFor("classic"));
  await click("#undo");
  await figures().toEqual(figuresFor("classic"));
  await click("#mode-heat");
  await page.select("#rules", "fair");
  await figures().toEqual(figuresFor("classic --rules fair"));

  await (await page.$("input#maze-file"))?.uploadFile(vault);
  await sees("#title", "vault");
  await click("#mode-check");
  await sees("#outcome", "escapes on 15 of 61 tiles");
  await click("#show-worst");
  await sees("#witness-step", "blinky on");
  await click("#close-witness");
  await click("#ghost-advice button");
  await sees("#repair", "Mended by 2 passages");
  await click("#accept-repair");
  await sees("#repair", "Nothing to mend");
  await page.reload();
  await page.waitForSelector("body:not([inert])");
  await click("#mode-check");
  await sees("#outcome", "no escapes, proved");
  await click("[popovertarget=downloads]");
  await click("#download-csv");
  const table = `${downloads}/vault-blinky.csv`;
  await expect.poll(() => existsSync(table) && readFileSync(table, "utf8")).toMatch(/\n6,6,/);

  await (await page.$("input#maze-file"))?.uploadFile(inRepository("web/tests/data/yard.txt"));
  await sees("#title", "yard");
  await click("#mode-play");
  await click("#restart");
  await page.keyboard.press(" ");
  await sees("#banner", "Caught by");
  await page.keyboard.press(" ");
  await sees("#banner", "Ready");
  await click("#mode-solve");
  await sees("#route", "Clear the level");
  await click("#proceed");
  await sees("#banner", "Cleared");
  await click("#mode-rate");
  await sees("#players", "Expert");
  await sees("#legend", "deaths on each tile");
  expect(
    await page.$eval("nav", (tabs) =>
      [tabs, document.body].some((each) => each.scrollWidth > each.clientWidth),
    ),
  ).toBe(false);
}

for (const [name, optionsFor] of Object.entries(browsers)) {
  for (const [device, defaultViewport] of Object.entries(sizes)) {
    test(`the main paths work in ${name}, at a ${device}'s size`, async () => {
      const downloads = test.info().outputPath("downloads");
      mkdirSync(downloads, { recursive: true });
      const browser = await puppeteer.launch({ ...optionsFor(downloads), defaultViewport, timeout: 0 });
      try {
        const page = await browser.newPage();
        const errors: unknown[] = [];
        page.on("pageerror", (error) => errors.push(error));
        await tour(page, downloads);
        expect(errors).toEqual([]);
      } finally {
        await browser.close();
      }
    });
  }
}
