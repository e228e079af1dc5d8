import type { Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { Direction } from "../../src/types.js";
import { asSentence, gameFields } from "../analysis/requests.js";
import { arrowKeys } from "../board/gestures.js";
import type { Scene } from "../board/scene.js";
import type { Lab, Mode } from "../lab.js";
import { areEqual, highestLevel } from "../model/project.js";
import { bindFlag, bindNumber } from "../ui/controls.js";
import { byId, capitalised, hasModifier, isTyping, onClick, setText } from "../ui/dom.js";
import { GameController } from "./game-controller.js";
import { drawGame } from "./game-painter.js";

/** These are physical key codes, so that they are the same under any keyboard layout. */
const steeringKeys: Readonly<Record<string, Direction>> = {
  ...arrowKeys,
  KeyW: "up",
  KeyA: "left",
  KeyS: "down",
  KeyD: "right",
};

const buttonLabels = {
  ready: "Start",
  running: "Pause",
  paused: "Resume",
  caught: "Next life",
  cleared: "Next level",
};

function bannerOf({ state, catcher }: GameController): Scene["banner"] {
  if (state === "ready") return { heading: "Ready", hint: "Press an arrow key, or swipe" };
  if (state === "caught")
    return { heading: `Caught by ${capitalised(catcher)}`, hint: "Press Space, or Next life" };
  return state === "cleared" ? { heading: "Cleared", hint: "Press Space, or Next level" } : undefined;
}

function showProgress({ game }: GameController): void {
  const figures = { frame: game.frame, level: game.level, mode: game.mode, items: game.itemsLeft };
  for (const [name, value] of Object.entries(figures)) setText(byId(`game-${name}`), String(value));
}

export function setUpPlay(lab: Lab): Mode {
  const { session, engine } = lab;
  let active: { fields: Fields; controller?: GameController; problem?: string } | undefined;

  function startGame(fields: Fields): typeof active {
    try {
      return { fields, controller: new GameController(engine, fields) };
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      return { fields, problem: asSentence(error.message) };
    }
  }

  function withController(act: (controller: GameController) => void): void {
    if (active?.controller) act(active.controller);
    lab.refresh();
  }
  const steer = (direction: Direction) => withController((controller) => controller.steer(direction));
  const proceed = () => withController((controller) => controller.proceed());
  const stepFrame = () => withController((controller) => controller.stepFrame());
  const restart = () => withController(() => (active = undefined));
  const pause = () =>
    active?.controller?.state === "running" && withController((controller) => controller.pause());

  onClick("proceed", proceed);
  onClick("step-frame", stepFrame);
  onClick("restart", restart);
  for (const direction of Object.values(arrowKeys)) {
    const button = byId(`steer-${direction}`);
    button.addEventListener("pointerdown", () => steer(direction));
    button.addEventListener("click", () => steer(direction));
  }
  bindFlag(session, "show-targets", "showsTargets");
  bindFlag(session, "show-paths", "showsPaths");
  byId<HTMLInputElement>("level").max = String(highestLevel);
  bindNumber(session, "level", "level");

  const commands: Record<string, () => void> = {
    KeyP: proceed,
    Space: proceed,
    Period: stepFrame,
    KeyR: restart,
  };
  document.addEventListener("keydown", (event) => {
    if (session.settings.mode !== "play" || isTyping(event) || hasModifier(event)) return;
    // A control that has the focus keeps the keys that work it.
    const owner = event.code === "Space" ? "button, input, summary" : "input[type=range]";
    if (event.target instanceof Element && event.target.closest(owner)) return;
    const [direction, command] = [steeringKeys[event.code], commands[event.code]];
    if (direction) steer(direction);
    else if (!command) return;
    else if (!event.repeat || command === stepFrame) command();
    event.preventDefault();
  });
  addEventListener("blur", pause);
  document.addEventListener("visibilitychange", pause);
  for (const id of ["open", "share"]) onClick(id, pause);
  session.subscribe(() => {
    if (session.settings.mode !== "play" && active?.controller?.state === "running")
      active.controller.pause();
  });

  return () => {
    const fields = gameFields(session.project);
    if (!areEqual(fields, active?.fields)) active = startGame(fields);
    const { controller, problem } = active ?? {};
    if (!controller) return { style: "night", title: "", isBusy: false, problem };
    const { state, game } = controller;
    setText(byId("proceed"), buttonLabels[state]);
    showProgress(controller);
    const animate = (now: number) => {
      controller.advanceTo(now);
      showProgress(controller);
      if (controller.state !== state) lab.refresh();
    };
    return {
      style: "night",
      isBusy: false,
      get title() {
        return `Level ${game.level}, frame ${game.frame}`;
      },
      banner: bannerOf(controller),
      animate: state === "running" ? animate : undefined,
      focus: () => game.player,
      overlay: (gfx) => drawGame(gfx, controller, session.project),
      isShut: ({ x, y }) => game.cellAt(x, y) === "wall",
      steer,
    };
  };
}
