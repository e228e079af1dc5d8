// These check what a caller gives a game, since WebAssembly would turn anything at all into a number.
import { refuse } from "./error.js";
import { directions } from "./generated.js";

/** The C++ takes and gives this for "no value". */
export const none = -1;

/** The runtime's unit of length is an eighth of a tile. */
export const pixelsPerTile = 8;

/** Names a value for a message, without running any of the caller's code. */
export function describe(value: unknown): string {
  if (typeof value === "string") return `'${value.slice(0, 40)}'`;
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function whole(value: unknown, name: string, least = -(2 ** 31), most = 2 ** 31 - 1): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    refuse(name, `${describe(value)} is not a whole number.`);
  }
  return value >= least && value <= most ? value : refuse(name, `${value} is not from ${least} to ${most}.`);
}

export const count = (value: unknown, name: string): number => whole(value, name, 0);

export const flag = (value: unknown, name: string): number =>
  typeof value === "boolean" ? Number(value) : refuse(name, `give true or false, not ${describe(value)}.`);

export function inPixels(tiles: unknown, name: string): number {
  if (typeof tiles !== "number" || !Number.isFinite(tiles)) refuse(name, "give a number of tiles.");
  const pixels = Math.floor(tiles * pixelsPerTile);
  return (pixels | 0) === pixels ? pixels : refuse(name, `${tiles} is off the map.`);
}

export function direction(value: unknown, name: string): number {
  for (let place = 0; place < directions.length; place++) if (directions[place] === value) return place;
  return refuse(name, `${describe(value)} is not one of ${directions.join(", ")}.`);
}

export const anyDirection = (value: unknown, name: string): number =>
  value === undefined || value === null ? none : direction(value, name);

/** Accepts any object, such as a game's own sprite. The caller reads the members that it needs. */
export const membersOf = (value: unknown, name: string, wanted: string): Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null
    ? (value as Record<string, unknown>)
    : refuse(name, `give an object with ${wanted}.`);

/** Returns a player's x, y and facing, with each coordinate read by `coordinate`. */
export function placeOf(player: unknown, coordinate: typeof inPixels): [number, number, number] {
  const { x, y, facing } = membersOf(player, "player", "x, y and perhaps facing");
  return [coordinate(x, "x"), coordinate(y, "y"), anyDirection(facing, "facing")];
}

/** Returns a copy of bytes, so that the caller may reuse them. */
export function copyOfBytes(value: unknown): Uint8Array | undefined {
  if (value instanceof ArrayBuffer) return new Uint8Array(value.slice(0));
  const isBytes = ArrayBuffer.isView(value) && (value as Uint8Array).BYTES_PER_ELEMENT === 1;
  return isBytes ? new Uint8Array(value as Uint8Array) : undefined;
}
