// The PNG and the CSV are of what was on the stage when they were asked for, once its result is ready.
import type { TaskState } from "../analysis/background-task.js";
import { heatFields } from "../analysis/requests.js";
import { makeCsvTask } from "../analysis/tasks.js";
import { pngOf } from "../board/png.js";
import type { Lab } from "../lab.js";
import { onClick } from "../ui/dom.js";
import { refuse, save } from "../ui/downloads.js";
import { inWords } from "./remedies.js";

/** Returns the finished state. If there is no result, it says why, and returns nothing. */
async function finished<State extends TaskState<unknown>>(state: State): Promise<State | undefined> {
  const done = { ...state, ...(await state.whenDone?.()) };
  if (!done.problem) return done;
  refuse(inWords(done.problem));
  return undefined;
}

export function setUpResultDownloads({ session, stage, workerHost }: Lab): void {
  const csvTask = makeCsvTask(workerHost);

  onClick("download-png", async () => {
    const { sketch } = session;
    const scene = await finished(stage.scene);
    if (!scene) return;
    const png = await pngOf(sketch.name, sketch, scene);
    if (png) save(sketch, ".png", png);
    else refuse("The browser could not make the picture.");
  });

  onClick("download-csv", async () => {
    const { project } = session;
    const scene = await finished(stage.scene);
    if (!scene) return;
    const { name, csv } = scene.result?.table ?? {
      name: "heat",
      csv: (await finished(csvTask.request(heatFields(project))))?.result,
    };
    if (csv !== undefined) save(project.sketch, `-${name}.csv`, csv);
  });
}
