// These fail if the C++ has gained something that the package lacks.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { load } from "../../../build/web/dist/index.js";
import { actions, eventKinds } from "../../src/generated.js";
import { inCamelCase } from "../../src/reports.js";
import { inRepository } from "../support/programs.js";
import { engine } from "../support/projects.js";

type Named = readonly { readonly name: string }[];

interface Schema {
  readonly commands: Named;
  readonly actions: Named;
  readonly level: readonly { readonly keys: Named }[];
  readonly enums: { readonly event_kind: readonly string[] };
}

const ghostwalk = await load();
const schema = engine.run<Schema>("describe", {}).result;
const sourceOf = (name: string) => readFileSync(inRepository(`web/src/${name}`), "utf8");
const inCamel = (names: readonly string[]) =>
  Object.keys(inCamelCase(Object.fromEntries(names.map((name) => [name, 0]))) as object);

test("every command is a method", () => {
  const maze = ghostwalk.level("pocket");
  expect(schema.commands.filter(({ name }) => !(name in maze || name in ghostwalk))).toEqual([]);
});

test("every action has its number, and a game that does it", () => {
  const names = inCamel(schema.actions.map(({ name }) => name));
  expect(actions).toEqual(Object.fromEntries(names.map((name, number) => [name, number])));
  const sources = readdirSync(inRepository("web/src")).map(sourceOf).join("");
  expect(names.filter((name) => !new RegExp(`actions\\.${name}\\b`).test(sources))).toEqual([]);
});

test("every event and every setting has a type", () => {
  expect(eventKinds).toEqual(inCamel(schema.enums.event_kind));
  const types = sourceOf("generated.ts");
  const keys = schema.level.flatMap((table) => table.keys);
  expect(keys.filter(({ name }) => !new RegExp(`readonly ${name}\\??:`).test(types))).toEqual([]);
});
