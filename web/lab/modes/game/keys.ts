// While a game is on the stage its keys go to it, whichever control was clicked last.
import { byId, hasModifier } from "../../ui/dom.js";

/** Returns whether the control that has the focus is worked by this key. */
function isUsedBy(control: Element, code: string): boolean {
  if (control.matches("select, input[type=number]")) return true;
  if (code === "Space") return control.matches("button, input, summary");
  return code.startsWith("Arrow") && control.matches("input[type=range], input[type=radio]");
}

/** `commandFor` returns what a key does now, if it does anything. */
export function listenToGameKeys(commandFor: (event: KeyboardEvent) => (() => void) | undefined): void {
  // Somebody who tabs to a control means to work it by keys. Somebody who clicks on one does not.
  let wasClicked = false;
  document.addEventListener("pointerdown", () => (wasClicked = true), true);

  document.addEventListener(
    "keydown",
    (event) => {
      if (event.key === "Tab") wasClicked = false;
      const command = hasModifier(event) ? undefined : commandFor(event);
      const control = event.target instanceof Element ? event.target : document.body;
      if (!command || control.closest("dialog, textarea, input[type=text]")) return;
      if (!wasClicked && isUsedBy(control, event.code)) return;
      event.preventDefault();
      // A button would otherwise act when Space is let go.
      byId("board").focus({ preventScroll: true, focusVisible: false });
      command();
    },
    true,
  );
}
