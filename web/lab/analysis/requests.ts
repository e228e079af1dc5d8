// These functions turn the project into the fields of a request to the C++.
import type { Fields } from "../../src/engine.js";
import { levelFields, placeholderName } from "../model/fields.js";
import type { Project } from "../model/project.js";
import { isBare } from "../model/rules.js";
import { capitalised } from "../ui/dom.js";

export const ghostFields = (project: Project): Fields => ({
  ...levelFields(project.sketch),
  ghost: project.settings.ghost,
});

export const gameFields = (project: Project): Fields => ({
  ...levelFields(project.sketch),
  level: project.settings.level,
});

export const isScrubbing = ({ settings }: Project): boolean => settings.scrubs && settings.mode === "heat";

export function heatFields(project: Project): Fields {
  const { trialWalk, otherWalk, compares, steps, start } = project.settings;
  // A bare maze's own walk is even, so the arcade's is shown beside it.
  const other = compares ? otherWalk : isBare(project.sketch) && !trialWalk && { rng: "arcade", turn: "cw" };
  return {
    ...levelFields(project.sketch),
    // A whim is for hunters, and never changes the frightened walk.
    whim: undefined,
    ...trialWalk,
    ...(other && { "other-rng": other.rng, "other-turn": other.turn }),
    ...(isScrubbing(project) && {
      steps,
      from: start ? `${start.x},${start.y},${start.heading}` : undefined,
    }),
  };
}

/** Turns a message about the open maze into a sentence. */
export const asSentence = (message: string): string =>
  capitalised(
    message
      .replace(new RegExp(`^${placeholderName}(\\.\\w+)?(:\\d+:\\d+)?: `), "")
      .replace(/^settings: in '.*?', /, "")
      // A reader's options are no help with a maze that has been drawn.
      .replace(/ Try (--|\w+: ).*/, "")
      .replace(/; the info command draws them.*/, ".")
      .replace(/^\S*other-?rng: /i, "Variant B: "),
  );
