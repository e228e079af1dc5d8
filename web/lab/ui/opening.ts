// Every way of opening a maze goes through this class, and none loses the maze that was open.
import type { Fields } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { Lab } from "../lab.js";
import { Unreadable } from "../model/json-reader.js";
import { projectIn } from "../model/link.js";
import { areEqual, type Project, type Sketch } from "../model/project.js";
import { builtInSketch, readSketch } from "../model/reading.js";
import { freshSettings } from "../model/settings.js";
import type { Slot } from "../model/storage.js";
import { clearNotice, notify } from "./notices.js";

export interface Source {
  readonly name: string;
  readonly text: string | Uint8Array;
}

export class Opener {
  readonly #lab: Lab;

  /** Links open in the order in which they came, however long each takes to unpack. */
  #links = Promise.resolve();

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  /** An unedited built-in level is not worth keeping, as Open always offers it. */
  #isUnedited(): boolean {
    const { session, engine, names } = this.#lab;
    const level = names.levels.find(({ name }) => name === session.sketch.name);
    return !!level && !session.canRedo && areEqual(session.sketch, builtInSketch(engine, names, level.name));
  }

  openProject(project: Project, slot?: Slot, remark = ""): void {
    const { session, storage } = this.#lab;
    const [before, slotBefore, wasUnedited] = [session.project, session.slot, this.#isUnedited()];
    session.open(project, slot);
    const isOther = session.slot !== slotBefore;
    if (isOther && wasUnedited) storage.forget(slotBefore);
    const warning =
      session.saveStatus === "failed" ? "It could not be saved, as storage is full or off. " : "";
    const hasWayBack = isOther && !wasUnedited;
    if (!hasWayBack && !warning && !remark) return clearNotice();
    const back = { label: `Back to “${before.sketch.name}”`, act: () => session.open(before, slotBefore) };
    notify({
      text: `Opened “${project.sketch.name}”. ${warning}${remark}`,
      offer: hasWayBack ? back : undefined,
    });
  }

  openSketch(sketch: Sketch, remark = ""): void {
    this.openProject({ sketch, settings: freshSettings(this.#lab.session.settings) }, undefined, remark);
  }

  /** Returns the reader's message if it refuses the text. */
  openText(source: Source, options?: Fields): string | undefined {
    const { engine, names } = this.#lab;
    try {
      this.openSketch(
        readSketch(engine, names, source.name.replace(/(?<=.)\.\w+$/, ""), {
          maze: source.name,
          "maze-text": source.text,
          ...options,
        }),
      );
      return undefined;
    } catch (error) {
      if (error instanceof GhostwalkError) return error.message;
      throw error;
    }
  }

  openLink(fragment: string): void {
    this.#links = this.#links.then(async () => {
      try {
        this.openProject(await projectIn(fragment, this.#lab.names));
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
        notify({ text: `This link ${error.message} Your maze is as it was.`, isProblem: true });
      }
    });
  }
}
