import { textIn } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import { asSentence } from "../analysis/requests.js";
import type { Lab } from "../lab.js";
import { playersOf } from "../model/cells.js";
import { paint, textOf } from "../model/drawing.js";
import { levelFields } from "../model/fields.js";
import { areEqual, plain, type Sketch } from "../model/project.js";
import { tileOf } from "../model/tables.js";
import { byId, element, onClick } from "./dom.js";
import { notify } from "./notices.js";

/** The browser has this many milliseconds to start reading a download. */
const revokeDelay = 60_000;

export function save({ name }: Sketch, ending: string, content: Blob | string): void {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "maze";
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), revokeDelay);
}

export const refuse = (problem: string) =>
  notify({ text: `There is nothing to download. ${problem}`, isProblem: true });

export function setUpDownloads({ session, engine }: Lab): void {
  function saveLevelFile(): void {
    try {
      save(
        session.sketch,
        ".toml",
        textIn(engine.run("export", { ...levelFields(session.sketch), to: "toml" }, ["text"]).blocks[0]),
      );
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      refuse(asSentence(error.message));
    }
  }

  function saveText(): void {
    const { sketch } = session;
    const starts = (sketch.tables.ghost ?? []).flatMap(({ start }) => (start ? [tileOf(start)] : []));
    const withGhosts = paint(sketch, starts, "ghostStart");
    save(sketch, ".txt", textOf(paint(withGhosts, playersOf(sketch), "playerStart")));
    if (areEqual(sketch, { ...sketch, ...plain })) return;
    notify({
      text: "A text maze has only the tiles. A level file keeps this level's rules, terrain and enemies too.",
      offer: { label: "Download one", act: saveLevelFile },
    });
  }

  onClick("download-text", saveText);
  onClick("download-level", saveLevelFile);
  onClick("downloads", () => byId("downloads").hidePopover());
}
