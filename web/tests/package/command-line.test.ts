// `npx ghostwalk`, from the installed tarball, beside the native program.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join, win32 } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { pathBeside, withSlashes } from "../../cli/paths.js";
import { installPackage } from "../support/install.js";
import { inRepository, program } from "../support/programs.js";

test.describe.configure({ mode: "default" });

let installed: string;

test.beforeAll(() => {
  installed = installPackage();
});

test.afterAll(() => fs.rmSync(installed, { recursive: true }));

const ring = fs.readFileSync(inRepository("tests/data/levels/ring.txt"));

function filesIn(folder: string): Record<string, string> {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  const entries = names.map((name) => {
    const status = fs.lstatSync(join(folder, name));
    const content = status.isFile() ? fs.readFileSync(join(folder, name), "latin1") : "";
    return [name, `${status.mode.toString(8)} ${content}`] as const;
  });
  return Object.fromEntries(entries);
}

/** Runs a shell's script among some levels, and returns all that it did. */
function outcomeOf(script: string, ghostwalk: string) {
  const cwd = join(installed, "work");
  fs.rmSync(cwd, { recursive: true, force: true });
  fs.cpSync(inRepository("tests/data/levels"), join(cwd, "levels"), { recursive: true });
  fs.copyFileSync(join(cwd, "levels/tiled-csv.tmx"), join(cwd, "level.tmx"));
  fs.writeFileSync(join(cwd, "ring.txt.gz"), gzipSync(ring));
  const { stdout, stderr, status } = spawnSync(
    "sh",
    ["-c", `ghostwalk() { ${ghostwalk} "$@"; }; ${script}`],
    {
      cwd,
      encoding: "utf8",
      input: ring,
    },
  );
  return { stdout, stderr, status, files: filesIn(cwd) };
}

const inNode = (script: string) => outcomeOf(script, "../node_modules/.bin/ghostwalk");

test("npx runs it", () => {
  const script = "ghostwalk check level.tmx --json";
  const outcome = outcomeOf(script, "npx --offline ghostwalk");
  expect(JSON.parse(outcome.stdout)).toHaveProperty("maze.name", "level.tmx");
  expect(outcome).toEqual(outcomeOf(script, `'${program}'`));
});

/** Each has the status with which it ends. */
const scripts: [number, string][] = [
  [1, "ghostwalk check level.tmx pocket --patience 0 --ghosts clyde --fail-on warning -o a.csv -o a.json"],
  [
    0,
    "printf '#######\\n#P...G#\\n#.###.#\\n#.#...#\\n#######\\n' | ghostwalk fix - --dead-ends -o a.txt -o a.toml -o a.csv -o a.json",
  ],
  [0, "ghostwalk heat classic - --steps 1 --from 1,1,left"],
  [0, "ghostwalk heat museum --watch --json -oa.CSV"],
  [0, "ghostwalk info levels/linked.toml levels/ring.ldtk ring.txt.gz levels/palette.png -o a.json"],
  [0, "ghostwalk rate pocket harbour --games=2 --threads 2 -o a.csv -o a.json"],
  [0, "ghostwalk rng --json=false -o a.csv -o a.json"],
  [0, "ghostwalk solve museum --turns -o a.csv -o a.json && ghostwalk run museum --input - -o b.json <a.csv"],
  [0, "ghostwalk export museum --to text && ghostwalk export pocket -o a.h && ghostwalk export - --to drn"],
  [0, "ghostwalk export pocket --to prism -o chain && ghostwalk export pocket --to prism -o chain"],
  [0, "mkdir to && ghostwalk export level.tmx --link -o to/a.toml && ghostwalk info to/a.toml"],
  [0, "ghostwalk export recipe --to c64 -o a/b && ghostwalk export pocket --to c64 -o a/b"],
  [0, "echo old >a.csv; chmod 600 a.csv; ln -s a.csv b.csv; ghostwalk rng -o b.csv"],
  [0, "ghostwalk --version; ghostwalk -h; ghostwalk check --help; ghostwalk export -h; ghostwalk rng -h"],
  [2, "ghostwalk"],
  [2, "ghostwalk warmth; ghostwalk heat --hot -x --json; ghostwalk heat --steps; ghostwalk rng maze"],
  [2, "ghostwalk heat --steps 1 --steps 2; ghostwalk heat --steps -1; ghostwalk heat - -"],
  [2, "ghostwalk info absent.txt --json; ghostwalk info levels; ghostwalk rng --rom level.tmx ring.txt.gz"],
  [2, "head -c 30 ring.txt.gz >cut.gz; ghostwalk info cut.gz; ghostwalk rng --rom /dev/zero"],
  [2, "rm levels/tiled-* levels/ring.*; ghostwalk info levels/linked.toml"],
  [2, "ghostwalk rng -o a.png; ghostwalk rng -o absent/a.csv; mkdir a.csv; ghostwalk rng -o a.csv"],
  [2, "ln levels/semicolons.csv a.csv; ghostwalk heat - -o a.csv <levels/semicolons.csv"],
  [2, "echo mine >levels/pocket.h; ghostwalk export pocket --to c -o levels"],
  [3, "ghostwalk rng >/dev/full"],
];

for (const [status, script] of scripts) {
  test(`it does as the native program does: ${script}`, () => {
    const native = outcomeOf(script, `'${program}'`);
    expect(native.status, native.stderr).toBe(status);
    expect(inNode(script)).toEqual(native);
  });
}

test("its long-run heat is the native program's, but for rounding", () => {
  const rounded = (json: string): unknown =>
    JSON.parse(json, (_, value: unknown) => (typeof value === "number" ? value.toFixed(10) : value));
  const script = "ghostwalk heat classic --json";
  expect(rounded(inNode(script).stdout)).toEqual(rounded(outcomeOf(script, `'${program}'`).stdout));
});

test("it names the library that a picture needs, and writes nothing", () => {
  const { stderr, status, files } = inNode("ghostwalk heat -o a.csv -o a.png; ghostwalk run -o a.gif");
  expect(stderr).toMatch(
    /\.png file needs the native library libpng.*\n.*\.gif file needs the native library giflib/,
  );
  expect(status).toBe(2);
  expect(Object.keys(files)).not.toContain("a.csv");
});

test("it follows Windows' paths", () => {
  const maze = withSlashes("C:\\levels\\one.tmx", win32);
  expect(maze).toBe("C:/levels/one.tmx");
  expect(pathBeside(maze, "..\\art\\walls.tsx", win32)).toBe("C:/levels/../art/walls.tsx");
  expect(pathBeside(maze, "D:/art/walls.tsx", win32)).toBe("D:/art/walls.tsx");
  expect(pathBeside("C:one.tmx", "walls.tsx", win32)).toBe("C:./walls.tsx");
  expect(pathBeside(withSlashes("\\\\host\\share\\one.tmx", win32), "a.tsx", win32)).toBe(
    "//host/share/a.tsx",
  );
});
