// Plays the script of tests/data/scripted/README.md.
import type { Direction, Game, GameEvent, Maze, Tile, TileGame } from "../../../build/web/dist/index.js";
import { directions, eventKinds } from "../../src/generated.js";

class Tally {
  hash = 0;
  #dice = 1;

  add(...numbers: number[]): void {
    for (const number of numbers) this.hash = (this.hash * 31 + number) % 1_000_000_007;
  }

  addEvents(events: readonly GameEvent[]): void {
    for (const { kind, tile } of events) this.add(eventKinds.indexOf(kind), tile.x, tile.y);
  }

  addActor({ x, y }: Tile, direction: Direction): void {
    this.add(x, y, directions.indexOf(direction));
  }

  roll(): Direction {
    this.#dice = (this.#dice * 75 + 74) % 65537;
    return directions[this.#dice % 4] as Direction;
  }
}

function hashOf(game: Game | TileGame, step: (tally: Tally, i: number) => void): number {
  const tally = new Tally();
  for (let i = 0; i < 3000; i++) {
    if (i % 100 === 50) game.noise(8, 3, 12);
    if (i % 400 === 200) game.setOpen(9, 3, i % 800 === 600);
    if (i === 1000) game.setCost(14, 5, 4);
    if (i % 700 === 600) game.frighten(120);
    step(tally, i);
  }
  return tally.hash;
}

export function scriptedHashes(maze: Maze): number[] {
  const [game, turns] = [maze.play({ seed: 7 }), maze.playTiles({ seed: 7 })];
  let stick: Direction | undefined;
  const inRealTime = hashOf(game, (tally, i) => {
    if (i % 16 === 0) stick = tally.roll();
    tally.addEvents(game.step(stick));
    for (const ghost of game.ghosts) tally.addActor(ghost.tile, ghost.heading);
    tally.addActor(game.player.tile, game.player.facing);
    if (game.status === "caught") game.nextLife();
    else if (game.status === "cleared") game.nextLevel();
  });
  const inTurns = hashOf(turns, (tally) => {
    const facing = tally.roll();
    const end = turns.tryMove(turns.player.x, turns.player.y, facing);
    if (end) turns.report({ ...end, facing });
    tally.add((turns.step([], 1) ?? -1) + 1);
    tally.addEvents(turns.events);
    for (const ghost of turns.ghosts) tally.addActor(ghost, ghost.heading);
    tally.addActor(turns.player, turns.player.facing);
  });
  return [inRealTime, inTurns];
}
