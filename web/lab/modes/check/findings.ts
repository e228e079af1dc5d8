// This file lists findings by kind. Each is a button that selects its tile.
import type { TaskState } from "../../analysis/background-task.js";
import type { Finding, FindingGroup } from "../../analysis/results.js";
import type { PinKind } from "../../board/sprites.js";
import type { Lab } from "../../lab.js";
import { byId, capitalised, element, setContent } from "../../ui/dom.js";
import { withRemedies } from "../remedies.js";

/** A kind lists this many at first: as tiles if they all have one message, or else as sentences. */
const firstTiles = 12;
const firstSentences = 4;

const buttons = new WeakMap<Finding, HTMLElement>();

export const pinKindOf = ({ id, severity }: FindingGroup): PinKind =>
  id === "hiding-spot" ? "hidingSpot" : severity;

const withCommas = (count: number) => count.toLocaleString("en");

function itemFor(finding: Finding, hasMessage: boolean, choose: (finding: Finding) => void): HTMLElement {
  const { tile, message } = finding;
  const button = element(
    "button",
    { type: "button", className: "finding", ariaPressed: "false", onclick: () => choose(finding) },
    element("b", {}, `${tile.x},${tile.y}`),
    hasMessage ? ` ${capitalised(message)}` : "",
  );
  buttons.set(finding, button);
  return element("li", {}, button);
}

function cardFor(lab: Lab, group: FindingGroup, choose: (finding: Finding) => void): HTMLElement {
  const { title, advice, findings, unlisted } = group;
  const shared = findings[0]?.message ?? "";
  const areAlike = findings.length > 1 && findings.every(({ message }) => message === shared);
  const first = areAlike ? firstTiles : firstSentences;
  const itemsFor = (some: readonly Finding[]) => some.map((each) => itemFor(each, !areAlike, choose));
  const list = element(
    "ul",
    { className: areAlike ? "tiles" : "", ariaLabel: title },
    ...itemsFor(findings.slice(0, first)),
  );
  const showRest = () => {
    list.append(...itemsFor(findings.slice(first)));
    list.children[first]?.querySelector("button")?.focus();
    more.remove();
  };
  const more = element(
    "button",
    { type: "button", className: "link", hidden: findings.length <= first, onclick: showRest },
    `List ${withCommas(findings.length - first)} more`,
  );
  const count = withCommas(findings.length + unlisted.length);
  const cut = `The list stops at ${withCommas(findings.length)}. The maze has a pin on all ${count}.`;
  return element(
    "div",
    { className: `group ${pinKindOf(group)}` },
    element("h3", {}, `${title} `, element("span", { className: "count" }, count)),
    element(
      "p",
      { className: "hint" },
      areAlike ? `${capitalised(shared)} ` : "",
      ...withRemedies(lab, advice),
    ),
    list,
    element("p", { className: "hint" }, more, unlisted.length > 0 ? ` ${cut}` : ""),
  );
}

/** While a newer list is being worked out, the old one is faint and cannot be used. */
export function showGroups(
  lab: Lab,
  id: string,
  { result, isBusy }: TaskState<{ readonly groups: readonly FindingGroup[] }>,
  belongs: (group: FindingGroup) => boolean,
  choose: (finding: Finding) => void,
): void {
  const place = byId(id);
  setContent(place, result, () =>
    (result?.groups ?? []).filter(belongs).map((each) => cardFor(lab, each, choose)),
  );
  place.inert = isBusy;
}

export function markChosen(finding: Finding | undefined): void {
  const button = finding && buttons.get(finding);
  const last = document.querySelector(".finding[aria-pressed=true]");
  if (last && last !== button) last.ariaPressed = "false";
  if (button) button.ariaPressed = "true";
}
