// These tests compare the WebAssembly with the recipe, the arcade's recordings and the command line.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import {
  load,
  type Direction,
  type HeatOptions,
  type LevelName,
  type Maze,
  type Preset,
} from "../../../build/web/dist/index.js";
import { inCamelCase } from "../../src/reports.js";
import { commandLine, inRepository, reportOf } from "../support/programs.js";
import { scriptedHashes } from "../support/scripted.js";

const ghostwalk = await load();

const data = (name: string) => readFileSync(inRepository(`tests/data/${name}`));

function rowsOf(csv: string): Record<string, string>[] {
  const [header = [], ...rows] = csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((row) => Object.fromEntries(header.map((name, i) => [name, row[i] ?? ""])));
}

/** The two builds round differently, in the last digits. */
const rounded = (json: unknown): unknown =>
  JSON.parse(JSON.stringify(json), (_, value: unknown) =>
    typeof value === "number" ? Number(value.toPrecision(9)) : value,
  );

const expectedOf = (words: string, input?: string) => rounded(inCamelCase(reportOf(words, input)));

/** The command line's JSON has no shares. */
const heatOf = (maze: Maze, options?: HeatOptions) => rounded({ ...maze.heat(options), shares: undefined });

const recordingOf = (file: string) => gunzipSync(data(`arcade/traces/${file}`)).toString();

test("the recipe gives its checksums", () => {
  const { checksums, decisions, player } = ghostwalk.level("recipe").run();
  expect(checksums.join(" ")).toBe(
    "5870 4080 dece 11aa f808 2f38 c4d2 f482 a896 57fc 9cce 6be2 03cc 9a8c 7050 e89a",
  );
  expect([decisions, player]).toEqual([382, [14, 16]]);
});

test("every field of every frame of the recorded first lives matches", () => {
  const games = rowsOf(data("arcade/traces/index.csv").toString()).filter(
    (game) => game.shared_counter === "0",
  );
  let frames = 0;
  for (const { file = "", level } of games) {
    const input = recordingOf(file);
    const report = ghostwalk.level("classic").run({ input, level: Number(level), trace: true });
    const [ours = [], theirs = []] = [report.trace?.split("\n"), input.split("\n")];
    expect(
      theirs.find((line, i) => line !== ours[i]),
      file,
    ).toBeUndefined();
    expect(ours.length, file).toBe(theirs.length);
    frames += report.frames;
  }
  expect([games.length, frames]).toEqual([11, 53_248]);
});

test("a live game, given a recording's stick, is where the arcade was", () => {
  const game = ghostwalk.level("classic").play();
  const rows = rowsOf(recordingOf("L01_no_input.csv.gz")).slice(1);
  const ours = rows.map(({ joy }) => {
    game.step(joy === "none" ? null : (joy as Direction));
    return [game.player, ...game.ghosts].map(({ x, y }) => `${x * 8 - 1},${y * 8}`).join(" ");
  });
  const actors = ["pac", "blinky", "pinky", "inky", "clyde"];
  expect(ours).toEqual(
    rows.map((row) => actors.map((name) => `${row[`${name}_x`]},${row[`${name}_y`]}`).join(" ")),
  );
  expect(game.status).toBe("caught");
});

test("the classic maze's shares are the measured ones, for every walk", () => {
  const rows = rowsOf(data("heat/classic.csv").toString());
  const walks = Object.keys(rows[0] ?? {}).filter((column) => column.includes("_"));
  expect(walks.length).toBeGreaterThanOrEqual(20);
  for (const walk of walks) {
    const [rng, turn] = walk.split("_");
    const { shares } = ghostwalk.level("classic").heat({ rng, turn } as HeatOptions);
    const errors = rows.map((row) =>
      Math.abs((shares[Number(row.y) * 28 + Number(row.x)] as number) - Number(row[walk])),
    );
    expect(Math.max(...errors), walk).toBeLessThan(1e-11);
  }
});

