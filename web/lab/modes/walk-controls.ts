// These controls set one frightened walk's random source, odds and turn rule.
import { areEqual, greatestOdds, type Names, type Walk } from "../model/project.js";
import { addOptions } from "../ui/controls.js";
import { capitalised, element, setText } from "../ui/dom.js";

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

const directions = ["up", "left", "down", "right"];

/** Fills the fieldset, and returns a function that shows a walk in it. */
export function walkControls(
  names: Names,
  fieldset: HTMLElement,
  change: (walk: Walk) => void,
): (walk: Walk) => void {
  let shown: Walk | undefined;
  const named = () => names.sources.find(({ name }) => name === shown?.rng);
  const odds = () => named()?.odds ?? shown?.rng.split(",").map(Number) ?? [];
  const [source, turn] = [element("select"), element("select")];
  const problem = element("p", { className: "mistake", role: "alert" });

  addOptions(source, [...names.sources.map(({ name }) => name), ownOdds], sourceNotes);
  addOptions(turn, names.turns, turnNotes);
  source.addEventListener("change", () =>
    change({ rng: source.value === ownOdds ? odds().join(",") : source.value, turn: turn.value }),
  );
  turn.addEventListener("change", () => shown && change({ ...shown, turn: turn.value }));

  /** Odds that cannot be used are never stored, so they cannot spoil the level or the other variant. */
  function setOdds(place: number, input: HTMLInputElement): void {
    const wanted = odds().with(place, input.valueAsNumber);
    const fault = !input.validity.valid
      ? `odds are whole numbers from 0 to ${greatestOdds}.`
      : !wanted.some(Boolean) && "the odds are all 0. Raise at least one.";
    setText(problem, fault ? `${fieldset.querySelector("legend")?.textContent}: ${fault}` : "");
    if (!fault) change({ rng: wanted.join(","), turn: turn.value });
  }

  const rows = directions.map((direction, i) => {
    const range = { min: "0", max: String(greatestOdds), required: true };
    const inputs = [
      element("input", { ...range, type: "range", ariaLabel: `Slider for ${direction}` }),
      element("input", { ...range, type: "number", ariaLabel: `Odds of ${direction}` }),
    ];
    for (const input of inputs) {
      input.addEventListener("input", () => setOdds(i, input));
      input.addEventListener("blur", showOdds);
    }
    const share = element("span", { className: "value" });
    const name = element("span", {}, capitalised(direction));
    return { inputs, share, row: element("div", { className: "slider odds" }, name, ...inputs, share) };
  });

  function showOdds(): void {
    const total = odds().reduce((sum, each) => sum + each, 0);
    setText(problem, "");
    rows.forEach(({ inputs, share }, i) => {
      const own = odds()[i] ?? 0;
      for (const input of inputs) if (input.valueAsNumber !== own) input.valueAsNumber = own;
      setText(share, `${(total && (100 * own) / total).toFixed(1)}%`);
    });
  }

  const field = (label: string, select: HTMLElement) =>
    element("label", { className: "field" }, element("span", {}, label), select);
  fieldset.append(field("Source", source), ...rows.map(({ row }) => row), problem, field("Turn", turn));

  return (walk) => {
    if (areEqual(walk, shown)) return;
    shown = walk;
    source.value = named()?.name ?? ownOdds;
    turn.value = walk.turn;
    showOdds();
  };
}
