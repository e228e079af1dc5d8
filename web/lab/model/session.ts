// A session holds the mazes that one tab has opened, each with its own undo and redo. It saves every change.
import { areEqual, type Project, type Settings, type Sketch } from "./project.js";
import type { MazeStorage, SaveStatus, Slot } from "./storage.js";

const mostUndos = 200;

interface Work {
  readonly slot: Slot;
  project: Project;
  readonly undos: Sketch[];
  redos: Sketch[];

  /** The latest changes could not be saved, so only this tab has them. */
  isUnsaved?: boolean;
}

export class Session {
  saveStatus: SaveStatus = "saved";

  readonly #storage: MazeStorage;
  readonly #listeners = new Set<() => void>();
  readonly #works: Work[];
  #work: Work;

  /** While a stroke is being drawn, this holds the sketch from before it. */
  #beforeStroke: Sketch | undefined;

  /** The next edit joins the last undo step if it has this name. */
  #run: string | undefined;

  constructor(storage: MazeStorage, slot: Slot, project: Project) {
    this.#storage = storage;
    this.#work = { slot, project, undos: [], redos: [] };
    this.#works = [this.#work];
  }

  get project(): Project {
    return this.#work.project;
  }

  get sketch(): Sketch {
    return this.project.sketch;
  }

  get settings(): Settings {
    return this.project.settings;
  }

  /** Returns the same object for as long as the same maze is open. */
  get slot(): Slot {
    return this.#work.slot;
  }

  get canUndo(): boolean {
    return this.#work.undos.length > 0;
  }

  get canRedo(): boolean {
    return this.#work.redos.length > 0;
  }

  get isStroking(): boolean {
    return this.#beforeStroke !== undefined;
  }

  /** Returns the mazes whose latest changes only this tab has. */
  get unsaved(): readonly Readonly<Pick<Work, "slot" | "project">>[] {
    return this.#works.filter((work) => work.isUnsaved);
  }

  /** The function that it returns ends the subscription. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Changes the settings, which undo does not cover. */
  adjust(changes: Partial<Settings>): void {
    this.finishStroke();
    this.#commit({ settings: { ...this.settings, ...changes } });
  }

  /** Changes the level, as one undo step. A run of edits with one name, as from a slider, is one step. */
  edit(sketch: Sketch, run?: string): void {
    const joins = run !== undefined && run === this.#run;
    if (!joins) this.finishStroke();
    if (areEqual(sketch, this.sketch)) return;
    if (!joins) this.#pushUndo(this.sketch);
    this.#run = run;
    this.#commit({ sketch });
  }

  /** Shows a stroke in progress. The whole stroke is saved, as one undo step, when it is finished. */
  stroke(sketch: Sketch): void {
    this.#beforeStroke ??= this.sketch;
    this.#run = undefined;
    if (areEqual(sketch, this.sketch)) return;
    this.#work.project = { ...this.project, sketch };
    this.notifyListeners();
  }

  finishRun(): void {
    this.#run = undefined;
  }

  /** Ends a run of edits too. */
  finishStroke(): void {
    const before = this.#beforeStroke;
    this.#beforeStroke = this.#run = undefined;
    if (!before || areEqual(before, this.sketch)) return;
    this.#pushUndo(before);
    this.#commit({});
  }

  cancelStroke(): void {
    if (this.#beforeStroke) this.stroke(this.#beforeStroke);
    this.#beforeStroke = undefined;
  }

  /** A maze that this tab has had open gets its history back. If it has changed since, that is one step. */
  open(project: Project, slot = this.#storage.slotFor(project)): void {
    this.finishStroke();
    const known = this.#works.find((work) => work.slot.key === slot.key);
    this.#work = known ?? { slot, project, undos: [], redos: [] };
    if (!known) this.#works.push(this.#work);
    this.slot.seen = slot.seen;
    if (!areEqual(project.sketch, this.sketch)) this.#pushUndo(this.sketch);
    this.#commit(project);
  }

  undo(): void {
    this.finishStroke();
    this.#restore(this.#work.undos, this.#work.redos);
  }

  redo(): void {
    this.finishStroke();
    this.#restore(this.#work.redos, this.#work.undos);
  }

  #restore(from: Sketch[], to: Sketch[]): void {
    const sketch = from.pop();
    if (!sketch) return;
    to.push(this.sketch);
    this.#commit({ sketch });
  }

  #pushUndo(sketch: Sketch): void {
    if (this.#work.undos.push(sketch) > mostUndos) this.#work.undos.shift();
    this.#work.redos = [];
  }

  #commit(changes: Partial<Project>): void {
    this.#work.project = { ...this.project, ...changes };
    this.saveStatus = this.#storage.save(this.slot, this.project);
    this.#work.isUnsaved = this.saveStatus === "failed";
    this.notifyListeners();
  }

  notifyListeners(): void {
    for (const listener of this.#listeners) listener();
  }
}
