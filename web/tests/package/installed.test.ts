// These tests install the tarball that `npm pack` made, in an empty folder.
import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { installPackage } from "../support/install.js";
import { commandLine, inRepository, reportOf } from "../support/programs.js";

test.describe.configure({ mode: "default" });

let folder: string;

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { cwd: folder, encoding: "utf8", env: { ...process.env, FORCE_COLOR: "0" } });
const installed = (path: string) => join(folder, "node_modules/ghostwalk", path);

test.beforeAll(() => void (folder = installPackage()));

test.afterAll(() => rmSync(folder, { recursive: true }));

test("it has the program's version, its licence, and no dependencies", () => {
  const { version } = JSON.parse(readFileSync(installed("package.json"), "utf8")) as { version: string };
  expect(commandLine(["--version"]).output.trim()).toBe(`ghostwalk ${version}`);
  expect(readdirSync(installed("")).sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist",
    "example",
    "package.json",
  ]);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "ghostwalk",
  ]);
});

test("its README's code passes its types, and under Node runs ghosts and computes a heat map", () => {
  const samples = readFileSync(installed("README.md"), "utf8").matchAll(/```ts\n(.*?)```/gs);
  const misuse = `
    declare const console: { log(...values: unknown[]): void };
    // @ts-expect-error: the types must really be there.
    export const misuse = () => game.step("north");`;
  writeFileSync(join(folder, "main.ts"), [...samples].map(([, code]) => code).join("") + misuse);
  run(
    inRepository("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--lib",
    "es2022",
    "--target",
    "es2022",
    "main.ts",
  );

  const [ending, share, tiles] = run(process.execPath, "main.js").split("\n");
  const input = "frame,joy\n1,left\n9999,left\n";
  const { frames, ghosts } = reportOf<{ frames: number; ghosts: number[][] }>(
    "run classic --seed 7 --input -",
    input,
  );
  expect(ending).toBe(`${frames} { x: ${ghosts[0]?.[0]}, y: ${ghosts[0]?.[1]} }`);
  expect(Number(share)).toBeCloseTo(0.442636182022, 11);
  expect(tiles).toBe("116");
});

test("the guide's own game runs", () => {
  cpSync(inRepository("examples/own_game/main.ts"), join(folder, "own-game.ts"));
  expect(run(inRepository("node_modules/.bin/tsx"), "own-game.ts")).toBe(
    "Caught, with 50 points\nA ghost is at 6,1\n",
  );
});

test("its canvas example can be played", async ({ page }) => {
  const root = join(folder, "example");
  cpSync(installed("example"), root, { recursive: true });
  await build({ root, configFile: false, logLevel: "error", plugins: [viteSingleFile()] });
  await page.clock.install();
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await expect(page.locator("canvas")).toHaveAttribute("width", "480");
  await page.keyboard.press("ArrowRight");
  await page.clock.runFor(20_000);
  await expect(page.getByRole("status")).toHaveText(/^Caught by \w+\.$/);
});
