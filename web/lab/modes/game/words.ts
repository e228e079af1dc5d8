// These functions say how a game stands, and what to do next, for a keyboard or a touch screen.
import type { Scene } from "../../board/scene.js";
import { capitalised } from "../../ui/dom.js";
import type { GameController } from "./controller.js";

const touchScreen = matchMedia("(pointer: coarse)");

/** Returns the label of the main button. */
export function nextStepOf({ state, isOver, replay }: GameController): string {
  if (state === "running") return "Pause";
  if (state === "paused") return "Resume";
  if (replay) return isOver ? "Watch again" : "Watch";
  if (state === "ready") return "Start";
  return state === "caught" ? "Next life" : "Next level";
}

function goalOf({ exit, game }: GameController): string {
  if (exit) return `Reach the exit at ${exit.x},${exit.y}.`;
  if (game.itemsLeft > 0 || game.status === "cleared") return "Eat every dot and energizer.";
  return "With no dots and no exit, this maze cannot be won.";
}

export function bannerOf(controller: GameController): Scene["banner"] {
  const { state, game, replay, catcher, meal } = controller;
  const nameOf = (place = -1) => capitalised(game.ghosts[place]?.name ?? "");
  const press = touchScreen.matches ? "Tap the maze" : "Press Space";
  const toReplay = `${press} to watch again`;
  const ending = (heading: string, next: string) => ({
    heading,
    hint: replay ? toReplay : `${press} for the ${next}`,
  });
  const steering = touchScreen.matches ? "Swipe to steer." : "Steer with the arrow keys.";
  switch (state) {
    case "ready":
      return { heading: "Ready", hint: replay ? `${press} to watch` : `${steering} ${goalOf(controller)}` };
    case "running":
      if (meal !== undefined)
        return { heading: `${nameOf(meal)} is eaten`, hint: "Play goes on in a moment" };
      return { heading: "", hint: replay ? `${press} to pause` : goalOf(controller) };
    case "paused":
      return {
        heading: meal === undefined ? "Paused" : `${nameOf(meal)} is eaten`,
        hint: `${press} to go on`,
      };
    case "caught":
      return ending(`Caught by ${nameOf(catcher)}`, "next life");
    case "cleared":
      return ending("Cleared", "next level");
    case "escaped":
      return ending(replay ? "Goal reached" : "You reached the exit", "next level");
    case "ended":
      return { heading: "He got no further", hint: toReplay };
  }
}
