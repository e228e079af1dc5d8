// These functions turn the project into the fields of a request to the C++.
import type { Fields } from "../../src/engine.js";
import { levelFields, placeholderName } from "../model/fields.js";
import type { Project } from "../model/project.js";
import { isBare } from "../model/rules.js";
import { capitalised } from "../ui/dom.js";

export const mazeFields = ({ sketch }: Project): Fields => levelFields(sketch);

export const castFields = mazeFields;

export const ghostFields = (project: Project): Fields => ({
  ...castFields(project),
  ghost: project.settings.ghost,
});

export const gameFields = (project: Project): Fields => ({
  ...castFields(project),
  level: project.settings.level,
});

export function heatFields(project: Project): Fields {
  const { mode, trialWalk, otherWalk, compares, scrubs, steps, start } = project.settings;
  const isScrubbing = scrubs && mode === "heat";
  return {
    ...mazeFields(project),
    ...trialWalk,
    // A bare maze's own walk is even, so the arcade's stays beside it even when it has terrain.
    ...(isBare(project.sketch) &&
      !trialWalk &&
      Object.keys(project.sketch.tables).length > 0 && { "other-rng": "arcade", "other-turn": "cw" }),
    ...(compares && { "other-rng": otherWalk.rng, "other-turn": otherWalk.turn }),
    ...(isScrubbing && { steps, from: start ? `${start.x},${start.y},${start.heading}` : undefined }),
  };
}

/** Turns a message about the open maze into a sentence. */
export const asSentence = (message: string): string =>
  capitalised(message.replace(new RegExp(`^(${placeholderName}(:\\d+:\\d+)?|(other-)?rng): `), ""));
