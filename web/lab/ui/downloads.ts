import { textIn } from "../../src/engine.js";
import { GhostwalkError } from "../../src/error.js";
import type { TaskState } from "../analysis/background-task.js";
import { asSentence, castFields, heatFields } from "../analysis/requests.js";
import type { GhostPicture } from "../analysis/results.js";
import { makeCsvTask } from "../analysis/tasks.js";
import { pngOf } from "../board/png.js";
import type { Lab } from "../lab.js";
import { textOf } from "../model/drawing.js";
import type { Sketch } from "../model/project.js";
import { byId, element, onClick } from "./dom.js";
import { notify } from "./notices.js";

/** The browser has this many milliseconds to start reading a download. */
const revokeDelay = 60_000;

function save({ name }: Sketch, ending: string, content: Blob | string): void {
  const stem = name.replace(/[^\p{L}\p{M}\p{N}_]+/gu, "-").replace(/^-|-$/g, "") || "maze";
  const href = URL.createObjectURL(new Blob([content]));
  element("a", { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), revokeDelay);
}

const refuse = (problem: string) =>
  notify({ text: `There is nothing to download. ${problem}`, isProblem: true });

/** Returns a function to call whenever a background task has an update. */
export function setUpDownloads({ session, engine, stage, workerHost }: Lab): () => void {
  const csvTask = makeCsvTask(workerHost);

  /** Each kind of file has at most one pending download, which returns true once it is done. */
  const waiting = new Map<string, () => boolean>();

  function tryWaiting(): void {
    for (const [kind, attempt] of waiting) if (attempt()) waiting.delete(kind);
  }

  /** Waits for the current result, so that a download never holds an outdated one. */
  function whenReady<Result>(
    kind: string,
    getState: () => TaskState<Result>,
    use: (result?: Result) => void,
  ): void {
    waiting.set(kind, () => {
      const { isBusy, problem, result } = getState();
      if (problem) refuse(problem);
      else if (!isBusy) use(result);
      return !isBusy;
    });
    tryWaiting();
  }

  function saveLevelFile(): void {
    try {
      save(session.sketch, ".toml", textIn(engine.call("level-file", castFields(session.project)).blocks[0]));
    } catch (error) {
      if (!(error instanceof GhostwalkError)) throw error;
      refuse(asSentence(error.message));
    }
  }

  function saveText(): void {
    const { sketch } = session;
    save(sketch, ".txt", textOf(sketch));
    const lost = [
      sketch.builtIn && `the settings of ${sketch.builtIn}`,
      sketch.levelSettings && "its terrain, guards and settings",
      sketch.wrap !== "auto" && "which edges join",
    ];
    if (!lost.some(Boolean)) return;
    notify({
      text: `A text maze has only the tiles, and not ${lost.filter(Boolean).join(" or ")}. A level file keeps that too.`,
      offer: { label: "Download one", act: saveLevelFile },
    });
  }

  function savePicture(): void {
    whenReady(
      "png",
      () => stage.scene,
      async () => {
        const { sketch } = session;
        const png = await pngOf(sketch.name, sketch, stage.scene);
        if (png) save(sketch, ".png", png);
        else refuse("The browser could not make the picture.");
      },
    );
  }

  function saveTable(): void {
    const { project } = session;
    const { mode, underlay } = project.settings;
    if (mode !== "check" && !(mode === "edit" && underlay === "escapes")) {
      return whenReady(
        "csv",
        () => csvTask.request(heatFields(project)),
        (csv) => save(project.sketch, "-heat.csv", csv ?? ""),
      );
    }
    whenReady(
      "csv",
      () => stage.scene as TaskState<Partial<GhostPicture>>,
      (picture) => {
        if (picture?.csv) save(session.sketch, `-${picture.ghost}.csv`, picture.csv);
        else refuse("The check was left before it had finished.");
      },
    );
  }

  onClick("download-text", saveText);
  onClick("download-level", saveLevelFile);
  onClick("download-png", savePicture);
  onClick("download-csv", saveTable);
  onClick("downloads", () => byId("downloads").hidePopover());
  return tryWaiting;
}
