// This file turns a caller's options into fields. It checks their types, and the C++ checks their values.
import type { Fields } from "./engine.js";
import { GhostwalkError } from "./error.js";
import type { CheckOptions, HeatOptions, PlayOptions, ReadOptions, RunOptions } from "./types.js";

type Encode = (value: unknown, name: string) => string;
type Encoders<Options> = Readonly<Record<keyof Options, Encode>>;

export function refuse(name: string, message: string): never {
  throw new GhostwalkError("bad-argument", `${name}: ${message}`);
}

export const plain: Encode = (value, name) =>
  typeof value === "string" || typeof value === "number" || typeof value === "boolean"
    ? String(value)
    : refuse(name, `give a word or a number, not ${value === null ? "null" : typeof value}.`);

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
const pose = members(["x", "y", "heading"]);
const source: Encode = (value, name) => (typeof value === "object" ? odds : plain)(value, name);

const names: Encode = (value, name) =>
  Array.isArray(value) && value.length > 0
    ? value.map((each) => plain(each, name)).join(",")
    : refuse(name, "give an array of one or more names.");

const walk = { rules: plain, rng: source, turn: plain };

export const heatOptions: Encoders<HeatOptions> = { ...walk, steps: plain, from: pose };

export const playOptions: Encoders<PlayOptions> = {
  ...walk,
  ghosts: names,
  whim: plain,
  homing: plain,
  patience: plain,
  fright: plain,
  level: plain,
  seed: plain,
};

export const checkOptions: Encoders<CheckOptions> = {
  ...playOptions,
  ghost: plain,
  ignore: names,
  player: members(["x", "y"], ["facing"]),
  from: pose,
};

export const runOptions: Encoders<RunOptions> = {
  ...playOptions,
  input: plain,
  skill: plain,
  frames: plain,
  trace: plain,
};

const readOptions: Encoders<ReadOptions> = {
  name: plain,
  wrap: plain,
  walls: plain,
  floor: plain,
  dots: plain,
  energizers: plain,
  door: plain,
  house: plain,
  playerStart: plain,
  ghostStart: plain,
  layer: plain,
  map: plain,
  width: plain,
  wallBits: plain,
  inside: members(["x", "y"]),
  tileSize: plain,
  separator: plain,
  skipLines: plain,
  files: (value, name) =>
    typeof value === "object" && value !== null
      ? ""
      : refuse(name, "give an object of contents by their paths."),
};

/** Bytes are copied, so that the caller may reuse them. */
export function copyOf(content: unknown, name: string): string | Uint8Array {
  if (content instanceof Uint8Array) return Uint8Array.from(content);
  return typeof content === "string" ? content : refuse(name, "give the file as a string or a Uint8Array.");
}

/** Each side file travels as a field of its own. */
export function readFieldsOf(options: ReadOptions): Fields {
  const fields = fieldsOf(options, readOptions);
  const files = Object.entries(options.files ?? {}).map(([path, content]) => [
    `file:${path}`,
    copyOf(content, path),
  ]);
  return { ...fields, files: undefined, ...Object.fromEntries(files) };
}

/** Accepts any object with a position, such as a game's own sprite, and ignores its other members. */
export function placeOf(player: unknown): { x: unknown; y: unknown; direction: string | undefined } {
  if (typeof player !== "object" || player === null)
    refuse("player", "give an object with x, y and perhaps facing.");
  const { x, y, facing } = player as Record<string, unknown>;
  return { x, y, direction: facing === undefined ? undefined : plain(facing, "facing") };
}

/** A misspelt option is refused, since ignoring it would give a wrong answer that looks right. */
export function fieldsOf<Options extends object>(options: Options, encoders: Encoders<Options>): Fields {
  const known = Object.keys(encoders).join(", ");
  if (typeof options !== "object" || options === null) {
    refuse("options", `give an object with any of ${known}.`);
  }
  const fields: Record<string, string> = {};
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(encoders, name)) refuse(name, `this is not one of the options ${known}.`);
    if (value === undefined) continue;
    const dashed = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    fields[dashed] = encoders[name as keyof Options](value, name);
  }
  return fields;
}
