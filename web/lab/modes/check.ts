import type { Tile } from "../../src/types.js";
import type { TaskState } from "../analysis/background-task.js";
import { castFields, gameFields, ghostFields } from "../analysis/requests.js";
import type { Finding, GhostPicture, HidingSpot, HidingSpots, Witness } from "../analysis/results.js";
import { middleOf, palette } from "../board/graphics.js";
import { drawHalo, drawPin, drawToken } from "../board/sprites.js";
import type { Lab, Mode } from "../lab.js";
import { cellAt, indexOf, isOpen } from "../model/drawing.js";
import { addOptions, bindChoice } from "../ui/controls.js";
import { byId, capitalised, element, onClick, setContent, setText } from "../ui/dom.js";
import { pinKindOf, showFindings } from "./findings.js";
import { current, escapesOf } from "./scenes.js";
import { drawTrails, stepsPerSecond, tileAfter } from "./trails.js";

const bases = {
  proved: "Proved, for every start.",
  sampled: "Sampled: each escape is certain, but finding none is no proof.",
  simulated: "Simulated from some starts, so nothing is proved.",
};

/** The user chooses a tile for the player to stand on, or an entry in one of the lists. */
interface Choice {
  readonly tile: Tile;
  readonly finding?: Finding | HidingSpot;
}

const progressText = ({ progress }: TaskState<unknown>) =>
  `Sampling placements of the whole cast…${progress === undefined ? "" : ` ${Math.floor(100 * progress)}%`}`;

function showOutcome(state: TaskState<GhostPicture>): void {
  const { result, isBusy } = state;
  const card = byId("verdict");
  card.hidden = !result;
  card.inert = isBusy;
  if (!result) return;
  card.classList.toggle("has-escapes", result.hasEscapes);
  setText(byId("outcome"), `${capitalised(result.ghost)} alone: ${result.outcome}`);
  setText(byId("basis"), bases[result.basis]);
  setText(byId("show-worst"), result.hasEscapes ? "Watch the worst tile" : "Show the slowest tile");
}

function requestWitness({ tasks, session }: Lab, choice: Choice | undefined): TaskState<Witness> {
  const { tile, finding } = choice ?? {};
  if (finding && "placement" in finding) {
    return tasks.witness.request({
      ...gameFields(session.project),
      player: finding.player,
      ...(finding.placement.length > 0 ? { place: finding.placement } : { standing: true }),
    });
  }
  if (tile && !finding)
    return tasks.witness.request({ ...ghostFields(session.project), player: `${tile.x},${tile.y}` });
  tasks.witness.cancel();
  return { isBusy: false };
}

/** The search for hiding spots takes seconds, so it waits until the lone ghost's check has finished. */
function requestSpots({ tasks, session }: Lab, mustWait: boolean): TaskState<HidingSpots> {
  const fields = gameFields(session.project);
  if (!mustWait) return tasks.spots.request(fields);
  tasks.spots.cancel();
  return { isBusy: true };
}

function showWitness(choice: Choice | undefined, state: TaskState<Witness>): void {
  // A fault's entry in the list has already said all that there is to say.
  const isFault = choice?.finding && !("placement" in choice.finding);
  byId("witness").hidden = !choice || isFault === true;
  if (!choice) return;
  setText(byId("witness-title"), `Standing on ${choice.tile.x},${choice.tile.y}`);
  const words = current(state)?.paragraphs ?? [state.problem ?? "Working it out…"];
  setContent(byId("witness-text"), words.join(), () =>
    words.filter(Boolean).map((each) => element("p", {}, each)),
  );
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
    if (chosen && !chosen.finding) byId("witness").scrollIntoView({ block: "nearest" });
  }
  const chooseFinding = (finding: Finding) =>
    choose(finding === choice?.finding ? undefined : { tile: finding.tile, finding });

  const ghost = byId<HTMLSelectElement>("ghost");
  addOptions(ghost, names.ghosts);
  bindChoice(
    session,
    ghost,
    () => session.settings.ghost,
    (name) => session.adjust({ ghost: name }),
  );
  onClick("show-worst", () => choose(worst && { tile: worst }));
  onClick("close-witness", () => choose(undefined));
  let shownSketch = session.sketch;

  return () => {
    const { sketch } = session;
    const picture = escapesOf(lab);
    const faults = tasks.faults.request(castFields(session.project));
    const spots = requestSpots(lab, picture.isBusy);
    const findings = [...(current(spots)?.spots ?? []), ...(current(faults) ?? [])];
    if (sketch !== shownSketch || (choice?.finding && !findings.includes(choice.finding))) choice = undefined;
    shownSketch = sketch;
    worst = current(picture)?.worst;

    const state = requestWitness(lab, choice);
    const witness = current(state);
    const loop = choice?.finding?.loop ?? [];
    const trails = witness?.trails ?? (loop.length > 0 ? [{ ghost: "eyes", tiles: loop, loopStart: 0 }] : []);
    if (clock.of !== (witness ?? choice)) clock = { of: witness ?? choice, steps: 0 };

    showOutcome(picture);
    showWitness(choice, state);
    showFindings("faults", faults, choice?.finding, chooseFinding);
    showFindings("spots", { ...spots, result: spots.result?.spots }, choice?.finding, chooseFinding);
    setText(byId("faults-note"), faults.problem ?? (current(faults)?.length === 0 ? "None." : ""));
    setText(byId("spots-note"), spots.problem ?? current(spots)?.summary ?? progressText(spots));
    if (trails.length === 0) setText(byId("witness-step"), "");

    function animate(now: number): void {
      clock.steps = ((now - (clock.start ??= now)) / 1000) * stepsPerSecond;
      const places = trails.map((trail) => ({
        ghost: trail.ghost,
        ...tileAfter(trail, Math.floor(clock.steps)),
      }));
      setText(
        byId("witness-step"),
        places.map(({ ghost: name, x, y }) => `${name} on ${x},${y}`).join(" · "),
      );
    }

    return {
      ...picture,
      style: "bare",
      animate: trails.length > 0 ? animate : undefined,
      choose: (tile) => choose(isOpen(cellAt(sketch, tile)) ? { tile } : undefined),
      tip(tile) {
        const here = findings.filter((finding) => finding.tile.x === tile.x && finding.tile.y === tile.y);
        const lines = [
          current(picture)?.tips[indexOf(sketch, tile)],
          ...here.map(({ message }) => capitalised(message)),
        ];
        return lines.flatMap((line) => (line ? [element("p", {}, line)] : []));
      },
      overlay(gfx) {
        if (trails.length === 0) for (const each of findings) drawPin(gfx, each.tile, pinKindOf(each));
        drawTrails(gfx, trails, clock.steps);
        if (witness) drawToken(gfx, middleOf(witness.player), 1.2 * gfx.markSize, palette.player);
        else if (choice) drawHalo(gfx, choice.tile);
      },
    };
  };
}
