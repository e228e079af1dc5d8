// A card is a button that opens a maze, and shows its thumbnail.
import { clamp } from "../board/camera.js";
import { thumbnailOf, type Drawn } from "../board/maze-painter.js";
import type { Lab } from "../lab.js";
import type { Sketch } from "../model/project.js";
import type { Entry } from "../model/storage.js";
import { byId, element } from "./dom.js";
import type { Opener } from "./opening.js";

/** A thumbnail is about this many pixels across at most. */
const thumbnailSide = 256;

export const pictureOf = (level: Drawn): HTMLCanvasElement =>
  thumbnailOf(level, clamp(Math.floor(thumbnailSide / Math.max(level.width, level.height)), 1, 6));

export const cardFor = (sketch: Sketch, remark: string, choose: () => void): HTMLElement =>
  element(
    "li",
    {},
    element(
      "button",
      { type: "button", className: "card", onclick: choose },
      pictureOf(sketch),
      element("b", {}, sketch.name),
      element("small", {}, ` ${sketch.width}x${sketch.height} `),
      element("small", {}, remark),
    ),
  );

const dates = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** Lists the mazes that this browser keeps. */
export function showSavedMazes(lab: Lab, opener: Opener, close: () => void): void {
  const { storage, session } = lab;

  function deleteButton(entry: Entry, name: string, item: HTMLElement): HTMLElement {
    const remove = () => {
      const putBack = storage.remove(entry);
      const restore = () => {
        if (putBack()) showSavedMazes(lab, opener, close);
        else button.textContent = "There is no room to restore it. Delete another, and try again.";
      };
      const button = element(
        "button",
        { type: "button", className: "card gone", onclick: restore },
        `Deleted. Restore ${name}`,
      );
      item.replaceChildren(button);
      button.focus();
    };
    return element(
      "button",
      { type: "button", className: "delete", ariaLabel: `Delete ${name}`, onclick: remove },
      "✕",
    );
  }

  function itemFor(entry: Entry): HTMLElement {
    if ("problem" in entry) {
      const item = element(
        "li",
        {},
        element("p", { className: "card gone" }, `This saved maze ${entry.problem}`),
      );
      item.append(deleteButton(entry, "the unreadable maze", item));
      return item;
    }
    const { project, key, savedAt } = entry;
    if (key === session.slot.key) return cardFor(project.sketch, "open now", close);
    const item = cardFor(project.sketch, dates.format(savedAt), () => {
      close();
      opener.openProject(project, { key, seen: project.sketch });
    });
    item.append(deleteButton(entry, `“${project.sketch.name}”`, item));
    return item;
  }

  const entries = storage.entries();
  byId("saved-mazes-section").hidden = entries.length === 0;
  byId("saved-mazes").replaceChildren(...entries.map(itemFor));
}
