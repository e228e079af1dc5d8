// These controls set the maze's size, and which of its edges join.
import type { Lab } from "../../lab.js";
import { resized } from "../../model/cells.js";
import { longestSide, type Sketch } from "../../model/project.js";
import { bindChoice } from "../../ui/controls.js";
import { byId, isUndo } from "../../ui/dom.js";

export function setUpSize({ session }: Lab): void {
  const [width, height] = [byId<HTMLInputElement>("width"), byId<HTMLInputElement>("height")];
  width.max = height.max = String(longestSide);
  const isTyped = () =>
    width.valueAsNumber !== session.sketch.width || height.valueAsNumber !== session.sketch.height;
  const show = () =>
    ([width.valueAsNumber, height.valueAsNumber] = [session.sketch.width, session.sketch.height]);

  const form = byId("size-form");
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (isTyped())
      session.edit(resized(session.sketch, width.valueAsNumber, height.valueAsNumber, session.settings));
  });
  // Undo takes back a size that is only typed, before it takes back any edit.
  form.addEventListener("keydown", (event) => {
    if (!isUndo(event) || !isTyped()) return;
    event.preventDefault();
    event.stopPropagation();
    show();
  });
  let shown: Sketch | undefined;
  session.subscribe(() => {
    if (shown !== session.sketch) show();
    shown = session.sketch;
  });

  bindChoice(
    session,
    byId("wrap"),
    () => session.sketch.wrap,
    (wrap) => session.edit({ ...session.sketch, wrap: wrap as Sketch["wrap"] }),
  );
}
