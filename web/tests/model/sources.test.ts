import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { levelFields } from "../../lab/model/fields.js";
import { levelFileOf, readSketch } from "../../lab/model/reading.js";
import { fieldsOf } from "../../lab/model/sources.js";
import { commandLine, inRepository } from "../support/programs.js";
import { engine, names } from "../support/projects.js";

test("a file of every format, with its side files by name alone, opens as the command line's level", () => {
  const files = readdirSync(inRepository("tests/data/levels"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !/truth|zstd/.test(entry.name))
    .map(({ name, parentPath }) => ({ name, path: join(parentPath, name) }))
    .map((file) => ({ ...file, content: readFileSync(file.path) }));
  let opened = 0;
  for (const main of files) {
    const expected = commandLine(["export", main.path, "--to", "toml"]).output;
    if (!expected) continue;
    const { fields, missing } = fieldsOf(engine, { main, others: files, options: {} });
    const sketch = readSketch(engine, names, "", fields);
    expect([missing, levelFileOf(engine, levelFields(sketch))], main.name).toEqual([[], expected]);
    opened++;
  }
  expect(opened).toBeGreaterThan(30);
});
