import { createHash } from "node:crypto";
import type { Game } from "../../src/game.js";

/** Plays 2,000 frames by a fixed pattern of the stick, and returns a digest of where everyone was in each. */
export function digestOf(game: Game): string {
  const hash = createHash("sha256");
  for (let frame = 0, draw = 1; frame < 2000; frame++) {
    if (frame % 23 === 0) draw = (draw * 75) % 65_537;
    if (frame % 500 === 250 && game.status === "playing") game.frighten(120);
    if (game.status === "caught") game.nextLife();
    if (game.status === "cleared") game.nextLevel();
    game.step((["up", "left", "down", "right"] as const)[(draw >> 3) % 4]);
    hash.update(`${[game.player, ...game.ghosts].map(({ x, y }) => [x, y])};${game.itemsLeft};`);
  }
  return hash.digest("hex").slice(0, 16);
}
