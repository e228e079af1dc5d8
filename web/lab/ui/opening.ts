// Every way of opening a maze goes through this class, and none loses the maze that was open.
import type { Lab } from "../lab.js";
import { Unreadable } from "../model/json-reader.js";
import { projectIn } from "../model/link.js";
import { areEqual, type Project, type Sketch } from "../model/project.js";
import { builtInSketch } from "../model/reading.js";
import { freshSettings } from "../model/settings.js";
import type { Slot } from "../model/storage.js";
import { clearNotice, notify, type Notice } from "./notices.js";

export class Opener {
  readonly #lab: Lab;

  /** Links open in the order in which they came, however long each takes to unpack. */
  #links = Promise.resolve();

  constructor(lab: Lab) {
    this.#lab = lab;
    addEventListener("storage", ({ key }) => key === lab.session.slot.key && this.#offerNewer());
  }

  /** Returns the open maze as another tab has saved it, if that tab has changed it. */
  newerVersion(): Project | undefined {
    const { session, storage } = this.#lab;
    const entry = storage.entry(session.slot.key);
    return entry && "project" in entry && !areEqual(entry.project.sketch, session.slot.seen)
      ? entry.project
      : undefined;
  }

  #offerNewer(): void {
    const { session } = this.#lab;
    const { key } = session.slot;
    const act = () => {
      const newer = key === session.slot.key && this.newerVersion();
      if (newer) this.openProject({ ...newer, settings: session.settings }, { key, seen: newer.sketch });
    };
    if (this.newerVersion())
      notify({ text: "Another tab has changed this maze.", offer: { label: "Show its version", act } });
  }

  /** An unedited built-in level is not worth keeping, as Open always offers it. */
  #isUnedited(): boolean {
    const { session, engine, names } = this.#lab;
    const level = names.levels.find(({ name }) => name === session.sketch.name);
    return !!level && !session.canRedo && areEqual(session.sketch, builtInSketch(engine, names, level.name));
  }

  /** A remark's own offer takes the place of the way back, which Open has too. */
  openProject(project: Project, slot?: Slot, remark?: Notice): void {
    const { session, storage } = this.#lab;
    const [before, slotBefore, wasUnedited] = [session.project, session.slot, this.#isUnedited()];
    session.open(project, slot);
    const isOther = session.slot !== slotBefore;
    if (isOther && wasUnedited) storage.forget(slotBefore);
    const back = {
      label: `Back to “${before.sketch.name}”`,
      act: () => this.openProject(before, slotBefore),
    };
    const offer = remark?.offer ?? (isOther && !wasUnedited ? back : undefined);
    const warning = session.saveStatus === "failed" && "It could not be saved, as storage is full or off.";
    const text = [`Opened “${project.sketch.name}”.`, warning, remark?.text].filter(Boolean).join(" ");
    if (offer || warning || remark) notify({ text, offer });
    else clearNotice();
    // Another tab may have changed the maze while this one was away from it.
    this.#offerNewer();
  }

  /** Nothing that was chosen for the maze before comes with it. A level of guards shows what they see. */
  openSketch(sketch: Sketch, remark?: Notice): void {
    const settings = freshSettings(this.#lab.session.settings);
    const isGuarded = sketch.tables.ghost?.every(({ route }) => route);
    const underlay = isGuarded ? "watch" : settings.underlay === "watch" ? "heat" : settings.underlay;
    this.openProject({ sketch, settings: { ...settings, underlay } }, undefined, remark);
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
