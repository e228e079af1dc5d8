import type { GameCell } from "./generated.js";

export type Cell = GameCell | "playerStart" | "ghostStart";

/** The C++ writes a maze in these characters. */
export const characters = {
  wall: "#",
  door: "-",
  house: "H",
  floor: "_",
  dot: ".",
  energizer: "o",
  playerStart: "P",
  ghostStart: "G",
} as const satisfies Record<Cell, string>;

export const cellsByCharacter: ReadonlyMap<string | undefined, Cell> = new Map(
  Object.entries(characters).map(([cell, character]) => [character, cell as Cell]),
);
