// These generators make random projects of every kind.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import {
  efforts,
  gameCounts,
  goals,
  modeNames,
  underlays,
  wraps,
  type Drawing,
  type Project,
  type Settings,
} from "../../lab/model/project.js";
import { readNames } from "../../lab/model/reading.js";
import { defaultSettings } from "../../lab/model/settings.js";
import { MazeStorage, type Store } from "../../lab/model/storage.js";
import { characters } from "../../src/cells.js";
import { Engine } from "../../src/engine.js";
import { inRepository } from "./programs.js";

fc.configureGlobal({ seed: 7, numRuns: 100 });

export const module = new WebAssembly.Module(readFileSync(inRepository("build/web/ghostwalk.wasm")));
export const engine = new Engine(module);
export const names = readNames(engine);

export const anySide = fc.integer({ min: 1, max: 14 });
export const anyMirror = fc.record({ mirrorsX: fc.boolean(), mirrorsY: fc.boolean() });

export const anyDrawing: fc.Arbitrary<Drawing> = fc.tuple(anySide, anySide).chain(([width, height]) =>
  fc
    .array(fc.constantFrom(...Object.values(characters)), {
      minLength: width * height,
      maxLength: width * height,
    })
    .map((tiles) => ({ width, height, tiles: tiles.join("") })),
);

const anyOdds = fc.array(fc.nat(8192), { minLength: 4, maxLength: 4 }).map(String);

const anyWalk = fc.record({
  rng: fc.oneof(anyOdds, fc.constantFrom(...names.sources.map(({ name }) => name))),
  turn: fc.constantFrom(...names.turns),
});

export const anySettings: fc.Arbitrary<Settings> = fc
  .record({
    mode: fc.constantFrom(...modeNames),
    underlay: fc.constantFrom(...underlays),
    mirrorsX: fc.boolean(),
    mirrorsY: fc.boolean(),
    trialWalk: fc.option(anyWalk),
    otherWalk: anyWalk,
    compares: fc.boolean(),
    scrubs: fc.boolean(),
    steps: fc.nat(10_000),
    start: fc.option(
      fc.record({ x: fc.nat(511), y: fc.nat(511), heading: fc.constantFrom("up", "left", "down", "right") }),
    ),
    ghost: fc.constantFrom(...names.ghosts),
    level: fc.integer({ min: 1, max: 255 }),
    showsTargets: fc.boolean(),
    showsPaths: fc.boolean(),
    mends: fc.constantFrom("", ...names.ghosts),
    mendsDeadEnds: fc.boolean(),
    keepsSymmetry: fc.boolean(),
    goal: fc.constantFrom(...goals),
    destination: fc.option(fc.record({ x: fc.nat(511), y: fc.nat(511) })),
    staysUnseen: fc.boolean(),
    effort: fc.constantFrom(...efforts),
    games: fc.constantFrom(...gameCounts),
  })
  .map((settings) => ({ ...defaultSettings, ...settings }));

const anySpot = fc.tuple(fc.nat(20), fc.nat(20));

const anyKept = fc.record({
  whim: fc.nat(256),
  tables: fc.record(
    {
      rules: fc.constantFrom(...names.presets),
      settings: fc.record({ patience: fc.nat() }),
      door: fc.array(fc.record({ tiles: fc.array(anySpot), key: anySpot })),
    },
    { requiredKeys: [], noNullPrototype: true },
  ),
});

export const anyProject: fc.Arbitrary<Project> = fc
  .tuple(
    anyDrawing,
    fc.string({ unit: "binary", maxLength: 40 }),
    fc.constantFrom(...wraps),
    anySettings,
    anyKept,
  )
  .map(([drawing, name, wrap, settings, kept]) => ({
    sketch: { ...drawing, name, wrap, ...kept },
    settings,
  }));

export class MemoryStore implements Store {
  readonly items = new Map<string, string>();
  getItem = (key: string) => this.items.get(key) ?? null;
  setItem = (key: string, value: string) => void this.items.set(key, value);
  removeItem = (key: string) => void this.items.delete(key);
  key = (index: number) => [...this.items.keys()][index] ?? null;

  get length(): number {
    return this.items.size;
  }
}

/** Returns the storage as a new tab sees it. */
export function storageOn(local: Store): MazeStorage {
  const perTab = new MemoryStore();
  return new MazeStorage({ local: () => local, perTab: () => perTab }, names);
}
