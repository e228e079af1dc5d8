import type { Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import { asSentence, gameFields } from "../analysis/requests.js";
import type { Lab, Mode } from "../lab.js";
import { areEqual } from "../model/project.js";
import { GameController } from "./game/controller.js";
import { gameScene } from "./game/theatre.js";

export function setUpPlay(lab: Lab): Mode {
  let active: { fields: Fields; controller?: GameController; problem?: string } | undefined;

  function startGame(fields: Fields): typeof active {
    try {
      return { fields, controller: new GameController(lab.engine, fields) };
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      return { fields, problem: asSentence(error.message) };
    }
  }

  return () => {
    const fields = gameFields(lab.session.project);
    if (!areEqual(fields, active?.fields)) active = startGame(fields);
    const { controller, problem } = active ?? {};
    return controller ? gameScene(lab, controller) : { style: "night", title: "", isBusy: false, problem };
  };
}
