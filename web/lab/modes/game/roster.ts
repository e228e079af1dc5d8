// The roster lists each ghost of a game, with its state and its target.
import type { Ghost } from "../../../src/game.js";
import { colourOf } from "../../board/sprites.js";
import { contains } from "../../model/drawing.js";
import { areEqual, type Drawing } from "../../model/project.js";
import { byId, capitalised, element, setContent, setText } from "../../ui/dom.js";
import type { GameController } from "./controller.js";
import { mostFollowed } from "./painter.js";

const alertWords = { patrol: "patrolling", chase: "chasing", search: "searching", return: "going back" };

function stateOf(controller: GameController, ghost: Ghost, place: number): string {
  if (place === controller.meal) return "being eaten";
  if (controller.isWaiting(ghost)) return "waiting, harmless";
  if (ghost.activity === "eyes" || ghost.activity === "entering") return "eaten, going home";
  if (ghost.isFrightened) return "frightened";
  if (ghost.activity === "leaving") return "coming out";
  if (ghost.name === "runner") return "fleeing";
  return ghost.alert ? alertWords[ghost.alert] : "hunting";
}

function targetOf({ game }: GameController, { target }: Ghost, drawing: Drawing): string {
  if (!target) return "–";
  if (areEqual(target, game.player.tile)) return "the player";
  return `${target.x},${target.y}${contains(drawing, target) ? "" : " (outside)"}`;
}

function rowFor({ name }: Ghost): HTMLElement {
  const swatch = element("i", { className: "swatch" });
  swatch.style.background = colourOf(name);
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, swatch, capitalised(name)),
    element("td"),
    element("td"),
  );
}

export function showRoster(controller: GameController, drawing: Drawing): void {
  const { ghosts } = controller.game;
  const listed = ghosts.slice(0, mostFollowed);
  const body = byId<HTMLTableSectionElement>("roster");
  setContent(body, controller, () => listed.map(rowFor));
  listed.forEach((ghost, i) => {
    const [, state, target] = body.rows[i]?.cells ?? [];
    if (state) setText(state, stateOf(controller, ghost, i));
    if (target) setText(target, targetOf(controller, ghost, drawing));
  });
  const more = ghosts.length - listed.length;
  setText(byId("roster-note"), more > 0 ? `And ${more} more, whose targets and paths are not shown.` : "");
}