test("a maze with a steep drift gives the command line's figures", () => {
  const maze = ghostwalk.readMaze(
    data("mazes/two-wells.txt").toString().split("\n").slice(0, 1023).concat("#").join("\n"),
  );
  const { quadrants, hottest } = maze.heat({ rng: { up: 1, left: 1, down: 97, right: 1 }, turn: "balanced" });
  const expected = inCamelCase(reportOf("heat - --rng 1,1,97,1 --turn balanced", maze.text));
  expect(rounded(expected)).toMatchObject(rounded({ quadrants, hottest }) as Record<string, unknown>);
});

test("the default heat is the level's own walk, as on the command line", () => {
  for (const level of ["classic", "recipe", "pocket"] satisfies LevelName[]) {
    expect(heatOf(ghostwalk.level(level)), level).toEqual(expectedOf(`heat ${level}`));
  }
  const bare = ghostwalk.readMaze(ghostwalk.level("classic").text);
  expect(bare.heat().bias).toBeCloseTo(0, 12);
  expect(bare.heat({ rules: "arcade" }).shares).toEqual(ghostwalk.level("classic").heat().shares);
  expect(bare.heat({ turn: "ccw" }).rng).toBe("arcade");
});

test("steps from a start are the command line's", () => {
  const { shares, ...heat } = ghostwalk
    .level("crypt")
    .heat({ steps: 30, from: { x: 1, y: 1, heading: "up" }, rng: "index" });
  expect(rounded(heat)).toEqual(
    rounded(inCamelCase(reportOf("heat crypt --steps 30 --from 1,1,up --rng index"))),
  );
  expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
});

for (const [level, options] of [
  ["classic", { ghost: "blinky" }],
  ["classic", { ghost: "clyde", whim: 3 }],
  ["crypt", { ghost: "phantom" }],
  ["recipe", { ghost: "phantom-1.0" }],
] as const) {
  const flags = Object.entries(options)
    .map(([name, value]) => `--${name} ${value}`)
    .join(" ");
  test(`check ${level} ${flags} is the command line's`, () => {
    expect(rounded(ghostwalk.level(level).check(options))).toEqual(
      rounded(inCamelCase(reportOf(`check ${level} ${flags}`))),
    );
  });
}

test("so is a check of the whole cast", () => {
  const report = ghostwalk
    .level("classic")
    .check({ rules: "ms", ghost: "all", seed: 5, player: { x: 15, y: 20, facing: "up" } });
  expect(report.ghosts).toHaveLength(4);
  expect(rounded(report)).toEqual(
    rounded(inCamelCase(reportOf("check classic --rules ms --ghost all --seed 5 --player 15,20,up"))),
  );
});

test("findings can be ignored", () => {
  const maze = ghostwalk.readMaze("#####\n#P..#\n#####\n");
  expect(maze.check().kinds).toMatchObject([{ id: "dead-end", count: 2, ignored: 0 }]);
  expect(maze.check({ ignore: ["dead-end@3,1"] }).findings).toMatchObject([{ x: 1, y: 1 }]);
  expect(maze.check({ ignore: ["1,1", "3,1"] }).warnings).toBe(0);
});

test("seeded games are the command line's, on every level and preset", () => {
  for (const level of ["classic", "recipe", "pocket", "harbour", "crypt", "museum"] satisfies LevelName[]) {
    for (const rules of ["fair", "arcade", "ms", "phantom"] satisfies Preset[]) {
      const expected = inCamelCase(reportOf(`run ${level} --rules ${rules} --seed 9 --whim 20`));
      expect(ghostwalk.level(level).run({ rules, seed: 9, whim: 20 })).toEqual(expected);
    }
  }
});

