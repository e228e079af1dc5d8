// Each kind of analysis has its own worker, so that a slow one holds up no other.
import { textIn } from "../../src/engine.js";
import { BackgroundTask, type WorkerHost } from "./background-task.js";
import {
  asGhostPicture,
  asHeatPicture,
  asIs,
  asPicture,
  asRatingPicture,
  asRepairPicture,
  asRoutePicture,
  asWatchPicture,
  type Findings,
  type Witness,
} from "./results.js";

export const makeTasks = (workerHost: WorkerHost) => ({
  plain: new BackgroundTask(workerHost, "maze-picture", asPicture),
  heat: new BackgroundTask(workerHost, "heat-picture", asHeatPicture),
  steps: new BackgroundTask(workerHost, "heat-picture", asHeatPicture),
  watch: new BackgroundTask(workerHost, "watch-picture", asWatchPicture),
  ghost: new BackgroundTask(workerHost, "ghost-picture", asGhostPicture),
  faults: new BackgroundTask(workerHost, "faults", asIs<Findings>),
  spots: new BackgroundTask(workerHost, "hiding-spots", asIs<Findings>),
  witness: new BackgroundTask(workerHost, "witness", asIs<Witness>),
  route: new BackgroundTask(workerHost, "route-picture", asRoutePicture),
  rating: new BackgroundTask(workerHost, "rating-picture", asRatingPicture),
  repair: new BackgroundTask(workerHost, "repair-picture", asRepairPicture),
});

export type Tasks = ReturnType<typeof makeTasks>;

/** A download has its own task, which keeps running whatever the page then shows. */
export const makeCsvTask = (workerHost: WorkerHost) =>
  new BackgroundTask(workerHost, "heat-csv", ({ blocks }) => textIn(blocks[0]));
