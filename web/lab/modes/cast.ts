// Several modes share these controls for the rules, the whim, the level and the effort.
import type { Lab } from "../lab.js";
import { efforts, highestLevel } from "../model/project.js";
import { withRules } from "../model/rules.js";
import { addOptions, bindChoice, bindMenu, bindNumber } from "../ui/controls.js";
import { byId, setText } from "../ui/dom.js";

const presetNotes = {
  "": "None chosen",
  fair: "fair: the four ghosts, no oddities",
  arcade: "arcade: the 1980 machine",
  ms: "ms: its sequel",
  phantom: "phantom: three phantoms",
};

export function setUpCast({ session, names }: Lab): void {
  const rules = byId<HTMLSelectElement>("rules");
  addOptions(rules, ["", ...names.presets], presetNotes);
  bindChoice(
    session,
    rules,
    () => session.sketch.tables.rules ?? "",
    (name) => session.edit(withRules(session.sketch, name || undefined, names)),
  );
  const whim = byId<HTMLInputElement>("whim");
  whim.max = String(names.maxWhim);
  whim.addEventListener("input", () => session.edit({ ...session.sketch, whim: whim.valueAsNumber }, "whim"));
  session.subscribe(() => (whim.valueAsNumber = session.sketch.whim));
  session.subscribe(() => setText(byId("whim-value"), `${session.sketch.whim} in ${names.maxWhim}`));
  byId<HTMLInputElement>("level").max = String(highestLevel);
  bindNumber(session, "level", "level");
  bindMenu(session, "effort", "effort", efforts, (times) =>
    times === "1" ? "The usual search" : `${Number(times).toLocaleString("en")} times as long`,
  );
}
