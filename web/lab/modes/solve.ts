// Solve searches for a way through the level, and plays it.
import type { Fields } from "../../src/engine.js";
import type { Tile } from "../../src/types.js";
import type { TaskState } from "../analysis/background-task.js";
import { gameFields } from "../analysis/requests.js";
import type { RoutePicture } from "../analysis/results.js";
import { lineThrough, palette, type Graphics } from "../board/graphics.js";
import { drawHalo, drawPins } from "../board/sprites.js";
import type { Lab, Mode, ModeScene } from "../lab.js";
import { isOpenAt } from "../model/drawing.js";
import { goals, type Project } from "../model/project.js";
import { bindFlag, bindMenu } from "../ui/controls.js";
import { showCallout } from "./callout.js";
import { controllerFor } from "./game/replays.js";
import { gameScene } from "./game/theatre.js";
import { current, sceneFrom } from "./scenes.js";

/** The line shows this many frames of the way ahead. Before the start, it shows the whole route. */
const framesAhead = 240;

const goalLabels = {
  "": "The exit, or else every dot",
  clear: "Eat every dot",
  reach: "Reach a tile that I choose",
  survive: "Survive for ever",
};

function drawRoute(gfx: Graphics, path: readonly Tile[], frame: number): void {
  gfx.context.globalAlpha = 0.55;
  const isInSight = frame > 0 && frame < path.length;
  gfx.stroke(palette.player, 0.22, lineThrough(isInSight ? path.slice(frame, frame + framesAhead) : path));
  gfx.context.globalAlpha = 1;
}

/** A destination that has since been walled up or cut off is no longer one. */
const destinationOf = ({ sketch, settings: { goal, destination } }: Project): Tile | undefined =>
  goal === "reach" && destination && isOpenAt(sketch, destination) ? destination : undefined;

function goalFields(project: Project): Fields | undefined {
  const [{ goal }, destination] = [project.settings, destinationOf(project)];
  if (goal !== "reach") return { goal: goal || undefined };
  return destination && { to: `${destination.x},${destination.y}` };
}

export function setUpSolve(lab: Lab): Mode {
  const { session, tasks } = lab;
  bindMenu(session, "goal", "goal", goals, (goal) => goalLabels[goal]);
  bindFlag(session, "unseen", "staysUnseen");

  function goTo(tile: Tile): void {
    if (isOpenAt(session.sketch, tile)) session.adjust({ destination: tile });
  }

  function sceneOf(state: TaskState<RoutePicture>): ModeScene {
    const result = current(state);
    const title = result ? `${result.goal}: ${result.outcome}` : "";
    const choose = session.settings.goal === "reach" ? goTo : undefined;
    const destination = destinationOf(session.project);
    const markGoal = (gfx: Graphics) => destination && drawHalo(gfx, destination);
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
    const fields = goalFields(session.project);
    if (!fields) tasks.route.cancel();
    const state = fields
      ? tasks.route.request({
          ...gameFields(session.project),
          ...fields,
          unseen: session.settings.staysUnseen ? "" : undefined,
          effort: session.settings.effort,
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
