// This file lists faults and hiding spots. Each is a button that selects its tile.
import type { TaskState } from "../analysis/background-task.js";
import type { Finding } from "../analysis/results.js";
import type { PinKind } from "../board/sprites.js";
import { byId, capitalised, element, setContent } from "../ui/dom.js";

export const pinKindOf = (finding: Finding): PinKind =>
  finding.id === "hiding-spot" ? "hidingSpot" : finding.severity;

function itemFor<Kind extends Finding>(finding: Kind, choose: (finding: Kind) => void): HTMLElement {
  const { id, severity, tile, message, note } = finding;
  return element(
    "li",
    {},
    element(
      "button",
      { type: "button", className: `finding ${pinKindOf(finding)}`, onclick: () => choose(finding) },
      element("b", {}, `${tile.x},${tile.y} `),
      element("span", { className: "kind" }, id === "hiding-spot" ? "" : `${severity}: ${id} `),
      element("span", { className: "message" }, capitalised(message)),
    ),
    element("p", { className: "hint" }, note ?? ""),
  );
}

/** While a newer list is being worked out, the old one is faint and cannot be used. */
export function showFindings<Kind extends Finding>(
  id: string,
  { result, isBusy }: TaskState<readonly Kind[]>,
  chosen: Finding | undefined,
  choose: (finding: Kind) => void,
): void {
  const list = byId(id);
  const errorsFirst = () => (result ?? []).toSorted((a, b) => a.severity.localeCompare(b.severity));
  setContent(list, result, () => errorsFirst().map((finding) => itemFor(finding, choose)));
  list.inert = isBusy;
  const chosenIndex = errorsFirst().indexOf(chosen as Kind);
  list.querySelectorAll("button").forEach((button, i) => (button.ariaPressed = String(i === chosenIndex)));
}
