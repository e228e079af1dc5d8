// More than one mode shows each of these pictures.
import type { TaskState } from "../analysis/background-task.js";
import { ghostFields, heatFields, mazeFields } from "../analysis/requests.js";
import type { GhostPicture, HeatPicture, Picture } from "../analysis/results.js";
import type { Lab } from "../lab.js";

export type Titled<Kind extends Picture> = TaskState<Kind> & { readonly title: string };

export function heatOf({ tasks, session }: Lab): Titled<HeatPicture> {
  const state = tasks.heat.request(heatFields(session.project));
  return { ...state, title: `Frightened ghosts ${state.result?.time}` };
}

export function escapesOf({ tasks, session }: Lab): Titled<GhostPicture> {
  const state = tasks.ghost.request(ghostFields(session.project));
  const { ghost, scenery, outcome } = state.result ?? {};
  const title = `${ghost} alone, by the ${scenery?.rules} rules with a whim of ${session.sketch.whim}: ${outcome}`;
  return { ...state, title };
}

export function plainOf({ tasks, session }: Lab): Titled<Picture> {
  const state = tasks.plain.request(mazeFields(session.project));
  return { ...state, title: state.result?.scenery.size ?? "" };
}

/** Returns the result only if it belongs to the newest request. */
export const current = <Result>({ result, isBusy }: TaskState<Result>): Result | undefined =>
  isBusy ? undefined : result;
