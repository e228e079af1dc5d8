// Formats 1 and 2 kept a level in parts: a built-in level's name or some TOML, and rules among the settings.
// What is here is what those parts meant, so it must never change.
import type { Tile } from "../../src/types.js";
import { indexOf, isOpenAt, tilesWith } from "./drawing.js";
import type { JsonReader } from "./json-reader.js";
import { areEqual, type Names, type Project, type Sketch } from "./project.js";
import { areUsual, usualFor, walkOf, withoutUsual, withRules, withSettings } from "./rules.js";
import { readWalk } from "./settings.js";
import { areTables, tidy, tileOf, withTables, type Enemy, type Spot, type Tables } from "./tables.js";

/** Reads the TOML that the page itself wrote, in which every value is JSON too. */
function tablesIn(toml: string): Tables | undefined {
  const root = new Map<string, unknown>();
  let table: Record<string, unknown> | undefined;
  const statements = /^(\[\[?)(\w+)\]|^(\w+) = ([^#\n]*(?:\n {2}.*)*)/gm;
  try {
    for (const [, brackets, name = "", key, value = ""] of toml.matchAll(statements)) {
      if (key && table) table[key] = JSON.parse(value);
      else if (key) root.set(key, JSON.parse(value));
      else if (brackets === "[") root.set(name, (table = {}));
      else (root.set(name, root.get(name) ?? []).get(name) as object[]).push((table = {}));
    }
  } catch {
    return undefined;
  }
  const tables = root.delete("format") && (Object.fromEntries(root) as Tables);
  return tables && areTables(tables) ? tables : undefined;
}

/** Returns the open tiles that can be reached from one, by their indices. */
function regionOf(sketch: Sketch, first: Tile): Set<number> {
  const { width, height, wrap } = sketch;
  const [wrapsX, wrapsY] = [wrap !== "none" && wrap !== "y", wrap !== "none" && wrap !== "x"];
  const [region, waiting] = [new Set<number>(), [first]];
  for (const tile of waiting) {
    const [x, y] = [wrapsX ? (tile.x + width) % width : tile.x, wrapsY ? (tile.y + height) % height : tile.y];
    if (!isOpenAt(sketch, { x, y }) || region.has(indexOf(sketch, { x, y }))) continue;
    region.add(indexOf(sketch, { x, y }));
    waiting.push({ x: x - 1, y }, { x: x + 1, y }, { x, y: y - 1 }, { x, y: y + 1 });
  }
  return region;
}

/** A built-in level kept its player's start until another was drawn, or it was cut off from the playfield. */
function keepsStart(sketch: Sketch, ...spots: Spot[]): boolean {
  if (sketch.tiles.includes("P")) return false;
  const [seen, regions] = [new Set<number>(), [new Set<number>()]];
  for (let i = 0; i < sketch.tiles.length; i++) {
    if (seen.has(i)) continue;
    const region = regionOf(sketch, { x: i % sketch.width, y: Math.floor(i / sketch.width) });
    for (const index of region) seen.add(index);
    regions.push(region);
  }
  const playfield = regions.reduce((best, each) => (each.size > best.size ? each : best));
  return spots.every((spot) => playfield.has(indexOf(sketch, tileOf(spot))));
}

// prettier-ignore
const classicTables = (sketch: Sketch): Tables => ({
  rules: "arcade",
  settings: { flank_wraps: true, homing: "greedy" },
  board: { offscreen: 2, no_turn: [[12, 11, "up"], [15, 11, "up"], [12, 23, "up"], [15, 23, "up"]] },
  player: keepsStart(sketch, [13, 23], [14, 23]) ? { start: [13, 23], offset: [4, 0] } : {},
});

// prettier-ignore
function recipeTables(sketch: Sketch, names: Names): Tables {
  const cast: Enemy[] = [
    { name: "blinky", start: [13, 8], heading: "left" }, { name: "pinky", start: [13, 12], heading: "right" },
    { name: "inky", start: [1, 20], heading: "right" }, { name: "clyde", start: [25, 20], heading: "left" },
  ];
  const length = Math.max(cast.length, tilesWith(sketch, "ghostStart").length);
  const schedule = [112, 320, 112, 320, 80, 320, 80, 0].map((frames, i) => [i % 2 ? "chase" : "scatter", frames]);
  return {
    rules: "fair",
    settings: { turn: "first", draws_by_xorshift: true, up_bug: true, ghosts_part: false, patience: 0 },
    stage: [{ schedule, fright_ticks: 192, elroy_items: [0, 0], release_items: [0, 0, 0] }],
    ghost: Array.from({ length }, (_, i) => ({ ...names.usual.fair?.ghost[i % 4], ...(cast[i % 4] as Enemy) })),
    board: { corners: [[24, -3], [2, -3], [26, 24], [0, 24]] },
    player: keepsStart(sketch, [6, 16]) ? { start: [6, 16], facing: "up" } : {},
  };
}

interface Parts {
  readonly format: number;
  readonly maze: JsonReader;
  readonly view: JsonReader;
}

function tablesOf(sketch: Sketch, { format, maze, view }: Parts, names: Names): Tables {
  const bySize: Record<string, string> = { "28x31": "classic", "27x22": "recipe" };
  const builtIn = maze.oneOf("builtIn", [null, bySize[`${sketch.width}x${sketch.height}`] ?? null]);
  if (builtIn === "classic") return classicTables(sketch);
  // Under any preset, the recipe was only its drawing.
  if (builtIn === "recipe") return view.isNull("rules") ? recipeTables(sketch, names) : {};
  if (format === 1 || maze.isNull("levelSettings")) return {};
  const isSound = (toml: string) => names.presets.includes(tablesIn(toml)?.rules ?? "");
  const { player, board, ...others } = tablesIn(maze.text("levelSettings", isSound)) as Tables;
  const offset = areEqual(player?.offset, [0, 0]) ? undefined : player?.offset;
  return { ...others, board, player: tidy({ ...player, offset }) };
}

/** A preset that was chosen replaced the cast only if that was just the level's own preset's. */
function overruled(sketch: Sketch, rules: string, names: Names): Sketch {
  const [{ ghost = [] }, changed] = [sketch.tables, withRules(sketch, rules, names)];
  const isUsual = ghost.length === usualFor(sketch, names).ghost.length && areUsual(ghost, sketch, names);
  return withTables(changed, {
    ghost: isUsual ? changed.tables.ghost?.slice(0, usualFor(changed, names).ghost.length) : ghost,
  });
}

/** Gathers the parts into the project's level, which then plays as it did. */
export function upgrade({ sketch: drawn, settings }: Project, parts: Parts, names: Names): Project {
  const { format, maze, view } = parts;
  let sketch = withoutUsual(withTables(drawn, tablesOf(drawn, parts, names)), names);
  const rules = view.oneOf("rules", [null, ...names.presets]);
  if (rules) sketch = overruled(sketch, rules, names);
  if (format === 1 || maze.flag("lacksPatience")) sketch = withSettings(sketch, { patience: 0 });
  const walk = view.isNull("walk") ? null : readWalk(view.inner("walk"), names);
  return {
    sketch: { ...sketch, whim: view.whole("whim", 0, names.maxWhim) },
    settings: { ...settings, trialWalk: areEqual(walk, walkOf(sketch, names)) ? null : walk },
  };
}
