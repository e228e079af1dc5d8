// A callout gives a search's result in a line, with its explanation, or says how far the search has got.
import type { TaskState } from "../analysis/background-task.js";
import type { Lab } from "../lab.js";
import { byId, element, setContent } from "../ui/dom.js";
import { withRemedies } from "./remedies.js";
import { current } from "./scenes.js";

export interface Summary {
  readonly heading: string;
  readonly text: string;
  readonly isGood?: boolean;
}

export const describeProgress = (doing: string, { progress }: TaskState<unknown>): string =>
  `${doing}…${progress === undefined ? "" : ` ${Math.floor(100 * progress)}%`}`;

export function showCallout<Result>(
  lab: Lab,
  id: string,
  state: TaskState<Result>,
  doing: string,
  summarise: (result: Result) => Summary,
): void {
  const [card, result] = [byId(id), current(state)];
  const { heading, text, isGood }: Summary = result
    ? summarise(result)
    : { heading: describeProgress(doing, state), text: "" };
  card.hidden = !result && !state.isBusy;
  card.dataset.tone = isGood === undefined ? "plain" : isGood ? "good" : "bad";
  setContent(card, heading + text, () => [
    element("b", { role: result ? "status" : null }, heading),
    element("p", {}, ...withRemedies(lab, text)),
  ]);
}
