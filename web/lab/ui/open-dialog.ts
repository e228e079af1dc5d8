// This file handles the Open dialog, and mazes that are pasted or dropped anywhere on the page.
import type { Lab } from "../lab.js";
import { ring } from "../model/drawing.js";
import { longestSide, plain } from "../model/project.js";
import { builtInSketch } from "../model/reading.js";
import { byId, element, isTyping, onClick, setText } from "./dom.js";
import { cardFor, showSavedMazes } from "./maze-cards.js";
import type { Opener, Source } from "./opening.js";

/** The box hides a text of more characters than this, which would be slow to scroll. */
const mostShown = 100_000;

const mostFileBytes = 8 * 2 ** 20;
const pastedName = "pasted maze";

export function setUpOpenDialog(lab: Lab, opener: Opener): void {
  const dialog = byId<HTMLDialogElement>("open-dialog");
  const form = byId<HTMLFormElement>("text-form");
  const box = byId<HTMLTextAreaElement>("maze-text");
  const chooser = byId<HTMLInputElement>("maze-file");
  const message = byId("text-problem");

  /** This keeps the refused source unchanged, until the user edits the box. */
  let refused: Source | undefined;

  function show(): void {
    showSavedMazes(lab, opener, () => dialog.close());
    if (!dialog.open) dialog.showModal();
  }

  function refuse(problem: string, source?: Source): void {
    if (source !== refused) {
      const text = typeof source?.text === "string" ? source.text : new TextDecoder().decode(source?.text);
      box.value = text.length <= mostShown && !text.includes("\0") ? text : "";
    }
    refused = source;
    setText(message, problem);
    show();
    const fields = byId("read-option-fields");
    const named = [...fields.children].filter((field) =>
      problem.includes(field.firstChild?.textContent ?? ""),
    );
    fields.prepend(...named);
    if (named.length > 0) byId<HTMLDetailsElement>("read-options").open = true;
    message.scrollIntoView({ block: "center" });
  }

  function take(source: Source): void {
    const link =
      typeof source.text === "string" ? /^\s*\S*(#maze=\d\S*)\s*$/.exec(source.text)?.[1] : undefined;
    const options = [...new FormData(form)].filter(([, value]) => value !== "") as [string, string][];
    if (link) opener.openLink(link);
    const problem = link ? undefined : opener.openText(source, Object.fromEntries(options));
    if (problem) refuse(problem, source);
    else dialog.close();
  }

  const isTooLarge = (name: string, bytes: number) => {
    if (bytes <= mostFileBytes) return false;
    refuse(
      `${name}: it is over ${mostFileBytes / 2 ** 20} MiB. The largest maze here is ${longestSide}x${longestSide} tiles; crop it, or use the ghostwalk program.`,
    );
    return true;
  };

  function takeText(text: string): void {
    if (!isTooLarge(pastedName, text.length)) take({ name: pastedName, text });
  }

  async function takeFiles([file, ...others]: readonly File[]): Promise<void> {
    if (!file || isTooLarge(file.name, file.size)) return;
    if (others.length > 0) return refuse("That is several files. Give one at a time.");
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (bytes) take({ name: file.name, text: new Uint8Array(bytes) });
    else refuse(`${file.name}: it could not be read. Give a file, and not a folder.`);
  }

  function takeTransfer(transfer: DataTransfer | null): void {
    // A spreadsheet offers its cells as a picture too, so the text comes first unless it is a file's name.
    const [text, files] = [transfer?.getData("text/plain") ?? "", [...(transfer?.files ?? [])]];
    if (files.length > 0 && !text.trim().includes("\n")) void takeFiles(files);
    else if (text) takeText(text);
  }

  const blank = { ...ring(21, 15), name: "new maze", ...plain } as const;
  byId("built-in").append(
    ...[...lab.names.levels.map((level) => builtInSketch(lab.engine, lab.names, level.name)), blank].map(
      (sketch) =>
        cardFor(sketch, "", () => {
          dialog.close();
          opener.openSketch(sketch);
        }),
    ),
  );
  byId("read-option-fields").append(
    ...lab.names.readOptions.map(({ name, help }) =>
      element(
        "label",
        {},
        element("code", {}, `--${name}`),
        element("input", { type: "text", name, spellcheck: false, autocapitalize: "off" }),
        element("small", {}, help),
      ),
    ),
  );

  onClick("open", show);
  onClick("choose-file", () => chooser.click());
  chooser.addEventListener("change", () => {
    void takeFiles([...(chooser.files ?? [])]);
    chooser.value = "";
  });
  box.addEventListener("input", () => (refused = undefined));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (refused) take(refused);
    else takeText(box.value);
  });
  // Options that suited one maze would silently misread the next.
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    form.reset();
    refused = undefined;
    setText(message, "");
  });

  document.addEventListener("paste", (event) => {
    if (!isTyping(event)) takeTransfer(event.clipboardData);
  });
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (isTyping(event) && event.dataTransfer?.files.length === 0) return;
    event.preventDefault();
    takeTransfer(event.dataTransfer);
  });
}
