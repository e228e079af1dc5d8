// Times a step from JavaScript beside the same step in C++, which native_step.cpp plays.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, type Direction, type Game } from "../build/web/dist/index.js";
import { inRepository } from "../web/tests/support/programs.js";

const sticks: readonly Direction[] = ["up", "left", "down", "right"];

/** Returns a lattice of corridors with dots, whose starts are near enough for the ghosts to catch the player. */
function lattice(side: number): string {
  const cellAt = (x: number, y: number) =>
    x === 0 && y === 0 ? "P" : x === 21 && y === 21 ? "G" : x % 3 === 0 || y % 3 === 0 ? "." : "#";
  const rowAt = (y: number) => Array.from({ length: side }, (_, x) => cellAt(x, y)).join("");
  return Array.from({ length: side }, (_, y) => `${rowAt(y)}\n`).join("");
}

function play(games: readonly Game[], rounds: number): number {
  let total = 0;
  for (let round = 0, dice = 1; round < rounds; round++) {
    if (round % 16 === 0) dice = (dice * 75 + 74) % 65537;
    for (const game of games) {
      const events = game.step(sticks[dice % 4]).length;
      total += events;
      const status = events > 0 ? game.status : "playing";
      if (status === "caught") game.nextLife();
      if (status === "cleared") game.nextLevel();
    }
  }
  return total;
}

const ghostwalk = await load();
const folder = mkdtempSync(join(tmpdir(), "ghostwalk-"));
const [large, largeText] = [join(folder, "lattice.txt"), lattice(1024)];
writeFileSync(large, largeText);
const cases = [
  { name: "classic", path: "classic", maze: ghostwalk.level("classic"), counts: [1, 1000], steps: 5e6 },
  { name: "1024x1024", path: large, maze: ghostwalk.readMaze(largeText), counts: [1, 9, 32], steps: 5e5 },
];

console.log(`A step from JavaScript, in Node ${process.versions.node}\n`);
console.log("| Maze | Live games | JavaScript | C++ | Ratio |\n| --- | ---: | ---: | ---: | ---: |");
for (const { name, path, maze, counts, steps } of cases) {
  const first = maze.play();
  for (const count of counts) {
    const rounds = Math.ceil(steps / count);
    const games = Array.from({ length: count }, () => first.clone());
    games.forEach((game, i) => game.restart(i + 1));
    play(games, rounds);
    const start = process.cpuUsage();
    const events = play(games, rounds);
    const { user, system } = process.cpuUsage(start);
    const ours = ((user + system) * 1000) / (count * rounds);
    for (const game of games) game.close();

    const output = execFileSync(inRepository("build/bench/bench_native_step"), [
      path,
      `${count}`,
      `${rounds}`,
    ]);
    const [native = NaN, nativeEvents] = output.toString().split(" ").map(Number);
    if (events !== nativeEvents)
      throw new Error(`The games differ: ${events} events, and ${nativeEvents} in C++.`);
    const figures = [`${ours.toFixed(0)} ns`, `${native.toFixed(0)} ns`, (ours / native).toFixed(1)];
    console.log(`| ${[name, count, ...figures].join(" | ")} |`);
  }
}
rmSync(folder, { recursive: true });
