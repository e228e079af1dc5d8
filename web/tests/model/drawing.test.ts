import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { cellAt, lineBetween, paint, reflections, resize, rowsOf, textOf } from "../../lab/model/drawing.js";
import type { Drawing } from "../../lab/model/project.js";
import { readSketch } from "../../lab/model/reading.js";
import { characters } from "../../src/cells.js";
import type { Cell, Tile } from "../../src/types.js";
import { anyDrawing, anyMirror, anySide, engine, names } from "../support/projects.js";

const noMirror = { mirrorsX: false, mirrorsY: false };

/** Some of these tiles are off the drawing. */
const anyTile = fc.record({ x: fc.integer({ min: -2, max: 15 }), y: fc.integer({ min: -2, max: 15 }) });
const anyStroke = fc.array(anyTile, { maxLength: 30 });
const anyCell = fc.constantFrom(...(Object.keys(characters) as Cell[]));

const paintMirrored = (drawing: Drawing, stroke: Tile[], cell: Cell, mirror: typeof noMirror) =>
  paint(
    drawing,
    stroke.flatMap((tile) => reflections(drawing, tile, mirror)),
    cell,
  );

const tilesOf = ({ width, height }: Drawing): Tile[] =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));

test("a stroke changes its tiles and their images, and no others", () => {
  fc.assert(
    fc.property(anyDrawing, anyStroke, anyCell, anyMirror, (drawing, stroke, cell, mirror) => {
      const meets = (own: number, other: number, size: number, mirrors: boolean) =>
        own === other || (mirrors && own + other === size - 1);
      const isHit = ({ x, y }: Tile) =>
        stroke.some(
          (tile) =>
            meets(x, tile.x, drawing.width, mirror.mirrorsX) &&
            meets(y, tile.y, drawing.height, mirror.mirrorsY),
        );
      const expected = tilesOf(drawing).map((tile) => characters[isHit(tile) ? cell : cellAt(drawing, tile)]);
      expect(paintMirrored(drawing, stroke, cell, mirror)).toEqual({ ...drawing, tiles: expected.join("") });
    }),
  );
});

test("a line joins its ends by the fewest steps between neighbours", () => {
  const distance = (a: Tile, b: Tile) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
  fc.assert(
    fc.property(anyTile, anyTile, (from, to) => {
      const line = lineBetween(from, to);
      expect([line[0], line.at(-1), line.length]).toEqual([from, to, distance(from, to) + 1]);
      expect(line.slice(1).every((tile, i) => distance(tile, line[i] as Tile) === 1)).toBe(true);
    }),
  );
});

test("resizing keeps the top left corner, and adds wall", () => {
  fc.assert(
    fc.property(anyDrawing, anySide, anySide, (drawing, width, height) => {
      const resized = resize(drawing, width, height, noMirror);
      expect(resized.tiles).toBe(
        tilesOf(resized)
          .map((tile) => characters[cellAt(drawing, tile)])
          .join(""),
      );
    }),
  );
});

test("growing and then shrinking loses nothing, mirrored or not", () => {
  fc.assert(
    fc.property(anyDrawing, fc.nat(9), fc.nat(9), anyMirror, (drawing, wider, taller, mirror) => {
      const grown = resize(drawing, drawing.width + wider, drawing.height + taller, mirror);
      expect(resize(grown, drawing.width, drawing.height, mirror)).toEqual(drawing);
    }),
  );
});

test("a mirrored maze stays symmetrical when it is resized by an even number", () => {
  const mirror = { mirrorsX: true, mirrorsY: true };
  fc.assert(
    fc.property(
      anySide,
      anySide,
      anyStroke,
      fc.integer({ min: -6, max: 6 }),
      (width, height, stroke, change) => {
        fc.pre(Math.min(width, height) + 2 * change > 0);
        const drawn = paintMirrored(
          { width, height, tiles: "#".repeat(width * height) },
          stroke,
          "dot",
          mirror,
        );
        const rows = rowsOf(resize(drawn, width + 2 * change, height + 2 * change, mirror));
        expect(rows.toReversed()).toEqual(rows);
        expect(rows.map((row) => [...row].reverse().join(""))).toEqual(rows);
      },
    ),
  );
});

test("a downloaded text reads back as the same tiles", () => {
  fc.assert(
    fc.property(anyDrawing, (random) => {
      const drawing = paint(
        { ...random, tiles: random.tiles.replaceAll("P", "_") },
        [{ x: 0, y: 0 }],
        "playerStart",
      );
      expect(readSketch(engine, names, "", { maze: "maze.txt", "maze-text": textOf(drawing) })).toMatchObject(
        {
          ...drawing,
        },
      );
    }),
  );
});
