// Play, Solve and Rate each put a game on the stage. They share these controls, keys and figures.
import type { Direction } from "../../../src/types.js";
import { arrowKeys } from "../../board/gestures.js";
import type { Scene } from "../../board/scene.js";
import type { Lab, ModeScene } from "../../lab.js";
import { highestLevel } from "../../model/project.js";
import { bindFlag } from "../../ui/controls.js";
import { byId, onClick, setText } from "../../ui/dom.js";
import type { GameController } from "./controller.js";
import { listenToGameKeys } from "./keys.js";
import { drawGame } from "./painter.js";
import { showRoster } from "./roster.js";
import { bannerOf, nextStepOf } from "./words.js";

/** These are physical key codes, so that they are the same under any keyboard layout. */
const steeringKeys: Readonly<Record<string, Direction>> = {
  ...arrowKeys,
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};

/** In a replay, the arrows move by this many frames. */
const seekingKeys: Readonly<Record<string, number>> = {
  ArrowLeft: -60,
  ArrowRight: 60,
  ArrowUp: 0,
  ArrowDown: 0,
};

/** Does what the main button says. */
function proceed({ session }: Lab, controller: GameController): void {
  const { state, isOver, replay } = controller;
  if (state === "running") return controller.pause();
  if (isOver && replay) controller.restart();
  if (!isOver || replay) return controller.run();
  if (state === "caught") return controller.nextLife();
  // The Level field says which game is played, so changing it starts the next.
  controller.restart();
  session.adjust({ level: Math.min(session.settings.level + 1, highestLevel) });
}

function showFigures({ session }: Lab, controller: GameController): void {
  const { game, frame, replay } = controller;
  const figures = { frame, mode: game.mode, items: game.itemsLeft };
  for (const [name, value] of Object.entries(figures)) setText(byId(`game-${name}`), String(value));
  if (replay) Object.assign(byId("seek"), { max: replay.sticks.length, valueAsNumber: frame });
  showRoster(controller, session.sketch);
}

function act(lab: Lab, change: () => void): void {
  change();
  lab.stage.camera.isFollowing = true;
  lab.refresh();
}

export function gameScene(lab: Lab, controller: GameController): ModeScene {
  const { state, meal, replay } = controller;
  const animate: Scene["animate"] = (now) => {
    controller.advanceTo(now);
    showFigures(lab, controller);
    if (controller.state !== state || controller.meal !== meal) lab.refresh();
  };
  return {
    controller,
    style: "night",
    isBusy: false,
    get title() {
      return `Level ${lab.session.settings.level}, frame ${controller.frame}`;
    },
    banner: bannerOf(controller),
    animate: state === "running" ? animate : undefined,
    focus: () => controller.game.player,
    isShut: ({ x, y }) => controller.game.cellAt(x, y) === "wall",
    overlay: (gfx) => drawGame(gfx, controller, lab.session.project),
    // A swipe that falls short must not pause a game in which the user is steering.
    choose: state === "running" && !replay ? undefined : () => act(lab, () => proceed(lab, controller)),
    steer: replay ? undefined : (direction) => act(lab, () => controller.steer(direction)),
  };
}

/** Returns a function that shows the game on the stage in the panel, or that there is none. */
export function setUpTheatre(lab: Lab): (controller?: GameController) => void {
  let shown: GameController | undefined;
  const command = (change: (controller: GameController) => void) => () =>
    act(lab, () => shown && change(shown));
  const steer = (direction: Direction) => command((controller) => controller.steer(direction));
  const seekBy = (frames: number) => command((each) => each.seek(Math.max(0, each.frame + frames)));
  const [goOn, step] = [command((controller) => proceed(lab, controller)), seekBy(1)];
  const restart = command((controller) => controller.restart());
  const pause = () => shown?.state === "running" && command((controller) => controller.pause())();

  onClick("proceed", goOn);
  onClick("step-frame", step);
  onClick("restart", restart);
  for (const direction of Object.values(arrowKeys)) {
    for (const type of ["pointerdown", "click"])
      byId(`steer-${direction}`).addEventListener(type, steer(direction));
  }
  const seek = byId<HTMLInputElement>("seek");
  seek.addEventListener(
    "input",
    command((controller) => controller.seek(seek.valueAsNumber)),
  );
  bindFlag(lab.session, "show-targets", "showsTargets");
  bindFlag(lab.session, "show-paths", "showsPaths");

  const commands: Record<string, () => void> = { KeyP: goOn, Space: goOn, Period: step, KeyR: restart };
  listenToGameKeys(({ code, repeat }) => {
    if (!shown) return undefined;
    const [direction, frames, named] = [steeringKeys[code], seekingKeys[code], commands[code]];
    if (shown.replay && frames !== undefined) return seekBy(frames);
    if (!shown.replay && direction) return steer(direction);
    return named && repeat && named !== step ? () => {} : named;
  });
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);
  document.querySelector("header")?.addEventListener("click", pause);

  return (controller) => {
    if (controller !== shown && shown?.state === "running") shown.pause();
    shown = controller;
    for (const part of document.querySelectorAll<HTMLElement>("[data-game]")) {
      part.hidden = !controller || part.dataset.game === (controller.replay ? "steered" : "replay");
    }
    if (!controller) return;
    setText(byId("proceed"), nextStepOf(controller));
    showFigures(lab, controller);
  };
}
