import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { areEqual, type Project } from "../../lab/model/project.js";
import { Session } from "../../lab/model/session.js";
import { newSlot } from "../../lab/model/storage.js";
import { anyDrawing, anyProject, anySettings, MemoryStore, storageOn } from "../support/projects.js";

const anyEdit = anyDrawing.map(
  (drawing) => (session: Session) => session.edit({ ...session.sketch, ...drawing }),
);
const anyOpening = anyProject.map((project) => (session: Session) => session.open(project));

const anyAction = fc.oneof(
  anyEdit,
  anyOpening,
  anySettings.map((settings) => (session: Session) => session.adjust(settings)),
  fc.constant((session: Session) => session.undo()),
  fc.constant((session: Session) => session.redo()),
);

function newTab(store: MemoryStore, otherwise: Project): Session {
  const storage = storageOn(store);
  const entry = storage.current();
  return entry && "project" in entry
    ? new Session(storage, { key: entry.key, seen: entry.project.sketch }, entry.project)
    : new Session(storage, newSlot(), otherwise);
}

const isKept = (store: MemoryStore, project: Project) =>
  storageOn(store)
    .entries()
    .some((entry) => "project" in entry && areEqual(entry.project.sketch, project.sketch));

test("undo goes back through every state of the open maze and no further, even after a visit to another", () => {
  fc.assert(
    fc.property(anyProject, anyProject, fc.array(anyEdit), (first, second, edits) => {
      const session = newTab(new MemoryStore(), first);
      session.open(second);
      const sketches = [second.sketch];
      for (const edit of edits) {
        edit(session);
        if (!areEqual(session.sketch, sketches.at(-1))) sketches.push(session.sketch);
      }
      const { project } = session;
      session.open(first);
      session.open(project);
      const walk = (canGo: "canUndo" | "canRedo", go: "undo" | "redo") => {
        const passed = [session.sketch];
        for (; session[canGo]; passed.push(session.sketch)) session[go]();
        return passed;
      };
      expect(walk("canUndo", "undo")).toEqual(sketches.toReversed());
      expect(walk("canRedo", "redo")).toEqual(sketches);
    }),
  );
});

test("a run of edits from one control is one step, and each is saved at once", () => {
  const [[first], store] = [fc.sample(anyProject, 1) as [Project], new MemoryStore()];
  const session = newTab(store, first);
  for (const name of ["a", "ab", "abc"]) session.edit({ ...session.sketch, name }, "name");
  expect(isKept(store, session.project)).toBe(true);
  session.finishRun();
  session.edit({ ...session.sketch, name: "abcd" }, "name");
  session.undo();
  expect(session.sketch.name).toBe("abc");
  session.undo();
  expect([session.sketch, session.canUndo]).toEqual([first.sketch, false]);
});

test("one tab never takes its own changes for another's", () => {
  fc.assert(
    fc.property(anyProject, fc.array(fc.oneof(anyAction, fc.nat()), { size: "medium" }), (first, actions) => {
      const store = new MemoryStore();
      const session = newTab(store, first);
      for (const act of actions) {
        const entries = storageOn(store).entries();
        const entry = typeof act === "number" && entries[act % entries.length];
        if (entry && "project" in entry)
          session.open(entry.project, { key: entry.key, seen: entry.project.sketch });
        if (typeof act !== "number") act(session);
        expect(session.saveStatus).toBe("saved");
      }
    }),
  );
});

test("a stroke is one step, a cancelled one is none, and settings are not undone", () => {
  fc.assert(
    fc.property(
      anyProject,
      fc.array(anyDrawing, { minLength: 1 }),
      anySettings,
      (first, drawings, settings) => {
        const session = newTab(new MemoryStore(), first);
        const draw = () => drawings.forEach((drawing) => session.stroke({ ...first.sketch, ...drawing }));
        draw();
        session.cancelStroke();
        expect([session.project, session.canUndo]).toEqual([first, false]);
        draw();
        session.adjust(settings);
        session.undo();
        expect([session.project, session.canUndo]).toEqual([{ sketch: first.sketch, settings }, false]);
      },
    ),
  );
});

test("opening a maze leaves the one before it saved", () => {
  fc.assert(
    fc.property(
      anyProject,
      fc.array(anyAction),
      anyOpening,
      fc.array(anyEdit),
      (first, actions, open, edits) => {
        const store = new MemoryStore();
        const session = newTab(store, first);
        session.adjust({});
        for (const act of actions) act(session);
        const before = session.project;
        for (const act of [open, ...edits]) act(session);
        expect([isKept(store, before), isKept(store, session.project)]).toEqual([true, true]);
      },
    ),
  );
});

test("whatever two tabs do, neither saves over a change that it has not seen", () => {
  fc.assert(
    fc.property(
      anyProject,
      fc.array(fc.tuple(fc.boolean(), anyAction), { minLength: 4, maxLength: 12 }),
      (first, turns) => {
        const store = new MemoryStore();
        newTab(store, first).adjust({});
        const tabs = [newTab(store, first), newTab(store, first)];
        for (const [isFirst, act] of turns) {
          const [actor, other] = (isFirst ? tabs : tabs.toReversed()) as [Session, Session];
          const [before, slot, wasKept] = [actor.project, actor.slot, isKept(store, other.project)];
          act(actor);
          if (wasKept && !areEqual(before.sketch, other.sketch))
            expect(isKept(store, other.project)).toBe(true);
          const isChange = actor.slot === slot && !areEqual(before.sketch, actor.sketch);
          if (isChange) expect(isKept(store, actor.project)).toBe(true);
        }
      },
    ),
  );
});
