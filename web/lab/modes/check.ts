import type { Tile } from "../../src/types.js";
import { together, type TaskState } from "../analysis/background-task.js";
import { gameFields, ghostFields } from "../analysis/requests.js";
import type { Finding, FindingGroup, Findings, GhostPicture, Witness } from "../analysis/results.js";
import { middleOf, palette } from "../board/graphics.js";
import { drawHalo, drawPins, drawToken } from "../board/sprites.js";
import type { Lab, Mode, ModeScene } from "../lab.js";
import { indexOf, isOpenAt } from "../model/drawing.js";
import { levelFields } from "../model/fields.js";
import { bindMenu } from "../ui/controls.js";
import { byId, capitalised, element, onClick, setContent, setText } from "../ui/dom.js";
import { describeProgress } from "./callout.js";
import { markChosen, pinKindOf, showGroups } from "./check/findings.js";
import { drawTrails, stepsPerSecond, tileAfter } from "./check/trails.js";
import { withRemedies } from "./remedies.js";
import { current, escapesOf, type Titled } from "./scenes.js";

const bases = {
  proved: "Proved, for every start.",
  sampled: "Sampled: each escape is certain, but finding none is no proof.",
  simulated: "Simulated from some starts, so nothing is proved.",
};

/** The user chooses a tile for the player to stand on, or an entry in one of the lists. */
interface Choice {
  readonly tile: Tile;
  readonly finding?: Finding;
}

const showText = (lab: Lab, id: string, text: string) =>
  setContent(byId(id), text, () => withRemedies(lab, text));

function showOutcome(lab: Lab, { result, isBusy }: TaskState<GhostPicture>): void {
  const card = byId("verdict");
  card.hidden = !result;
  card.inert = isBusy;
  if (!result) return;
  card.dataset.tone = result.hasEscapes ? "bad" : "good";
  setText(byId("outcome"), `${capitalised(result.ghost)} alone: ${result.outcome}`);
  setText(byId("basis"), bases[result.basis]);
  setText(byId("show-worst"), result.hasEscapes ? "Watch the worst tile" : "Show the slowest tile");
  showText(lab, "ghost-advice", result.advice);
}

function requestWitness({ tasks, session }: Lab, choice: Choice | undefined): TaskState<Witness> {
  const { tile, finding } = choice ?? {};
  if (finding?.witness) {
    const { player, placement } = finding.witness;
    const start = placement.length > 0 ? { place: placement } : { standing: "" };
    return tasks.witness.request({ ...gameFields(session.project), player, ...start });
  }
  if (tile && !finding)
    return tasks.witness.request({ ...ghostFields(session.project), player: `${tile.x},${tile.y}` });
  tasks.witness.cancel();
  return { isBusy: false };
}

function showWitness(lab: Lab, choice: Choice | undefined, state: TaskState<Witness>): void {
  // A fault's entry in the list has already said all that there is to say.
  byId("witness").hidden = !choice || (choice.finding !== undefined && !choice.finding.witness);
  if (!choice) return;
  setText(byId("witness-title"), `Standing on ${choice.tile.x},${choice.tile.y}`);
  const words = current(state)?.paragraphs ?? [state.problem ?? "Working it out…"];
  setContent(byId("witness-text"), words.join(), () =>
    words.filter(Boolean).map((each) => element("p", {}, ...withRemedies(lab, each))),
  );
}

/** Errors come first, and then the hiding spots, since a maze may have hundreds of lesser warnings. */
function showLists(
  lab: Lab,
  faults: TaskState<Findings>,
  spots: TaskState<Findings>,
  choose: (finding: Finding) => void,
): void {
  showGroups(lab, "errors", faults, ({ severity }) => severity === "error", choose);
  showGroups(lab, "spots", spots, () => true, choose);
  showGroups(lab, "warnings", faults, ({ severity }) => severity === "warning", choose);
  for (const severity of ["error", "warning"]) {
    const isClean = current(faults)?.groups.every((group) => group.severity !== severity);
    showText(
      lab,
      `${severity}s-note`,
      faults.problem ?? (isClean ? "None." : faults.isBusy ? "Looking…" : ""),
    );
  }
  const sampling = describeProgress("Sampling placements of the whole cast", spots);
  showText(lab, "spots-note", spots.problem ?? current(spots)?.summary ?? sampling);
}

const groupsIn = (...states: TaskState<Findings>[]): FindingGroup[] =>
  states.flatMap((state) => current(state)?.groups ?? []);

