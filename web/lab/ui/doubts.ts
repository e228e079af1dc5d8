// When a file cannot be read as it stands, this part of the Open dialog says why, and offers each way out.
import type { Fields } from "../../src/engine.js";
import type { GhostwalkError, LikelyReading, Remedy } from "../../src/error.js";
import type { Lab } from "../lab.js";
import { drawingOf } from "../model/drawing.js";
import { causeOf, withOptions, type Source } from "../model/sources.js";
import { byId, capitalised, element, setText } from "./dom.js";
import { card } from "./maze-cards.js";
import { WallPicker } from "./wall-picker.js";

export interface Doubt {
  readonly source: Source;
  readonly fields?: Fields;

  /** These side files are wanted, and were not given. */
  readonly missing?: readonly string[];

  /** With no error, the file was read, and the user wants it read another way. */
  readonly error?: GhostwalkError;
}

const labelOf = (option: string) => capitalised(option.replaceAll("-", " "));

const phrases: Readonly<Record<string, (value: string) => string>> = {
  "skip-lines": (lines) => (lines === "1" ? "Skip the first line" : `Skip the first ${lines} lines`),
  map: (map) => `Open maze ${map}`,
  width: (cells) => `Rows of ${cells}`,
  "tile-size": (pixels) => (pixels === "1" ? "A pixel to a tile" : `${pixels} pixels to a tile`),
  inside: (tile) => `Start at ${tile}`,
};

const inWords = ({ option, value }: Remedy) => phrases[option]?.(value) ?? `${labelOf(option)}: ${value}`;

/** Capitals mark a value that the user has to fill in. */
const isBlank = ({ value }: Remedy) => /^[A-Z,]+$/.test(value);

/** Returns a function that shows a doubt. `retry` reads a source again. */
export function setUpDoubts(
  { engine, names }: Lab,
  retry: (source: Source) => void,
  addFiles: () => void,
): (doubt: Doubt) => void {
  let source: Source;
  const retryWith = (more: readonly Remedy[]) =>
    retry({ ...source, options: withOptions(source.options, more) });
  const picker = new WallPicker(engine, retryWith);

  const details = byId<HTMLDetailsElement>("read-options");
  const inputs = new Map(
    names.readOptions.map(({ name, help }) => {
      const input = element("input", { type: "text", spellcheck: false, autocapitalize: "off" });
      byId("read-option-fields").append(
        element("label", {}, element("b", {}, labelOf(name)), input, element("small", {}, help)),
      );
      return [name, input];
    }),
  );
  byId("options-form").addEventListener("submit", (event) => {
    event.preventDefault();
    retry({
      ...source,
      options: withOptions(
        {},
        [...inputs].map(([option, { value }]) => ({ option, value })),
      ),
    });
  });

  const button = (label: string, onclick: () => void) =>
    element("button", { type: "button", onclick }, label);

  function remedyButton(remedy: Remedy): HTMLElement {
    if (!isBlank(remedy)) return button(inWords(remedy), () => retryWith([remedy]));
    return button(`Give the ${labelOf(remedy.option).toLowerCase()}…`, () => {
      details.open = true;
      inputs.get(remedy.option)?.focus();
    });
  }

  function readingCard({ drawing, fields, tiles }: LikelyReading): HTMLElement {
    const level = { ...drawingOf(drawing.map((row) => row.replaceAll(" ", "H"))), tables: {} };
    return card(level, fields.map(inWords).join("; "), [`${tiles} tiles to walk`], () => retryWith(fields));
  }

  return ({ fields, missing = [], error, ...doubt }) => {
    source = doubt.source;
    const { remedies = [], readings = [], code = "ambiguous" } = error ?? {};
    const wanted = `${source.main.name} needs ${missing.join(", ")}. Drop or choose ${missing.length > 1 ? "those" : "that"} too.`;
    const message = byId("text-problem");
    // A doubt about the walls is of the whole file, so its place is left out.
    const cause = error ? causeOf(error) : "";
    const question =
      code === "ambiguous-walls" && capitalised(cause.slice(source.main.name.length).replace(/^[:\d]* /, ""));
    setText(message, missing.length > 0 ? wanted : question || cause);
    message.classList.toggle("is-question", missing.length > 0 || code.startsWith("ambiguous"));

    const layer = readings[0]?.fields.find(({ option }) => option === "layer")?.value;
    picker.show(code === "too-large" ? undefined : fields, layer);
    const isPicked = (remedy: Remedy) =>
      !byId("picker").hidden && isBlank(remedy) && ["walls", "floor", "layer"].includes(remedy.option);
    const isDrawn = ({ option, value }: Remedy) =>
      readings.some(({ fields: [first] }) => first?.option === option && first.value === value);
    byId("remedies").replaceChildren(
      ...(missing.length > 0 ? [button("Choose side files…", addFiles)] : []),
      ...remedies.filter((remedy) => !isPicked(remedy) && !isDrawn(remedy)).map(remedyButton),
    );
    byId("readings-section").hidden = readings.length === 0;
    byId("readings").replaceChildren(...readings.map(readingCard));
    for (const [name, input] of inputs) input.value = source.options[name] ?? "";
    details.hidden = !fields;
    details.open = !error || (code === "bad-argument" && details.open);
  };
}
