import { GhostwalkError } from "../../src/error.js";
import { asSentence } from "../analysis/requests.js";
import type { Lab } from "../lab.js";
import { playersOf } from "../model/cells.js";
import { isOpenAt, paint, textOf } from "../model/drawing.js";
import { levelFields } from "../model/fields.js";
import { areEqual, plain, type Sketch } from "../model/project.js";
import { levelFileOf } from "../model/reading.js";
import { causeOf } from "../model/sources.js";
import { tileOf } from "../model/tables.js";
import { byId, element, onClick } from "./dom.js";
import { notify } from "./notices.js";

/** The browser has this many milliseconds to start reading a download. */
const revokeDelay = 60_000;

/** A file's name is cut to this many characters, which fit in the 255 bytes that a disk allows. */
const longestStem = 56;

/** A file's name has only letters, digits and dashes before its ending, so it is safe in any source code. */
export function fileName({ name }: Sketch, ending: string): string {
  const stem = [...name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-")].slice(0, longestStem).join("");
  return (stem.replace(/^-|-$/g, "") || "maze") + ending;
}

export function save(sketch: Sketch, ending: string, content: Blob | string): void {
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: fileName(sketch, ending) }).click();
  setTimeout(() => URL.revokeObjectURL(href), revokeDelay);
}

export const refuse = (problem: string) =>
  notify({ text: `There is nothing to download. ${problem}`, isProblem: true });

/** Returns the reason if the level has a fault that stops it from being written. */
export function saveLevelFile({ session, engine }: Lab): string | undefined {
  try {
    save(session.sketch, ".toml", levelFileOf(engine, levelFields(session.sketch)));
    return undefined;
  } catch (error) {
    if (!(error instanceof GhostwalkError)) throw error;
    return asSentence(causeOf(error));
  }
}

export function setUpDownloads(lab: Lab): void {
  const { session } = lab;

  function saveLevel(): void {
    const problem = saveLevelFile(lab);
    if (problem) refuse(problem);
  }

  function saveText(): void {
    const { sketch } = session;
    const starts = (sketch.tables.ghost ?? []).flatMap(({ start }) => (start ? [tileOf(start)] : []));
    const withGhosts = paint(
      sketch,
      starts.filter((tile) => isOpenAt(sketch, tile)),
      "ghostStart",
    );
    save(sketch, ".txt", textOf(paint(withGhosts, playersOf(sketch), "playerStart")));
    if (areEqual(sketch, { ...sketch, ...plain })) return;
    notify({
      text: "A text maze has only the tiles. A level file keeps this level's rules, terrain and enemies too.",
      offer: { label: "Download one", act: saveLevel },
    });
  }

  onClick("download-text", saveText);
  onClick("download-level", saveLevel);
  onClick("downloads", () => byId("downloads").hidePopover());
}
