import { GhostwalkError } from "../../src/error.js";
import type { Direction, Tile } from "../../src/types.js";
import { asSentence } from "../analysis/requests.js";
import type { Figures, HeatPicture } from "../analysis/results.js";
import { middleOf, palette } from "../board/graphics.js";
import { drawToken } from "../board/sprites.js";
import type { Lab, Mode } from "../lab.js";
import { indexOf } from "../model/drawing.js";
import { levelFields } from "../model/fields.js";
import { mostSteps, type Walk } from "../model/project.js";
import { hasOwnWalk, walkOf, withWalk } from "../model/rules.js";
import { bindFlag, bindNumber, bindRadios } from "../ui/controls.js";
import { byId, element, onClick, setText } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { current, heatOf } from "./scenes.js";
import { walkControls } from "./walk-controls.js";

const arrows = { up: "↑", left: "←", down: "↓", right: "→" } as const;

const digits = (number: number, count: number) => String(Number(number.toPrecision(count)));

function oddsTable(figures: Figures, exits: number): HTMLElement {
  const isExit = (_: unknown, i: number) => (exits & (1 << i)) !== 0;
  const heads = Object.entries(arrows)
    .filter(isExit)
    .map(([name, arrow]) => element("th", {}, `${arrow} ${name}`));
  const rows = (figures.odds[exits] ?? []).map(({ heading, chances }) =>
    element(
      "tr",
      {},
      element("th", {}, `going ${heading}`),
      ...chances
        .filter(isExit)
        .map((chance) => element("td", {}, chance > 0 ? `${(100 * chance).toFixed(1)}%` : "–")),
    ),
  );
  const corner = element("th", {}, figures.cycles ? "mean odds" : "exits' odds");
  return element("table", {}, element("tr", {}, corner, ...heads), ...rows);
}

function tipFor(picture: HeatPicture, tile: Tile, index: number, pane: number): HTMLElement[] | undefined {
  const { shares, figures } = picture.panes[pane] ?? {};
  const [share, even] = [shares?.[index] ?? 0, picture.evenShares[index]];
  if (!even || !figures) return undefined;
  return [
    element("b", {}, `${tile.x},${tile.y}: ${digits(100 * share, 4)}% of the time`),
    element("p", {}, `${digits(share / even, 3)}× its even share`),
    oddsTable(figures, picture.exits[index] ?? 0),
  ];
}

/** Choosing the same tile again gives the next heading on which a ghost can arrive there. */
function startOn({ session, engine }: Lab, tile: Tile): void {
  try {
    const headings = engine.call<Direction[]>("arrivals", { ...levelFields(session.sketch), ...tile }).result;
    const { start } = session.settings;
    const next = start?.x === tile.x && start.y === tile.y ? headings.indexOf(start.heading) + 1 : 0;
    const heading = headings[next % headings.length];
    if (heading) session.adjust({ start: { ...tile, heading } });
  } catch (error) {
    if (!(error instanceof GhostwalkError)) throw error;
    notify({ text: asSentence(error.message), isProblem: true });
  }
}

export function setUpHeat(lab: Lab): Mode {
  const { session, stage } = lab;
  function changeWalk(walk: Walk | undefined): void {
    if (session.settings.trialWalk) session.adjust({ trialWalk: null });
    session.edit(withWalk(session.sketch, walk), walk && "walk");
  }
  const showWalk = walkControls(lab.names, byId("walk"), changeWalk);
  const showOtherWalk = walkControls(lab.names, byId("other-walk"), (otherWalk) =>
    session.adjust({ otherWalk }),
  );
  onClick("usual-walk", () => changeWalk(undefined));
  bindFlag(session, "compare", "compares");
  bindRadios(
    session,
    "time",
    () => (session.settings.scrubs ? "steps" : "long-run"),
    (time) => {
      const player = stage.scene.result?.scenery?.player;
      if (time === "steps" && !session.settings.start && player) startOn(lab, player);
      session.adjust({ scrubs: time === "steps" });
    },
  );
  // The slider's maximum is set before its value, which the old maximum would clamp.
  session.subscribe(() => {
    const { sketch, settings } = session;
    const reach = Math.min(Math.max(4 * (sketch.width + sketch.height), settings.steps), mostSteps);
    const slider = byId<HTMLInputElement>("steps");
    if (document.activeElement !== slider) slider.max = String(reach);
  });
  byId<HTMLInputElement>("step-count").max = String(mostSteps);
  bindNumber(session, "steps", "steps");
  bindNumber(session, "step-count", "steps");
  onClick("start-everywhere", () => session.adjust({ start: null }));

  return () => {
    const { sketch, settings } = session;
    const { compares, scrubs, start } = settings;
    const picture = heatOf(lab);
    byId("walk-note").hidden = !hasOwnWalk(sketch);
    showWalk(settings.trialWalk ?? walkOf(sketch, lab.names));
    showOtherWalk(settings.otherWalk);
    byId("other-walk").hidden = !compares;
    setText(byId("walk-title"), compares ? "Variant A" : "The frightened walk");
    byId("scrubber").hidden = !scrubs;
    byId("start-everywhere").hidden = !start;
    setText(
      byId("start"),
      start ? `From ${start.x},${start.y} heading ${start.heading}.` : "From everywhere at once.",
    );
    return {
      ...picture,
      style: "bare",
      tip(tile, pane) {
        const result = current(picture);
        return result && tipFor(result, tile, indexOf(sketch, tile), pane);
      },
      choose: scrubs ? (tile) => startOn(lab, tile) : undefined,
      overlay(gfx) {
        if (scrubs && start)
          drawToken(gfx, middleOf(start), 0.85 * gfx.markSize, palette.ghostStart, start.heading);
      },
    };
  };
}
