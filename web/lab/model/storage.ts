// The browser keeps each maze under its own key, so that no maze is ever saved over another.
import { Unreadable } from "./json-reader.js";
import { areEqual, isSameProject, type Names, type Project, type Sketch } from "./project.js";
import { readStored, writeStored, type Stored } from "./stored.js";

const prefix = "ghostwalk.maze.";
const currentKey = "ghostwalk.current";

export type Store = Pick<Storage, "getItem" | "setItem" | "removeItem" | "key" | "length">;

/** These are functions because a browser that forbids storage throws as soon as it is accessed. */
export interface Stores {
  local(): Store;
  perTab(): Store;
}

/** A slot is where an open maze is saved. */
export interface Slot {
  key: string;

  /** This tab last read or wrote this level in the slot. */
  seen?: Sketch;
}

export type Entry = { readonly key: string } & (Stored | { readonly problem: string });

export type SaveStatus = "saved" | "saved-apart" | "failed";

export const newSlot = (): Slot => ({ key: prefix + crypto.getRandomValues(new Uint32Array(2)).join("-") });

export class MazeStorage {
  readonly #stores: Stores;
  readonly #names: Names;

  constructor(stores: Stores, names: Names) {
    this.#stores = stores;
    this.#names = names;
  }

  /** Returns the saved mazes, with the latest first and the unreadable ones last. */
  entries(): Entry[] {
    const timeOf = (entry: Entry) => ("project" in entry ? (entry.savedAt ?? 0) : -1);
    return this.#tryStorage([], () => {
      const store = this.#stores.local();
      return Array.from({ length: store.length }, (_, i) => store.key(i) ?? "")
        .filter((key) => key.startsWith(prefix))
        .flatMap((key) => this.entry(key) ?? [])
        .sort((a, b) => timeOf(b) - timeOf(a));
    });
  }

  /** Returns the maze that this tab had open before a reload, or else the latest. */
  current(): Entry | undefined {
    const key = this.#tryStorage(null, () => this.#stores.perTab().getItem(currentKey));
    const entries = this.entries();
    const entry = entries.find((each) => each.key === key) ?? entries[0];
    if (entry) this.#tryStorage(undefined, () => this.#stores.perTab().setItem(currentKey, entry.key));
    return entry;
  }

  /** Returns a slot that already holds this project, or else a new slot. */
  slotFor(project: Project): Slot {
    const same = this.entries().find((entry) => "project" in entry && isSameProject(entry.project, project));
    return same ? { key: same.key, seen: project.sketch } : newSlot();
  }

  /** If another tab has changed the level, that change stays, and the slot moves to a new entry. */
  save(slot: Slot, project: Project): SaveStatus {
    return this.#tryStorage<SaveStatus>("failed", () => {
      const existing = this.entry(slot.key);
      const isTaken =
        existing !== undefined && !("project" in existing && areEqual(existing.project.sketch, slot.seen));
      const hasChanged = !areEqual(project.sketch, slot.seen);
      if (!isTaken || hasChanged) {
        const key = isTaken ? newSlot().key : slot.key;
        this.#stores.local().setItem(key, writeStored({ project, savedAt: Date.now() }));
        Object.assign(slot, { key, seen: project.sketch });
      }
      this.#stores.perTab().setItem(currentKey, slot.key);
      return isTaken && hasChanged ? "saved-apart" : "saved";
    });
  }

  /** Deletes a slot's entry, unless another tab has changed it. */
  forget({ key, seen }: Slot): void {
    const entry = this.entry(key);
    if (entry && "project" in entry && areEqual(entry.project.sketch, seen)) this.remove(entry);
  }

  /** Deletes an entry. The function that it returns restores the entry, and says whether it could. */
  remove({ key }: Entry): () => boolean {
    const store = this.#stores.local();
    const text = store.getItem(key);
    store.removeItem(key);
    return () =>
      this.#tryStorage(false, () => {
        if (text !== null) store.setItem(store.getItem(key) === null ? key : newSlot().key, text);
        return true;
      });
  }

  entry(key: string): Entry | undefined {
    const text = this.#tryStorage(null, () => this.#stores.local().getItem(key));
    if (text === null) return undefined;
    try {
      return { key, ...readStored(text, this.#names) };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { key, problem: error.message };
    }
  }

  /** Returns the fallback if storage is full or switched off. */
  #tryStorage<T>(fallback: T, use: () => T): T {
    try {
      return use();
    } catch (error) {
      if (error instanceof DOMException) return fallback;
      throw error;
    }
  }
}
