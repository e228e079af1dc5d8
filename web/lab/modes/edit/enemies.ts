// The panel lists the level's enemies, and has the settings of the guard that is chosen.
import { colourOf } from "../../board/sprites.js";
import type { Lab } from "../../lab.js";
import { tidy, type Enemy } from "../../model/tables.js";
import { placedCast, withPlacedCast } from "../../model/tools/actors.js";
import { addOptions } from "../../ui/controls.js";
import { byId, element, onClick, setContent, setText } from "../../ui/dom.js";
import type { Toolbox } from "./toolbox.js";

const mostListed = 32;

/** Guards are numbered among themselves, as they are on the board. */
const guardName = (cast: readonly Enemy[], index: number) =>
  `Guard ${cast.slice(0, index + 1).filter(({ route }) => route).length}`;

/** Returns a function that shows the level as it now is. */
export function setUpEnemies({ session, names }: Lab, toolbox: Toolbox): () => void {
  const form = byId<HTMLFormElement>("guard");
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")];
  const castNow = () => placedCast(session.sketch, names);

  function replace(index: number, by: Enemy[], run?: string): void {
    session.edit(withPlacedCast(session.sketch, castNow().toSpliced(index, 1, ...by), names), run);
  }

  function remove(index: number): void {
    toolbox.selection = {};
    replace(index, []);
  }

  for (const field of fields) {
    field.addEventListener("input", () => {
      const [index = -1, { name, type, value }] = [toolbox.selection.guard, field];
      const guard = castNow()[index];
      if (!guard || !field.validity.valid) return;
      // A guard with a start always has a heading, so choosing none lets it start from its route.
      const start = name === "heading" && !value ? undefined : guard.start;
      replace(
        index,
        [tidy({ ...guard, start, [name]: type === "number" ? Number(value) : value || undefined })],
        name,
      );
    });
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  onClick("guard-done", () => toolbox.take("Guard"));
  onClick("guard-remove", () => remove(toolbox.selection.guard as number));

  function rowOf(cast: readonly Enemy[], index: number): HTMLElement {
    const { name, start, heading, route } = cast[index] as Enemy;
    const label = route ? guardName(cast, index) : `Ghost ${index + 1}`;
    const kind = element("select", { ariaLabel: label });
    addOptions(kind, [...new Set([...names.ghosts, name])]);
    kind.value = name;
    kind.addEventListener("change", () => replace(index, [tidy({ name: kind.value, start, heading })]));
    const choose = () => {
      toolbox.take("Guard", { guard: index });
      form.scrollIntoView({ block: "nearest" });
    };
    const row = element(
      "li",
      {},
      route ? element("button", { type: "button", onclick: choose }, label) : kind,
      element(
        "button",
        { type: "button", className: "quiet", ariaLabel: `Remove ${label}`, onclick: () => remove(index) },
        "✕",
      ),
    );
    row.style.setProperty("--colour", colourOf(name));
    return row;
  }

  return () => {
    const cast = castNow();
    const listed = cast.slice(0, mostListed);
    const key = listed.map(({ name, start, heading, route }) => [name, start, heading, !route]).join(" ");
    setContent(byId("enemies"), key, () => listed.map((_, index) => rowOf(cast, index)));
    const more = cast.length > mostListed ? `And ${cast.length - mostListed} more.` : "";
    const isPresets = !session.sketch.tables.ghost;
    setText(
      byId("enemies-note"),
      more || (isPresets ? "A level with no enemies of its own has these, from its rules." : ""),
    );
    const { guard: index = -1 } = toolbox.selection;
    const guard = cast[index];
    form.hidden = !guard?.route;
    if (!guard?.route) return;
    setText(byId("guard-title"), guardName(cast, index));
    for (const field of fields) {
      const value = String(guard[field.name] ?? names.guard[field.name] ?? "");
      const isHalfTyped = field === document.activeElement && !field.validity.valid;
      if (field.value !== value && !isHalfTyped) field.value = value;
    }
  };
}
