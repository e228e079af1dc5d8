// Fix searches for the fewest walls to open, and shows the level before and after. Nothing changes until
// the repair is accepted.
import type { Tile } from "../../src/types.js";
import type { TaskState } from "../analysis/background-task.js";
import { gameFields } from "../analysis/requests.js";
import type { RepairPicture } from "../analysis/results.js";
import { middleOf, palette, type Graphics } from "../board/graphics.js";
import { drawPins } from "../board/sprites.js";
import type { Lab, Mode, ModeScene } from "../lab.js";
import { withCell } from "../model/cells.js";
import { bindFlag, bindMenu } from "../ui/controls.js";
import { byId, capitalised, onClick, setText } from "../ui/dom.js";
import { showCallout } from "./callout.js";
import { editWithUndo } from "./remedies.js";
import { current, sceneFrom } from "./scenes.js";

const square = new Path2D("M-.5-.5h1v1h-1z");
const plus = new Path2D("M-.22 0h.44M0-.22v.44");

function drawOpening(gfx: Graphics, tile: Tile): void {
  gfx.at(middleOf(tile), gfx.markSize, () => {
    gfx.fill(palette.ghostStart, square);
    gfx.stroke(palette.ink, 0.12, plus);
  });
}

function sceneOf(state: TaskState<RepairPicture>): ModeScene {
  const result = current(state);
  return {
    ...state,
    result,
    style: "bare",
    title: result?.outcome ?? "",
    overlay(gfx, pane) {
      if (pane > 0) for (const tile of result?.opened ?? []) drawOpening(gfx, tile);
      drawPins(gfx, result?.panes[pane]?.faults ?? [], "error");
    },
  };
}

export function setUpFix(lab: Lab): Mode {
  const { session, tasks, names } = lab;
  bindMenu(session, "mend", "mends", ["", ...names.ghosts], (name) =>
    name ? `${capitalised(name)}: its escapes` : "Errors and hiding spots",
  );
  bindFlag(session, "dead-ends", "mendsDeadEnds");
  bindFlag(session, "keep-symmetry", "keepsSymmetry");

  let offered: RepairPicture | undefined;
  onClick("accept-repair", () => {
    if (!offered) return;
    const count = offered.opened.length;
    const done = `The repair opened ${count} ${count === 1 ? "tile" : "tiles"}.`;
    editWithUndo(session, withCell(session.sketch, offered.opened, "floor"), done);
  });

  return () => {
    const { mends, mendsDeadEnds, keepsSymmetry, effort, ghost } = session.settings;
    const state = tasks.repair.request({
      ...gameFields(session.project),
      ghost: mends || undefined,
      "dead-ends": mendsDeadEnds ? "" : undefined,
      mirror: keepsSymmetry ? "" : undefined,
      effort,
    });
    offered = current(state);
    // Check's map may be orange all the same, since it is of one ghost.
    const isClean = !mends && offered?.isWhole && offered.opened.length === 0;
    const advice = isClean ? ` ${capitalised(ghost)} alone may still have escapes. ⟦fix ${ghost}⟧` : "";
    showCallout(lab, "repair", state, "Searching for a repair", ({ outcome, explanation, isWhole }) => ({
      heading: outcome,
      text: explanation + advice,
      isGood: isWhole,
    }));
    byId("offer").hidden = !offered?.opened.length;
    setText(byId("repair-before"), offered?.panes[0]?.counts ?? "");
    setText(byId("repair-after"), offered?.panes[1]?.counts ?? "");
    return sceneFrom(state, sceneOf);
  };
}
