// This file draws a running game over the maze's walls.
import type { Game, Ghost } from "../../../src/game.js";
import type { Tile } from "../../../src/types.js";
import { clamp, type Point } from "../../board/camera.js";
import { disc, lineThrough, middleOf, palette, type Graphics } from "../../board/graphics.js";
import { drawDots, visibleTiles } from "../../board/maze-painter.js";
import { colourOf, drawGhost, drawToken } from "../../board/sprites.js";
import { contains } from "../../model/drawing.js";
import type { Drawing, Project } from "../../model/project.js";
import type { GameController } from "./controller.js";

/** An actor is this many tiles across. */
const actorSize = 1.35;

/** More paths and targets than this would only hide the maze, and slow the frame. */
export const mostFollowed = 16;

const origin = { x: 0, y: 0 };
const cross = new Path2D("M-.62 0h.26M.62 0h-.26M0-.62v.26M0 .62v-.26");
const arrow = new Path2D("M.45 0L-.1-.36v.22h-.4v.28h.4v.22z");
const burst = new Path2D(
  "M.8 0h.3M-.8 0h-.3M0 .8v.3M0-.8v-.3M.57 .57l.2 .2M-.57 .57l-.2 .2M.57-.57l.2-.2M-.57-.57l-.2-.2",
);

const alerts = {
  patrol: { cone: "rgb(250 208 44 / 0.2)", mark: "" },
  return: { cone: "rgb(250 208 44 / 0.2)", mark: "" },
  search: { cone: "rgb(255 150 40 / 0.32)", mark: "?" },
  chase: { cone: "rgb(255 90 82 / 0.4)", mark: "!" },
};

function bodyColourOf(ghost: Ghost): string | null {
  if (ghost.activity === "eyes" || ghost.activity === "entering") return null;
  if (ghost.isFrightened) return ghost.isFlashing ? palette.paper : palette.fright;
  return colourOf(ghost.name);
}

function drawPaths(gfx: Graphics, game: Game): void {
  game.ghosts.slice(0, mostFollowed).forEach(({ name, target }, i) => {
    if (!target) return;
    // Each path has a small offset, so that paths that coincide all show.
    const offset = ((i % 4) - 1.5) * 0.15;
    gfx.at({ x: offset, y: offset }, 1, () =>
      gfx.stroke(colourOf(name), 0.11, lineThrough(game.forecast(i))),
    );
  });
}

/** A target on the maze is a ring, wider than the player. One off the maze is an arrow that points to it. */
function drawTarget(gfx: Graphics, drawing: Drawing, target: Tile, colour: string, rank: number): void {
  if (contains(drawing, target)) {
    const ring = disc(origin, 0.48, new Path2D(cross));
    return gfx.at(middleOf(target), gfx.markSize * (1.3 + 0.3 * rank), () => gfx.stroke(colour, 0.08, ring));
  }
  const edge = { x: clamp(target.x, 0, drawing.width - 1), y: clamp(target.y, 0, drawing.height - 1) };
  gfx.at(middleOf(edge), gfx.markSize, () => {
    gfx.context.rotate(Math.atan2(target.y - edge.y, target.x - edge.x));
    gfx.outlined(colour, arrow);
  });
}

function drawTargets(gfx: Graphics, game: Game, drawing: Drawing): void {
  const ghosts = game.ghosts.slice(0, mostFollowed);
  ghosts.forEach(({ name, target }, i) => {
    if (!target) return;
    const sharing = ghosts
      .slice(0, i)
      .filter((each) => each.target?.x === target.x && each.target.y === target.y);
    drawTarget(gfx, drawing, target, colourOf(name), Math.min(sharing.length, 3));
  });
}

function drawCones({ context }: Graphics, game: Game): void {
  game.ghosts.forEach(({ alert }, i) => {
    if (!alert) return;
    context.fillStyle = alerts[alert].cone;
    for (const { x, y } of game.inView(i)) context.fillRect(x, y, 1, 1);
  });
}

/** Writes on a plate over an actor, or under one who is at the top of the maze. */
function drawLabel(gfx: Graphics, { x, y }: Point, text: string, colour: string): void {
  const { context } = gfx;
  // Some browsers will not set a font that is under a pixel high.
  gfx.at({ x, y: y + (y < 2 ? 1.3 : -1.3) * gfx.markSize }, gfx.markSize / 20, () => {
    Object.assign(context, { font: "bold 14px sans-serif", textAlign: "center", textBaseline: "middle" });
    const width = Math.max(18, context.measureText(text).width + 10);
    const plate = new Path2D();
    plate.roundRect(-width / 2, -9, width, 18, 9);
    gfx.fill(colour, plate);
    context.fillStyle = palette.ink;
    context.fillText(text, 0, 1);
  });
}

function drawActors(gfx: Graphics, controller: GameController): void {
  const { game, meal, catcher, isWaiting } = controller;
  const { player, ghosts } = game;
  gfx.context.globalAlpha = 0.35;
  for (const ghost of ghosts.filter(isWaiting))
    drawGhost(gfx, ghost, 0.9, bodyColourOf(ghost), ghost.heading);
  gfx.context.globalAlpha = 1;
  drawToken(gfx, player, actorSize, palette.player, player.facing);
  ghosts.forEach((ghost, i) => {
    if (i !== meal && !isWaiting(ghost)) drawGhost(gfx, ghost, actorSize, bodyColourOf(ghost), ghost.heading);
  });
  for (const ghost of ghosts) {
    const mark = ghost.alert && alerts[ghost.alert].mark;
    if (mark) drawLabel(gfx, ghost, mark, mark === "!" ? "#ff7a73" : "#ffab45");
  }
  if (meal !== undefined) {
    gfx.at(player, 1, () => gfx.stroke(palette.ghostStart, 0.14, burst));
    drawLabel(gfx, player, "Got one!", palette.ghostStart);
  }
  if (catcher !== undefined) gfx.stroke(palette.error, 0.2, disc(player, 1.15));
}

export function drawGame(gfx: Graphics, controller: GameController, { sketch, settings }: Project): void {
  const [{ context }, { game }] = [gfx, controller];
  context.save();
  context.beginPath();
  context.rect(0, 0, sketch.width, sketch.height);
  context.clip();
  drawDots(gfx, palette.nightDot, visibleTiles(gfx, sketch), ({ x, y }) => game.cellAt(x, y));
  drawCones(gfx, game);
  if (settings.showsPaths && !controller.replay) drawPaths(gfx, game);
  drawActors(gfx, controller);
  if (settings.showsTargets) drawTargets(gfx, game, sketch);
  context.restore();
}
