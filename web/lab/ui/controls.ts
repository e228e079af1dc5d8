// These functions bind form controls to the project, in both directions.
import type { Settings } from "../model/project.js";
import type { Session } from "../model/session.js";
import { byId, element } from "./dom.js";

type Labels = Readonly<Record<string, string>>;
type KeyFor<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

/** Appends an option for each value. A value with no label is shown as it is. */
export const addOptions = (select: HTMLElement, values: readonly string[], labels: Labels = {}): void =>
  select.append(...values.map((value) => element("option", { value }, labels[value] ?? value)));

export function bindChoice(
  session: Session,
  select: HTMLSelectElement,
  get: () => string,
  set: (value: string) => void,
): void {
  select.addEventListener("change", () => set(select.value));
  session.subscribe(() => (select.value = get()));
}

/** Fills a menu with a setting's values, and binds it. */
export function bindMenu<Key extends KeyFor<string>>(
  session: Session,
  id: string,
  key: Key,
  values: readonly Settings[Key][],
  labelOf: (value: Settings[Key]) => string = String,
): void {
  const select = byId<HTMLSelectElement>(id);
  addOptions(select, values, Object.fromEntries(values.map((value) => [value, labelOf(value)])));
  bindChoice(
    session,
    select,
    () => session.settings[key],
    (value) => session.adjust({ [key]: value }),
  );
}

export function bindFlag(session: Session, id: string, key: KeyFor<boolean>): void {
  const box = byId<HTMLInputElement>(id);
  box.addEventListener("change", () => session.adjust({ [key]: box.checked }));
  session.subscribe(() => (box.checked = session.settings[key]));
}

/** Leaves a half-typed number alone, and resets one that is out of range when the field loses focus. */
export function bindNumber(session: Session, id: string, key: KeyFor<number>): void {
  const input = byId<HTMLInputElement>(id);
  const show = () => {
    if (input.valueAsNumber !== session.settings[key]) input.valueAsNumber = session.settings[key];
  };
  input.addEventListener("input", () => {
    if (input.validity.valid) session.adjust({ [key]: input.valueAsNumber });
  });
  input.addEventListener("blur", show);
  session.subscribe(show);
}

export function bindRadios(
  session: Session,
  id: string,
  get: () => string,
  set: (value: string) => void,
): void {
  for (const radio of byId(id).querySelectorAll("input")) {
    radio.addEventListener("change", () => set(radio.value));
    session.subscribe(() => (radio.checked = radio.value === get()));
  }
}