test("solve, rate, fix, info, rng and a watch map are the command line's", () => {
  const [pocket, museum] = [ghostwalk.level("pocket"), ghostwalk.level("museum")];
  const reports = {
    "solve pocket --goal reach --to 1,1": pocket.solve({ goal: "reach", to: { x: 1, y: 1 } }),
    "rate pocket --games 2": pocket.rate({ games: 2 }),
    "fix pocket --ghost blinky --mirror": pocket.fix({ ghost: "blinky", mirror: true, deadEnds: false }),
    "info museum": museum.info(),
    "heat museum --watch": { ...museum.heat({ watch: true }), shares: undefined },
    rng: ghostwalk.rng(),
  };
  for (const [words, report] of Object.entries(reports))
    expect(rounded(report), words).toEqual(expectedOf(words));
  const { text, files } = museum.export({ to: "c" });
  expect([text, files[".h"]]).toEqual(Array(2).fill(commandLine(["export", "museum", "--to", "c"]).output));
});

test("a command's outputs agree with its report", () => {
  const pocket = ghostwalk.level("pocket");
  const route = pocket.solve({ goal: "reach", to: { x: 1, y: 1 }, outputs: ["csv", "visits"] });
  expect(route.outputs.visits[pocket.width + 1]).toBe(1);
  expect(pocket.run({ input: route.outputs.csv }).player).toEqual([1, 1]);
  const { ghosts, outputs } = pocket.check({ ghost: ["blinky", "clyde"], outputs: ["escapesOfGhosts"] });
  expect(outputs.escapesOfGhosts.map((map) => map.filter((starts) => starts > 0).length)).toEqual(
    ghosts.map(({ tilesWithEscapes }) => tilesWithEscapes),
  );
});

test("the scripted game gives the hashes that C does", () => {
  const maze = ghostwalk.readMaze(data("scripted/level.toml"));
  expect(scriptedHashes(maze).join(" ")).toBe(data("scripted/hash.txt").toString().trim());
});

test("an error's remedies mend it, and so do a finding's", () => {
  const text = "#####\n#.?.#\n#####\n";
  expect(() => ghostwalk.readMaze(text)).toThrow(
    expect.objectContaining({ remedies: expect.arrayContaining([{ option: "walls", value: "LIST" }]) }),
  );
  expect(ghostwalk.readMaze(text, { walls: "#" }).facts.tiles).toBe(3);

  const faultUnder = (homing: "greedy" | "shortest") =>
    ghostwalk
      .level("harbour")
      .check({ rules: "arcade", ghost: "eyes", homing })
      .findings.find(({ id }) => id === "eyes-never-home");
  expect(faultUnder("greedy")?.remedies).toEqual([{ option: "homing", value: "shortest" }]);
  expect(faultUnder("shortest")).toBeUndefined();
});

for (const [collection, ending] of [
  ["berkeley", ".lay"],
  ["movingai", ".map"],
] as const) {
  test(`heat and check are the command line's on the ${collection} mazes`, () => {
    const folder = join(
      process.env.GHOSTWALK_THIRD_PARTY ?? inRepository("../shared/data/third-party"),
      collection,
    );
    test.skip(
      !existsSync(folder) && process.env.CI !== "true",
      `There are no third-party mazes in ${folder}.`,
    );
    const files = readdirSync(folder).filter((name) => name.endsWith(ending));
    expect(files.length).toBeGreaterThan(5);
    for (const file of files) {
      const path = join(folder, file);
      // One map's header is not the format's, so it is read as plain text.
      const isAltered = file.includes("altered-header");
      const maze = ghostwalk.readMaze(readFileSync(path), {
        name: path,
        ...(isAltered && { floor: ".", skipLines: 4 }),
      });
      const words = isAltered ? `${path} --floor . --skip-lines 4` : path;
      expect(heatOf(maze), file).toEqual(expectedOf(`heat ${words}`));
      expect(heatOf(maze, { rules: "arcade" }), file).toEqual(expectedOf(`heat ${words} --rules arcade`));
      const { x, y } = maze.heat().hottest;
      const [options, flags] =
        maze.facts.tiles > 300
          ? [{ ghost: "blinky", player: { x, y } } as const, ` --ghost blinky --player ${x},${y}`]
          : [{}, ""];
      expect(rounded(maze.check(options)), file).toEqual(expectedOf(`check ${words}${flags}`));
    }
  });
}
