// The controller runs a game, and holds its pause state, stick and clock. The user steers, or a replay does.
import type { Engine, Fields } from "../../../src/engine.js";
import type { Game, Ghost } from "../../../src/game.js";
import { Maze } from "../../../src/maze.js";
import { Pacer } from "../../../src/pacer.js";
import type { Direction, Tile } from "../../../src/types.js";
import type { Replay } from "../../analysis/results.js";
import { areEqual } from "../../model/project.js";

/** A game has `ended` when its replay runs out with the player still at large. */
export type GameState = "ready" | "running" | "paused" | "caught" | "cleared" | "escaped" | "ended";

const sticks: Readonly<Record<string, Direction>> = { u: "up", l: "left", d: "down", r: "right" };

export class GameController {
  game: Game;
  readonly replay: Replay | undefined;

  /** The game ends when the player gets here. */
  readonly exit: Tile | undefined;

  /** This counts the frames played in this life. */
  frame = 0;

  /** This is the place in the cast of the ghost that ended this life. */
  catcher: number | undefined;

  readonly #engine: Engine;
  readonly #start: Game;
  readonly #hidesHouse: boolean;

  /** The pacer exists only while the game runs. */
  #pacer: Pacer | undefined;

  /** The stick keeps the last direction pressed, so that the player can ask for a turn early. */
  #stick: Direction | undefined;
  #isPaused = false;

  /** Throws a `GhostwalkError` if the maze cannot be played. */
  constructor(engine: Engine, fields: Fields, replay?: Replay) {
    const maze = new Maze(engine, fields);
    const { goal, house } = maze.levelFile;
    const ownExit = goal?.exit && { x: goal.exit[0], y: goal.exit[1] };
    this.#engine = engine;
    this.#start = maze.play({ seed: replay?.seed });
    this.#hidesHouse = house?.hidden === true;
    this.game = this.#start.clone();
    this.replay = replay;
    this.exit = replay ? (replay.exit ?? undefined) : ownExit;
  }

  get state(): GameState {
    const { game, replay } = this;
    if (game.status === "caught") return "caught";
    if (areEqual(game.player.tile, this.exit)) return "escaped";
    if (game.status === "cleared") return "cleared";
    if (replay?.loop === 0 && this.frame >= replay.sticks.length) return "ended";
    if (this.#pacer) return "running";
    return this.#isPaused ? "paused" : "ready";
  }

  /** Returns the place in the cast of a ghost that play has stopped to eat. */
  get meal(): number | undefined {
    return this.game.ghostBeingEaten ?? undefined;
  }

  get isOver(): boolean {
    return !["ready", "running", "paused"].includes(this.state);
  }

  /** In a maze with no house, a ghost waits in the open, and cannot touch the player until it is out. */
  isWaiting = ({ activity }: Ghost): boolean =>
    activity === "home" || (activity === "leaving" && this.#hidesHouse);

  /** Sets the stick for the next frame, and starts a game that is ready. A paused game stays paused. */
  steer(direction: Direction): void {
    this.#stick = direction;
    if (this.state === "ready") this.run();
  }

  run(): void {
    this.#pacer = new Pacer(this.#engine);
  }

  pause(): void {
    this.#pacer = undefined;
    this.#isPaused = true;
  }

  restart(): void {
    this.game = this.#start.clone();
    this.#begin();
  }

  nextLife(): void {
    this.game.nextLife();
    this.#begin();
  }

  /** Pauses on a frame. An earlier one is reached by playing again from the start. */
  seek(frame: number): void {
    if (frame < this.frame) this.restart();
    this.pause();
    this.#play(frame - this.frame);
  }

  /** `now` is in milliseconds. */
  advanceTo(now: number): void {
    this.#play(this.#pacer?.framesDue(now) ?? 0);
  }

  #begin(): void {
    this.#pacer = this.#stick = this.catcher = undefined;
    this.#isPaused = false;
    this.frame = 0;
  }

  #nextStick(): Direction | undefined {
    if (!this.replay) return this.#stick;
    const { sticks: letters, loop } = this.replay;
    const past = this.frame - letters.length;
    return sticks[letters.charAt(past < 0 ? this.frame : letters.length - loop + (past % loop))];
  }

  #play(frames: number): void {
    for (let left = frames; left > 0 && !this.isOver; left--) {
      for (const event of this.game.step(this.#nextStick())) {
        if (event.kind === "caught") this.catcher = event.ghost;
      }
      this.frame++;
    }
  }
}
