import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { playersOf, resized } from "../../lab/model/cells.js";
import { cellAt, drawingOf, isOpenAt, lineBetween, tilesWith } from "../../lab/model/drawing.js";
import { levelFields } from "../../lab/model/fields.js";
import { plain, type Sketch } from "../../lab/model/project.js";
import { builtInSketch, levelFileOf, readSketch } from "../../lab/model/reading.js";
import { castOf, withRules } from "../../lab/model/rules.js";
import { areTables, moveAll } from "../../lab/model/tables.js";
import type { Selection, Stroke } from "../../lab/model/tools/tool.js";
import { brushes } from "../../lab/modes/edit/tools.js";
import type { Tile } from "../../src/types.js";
import { commandLine } from "../support/programs.js";
import { anyMirror, engine, names } from "../support/projects.js";

const noMirror = { mirrorsX: false, mirrorsY: false };
const fileOf = (sketch: Sketch) => levelFileOf(engine, levelFields(sketch));
const builtIn = (name: string) => builtInSketch(engine, names, name);

const room: Sketch = {
  ...plain,
  name: "room",
  ...drawingOf(["#########", "#.......#", "#.##.##.#", "#.......#", "#.##.##.#", "#P.....o#", "#########"]),
};

/** Draws a stroke through these corners, each of which is `[x, y]`. */
function draw(
  sketch: Sketch,
  brush: string,
  corners: readonly (readonly number[])[],
  more: Partial<Stroke> = {},
) {
  const tiles = corners.map(([x = 0, y = 0]) => ({ x, y }));
  const path = tiles.flatMap((tile, i) => lineBetween(tiles[i - 1] ?? tile, tile).slice(i > 0 ? 1 : 0));
  const { tool } = brushes.find(({ name }) => name === brush) as (typeof brushes)[number];
  const kit = { isLifted: true, mirror: noMirror, names, cost: 3, binds: "both", isBothWays: true } as const;
  return tool(sketch, { ...kit, path: path as [Tile, ...Tile[]], ...more });
}

const anyCorners = fc.array(fc.tuple(fc.integer({ min: -1, max: 9 }), fc.integer({ min: -1, max: 7 })), {
  minLength: 1,
  maxLength: 3,
});
const anyStrokes = (among = brushes.map(({ name }) => name)) =>
  fc.array(fc.tuple(fc.constantFrom(...among), anyCorners, anyMirror), { maxLength: 20, size: "max" });

const anyLevel = anyStrokes().map((strokes) => {
  let state: Selection & { sketch: Sketch } = { sketch: room };
  for (const [brush, corners, mirror] of strokes) {
    state = draw(state.sketch, brush, corners, { mirror, guard: state.guard, pad: state.pad });
  }
  return state.sketch;
});

test("each built-in level, under each preset, is the command line's", () => {
  for (const { name } of names.levels) {
    expect(fileOf(builtIn(name)), name).toBe(commandLine(["export", name, "--to", "toml"]).output);
  }
  for (const rules of names.presets) {
    for (const name of ["classic", "pocket", "museum"]) {
      const expected = commandLine(["export", name, "--rules", rules, "--to", "toml"]).output;
      expect(fileOf(withRules(builtIn(name), rules, names)), `${name} ${rules}`).toBe(expected);
    }
  }
});

test("a level's own file opens as the same level, and leaves the house and the cast to follow the drawing", () => {
  for (const { name } of names.levels) {
    const sketch = { ...builtIn(name), whim: name === "crypt" ? 40 : 0 };
    const opened = readSketch(engine, names, name, { maze: "level.toml", "maze-text": fileOf(sketch) });
    expect(fileOf(opened), name).toBe(fileOf(sketch));
    expect([opened.tables.house, opened.tables.ghost, opened.whim], name).toEqual([
      undefined,
      sketch.tables.ghost,
      sketch.whim,
    ]);
  }
});

test("whatever is drawn can be stored, and nothing is left standing in a wall or off the maze", () => {
  const anySide = fc.integer({ min: 2, max: 12 });
  fc.assert(
    fc.property(anyLevel, anySide, anySide, anyMirror, (drawn, width, height, mirror) => {
      for (const sketch of [drawn, resized(drawn, width, height, mirror)]) {
        expect(areTables(sketch.tables)).toBe(true);
        expect(JSON.parse(JSON.stringify(sketch))).toStrictEqual(sketch);
        expect(moveAll(sketch.tables, (tile) => (isOpenAt(sketch, tile) ? tile : undefined))).toEqual(
          sketch.tables,
        );
      }
    }),
  );
});

