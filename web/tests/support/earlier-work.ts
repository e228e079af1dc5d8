// The page's earlier releases wrote this work, so it must never be regenerated. Release 0.5.0 then opened each
// link, and gave its heat map's quadrants and the digest of its game.
import { readFileSync } from "node:fs";
import { inRepository } from "./programs.js";

interface EarlierWork {
  readonly about: string;
  readonly link: string;
  readonly saved: string;
  readonly game: string;
  readonly quadrants: readonly string[];
}

export const earlierWork = readFileSync(inRepository("web/tests/data/earlier-work.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as EarlierWork);
