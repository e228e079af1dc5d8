// This file turns a caller's options into fields. It checks their types, and the C++ checks their values.
import { copyOfBytes, describe, flag, membersOf } from "./arguments.js";
import { GhostwalkError, refuse } from "./error.js";
import type { OptionType, OptionTypes } from "./generated.js";
import type { Fields } from "./request.js";

/** It returns nothing if the option is to be left out. */
type Encode = (value: unknown, name: string) => string | Uint8Array | undefined;

export const plain = (value: unknown, name: string): string =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? String(value)
    : refuse(name, `give a word or a number, not ${describe(value)}.`);

export const contentOf = (content: unknown, name: string): string | Uint8Array =>
  typeof content === "string"
    ? content
    : (copyOfBytes(content) ?? refuse(name, "give the file as a string or a Uint8Array."));

/** Returns an encoder that joins an object's members with commas. */
const members =
  (required: readonly string[], optional: readonly string[] = []): Encode =>
  (value, name) => {
    const object = Object(value) as Record<string, unknown>;
    if (required.some((key) => object[key] === undefined)) {
      refuse(name, `give an object with ${required.join(", ")}.`);
    }
    const given = [...required, ...optional].filter((key) => object[key] !== undefined);
    return given.map((key) => plain(object[key], `${name}.${key}`)).join(",");
  };

const odds = members(["up", "left", "down", "right"]);

const spelledOut = new Map([
  [" ", "space"],
  [",", "comma"],
  ["\t", "tab"],
]);

const list: Encode = (value, name) => {
  if (!Array.isArray(value)) return plain(value, name);
  if (value.length === 0) refuse(name, "give an array of one or more values.");
  return Array.from(value, (each) => spelledOut.get(each) ?? plain(each, name)).join(",");
};

/** JSON would write NaN as null and leave out a function, without a word. */
const settings: Encode = (value, name) => {
  if (typeof value === "string") return value;
  try {
    return JSON.stringify(membersOf(value, name, "the tables of a level file"), (key, each: unknown) => {
      const fits =
        typeof each === "number" ? Number.isFinite(each) : !/function|symbol|bigint/.test(typeof each);
      return fits ? each : refuse(`${name}: ${key}`, `a level file cannot hold ${describe(each)}.`);
    });
  } catch (error) {
    if (error instanceof GhostwalkError) throw error;
    return refuse(name, "give plain data, which JSON can write.");
  }
};

const encoders: Readonly<Record<OptionType, Encode>> = {
  flag: (value, name) => (flag(value, name) ? "" : undefined),
  integer: plain,
  choice: plain,
  text: plain,
  tile: members(["x", "y"]),
  pose: members(["x", "y", "heading"]),
  place: members(["x", "y"], ["facing"]),
  draws: (value, name) => (typeof value === "object" ? odds : plain)(value, name),
  list,
  file: contentOf,
  settings,
};

export const dashed = (name: string): string =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

/**
 * A misspelt option is refused, since ignoring it would give a wrong answer that looks right. The caller itself
 * reads the `others`.
 */
export function fieldsOf(options: unknown, types: OptionTypes, others: readonly string[]): Fields {
  const known = [...Object.keys(types), ...others].join(", ");
  const fields: Record<string, Fields[string]> = {};
  for (const [name, value] of Object.entries(membersOf(options, "options", `any of ${known}`))) {
    if (others.includes(name)) continue;
    const type = Object.hasOwn(types, name) ? types[name] : undefined;
    if (!type) refuse(name, `this is not one of the options ${known}.`);
    if (value === undefined) continue;
    const encode = encoders[type.replace("[]", "") as OptionType];
    const values: unknown[] = type.endsWith("[]") && Array.isArray(value) ? Array.from(value) : [value];
    fields[dashed(name)] = values.flatMap((each) => encode(each, name) ?? []);
  }
  return fields;
}

/** Later options replace earlier ones, but later settings are laid over earlier ones. */
export const overlay = (earlier: Fields, later: Fields): Fields => ({
  ...earlier,
  ...later,
  settings: [earlier.settings ?? [], later.settings ?? []].flat(),
});
