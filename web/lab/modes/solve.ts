// Solve searches for a way through the level, and plays it.
import type { Fields } from "../../src/engine.js";
import type { Tile } from "../../src/types.js";
import type { TaskState } from "../analysis/background-task.js";
import { gameFields } from "../analysis/requests.js";
import type { RoutePicture } from "../analysis/results.js";
import { lineThrough, palette, type Graphics } from "../board/graphics.js";
import { drawHalo, drawPins } from "../board/sprites.js";
import type { Lab, Mode, ModeScene } from "../lab.js";
import { cellAt, isOpen } from "../model/drawing.js";
import { byId } from "../ui/dom.js";
import { showCallout } from "./callout.js";
import { controllerFor } from "./game/replays.js";
import { gameScene } from "./game/theatre.js";
import { current, sceneFrom } from "./scenes.js";

/** The line shows this many frames of the way ahead. Before the start, it shows the whole route. */
const framesAhead = 240;

function drawRoute(gfx: Graphics, path: readonly Tile[], frame: number): void {
  gfx.context.globalAlpha = 0.55;
  const isInSight = frame > 0 && frame < path.length;
  gfx.stroke(palette.player, 0.22, lineThrough(isInSight ? path.slice(frame, frame + framesAhead) : path));
  gfx.context.globalAlpha = 1;
}

export function setUpSolve(lab: Lab): Mode {
  const { session, tasks } = lab;
  const [goal, unseen] = [byId<HTMLSelectElement>("goal"), byId<HTMLInputElement>("unseen")];
  let destination: { tile: Tile; slot: unknown } | undefined;
  goal.addEventListener("change", () => {
    destination = undefined;
    lab.refresh();
  });
  unseen.addEventListener("change", lab.refresh);

  function goTo(tile: Tile): void {
    if (!isOpen(cellAt(session.sketch, tile))) return;
    destination = { tile, slot: session.slot };
    lab.refresh();
  }

  function goalFields(): Fields | undefined {
    if (goal.value !== "reach") return { goal: goal.value || undefined };
    return destination && { to: `${destination.tile.x},${destination.tile.y}` };
  }

  function sceneOf(state: TaskState<RoutePicture>): ModeScene {
    const result = current(state);
    const title = result ? `${result.goal}: ${result.outcome}` : "";
    const choose = goal.value === "reach" ? goTo : undefined;
    const markGoal = (gfx: Graphics) => destination && drawHalo(gfx, destination.tile);
    if (!result?.replay) {
      const overlay = (gfx: Graphics) => {
        drawPins(gfx, result?.outOfReach ?? [], "error");
        markGoal(gfx);
      };
      return { ...state, result, title, style: "items", choose, overlay };
    }
    const controller = controllerFor(lab, result.replay);
    const game = gameScene(lab, controller);
    const { banner } = game;
    return {
      ...game,
      title,
      result: { table: result.table },
      banner: choose && banner ? { ...banner, hint: "Choose another tile, or use the Watch button" } : banner,
      choose: choose ?? game.choose,
      overlay(gfx, pane) {
        drawRoute(gfx, result.path, controller.frame);
        markGoal(gfx);
        game.overlay?.(gfx, pane);
      },
    };
  }

  return () => {
    if (destination?.slot !== session.slot) destination = undefined;
    const fields = goalFields();
    if (!fields) tasks.route.cancel();
    const state = fields
      ? tasks.route.request({
          ...gameFields(session.project),
          ...fields,
          unseen: unseen.checked ? "" : undefined,
          effort: byId<HTMLSelectElement>("effort").value,
        })
      : { isBusy: false };
    showCallout(
      lab,
      "route",
      state,
      "Searching for a route",
      ({ goal: aim, outcome, explanation, replay }) => ({
        heading: `${aim}: ${outcome}`,
        text: explanation,
        isGood: replay !== null,
      }),
    );
    const scene = sceneFrom(state, sceneOf);
    return fields ? scene : { ...scene, banner: { heading: "Where to?", hint: "Choose a tile of the maze" } };
  };
}
