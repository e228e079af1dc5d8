// Users' text reaches the page only through these functions, so it is never parsed as HTML.

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found as Kind;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<Omit<HTMLElementTagNameMap[Tag], "innerHTML" | "outerHTML">> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Writes only a text that has changed, since a screen reader repeats every write. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

const shown = new WeakMap<HTMLElement, unknown>();

/** Builds an element's content only when its source is another object, so that focus is not lost. */
export function setContent(target: HTMLElement, source: unknown, build: () => (Node | string)[]): void {
  if (shown.has(target) && shown.get(target) === source) return;
  shown.set(target, source);
  target.replaceChildren(...build());
}

export const onClick = (id: string, act: () => void): void => byId(id).addEventListener("click", act);

export const capitalised = (text: string): string => text.replace(/^./, (first) => first.toUpperCase());

/** Returns whether a key is meant for a field or a dialog, and not for the page's shortcuts. */
export const isTyping = ({ target }: Event): boolean =>
  target instanceof Element &&
  target.closest("dialog, textarea, select, input:is([type=text], [type=number])") !== null;

/** Returns whether the focus is in a dialog or a text, which keep undo for themselves. */
export const isWriting = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("dialog, input[type=text]") !== null;

export const isUndo = (event: KeyboardEvent): boolean =>
  (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";

export const hasModifier = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;
