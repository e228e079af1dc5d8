import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { gameFields, heatFields } from "../../lab/analysis/requests.js";
import type { HeatPicture } from "../../lab/analysis/results.js";
import { Unreadable } from "../../lab/model/json-reader.js";
import { fragmentOf, projectIn } from "../../lab/model/link.js";
import { longestTables, type Project } from "../../lab/model/project.js";
import { defaultSettings } from "../../lab/model/settings.js";
import { readStored, writeStored } from "../../lab/model/stored.js";
import { Maze } from "../../src/maze.js";
import { earlierWork } from "../support/earlier-work.js";
import { inRepository } from "../support/programs.js";
import { anyProject, engine, MemoryStore, names, storageOn } from "../support/projects.js";
import { digestOf } from "../support/replay.js";

/** The first release wrote these fixtures, so they must never be regenerated. */
const fixture = (name: string) => readFileSync(inRepository(`web/tests/data/${name}`), "utf8").trim();

const inFormat1 = {
  sketch: {
    name: "Crème <&> 迷路",
    width: 27,
    height: 22,
    wrap: "x",
    tables: { rules: "ms", settings: { patience: 0 } },
    whim: 256,
    tiles: "#-H_.oPG".padEnd(594, "."),
  },
  settings: {
    mode: "check",
    underlay: "escapes",
    mirrorsX: true,
    mirrorsY: false,
    trialWalk: { rng: "1,0,8192,40", turn: "balanced" },
    otherWalk: { rng: "index", turn: "ccw" },
    compares: true,
    scrubs: true,
    steps: 77,
    start: { x: 3, y: 9, heading: "down" },
    ghost: "phantom-1.0",
    level: 21,
    showsTargets: false,
    showsPaths: true,
  },
} as const;

const linkTo = (json: string | Buffer) => `#maze=1.${deflateSync(json).toString("base64url")}`;

test("a link of format 1 opens whole", async () => {
  expect(await projectIn(fixture("format-1.link"), names)).toMatchObject(inFormat1);
});

test("saved work of format 1 opens whole", () => {
  const store = new MemoryStore();
  store.setItem("ghostwalk.maze.1-2", fixture("format-1.saved"));
  expect(storageOn(store).current()).toMatchObject({ savedAt: 1_798_000_000_000, project: inFormat1 });
});

for (const { about, link, saved, game, quadrants } of earlierWork) {
  test(`${about} opens whole, and plays as it did`, async () => {
    const project = await projectIn(link, names);
    expect(readStored(saved, names)).toEqual({ project, savedAt: 1_798_000_000_000 });
    expect(await projectIn(await fragmentOf(project), names)).toEqual(project);
    const { name, width, height, tiles, wrap } = project.sketch;
    expect(JSON.parse(saved)).toMatchObject({ maze: { name, width, height, tiles, wrap } });
    expect(digestOf(new Maze(engine, gameFields(project)).play())).toBe(game);
    const { figures } = engine.call<{ figures: HeatPicture["panes"][0]["figures"][] }>(
      "heat-picture",
      heatFields(project),
    ).result;
    expect(figures[0]?.quadrants).toEqual(quadrants);
  });
}

test("a level file that had been drawn into a fault keeps all its tables", () => {
  const { saved = "" } = earlierWork.find(({ about }) => about.endsWith("every kind of terrain")) ?? {};
  const walled = saved.replace(/(?<="tiles":")[^"]*/, (tiles) => "#".repeat(tiles.length));
  const { tables } = readStored(walled, names).project.sketch;
  expect(tables).toEqual(readStored(saved, names).project.sketch.tables);
  expect(tables).toMatchObject({ goal: { exit: [8, 3] }, check: { ignore: ["dead-end", "3,3"] } });
});

test("tables that the page could not draw are refused", () => {
  const [{ sketch, settings }] = fc.sample(anyProject, 1) as [Project];
  const damaged = [
    [],
    { rules: "constructor" },
    { door: [{}] },
    { ghost: [null] },
    { one_way: [{ tiles: [[1, 1]] }] },
    { goal: { exit: ["1", 1] } },
  ];
  for (const tables of damaged) {
    const text = writeStored({ project: { sketch: { ...sketch, tables } as Project["sketch"], settings } });
    expect(() => readStored(text, names)).toThrow('its "tables" makes no sense');
  }
});

test("any work comes back from its link", async () => {
  await fc.assert(
    fc.asyncProperty(anyProject, async (project) => {
      const fragment = await fragmentOf(project);
      expect(fragment).toMatch(/^#maze=3\.[\w-]+$/);
      expect(await projectIn(fragment, names)).toEqual(project);
    }),
  );
});

test("so does the largest and least regular", async () => {
  const tiles = fc.sample(fc.constantFrom(..."#-H_.oPG"), 512 * 512).join("");
  const sketch = {
    name: "\0".repeat(100),
    width: 512,
    height: 512,
    tiles,
    wrap: "both",
    tables: { check: { ignore: ["x".repeat(longestTables - 30)] } },
    whim: 256,
  } as const;
  const project: Project = { sketch, settings: defaultSettings };
  expect(await projectIn(await fragmentOf(project), names)).toEqual(project);
});

test("a link that is cut short is refused, and one with a wrong character never opens as other work", async () => {
  await fc.assert(
    fc.asyncProperty(
      anyProject,
      fc.nat(),
      fc.constantFrom(..."Az09_-%= é"),
      async (project, place, character) => {
        const fragment = await fragmentOf(project);
        const at = place % fragment.length;
        await expect(projectIn(fragment.slice(0, at), names)).rejects.toThrow(Unreadable);
        const changed = fragment.slice(0, at) + character + fragment.slice(at + 1);
        expect(
          await projectIn(changed, names).catch((error: unknown) =>
            error instanceof Unreadable ? project : error,
          ),
        ).toEqual(project);
      },
    ),
  );
});

test("each member that is missing or makes no sense is named", async () => {
  const whole = JSON.parse(writeStored({ project: { ...inFormat1, settings: defaultSettings } })) as Record<
    string,
    Record<string, unknown>
  >;
  for (const part of ["maze", "settings"]) {
    for (const key of Object.keys(whole[part] ?? {})) {
      for (const value of [-1, 1.5, "?".repeat(594), ...(part === "maze" ? [undefined] : [])]) {
        const link = linkTo(JSON.stringify({ ...whole, [part]: { ...whole[part], [key]: value } }));
        await expect(projectIn(link, names)).rejects.toThrow(`its "${key}" makes no sense`);
      }
    }
  }
});

test("a later format and an oversized maze are refused as such", async () => {
  const tooWide = {
    settings: defaultSettings,
    sketch: { ...inFormat1.sketch, width: 513, height: 1, tiles: ".".repeat(513) },
  };
  await expect(projectIn("#maze=4.whatever!", names)).rejects.toThrow("is in format 4");
  await expect(projectIn(linkTo('{"format":4}'), names)).rejects.toThrow("is in format 4");
  for (const link of [
    linkTo(writeStored({ project: tooWide })),
    linkTo(Buffer.alloc(2 ** 26)),
    "#maze=1.".padEnd(1e7, "A"),
  ]) {
    await expect(projectIn(link, names)).rejects.toThrow("512x512");
  }
});
