// A card is a button that opens a maze, and shows its thumbnail.
import { clamp } from "../board/camera.js";
import { thumbnailOf } from "../board/maze-painter.js";
import type { Lab } from "../lab.js";
import type { Drawn, Sketch } from "../model/project.js";
import type { Entry } from "../model/storage.js";
import { byId, element } from "./dom.js";
import type { Opener } from "./opening.js";

/** A thumbnail is about this many pixels across at most. */
const thumbnailSide = 256;

const pictureOf = (level: Drawn): HTMLCanvasElement =>
  thumbnailOf(level, clamp(Math.floor(thumbnailSide / Math.max(level.width, level.height)), 1, 32));

export const card = (
  level: Drawn,
  title: string,
  remarks: readonly string[],
  choose: () => void,
): HTMLElement =>
  element(
    "li",
    {},
    element(
      "button",
      { type: "button", className: "card", onclick: choose },
      pictureOf(level),
      element("b", { title }, title),
      ...remarks.map((remark) => element("small", {}, ` ${remark}`)),
    ),
  );

export const cardFor = (sketch: Sketch, remark: string, choose: () => void): HTMLElement =>
  card(sketch, sketch.name, [`${sketch.width}x${sketch.height}`, remark], choose);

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
    const isOpen = key === session.slot.key;
    if (isOpen && !opener.newerVersion()) return cardFor(session.sketch, "open now", close);
    const item = cardFor(project.sketch, isOpen ? "newer, from another tab" : dates.format(savedAt), () => {
      close();
      opener.openProject(project, { key, seen: project.sketch });
    });
    if (!isOpen) item.append(deleteButton(entry, `“${project.sketch.name}”`, item));
    return item;
  }

  const unsaved = session.unsaved.map(({ project, slot }) =>
    cardFor(project.sketch, "not saved", () => {
      close();
      opener.openProject(project, slot);
    }),
  );
  const isUnsaved = ({ key }: Entry) => session.unsaved.some(({ slot }) => slot.key === key);
  const items = [
    ...unsaved,
    ...storage
      .entries()
      .filter((entry) => !isUnsaved(entry))
      .map(itemFor),
  ];
  byId("saved-mazes-section").hidden = items.length === 0;
  byId("saved-mazes").replaceChildren(...items);
}
