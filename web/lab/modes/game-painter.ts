// This file draws a running game over the maze's walls.
import type { Game, Ghost } from "../../src/game.js";
import { clamp } from "../board/camera.js";
import { lineThrough, middleOf, palette, type Graphics } from "../board/graphics.js";
import { drawDots, visibleTiles } from "../board/maze-painter.js";
import { colourOf, drawGhost, drawTarget, drawToken } from "../board/sprites.js";
import type { Project } from "../model/project.js";
import type { GameController } from "./game-controller.js";

/** An actor is this many tiles across. */
const actorSize = 1.35;

/** More paths than this would only hide the maze, and slow the frame. */
const mostPaths = 16;

function bodyColourOf(ghost: Ghost): string | null {
  if (ghost.activity === "eyes" || ghost.activity === "entering") return null;
  if (ghost.isFrightened) return ghost.isFlashing ? palette.paper : palette.fright;
  return colourOf(ghost.name);
}

function drawPathsAndTargets(gfx: Graphics, game: Game, { sketch, settings }: Project): void {
  game.ghosts.slice(0, mostPaths).forEach(({ name, target }, i) => {
    if (!target) return;
    if (settings.showsPaths) {
      // Each path has a small offset, so that paths that coincide all show.
      const offset = ((i % 4) - 1.5) * 0.15;
      gfx.at({ x: offset, y: offset }, 1, () =>
        gfx.stroke(colourOf(name), 0.11, lineThrough(game.forecast(i))),
      );
    }
    if (settings.showsTargets) {
      // A target that is off the maze is shown at its edge.
      const tile = { x: clamp(target.x, 0, sketch.width - 1), y: clamp(target.y, 0, sketch.height - 1) };
      drawTarget(gfx, middleOf(tile), colourOf(name));
    }
  });
}

function drawCones({ context }: Graphics, game: Game): void {
  game.ghosts.forEach(({ alert }, i) => {
    if (!alert) return;
    context.fillStyle = alert === "chase" ? "rgb(255 90 82 / 0.35)" : "rgb(250 208 44 / 0.22)";
    for (const { x, y } of game.inView(i)) context.fillRect(x, y, 1, 1);
  });
}

export function drawGame(gfx: Graphics, { game }: GameController, project: Project): void {
  const { context } = gfx;
  context.save();
  context.beginPath();
  context.rect(0, 0, project.sketch.width, project.sketch.height);
  context.clip();
  drawDots(gfx, palette.nightDot, visibleTiles(gfx, project.sketch), ({ x, y }) => game.cellAt(x, y));
  drawCones(gfx, game);
  drawPathsAndTargets(gfx, game, project);
  drawToken(gfx, game.player, actorSize, palette.player, game.player.facing);
  for (const ghost of game.ghosts) drawGhost(gfx, ghost, actorSize, bodyColourOf(ghost), ghost.heading);
  context.restore();
}
