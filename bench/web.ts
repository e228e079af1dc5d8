// Times how long an edit in the lab takes to give a new heat map, beside the command line on the same maze.
// With --all it adds the largest mazes.
import { statSync } from "node:fs";
import { cpus } from "node:os";
import { setTimeout as rest } from "node:timers/promises";
import { chromium, type Page } from "@playwright/test";
import { chromiumPath, commandLine, inRepository, pageUrl } from "../web/tests/support/programs.js";
import { pointOf } from "../web/tests/support/screen.js";

interface Case {
  readonly name: string;
  readonly maze: string;
  readonly edits: number;

  /** The target is in milliseconds. */
  readonly target?: number;
}

function mazeOf(width: number, height: number, isOpen: (x: number, y: number) => boolean): string {
  const rowAt = (y: number) => Array.from({ length: width }, (_, x) => (isOpen(x, y) ? "." : "#")).join("");
  return Array.from({ length: height }, (_, y) => `${rowAt(y)}\n`).join("");
}

/** An open room is the most costly maze of its size. */
const room = (width: number, height = width) => mazeOf(width, height, () => true);

/** Returns a lattice of corridors one tile wide, of which a seeded third are blocked. */
function corridors(side: number): string {
  let random = 1;
  return mazeOf(side, side, (x, y) => {
    if (Math.min(x, y) === 0 || Math.max(x, y) >= side - 2) return false;
    return (x + y) % 2 === 0 ? x % 2 === 1 : (random = (random * 48271) % 2147483647) % 3 > 0;
  });
}

const cases: Case[] = [
  {
    name: "28x31, classic",
    maze: commandLine(["export", "classic", "--to", "text"]).output,
    edits: 50,
    target: 16,
  },
  { name: "28x31, open floor", maze: room(28, 31), edits: 50, target: 16 },
  { name: "128x128, corridors", maze: corridors(128), edits: 40, target: 16 },
  { name: "128x128, open floor", maze: room(128), edits: 40, target: 45 },
];

const slowCases: Case[] = [
  { name: "256x256, open floor", maze: room(256), edits: 10 },
  { name: "512x512, corridors", maze: corridors(512), edits: 10 },
  { name: "512x512, open floor", maze: room(512), edits: 3 },
];

const quantile = (times: number[], fraction: number) =>
  times.toSorted((a, b) => a - b)[Math.ceil(fraction * times.length) - 1] as number;

/** Returns the milliseconds from a mouse press until the page has handled it, and until the new heat is drawn. */
async function timeEdit(page: Page, point: [number, number]): Promise<{ press: number; heat: number }> {
  await page.mouse.move(...point);
  const timing = await page.evaluateHandle(() => ({
    done: new Promise<{ press: number; heat: number }>((resolve) => {
      const stage = document.querySelector("main") as HTMLElement;
      let [pressed, press] = [0, 0];
      addEventListener(
        "pointerdown",
        (event) => ([pressed, press] = [event.timeStamp, performance.now() - event.timeStamp]),
        { once: true },
      );
      const observer = new MutationObserver(() => {
        if (stage.ariaBusy === "true" || !pressed) return;
        observer.disconnect();
        resolve({ press, heat: performance.now() - pressed });
      });
      observer.observe(stage, { attributeFilter: ["aria-busy"] });
    }),
  }));
  // The pause is about as short as anybody leaves between clicks.
  await rest(100);
  await page.mouse.down();
  const times = await timing.evaluate(({ done }) => done);
  await page.mouse.up();
  return times;
}

function timeCommandLine(maze: string): number {
  const start = performance.now();
  commandLine(["heat", "-", "--rules", "arcade", "--json", "--threads", "1"], { input: maze });
  return performance.now() - start;
}

/** Returns the fraction of the processors that is in use while the benchmark rests: 0 to 1. */
async function otherLoad(): Promise<number> {
  const idleTime = () => cpus().reduce((sum, { times }) => sum + times.idle, 0) / cpus().length;
  await rest(500);
  const before = idleTime();
  await rest(500);
  return 1 - (idleTime() - before) / 500;
}

const browser = await chromium.launch({ executablePath: chromiumPath() });
console.log(`${cpus().length} x ${cpus()[0]?.model}, Chromium ${browser.version()}`);
console.log(
  `The page is ${statSync(inRepository("build/web/index.html")).size.toLocaleString("en")} bytes.\n`,
);
console.log(
  "| Maze | Edits | Press handled | New heat, median | 95th percentile | Slowest | Target | Command line |",
);
console.log("| --- | ---: | ---: | ---: | ---: | ---: | ---: | ---: |");

for (const { name, maze, edits, target } of [
  ...cases,
  ...(process.argv.includes("--all") ? slowCases : []),
]) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 860 } });
  await page.goto(pageUrl);
  await page.locator("main[aria-busy=false]").waitFor();
  await page
    .locator("#maze-file")
    .setInputFiles({ name: "bench.txt", mimeType: "text/plain", buffer: Buffer.from(maze) });
  await page.waitForFunction(() => document.title.startsWith("bench"));
  // A bare maze's own walk is even, and needs no solving.
  await page.getByRole("button", { name: "Heat", exact: true }).click();
  await page.locator("#rules").selectOption("arcade");
  await page.getByRole("button", { name: "Edit", exact: true }).click();
  await page.locator("main[aria-busy=false]").waitFor();

  const columns = maze.indexOf("\n");
  const [[left, top], [next]] = [await pointOf(page, columns, 0, 0), await pointOf(page, columns, 1, 0)];
  const loads = [await otherLoad()];
  const times = [];
  for (let edit = 0; edit < edits; edit++) {
    // Each tile is changed, and then changed back, so that the maze keeps its character.
    const offset = (stride: number) =>
      (2 + ((Math.floor(edit / 2) * stride) % (columns - 4))) * (next - left);
    times.push(await timeEdit(page, [left + offset(7), top + offset(11)]));
  }
  loads.push(await otherLoad());
  await page.context().close();

  const heats = times.map(({ heat }) => heat);
  const figures = [
    quantile(
      times.map(({ press }) => press),
      0.5,
    ),
    ...[0.5, 0.95, 1].map((fraction) => quantile(heats, fraction)),
    target,
    quantile(
      [1, 2, 3, 4, 5].map(() => timeCommandLine(maze)),
      0.5,
    ),
  ];
  const cells = figures.map((time) =>
    time === undefined ? "" : `${Number(time.toFixed(time < 100 ? 1 : 0))} ms`,
  );
  console.log(
    `| ${[name, edits, ...cells].join(" | ")} |${Math.max(...loads) > 0.2 ? " The machine was busy." : ""}`,
  );
}
await browser.close();
