import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { earlierWork } from "../support/earlier-work.js";
import { figuresFor, figuresForBare, test, type Lab } from "../support/lab.js";
import { commandLine, inRepository, reportOf } from "../support/programs.js";

const fileOf = (words: string) => commandLine(["export", ...words.split(" "), "--to", "toml"]).output;

async function chooseWalk(lab: Lab): Promise<void> {
  await lab.button("Heat").click();
  await lab.choice("Source").selectOption("xor");
  await lab.choice("Turn").selectOption("either");
}

test("a walk that is chosen in Heat is the level's, in its file too, and can be undone", async ({
  lab,
  page,
}) => {
  await chooseWalk(lab);
  const figures = await lab.figures();
  expect(figures).toEqual(figuresFor("classic --rng xor --turn either"));
  const level = await lab.levelFile();
  expect(level).toContain('rng = "xor"\nturn = "either"');
  expect(figuresFor("-", level)).toEqual(figures);
  await lab.choice("Turn").focus();
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  expect(await lab.levelFile()).toBe(fileOf("classic"));
});

test("Play's frightened ghosts take the walk that Heat chose", async ({ lab, page }) => {
  // The player starts beside an energizer, and the ghost in the open, far from him.
  const room = `${"_".repeat(15)}\n`.repeat(15).replace("___", "o_.");
  const text = `format = 2\n[maze]\ntext = '''\n${room}'''\n[player]\nstart = [1, 0]\n[[ghost]]\nname = "blinky"\nstart = [8, 8]\n`;
  await lab.transfer("paste", text);
  const play = async () => {
    await lab.button("Play").click();
    for (let frame = 0; frame < 60; frame++) await page.keyboard.press(frame ? "." : "r");
    return page.locator(".pane canvas").first().screenshot();
  };
  const [before, again] = [await play(), await play()];
  await chooseWalk(lab);
  expect([again.equals(before), (await play()).equals(before)]).toEqual([true, false]);
});

test("the rules, walk and whim of one maze stay out of a fresh one", async ({ lab }) => {
  await chooseWalk(lab);
  await lab.button("Check").click();
  await lab.choice("Rules").selectOption("phantom");
  await lab.page.getByRole("slider", { name: "Whim" }).fill("40");
  const chosen = await lab.levelFile();
  expect(chosen).toMatch(/rules = "phantom".*rng = "xor".*whim = 40/s);
  await lab.button("Heat").click();
  await lab.openBuiltIn("pocket");
  expect(await lab.levelFile()).toBe(fileOf("pocket"));
  expect(await lab.figures()).toEqual(figuresForBare("pocket"));
  await lab.button("Open").click();
  await lab.page
    .getByRole("list", { name: "Kept in this browser" })
    .getByRole("button", { name: /^classic/ })
    .click();
  expect(await lab.levelFile()).toBe(chosen);
});

test("an older link shows the walk that it showed, and offers to make it the level's", async ({
  lab,
  page,
}) => {
  const { link } = earlierWork.find(({ about }) => about.includes("a bare maze with a whim")) ?? {};
  await page.goto("about:blank");
  await lab.visit(link);
  await expect(lab.field("Maze name")).toHaveValue("crypt");
  const figures = figuresFor("crypt --rng xor --turn either");
  expect([await lab.figures(), await lab.levelFile()]).toEqual([figures, fileOf("crypt --whim 200")]);
  await lab.button("Make them use it").click();
  await expect(page.locator("#trial")).toBeHidden();
  expect([await lab.figures(), figuresFor("-", await lab.levelFile())]).toEqual([figures, figures]);
});

test("“Use in my game” gives a level file, and programs that play it", async ({ lab, page }, {
  outputDir: cwd,
}) => {
  await lab.field("Maze name").fill('"); exit(1); /* <b>\\ niveau é');
  await lab.button("Download").click();
  await lab.button(/^Use in my game/).click();
  const name = "exit-1-b-niveau-é.toml";
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    lab.button(`Download ${name}`).click(),
  ]);
  const level = readFileSync(await download.path(), "utf8");
  expect([download.suggestedFilename(), level]).toEqual([name, fileOf("classic")]);

  const codeIn = async (language: string) => {
    await page.getByRole("radio", { name: language, exact: true }).check();
    const code = (await page.getByRole("region", { name: "Code" }).textContent()) ?? "";
    expect(code).toContain(`("${name}"`);
    return code;
  };
  for (const language of ["Python", "C#"]) await codeIn(language);
  for (const language of ["C", "C++"]) {
    const words = [
      "-fsyntax-only",
      "-Wall",
      "-Werror",
      "-I",
      inRepository("include"),
      "-x",
      language.toLowerCase(),
      "-",
    ];
    execFileSync("cc", words, { input: await codeIn(language) });
  }
  mkdirSync(cwd, { recursive: true });
  writeFileSync(`${cwd}/${name}`, level);
  const library = JSON.stringify(pathToFileURL(inRepository("build/web/dist/index.js")));
  const input = (await codeIn("JavaScript")).replace('"ghostwalk"', library);
  const output = execFileSync(process.execPath, ["--input-type=module"], { input, cwd, encoding: "utf8" });
  writeFileSync(`${cwd}/stick.txt`, "frame,joy\n0,left\n60,left\n");
  const { ghosts } = reportOf<{ ghosts: number[][] }>(`run classic --frames 60 --input ${cwd}/stick.txt`);
  expect(output).toBe(ghosts.map((tile) => `${tile.join(" ")}\n`).join(""));
});
