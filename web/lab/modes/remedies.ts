// Where the command line's messages name a flag, the page's have a mark, such as ⟦whim 64⟧. It becomes a
// button that makes the change.
import type { Lab } from "../lab.js";
import { areEqual, efforts, goals, type Sketch } from "../model/project.js";
import { withIgnored, withSettings } from "../model/rules.js";
import type { Session } from "../model/session.js";
import { capitalised, element } from "../ui/dom.js";
import { notify } from "../ui/notices.js";

interface Remedy {
  readonly words: string;

  /** A remedy that the page cannot apply is only words. */
  apply?(lab: Lab): void;
}

/** Makes an edit and says so, since the maze may look little different afterwards. */
export function editWithUndo(session: Session, changed: Sketch, text: string): void {
  if (areEqual(changed, session.sketch)) return;
  session.edit(changed);
  const close = notify({ text, offer: { label: "Undo that", act: () => session.undo() } });
  // After any other change, Undo would take back something else.
  const stop = session.subscribe(() => {
    if (session.sketch === changed) return;
    close();
    stop();
  });
}

const edit = (words: string, done: string, change: (sketch: Sketch) => Sketch): Remedy => ({
  words,
  apply: ({ session }) => editWithUndo(session, change(session.sketch), done),
});

function raiseEffort({ session }: Lab): void {
  const { effort } = session.settings;
  session.adjust({ effort: efforts[efforts.indexOf(effort) + 1] ?? effort });
}

/** `what` is "dead-ends", a ghost's name, or empty for errors and hiding spots. */
function findRepair({ session, names }: Lab, what: string): void {
  const mends = names.ghosts.includes(what) ? what : "";
  session.adjust({ mode: "fix", mends, mendsDeadEnds: what === "dead-ends" });
}

function solveFor({ session }: Lab, name: string): void {
  session.adjust({ mode: "solve", goal: goals.find((goal) => goal === name) ?? "" });
}

function retry(lab: Lab): void {
  for (const task of Object.values(lab.tasks)) task.forgetProblem();
  lab.refresh();
}

const remedies: Readonly<Record<string, (value: string) => Remedy>> = {
  whim: (value) =>
    edit(`a whim of ${value}`, `The ghosts now have a whim of ${value}.`, (sketch) => ({
      ...sketch,
      whim: Number(value),
    })),
  patience: (value) =>
    edit(`a patience of ${value} frames`, `The level now has a patience of ${value} frames.`, (sketch) =>
      withSettings(sketch, { patience: Number(value) }),
    ),
  homing: (homing) =>
    edit(`the ${homing} way home`, `Eaten ghosts now take the ${homing} way home.`, (sketch) =>
      withSettings(sketch, { homing }),
    ),
  fright: (fright) =>
    edit(`${fright} fright`, `The level's fright is now ${fright}.`, (sketch) =>
      withSettings(sketch, { fright }),
    ),
  ignore: (kind) =>
    edit("ignore these", `The level now ignores every ${kind}.`, (sketch) => withIgnored(sketch, kind)),
  effort: () => ({ words: "more effort", apply: raiseEffort }),
  fix: (what) => ({ words: "find a repair", apply: (lab) => findRepair(lab, what) }),
  retry: () => ({ words: "try again", apply: retry }),
  player: () => ({ words: "clicking a tile in Check" }),
  ghosts: () => ({ words: "the Guard brush in Edit" }),
  to: () => ({ words: "placing an exit in Edit" }),
  goal: (goal) => ({ words: `the goal “${goal}”`, apply: (lab) => solveFor(lab, goal) }),
};

/** Returns the text's plain parts and its remedies, in order. */
function partsOf(text: string): (string | Remedy)[] {
  const parts = text.split(/⟦([^⟧]*)⟧/);
  return parts.map((part, i) => {
    if (i % 2 === 0) return part;
    const [option = "", value = ""] = part.split(" ");
    const known = Object.hasOwn(remedies, option) ? remedies[option] : undefined;
    const remedy = known?.(value) ?? { words: "the ghostwalk program, which has more options" };
    const startsSentence = /(^|\.)\s*$/.test(parts[i - 1] ?? "");
    return startsSentence ? { ...remedy, words: capitalised(remedy.words) } : remedy;
  });
}

export const inWords = (text: string): string =>
  partsOf(text)
    .map((part) => (typeof part === "string" ? part : part.words))
    .join("");

export const withRemedies = (lab: Lab, text: string): (Node | string)[] =>
  partsOf(text).map((part) => {
    if (typeof part === "string") return part;
    const { words, apply } = part;
    return apply
      ? element("button", { type: "button", className: "remedy", onclick: () => apply(lab) }, words)
      : words;
  });
