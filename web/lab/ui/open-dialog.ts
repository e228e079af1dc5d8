// This file handles the Open dialog, and levels that are pasted or dropped anywhere on the page.
import type { Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { Lab } from "../lab.js";
import { ring } from "../model/drawing.js";
import { longestSide, plain } from "../model/project.js";
import { builtInSketch, notesOn, readSketch } from "../model/reading.js";
import { fieldsOf, sourceOf, type Dropped, type Source } from "../model/sources.js";
import { byId, onClick, setText } from "./dom.js";
import { setUpDoubts, type Doubt } from "./doubts.js";
import { cardFor, showSavedMazes } from "./maze-cards.js";
import type { Opener } from "./opening.js";

/** The command line has the same limit. */
const mostBytes = 64 * 2 ** 20;

/** The box does not take a text of more characters than this, which would be slow to scroll. */
const mostShown = 100_000;

const pastedName = "pasted maze";

function textOf({ content }: Dropped): string | undefined {
  if (content.length > mostShown) return undefined;
  const text = typeof content === "string" ? content : new TextDecoder().decode(content);
  return text && !/[\0\uFFFD]/.test(text) ? text : undefined;
}

class OpenDialog {
  readonly #lab: Lab;
  readonly #opener: Opener;
  readonly #dialog = byId<HTMLDialogElement>("open-dialog");
  readonly #box = byId<HTMLTextAreaElement>("maze-text");
  readonly #showDoubt: (doubt: Doubt) => void;

  /** This is the doubt that is on show. */
  #doubt: Doubt | undefined;

  /** The box holds the text of this source, for the user to mend. */
  #mending: Source | undefined;

  constructor(lab: Lab, opener: Opener) {
    [this.#lab, this.#opener] = [lab, opener];
    const chooser = byId<HTMLInputElement>("maze-file");
    this.#showDoubt = setUpDoubts(
      lab,
      (source) => this.#take(source),
      () => chooser.click(),
    );
    onClick("open", () => this.#showChoices());
    onClick("open-other", () => this.#showChoices());
    onClick("mend-text", () => this.#showChoices(this.#doubt?.source));
    onClick("choose-file", () => chooser.click());
    chooser.addEventListener("change", () => {
      void this.takeFiles([...(chooser.files ?? [])]);
      chooser.value = "";
    });
    byId("text-form").addEventListener("submit", (event) => {
      event.preventDefault();
      const [source, content] = [this.#mending, this.#box.value];
      if (source) this.#take({ ...source, main: { ...source.main, content } });
      else this.takeText(content);
    });
    this.#offerNewMaze();
  }

  takeText(content: string): void {
    const link = /^\s*\S*(#maze=\d\S*)\s*$/.exec(content.length < 2 ** 23 ? content : "")?.[1];
    if (!link) return this.#take(sourceOf([{ name: pastedName, content }]));
    this.#dialog.close();
    this.#opener.openLink(link);
  }

  /** Files that a level is waiting for join it. Any others are a level of their own. */
  async takeFiles(files: readonly File[]): Promise<void> {
    const read: Dropped[] = [];
    for (const file of files) {
      const bytes = file.size <= mostBytes && (await file.arrayBuffer().catch(() => undefined));
      if (!bytes) {
        const why =
          bytes === false
            ? "it is over 64 MiB. Crop it."
            : "it could not be read. Give files, and not a folder.";
        const error = new GhostwalkError("unreadable", `${file.name}: ${why}`);
        return this.#ask({ source: sourceOf([{ name: file.name, content: "" }]), error });
      }
      read.push({ name: file.name, content: new Uint8Array(bytes) });
    }
    const [first, ...others] = read;
    const { source, missing = [] } = (this.#dialog.open && this.#doubt) || {};
    const isWanted = ({ name }: Dropped) => missing.some((each) => each.toLowerCase() === name.toLowerCase());
    if (source && read.some(isWanted)) this.#take({ ...source, others: [...read, ...source.others] });
    else if (first) this.#take(sourceOf([first, ...others]));
  }

  #take(source: Source): void {
    const { engine, names } = this.#lab;
    let found: { fields?: Fields; missing?: string[] } = {};
    try {
      const { fields, missing } = (found = fieldsOf(engine, source));
      const sketch = readSketch(engine, names, source.main.name.replace(/(?<=.)\.\w+(\.gz)?$/, ""), fields);
      const lacks = missing.length > 0 ? [`It was read without ${missing.join(", ")}.`] : [];
      const text = [...lacks, ...notesOn(engine, fields)].join(" ");
      const offer = { label: "Read it another way", act: () => this.#ask({ source, fields, missing }) };
      this.#dialog.close();
      this.#opener.openSketch(sketch, text ? { text, offer } : undefined);
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      this.#ask({ source, ...found, error });
    }
  }

  #ask(doubt: Doubt): void {
    this.#showDoubt(doubt);
    byId("mend-text").hidden = !textOf(doubt.source.main);
    this.#show(doubt, `Reading “${doubt.source.main.name}”`);
  }

  #showChoices(mending?: Source): void {
    this.#mending = mending;
    this.#box.value = (mending && textOf(mending.main)) ?? "";
    this.#box.rows = mending ? 14 : 4;
    this.#offerBuiltIns();
    showSavedMazes(this.#lab, this.#opener, () => this.#dialog.close());
    this.#show(undefined, "Open a level");
    if (mending) this.#box.focus();
  }

  #show(doubt: Doubt | undefined, title: string): void {
    this.#doubt = doubt;
    [byId("choices").hidden, byId("doubt").hidden] = [!!doubt, !doubt];
    setText(byId("open-title"), title);
    if (!this.#dialog.open) this.#dialog.showModal();
    // The control that had the focus may just have been hidden.
    this.#dialog.querySelector<HTMLElement>(doubt ? ".close" : "#choose-file")?.focus();
    this.#dialog.scrollTop = 0;
  }

  #offerBuiltIns(): void {
    const { engine, names } = this.#lab;
    if (byId("built-in").hasChildNodes()) return;
    for (const { name } of names.levels) {
      const sketch = builtInSketch(engine, names, name);
      const choose = () => {
        this.#dialog.close();
        this.#opener.openSketch(sketch);
      };
      byId("built-in").append(cardFor(sketch, "", choose));
    }
  }

  #offerNewMaze(): void {
    const [width, height] = [byId<HTMLInputElement>("new-width"), byId<HTMLInputElement>("new-height")];
    width.max = height.max = String(longestSide);
    byId("new-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#dialog.close();
      this.#opener.openSketch({
        ...ring(width.valueAsNumber, height.valueAsNumber),
        ...plain,
        name: "new maze",
      });
    });
  }
}

export function setUpOpenDialog(lab: Lab, opener: Opener): void {
  const dialog = new OpenDialog(lab, opener);

  function take(event: Event, transfer: DataTransfer | null): void {
    const [text, files] = [transfer?.getData("text/plain") ?? "", [...(transfer?.files ?? [])]];
    // A spreadsheet offers its cells as a picture too, so the text comes first unless it names the files.
    const hasFiles = files.length > 0 && text.trim().split("\n").length <= files.length;
    // A field keeps what it can hold: the box any text, and the others one line.
    const isForField = text.trim().includes("\n")
      ? "textarea"
      : "textarea, input:is([type=text], [type=number])";
    if (!hasFiles && (!text || (event.target instanceof Element && event.target.closest(isForField)))) return;
    event.preventDefault();
    for (const other of document.querySelectorAll<HTMLDialogElement>("dialog:not(#open-dialog)"))
      other.close();
    if (hasFiles) void dialog.takeFiles(files);
    else dialog.takeText(text);
  }

  document.addEventListener("paste", (event) => take(event, event.clipboardData));
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
}