test("the brushes that place things never change a wall or an item, and give a level that the C++ takes", () => {
  const strokes = anyStrokes(["Player", "Ghost", "Guard", "Exit", "Teleporter", "One-way", "Cost"]);
  const ground = ({ tiles }: Sketch) => tiles.replace(/[PG]/g, "_");
  fc.assert(
    fc.property(strokes, (all) => {
      const drawn = all.reduce(
        (sketch, [brush, corners, mirror]) => draw(sketch, brush, corners, { mirror }).sketch,
        room,
      );
      expect(ground(drawn)).toBe(ground(room));
      expect(fileOf(drawn)).toContain("[maze]");
    }),
  );
});

test("rubbing out touches only the brush's own kind, mirrored or not", () => {
  fc.assert(
    fc.property(anyLevel, anyCorners, anyMirror, (sketch, corners, mirror) => {
      const [dot] = tilesWith(sketch, "dot");
      fc.pre(dot !== undefined);
      const rubbed = draw(sketch, "Dot", [[dot.x, dot.y], ...corners], { mirror }).sketch;
      expect(cellAt(rubbed, dot)).toBe("floor");
      expect([rubbed.tiles.replaceAll(".", "_"), rubbed.tables]).toEqual([
        sketch.tiles.replaceAll(".", "_"),
        sketch.tables,
      ]);
    }),
  );
});

test("growing a level and shrinking it again loses none of its terrain and guards", () => {
  fc.assert(
    fc.property(anyLevel, fc.nat(5), fc.nat(5), anyMirror, (sketch, wider, taller, mirror) => {
      const grown = resized(sketch, sketch.width + wider, sketch.height + taller, mirror);
      expect(resized(grown, sketch.width, sketch.height, mirror)).toEqual(sketch);
    }),
  );
});

test("one-way tiles follow a drag round a corner, mirror, and turn with each click", () => {
  const ways = ({ tables }: Sketch) =>
    Object.fromEntries(tables.one_way?.map(({ way, tiles }) => [way, tiles.join(" ")]) ?? []);
  const mirror = { mirrorsX: true, mirrorsY: false };
  const dragged = draw(
    room,
    "One-way",
    [
      [2, 1],
      [1, 1],
      [1, 2],
    ],
    { mirror },
  ).sketch;
  expect(ways(dragged)).toEqual({ left: "2,1", right: "6,1", down: "7,1 1,1 7,2 1,2" });
  let sketch = room;
  const clicks = [1, 2, 3].map(() => ways((sketch = draw(sketch, "One-way", [[1, 1]]).sketch)));
  expect(clicks).toEqual([{ down: "1,1" }, { right: "1,1" }, {}]);
});

test("a key goes to a door that has none, or to the one that it is dragged from", () => {
  expect(draw(room, "Key", [[1, 1]]).advice).toContain("paint a door first");
  let sketch = draw(draw(room, "Door", [[4, 2]]).sketch, "Door", [[4, 4]]).sketch;
  for (const click of [
    [3, 1],
    [5, 1],
  ])
    sketch = draw(sketch, "Key", [click]).sketch;
  expect(sketch.tables.door?.map(({ key }) => key)).toEqual([
    [3, 1],
    [5, 1],
  ]);
  sketch = draw(sketch, "Key", [
    [4, 2],
    [4, 3],
    [7, 3],
  ]).sketch;
  expect(sketch.tables.door?.map(({ key }) => key)).toEqual([
    [7, 3],
    [5, 1],
  ]);
});

test("a preset replaces the ghosts, and keeps their starts and the guards", () => {
  let sketch = room;
  for (const x of [1, 2, 3, 4, 5]) sketch = draw(sketch, "Ghost", [[x, 1]]).sketch;
  sketch = withRules(
    draw(sketch, "Guard", [
      [1, 3],
      [7, 3],
    ]).sketch,
    "phantom",
    names,
  );
  const cast = castOf(sketch, names).map(({ name, start }) => `${name} ${start?.[0] ?? ""}`);
  expect(cast).toEqual(["phantom 1", "phantom 2", "phantom 3", "phantom 4", "phantom 5", "guard "]);
});

test("moving one of two players' starts keeps the other", () => {
  const two = { ...room, tiles: room.tiles.replace("o", "P") };
  expect(
    playersOf(
      draw(two, "Player", [
        [7, 5],
        [7, 1],
      ]).sketch,
    ),
  ).toEqual([
    { x: 1, y: 5 },
    { x: 7, y: 1 },
  ]);
});
