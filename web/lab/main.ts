import { compile } from "../src/binary.js";
import { Engine } from "../src/engine.js";
import { makeTasks } from "./analysis/tasks.js";
import AnalysisWorker from "./analysis/worker.js?worker&inline";
import { Stage } from "./board/stage.js";
import type { Lab } from "./lab.js";
import { levelFields } from "./model/fields.js";
import { areEqual, type Names } from "./model/project.js";
import { builtInSketch, readNames } from "./model/reading.js";
import { Session } from "./model/session.js";
import { defaultSettings } from "./model/settings.js";
import { MazeStorage, newSlot } from "./model/storage.js";
import { setUpCast } from "./modes/cast.js";
import { setUpCheck } from "./modes/check.js";
import { setUpEdit } from "./modes/edit.js";
import { setUpFix } from "./modes/fix.js";
import { setUpTheatre } from "./modes/game/theatre.js";
import { setUpHeat } from "./modes/heat.js";
import { setUpPlay } from "./modes/play.js";
import { setUpRate } from "./modes/rate.js";
import { withRemedies } from "./modes/remedies.js";
import { setUpResultDownloads } from "./modes/result-downloads.js";
import { setUpSolve } from "./modes/solve.js";
import { byId, setContent } from "./ui/dom.js";
import { setUpDownloads } from "./ui/downloads.js";
import { setUpHeader } from "./ui/header.js";
import { notify } from "./ui/notices.js";
import { setUpOpenDialog } from "./ui/open-dialog.js";
import { Opener } from "./ui/opening.js";
import { setUpSharing } from "./ui/sharing.js";
import { setUpTheme } from "./ui/theme.js";
import { setUpUseDialog } from "./ui/use-dialog.js";

function resume(engine: Engine, names: Names, storage: MazeStorage): Session {
  const entry = storage.current();
  if (entry && "project" in entry)
    return new Session(storage, { key: entry.key, seen: entry.project.sketch }, entry.project);
  if (entry) notify({ text: `Your saved maze ${entry.problem} It has been left as it is.`, isProblem: true });
  const sketch = builtInSketch(engine, names, "classic");
  return new Session(storage, newSlot(), { sketch, settings: defaultSettings });
}

async function start(): Promise<void> {
  const module = await compile();
  const engine = new Engine(module);
  const names = readNames(engine);
  const storage = new MazeStorage({ local: () => localStorage, perTab: () => sessionStorage }, names);
  const session = resume(engine, names, storage);
  const workerHost = { module, createWorker: () => new AnalysisWorker(), onUpdate: refresh };
  const lab: Lab = {
    engine,
    names,
    storage,
    session,
    workerHost,
    tasks: makeTasks(workerHost),
    stage: new Stage(),
    refresh,
  };

  const modes = {
    edit: setUpEdit(lab),
    heat: setUpHeat(lab),
    check: setUpCheck(lab),
    fix: setUpFix(lab),
    play: setUpPlay(lab),
    solve: setUpSolve(lab),
    rate: setUpRate(lab),
  };
  const showGame = setUpTheatre(lab);
  const opener = new Opener(lab);
  setUpResultDownloads(lab);
  setUpDownloads(lab);
  setUpUseDialog(lab);
  setUpCast(lab);
  setUpHeader(lab);
  setUpOpenDialog(lab, opener);

  let shown = { slot: session.slot, sketch: session.sketch };
  function refresh(): void {
    const { slot, sketch, settings } = session;
    const isOtherMaze =
      slot !== shown.slot || sketch.width !== shown.sketch.width || sketch.height !== shown.sketch.height;
    // Work goes on in a mode that has been left, until the level that it is about has changed.
    const isEdited = !areEqual(levelFields(sketch), levelFields(shown.sketch));
    for (const task of Object.values(lab.tasks)) {
      if (isOtherMaze) task.reset();
      else if (isEdited) task.cancel();
    }
    if (isOtherMaze) lab.stage.resetView();
    shown = { slot, sketch };
    const scene = modes[settings.mode]();
    showGame(scene.controller);
    setContent(byId("problem"), scene.problem, () => withRemedies(lab, scene.problem ?? ""));
    lab.stage.show(sketch, scene);
  }

  session.subscribe(refresh);
  session.notifyListeners();
  setUpSharing(lab, opener);
  document.body.inert = false;
}

setUpTheme();
start().catch((error: unknown) => {
  document.body.inert = false;
  notify({
    text: `The lab could not start. It needs a browser from 2024 or later, with WebAssembly on. (${String(error)})`,
    isProblem: true,
  });
  throw error;
});
