import { gameFields } from "../../analysis/requests.js";
import type { Replay } from "../../analysis/results.js";
import type { Lab } from "../../lab.js";
import { GameController } from "./controller.js";

const controllers = new WeakMap<Replay, GameController>();

/** The replay must be of the open level. It keeps its place for as long as its result is kept. */
export function controllerFor({ engine, session }: Lab, replay: Replay): GameController {
  const controller =
    controllers.get(replay) ?? new GameController(engine, gameFields(session.project), replay);
  controllers.set(replay, controller);
  return controller;
}
