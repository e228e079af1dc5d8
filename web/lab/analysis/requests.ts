// These functions turn the project into the fields of a request to the C++.
import type { Fields } from "../../src/engine.js";
import { textOf } from "../model/drawing.js";
import type { Project, Sketch } from "../model/project.js";
import { capitalised } from "../ui/dom.js";

/** The maze's own name is left out, since an ending such as ".map" would change how it is read. */
const placeholderName = "maze";

const texts = new WeakMap<Sketch, string>();

export function mazeFields({ sketch, settings }: Project): Fields {
  if (!texts.has(sketch)) texts.set(sketch, textOf(sketch));
  const text = texts.get(sketch);
  return {
    name: placeholderName,
    ...(sketch.levelSettings
      ? {
          text: `${sketch.levelSettings}\n[maze]\nfile = "${placeholderName}"\n`,
          [`file:${placeholderName}`]: text,
        }
      : { text }),
    patience: sketch.lacksPatience ? 0 : undefined,
    separator: "none",
    wrap: sketch.wrap,
    "built-in": sketch.builtIn ?? undefined,
    rules: settings.rules ?? undefined,
  };
}

export const castFields = (project: Project): Fields => ({
  ...mazeFields(project),
  // A whim of 0 leaves a level file's ghosts their own.
  whim: project.settings.whim === 0 && project.sketch.levelSettings ? undefined : project.settings.whim,
});

export const ghostFields = (project: Project): Fields => ({
  ...castFields(project),
  ghost: project.settings.ghost,
});

export const gameFields = (project: Project): Fields => ({
  ...castFields(project),
  level: project.settings.level,
});

export function heatFields(project: Project): Fields {
  const { mode, walk, otherWalk, compares, scrubs, steps, start } = project.settings;
  const isScrubbing = scrubs && mode === "heat";
  return {
    ...mazeFields(project),
    ...walk,
    ...(compares && { "other-rng": otherWalk.rng, "other-turn": otherWalk.turn }),
    ...(isScrubbing && { steps, from: start ? `${start.x},${start.y},${start.heading}` : undefined }),
  };
}

/** Turns a message about the open maze into a sentence. */
export const asSentence = (message: string): string =>
  capitalised(message.replace(new RegExp(`^(${placeholderName}(:\\d+:\\d+)?|(other-)?rng): `), ""));
