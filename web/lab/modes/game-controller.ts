// The controller runs a game, and holds its pause state, stick and clock.
import type { Engine, Fields } from "../../src/engine.js";
import type { Game } from "../../src/game.js";
import { Maze } from "../../src/maze.js";
import { Pacer } from "../../src/pacer.js";
import type { Direction } from "../../src/types.js";

export class GameController {
  readonly game: Game;

  /** This names the ghost that ended the last life. */
  catcher = "";

  readonly #engine: Engine;

  /** The pacer exists only while the game runs. */
  #pacer: Pacer | undefined;

  /** The stick keeps the last direction pressed, so that the player can ask for a turn early. */
  #stick: Direction | undefined;
  #isPaused = false;

  /** Throws a `GhostwalkError` if the maze cannot be played. */
  constructor(engine: Engine, fields: Fields) {
    this.#engine = engine;
    this.game = new Maze(engine, fields).play();
  }

  get state(): "ready" | "running" | "paused" | "caught" | "cleared" {
    const { status } = this.game;
    if (status !== "playing") return status;
    if (this.#pacer) return "running";
    return this.#isPaused ? "paused" : "ready";
  }

  /** Sets the stick for the next frame, and starts a game that is ready. A paused game stays paused. */
  steer(direction: Direction): void {
    this.#stick = direction;
    if (this.state === "ready") this.proceed();
  }

  /** Handles the main button, which runs, pauses, or goes on to the next life or level. */
  proceed(): void {
    const { state, game } = this;
    if (state === "running") return this.pause();
    if (state === "ready" || state === "paused") {
      this.#pacer = new Pacer(this.#engine);
      return;
    }
    if (state === "caught") game.nextLife();
    else game.nextLevel();
    this.#pacer = this.#stick = undefined;
    this.#isPaused = false;
  }

  pause(): void {
    this.#pacer = undefined;
    this.#isPaused = true;
  }

  stepFrame(): void {
    this.pause();
    this.#playFrame();
  }

  /** `now` is in milliseconds. */
  advanceTo(now: number): void {
    for (let due = this.#pacer?.framesDue(now) ?? 0; due > 0; due--) this.#playFrame();
  }

  #playFrame(): void {
    for (const event of this.game.step(this.#stick)) {
      if (event.kind === "caught") this.catcher = this.game.ghosts[event.ghost]?.name ?? "";
    }
  }
}
