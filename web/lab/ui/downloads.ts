import { textIn } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import { asSentence, castFields } from "../analysis/requests.js";
import type { Lab } from "../lab.js";
import { textOf } from "../model/drawing.js";
import type { Sketch } from "../model/project.js";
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
      save(session.sketch, ".toml", textIn(engine.call("level-file", castFields(session.project)).blocks[0]));
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      refuse(asSentence(error.message));
    }
  }

  function saveText(): void {
    const { sketch } = session;
    save(sketch, ".txt", textOf(sketch));
    const lost = [
      sketch.builtIn && `the settings of ${sketch.builtIn}`,
      sketch.levelSettings && "its terrain, guards and settings",
      sketch.wrap !== "auto" && "which edges join",
    ];
    if (!lost.some(Boolean)) return;
    notify({
      text: `A text maze has only the tiles, and not ${lost.filter(Boolean).join(" or ")}. A level file keeps that too.`,
      offer: { label: "Download one", act: saveLevelFile },
    });
  }

  onClick("download-text", saveText);
  onClick("download-level", saveLevelFile);
  onClick("downloads", () => byId("downloads").hidePopover());
}
