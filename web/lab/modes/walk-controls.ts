// These controls set one frightened walk's random source, odds and turn rule.
import type { Lab } from "../lab.js";
import { greatestOdds, type Walk } from "../model/project.js";
import { withWalk } from "../model/rules.js";
import { addOptions } from "../ui/controls.js";
import { element, setText } from "../ui/dom.js";

const ownOdds = "own";

const sourceNotes = {
  arcade: "arcade: the program's bytes",
  xor: "xor: each byte XOR its index",
  add: "add: each byte plus its index",
  uniform: "uniform: an ideal source",
  index: "index: a fixed cycle",
  [ownOdds]: "Your own odds",
};

const turnNotes = {
  cw: "cw: turn clockwise",
  ccw: "ccw: turn anticlockwise",
  either: "either: toss a coin",
  first: "first: up, left, down, right",
  balanced: "balanced: draw again",
};

/** A slider's step is about 0.4% of its range. */
const oddsStep = 32;

/** Fills the fieldset, and returns a function that shows a walk in it, or disables it if none is known yet. */
export function walkControls(
  { session, names }: Lab,
  key: "walk" | "otherWalk",
  fieldset: HTMLFieldSetElement,
): (walk?: Walk) => void {
  let shown: Walk;
  const change = (changes: Partial<Walk>) => {
    const walk = { ...shown, ...changes };
    if (key === "otherWalk") return session.adjust({ otherWalk: walk });
    if (session.settings.trialWalk) session.adjust({ trialWalk: null });
    session.edit(withWalk(session.sketch, walk), "walk");
  };
  const named = () => names.sources.find(({ name }) => name === shown.rng);
  const odds = () => named()?.odds ?? shown.rng.split(",").map(Number);

  const [source, turn] = [element("select"), element("select")];
  addOptions(source, [...names.sources.map(({ name }) => name), ownOdds], sourceNotes);
  addOptions(turn, names.turns, turnNotes);
  source.addEventListener("change", () =>
    change({ rng: source.value === ownOdds ? odds().join(",") : source.value }),
  );
  turn.addEventListener("change", () => change({ turn: turn.value }));

  const sliders = ["Up", "Left", "Down", "Right"].map((direction, i) => {
    const slider = element("input", {
      type: "range",
      min: "0",
      max: String(greatestOdds),
      step: String(oddsStep),
      ariaLabel: `Odds of ${direction.toLowerCase()}`,
    });
    const share = element("span", { className: "value", ariaHidden: "true" });
    slider.addEventListener("input", () => change({ rng: odds().with(i, slider.valueAsNumber).join(",") }));
    return {
      slider,
      share,
      row: element("label", { className: "slider" }, element("span", {}, direction), slider, share),
    };
  });

  const field = (label: string, select: HTMLElement) =>
    element("label", { className: "field" }, element("span", {}, label), select);
  fieldset.append(field("Source", source), ...sliders.map(({ row }) => row), field("Turn", turn));

  return (walk) => {
    fieldset.disabled = !walk;
    if (!walk || walk === shown) return;
    shown = walk;
    source.value = named()?.name ?? ownOdds;
    turn.value = walk.turn;
    const total = odds().reduce((sum, each) => sum + each);
    sliders.forEach(({ slider, share }, i) => {
      const own = odds()[i] ?? 0;
      slider.valueAsNumber = own;
      setText(share, (slider.ariaValueText = `${(total && (100 * own) / total).toFixed(1)}%`));
    });
  };
}
