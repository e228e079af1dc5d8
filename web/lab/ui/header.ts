// The header is the same in every mode. It has the name, the tabs, undo and redo, and the save status.
import type { Lab } from "../lab.js";
import { longestName, modeNames } from "../model/project.js";
import { byId, isWriting, onClick, setText } from "./dom.js";
import { notify } from "./notices.js";

const savingNotices = {
  "saved-apart": {
    text: "Another tab has changed this maze, so yours is now kept as a separate copy. Open lists both.",
  },
  failed: {
    text: "This browser's storage is full or switched off, so your work is not being saved. Download it, copy a share link, or delete a maze under Open.",
    isProblem: true,
  },
};

function setUpUndo({ session }: Lab): void {
  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  // A run of edits from one control ends when the control is let go.
  document.addEventListener("change", () => session.finishRun());
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (isWriting(event) || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) session.redo();
    else session.undo();
  });
  session.subscribe(() => {
    byId("undo").ariaDisabled = String(!session.canUndo);
    byId("redo").ariaDisabled = String(!session.canRedo);
  });
}

function setUpSaving({ session }: Lab): void {
  let last = session.saveStatus;
  session.subscribe(() => {
    if (session.saveStatus !== last && session.saveStatus !== "saved")
      notify(savingNotices[session.saveStatus]);
    last = session.saveStatus;
    setText(byId("unsaved"), last === "failed" ? "Not saved" : "");
  });
  document.addEventListener("visibilitychange", () => session.finishStroke());
  addEventListener("beforeunload", (event) => {
    session.finishStroke();
    if (session.unsaved.length > 0) event.preventDefault();
  });
}

export function setUpHeader(lab: Lab): void {
  const { session } = lab;
  const name = byId<HTMLInputElement>("name");
  name.maxLength = longestName;
  name.addEventListener("input", () => session.edit({ ...session.sketch, name: name.value }, "name"));

  for (const mode of modeNames) {
    onClick(`mode-${mode}`, () => {
      session.adjust({ mode });
      if (mode === "play") byId("board").focus({ preventScroll: true, focusVisible: false });
    });
  }
  session.subscribe(() => {
    const { sketch, settings } = session;
    if (name.value !== sketch.name) name.value = sketch.name;
    setText(byId("title"), sketch.name ? `${sketch.name} · Ghostwalk` : "Ghostwalk");
    if (byId(`mode-${settings.mode}`).ariaPressed !== "true") byId("panel").scrollTop = 0;
    for (const mode of modeNames) byId(`mode-${mode}`).ariaPressed = String(mode === settings.mode);
    for (const part of document.querySelectorAll<HTMLElement>("[data-modes]")) {
      part.hidden = !part.dataset.modes?.includes(settings.mode);
    }
  });
  for (const button of document.querySelectorAll("dialog .close")) {
    button.addEventListener("click", () => button.closest("dialog")?.close());
  }
  setUpUndo(lab);
  setUpSaving(lab);
}