function tipFor(groups: readonly FindingGroup[], { x, y }: Tile): string[] {
  const isHere = (tile: Tile) => tile.x === x && tile.y === y;
  return groups.flatMap(({ title, findings, unlisted }) => [
    ...findings.filter(({ tile }) => isHere(tile)).map(({ message }) => capitalised(message)),
    ...(unlisted.some(isHere) ? [`${title}: this is one.`] : []),
  ]);
}

/** Returns the ghost's map, with a pin on every finding. */
function mapOf(lab: Lab, picture: Titled<GhostPicture>, ...lists: TaskState<Findings>[]): ModeScene {
  const groups = groupsIn(...lists);
  return {
    ...picture,
    style: "bare",
    whenDone: async () => mapOf(lab, ...(await together(picture, ...lists))),
    tip: (tile) =>
      [current(picture)?.tips[indexOf(lab.session.sketch, tile)], ...tipFor(groups, tile)].flatMap((line) =>
        line ? [element("p", {}, line)] : [],
      ),
    overlay(gfx) {
      const errorsLast = groups.toSorted((a, b) => b.severity.localeCompare(a.severity));
      for (const group of errorsLast) {
        drawPins(gfx, [...group.findings.map(({ tile }) => tile), ...group.unlisted], pinKindOf(group));
      }
    },
  };
}

export function setUpCheck(lab: Lab): Mode {
  const { session, tasks, stage, names } = lab;
  let choice: Choice | undefined;
  let worst: Tile | undefined;

  /** The clock runs from when the witness was first drawn. */
  let clock: { of: unknown; start?: number; steps: number } = { of: undefined, steps: 0 };

  function choose(chosen: Choice | undefined): void {
    choice = chosen;
    lab.refresh();
    if (chosen) stage.reveal(chosen.tile);
  }
  const chooseFinding = (finding: Finding) =>
    choose(finding === choice?.finding ? undefined : { tile: finding.tile, finding });

  bindMenu(session, "ghost", "ghost", names.ghosts);
  onClick("show-worst", () => choose(worst && { tile: worst }));
  onClick("close-witness", () => choose(undefined));
  let shownTiles = session.sketch.tiles;

  return () => {
    const { sketch } = session;
    const picture = escapesOf(lab);
    const faults = tasks.faults.request(levelFields(sketch));
    const spots = tasks.spots.request(gameFields(session.project));
    const { finding } = choice ?? {};
    const isGone = finding && !groupsIn(faults, spots).some(({ findings }) => findings.includes(finding));
    if (sketch.tiles !== shownTiles || isGone) choice = undefined;
    shownTiles = sketch.tiles;
    worst = current(picture)?.worst;

    const state = requestWitness(lab, choice);
    const witness = current(state);
    const loop = choice?.finding?.loop ?? [];
    const trails = witness?.trails ?? (loop.length > 0 ? [{ ghost: "eyes", tiles: loop, loopStart: 0 }] : []);
    if (clock.of !== (witness ?? choice)) clock = { of: witness ?? choice, steps: 0 };

    showOutcome(lab, picture);
    showWitness(lab, choice, state);
    showLists(lab, faults, spots, chooseFinding);
    markChosen(choice?.finding);
    if (trails.length === 0) setText(byId("witness-step"), "");

    function animate(now: number): void {
      clock.steps = ((now - (clock.start ??= now)) / 1000) * stepsPerSecond;
      const places = trails.map((trail) => ({
        name: trail.ghost,
        ...tileAfter(trail, Math.floor(clock.steps)),
      }));
      setText(byId("witness-step"), places.map(({ name, x, y }) => `${name} on ${x},${y}`).join(" · "));
    }

    const map = mapOf(lab, picture, faults, spots);
    return {
      ...map,
      // A picture of a witness need not wait for the lists.
      whenDone: trails.length > 0 ? picture.whenDone : map.whenDone,
      animate: trails.length > 0 ? animate : undefined,
      choose: (tile) => choose(isOpenAt(sketch, tile) ? { tile } : undefined),
      overlay(gfx, pane) {
        if (trails.length === 0) map.overlay?.(gfx, pane);
        drawTrails(gfx, trails, clock.steps);
        if (witness) drawToken(gfx, middleOf(witness.player), 1.2 * gfx.markSize, palette.player);
        else if (choice) drawHalo(gfx, choice.tile);
      },
    };
  };
}
