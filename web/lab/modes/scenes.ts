// More than one mode shows each of these pictures.
import type { TaskState } from "../analysis/background-task.js";
import { ghostFields, heatFields, isScrubbing } from "../analysis/requests.js";
import type { GhostPicture, HeatPicture, Picture } from "../analysis/results.js";
import type { Lab } from "../lab.js";
import { levelFields } from "../model/fields.js";

export type Titled<Kind extends Picture> = Omit<TaskState<Kind>, "whenDone"> & {
  readonly title: string;
  readonly whenDone?: () => Promise<Titled<Kind>>;
};

/** Builds what to show from a task's state, with a way to build it again from the finished one. */
export function sceneFrom<Result, Shown>(
  state: TaskState<Result>,
  build: (state: TaskState<Result>) => Shown,
): Omit<Shown, "whenDone"> & { whenDone?: () => Promise<Shown> } {
  const { whenDone } = state;
  return { ...build(state), whenDone: whenDone && (async () => build(await whenDone())) };
}

function titled<Kind extends Picture>(
  state: TaskState<Kind>,
  titleOf: (result: Kind) => string,
): Titled<Kind> {
  return sceneFrom(state, (each) => ({
    ...each,
    whenDone: undefined,
    title: each.result ? titleOf(each.result) : "",
  }));
}

/** Two variants are named by their letters, and not by their roles. */
const withLetters = (picture: HeatPicture): HeatPicture => ({
  ...picture,
  panes: picture.panes.map((pane, i) => {
    const { rng, turn } = pane.figures.walk;
    return { ...pane, label: `${"AB"[i]}: ${rng} · ${turn}` };
  }),
});

export function heatOf({ tasks, session: { project } }: Lab): Titled<HeatPicture> {
  const task = isScrubbing(project) ? tasks.steps : tasks.heat;
  const state = sceneFrom(task.request(heatFields(project)), ({ result, ...rest }) => ({
    ...rest,
    result: result && project.settings.compares ? withLetters(result) : result,
  }));
  return titled(state, ({ time }) => `Frightened ghosts ${time}`);
}

export const watchOf = ({ tasks, session }: Lab): Titled<Picture> =>
  titled(
    tasks.watch.request({ ...levelFields(session.sketch), whim: undefined }),
    () => "How much of the time guards see each tile",
  );

export const escapesOf = ({ tasks, session: { project } }: Lab): Titled<GhostPicture> =>
  titled(
    tasks.ghost.request(ghostFields(project)),
    ({ ghost, scenery, outcome }) =>
      `${ghost} alone, by the ${scenery.rules} rules with a whim of ${project.sketch.whim}: ${outcome}`,
  );

export const plainOf = ({ tasks, session }: Lab): Titled<Picture> =>
  titled(tasks.plain.request(levelFields(session.sketch)), ({ scenery }) => scenery.size);

/** Returns the result only if it belongs to the newest request. */
export const current = <Result>({ result, isBusy }: TaskState<Result>): Result | undefined =>
  isBusy ? undefined : result;
