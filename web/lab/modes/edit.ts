import type { Cell, Tile } from "../../src/types.js";
import type { Scenery } from "../analysis/results.js";
import type { Brush } from "../board/scene.js";
import type { Lab, Mode } from "../lab.js";
import { cellAt, contains, lineBetween, reflections } from "../model/drawing.js";
import { resized, withCell, withPlayers } from "../model/cells.js";
import type { Settings } from "../model/settings.js";
import { longestSide, type Sketch } from "../model/project.js";
import type { Session } from "../model/session.js";
import { bindChoice, bindFlag, bindRadios } from "../ui/controls.js";
import { byId, capitalised, hasModifier, isTyping, setText } from "../ui/dom.js";
import { escapesOf, heatOf, plainOf } from "./scenes.js";

const cellNames: Readonly<Record<Cell, string>> = {
  wall: "wall",
  floor: "floor",
  dot: "dot",
  energizer: "energizer",
  house: "house",
  door: "door",
  playerStart: "player's start",
  ghostStart: "ghost's start",
};

const pictures = { heat: heatOf, escapes: escapesOf, watch: plainOf, none: plainOf };

function makeBrush(session: Session, chosenCell: () => Cell): Brush {
  let stroke: { cell: Cell; last: Tile } | undefined;
  const apply = (tiles: Tile[], cell: Cell) =>
    session.stroke(
      cell === "playerStart"
        ? withPlayers(session.sketch, tiles)
        : withCell(
            session.sketch,
            tiles.flatMap((tile) => reflections(session.sketch, tile, session.settings)),
            cell,
          ),
    );
  return {
    press(tile) {
      session.finishStroke();
      // A stroke that starts on the brush's own kind of cell erases, so one tool both builds and removes.
      const erases = contains(session.sketch, tile) && cellAt(session.sketch, tile) === chosenCell();
      stroke = { cell: erases ? "floor" : chosenCell(), last: tile };
      apply([tile], stroke.cell);
    },
    drag(tile) {
      if (!stroke || (tile.x === stroke.last.x && tile.y === stroke.last.y)) return;
      const line = lineBetween(stroke.last, tile);
      stroke.last = tile;
      // A start that is dragged about must not dig up every tile on its way.
      if (stroke.cell === "playerStart" && contains(session.sketch, tile)) session.cancelStroke();
      apply(stroke.cell === "playerStart" ? [tile] : line, stroke.cell);
    },
    lift() {
      stroke = undefined;
      session.finishStroke();
    },
    cancel() {
      stroke = undefined;
      session.cancelStroke();
    },
    reach: (tile) =>
      chosenCell() === "playerStart" ? [tile] : reflections(session.sketch, tile, session.settings),
  };
}

function setUpSize({ session }: Lab): void {
  const [width, height] = [byId<HTMLInputElement>("width"), byId<HTMLInputElement>("height")];
  width.max = height.max = String(longestSide);
  byId("size-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const { sketch, settings } = session;
    if (width.valueAsNumber === sketch.width && height.valueAsNumber === sketch.height) return;
    session.edit(resized(sketch, width.valueAsNumber, height.valueAsNumber, settings));
  });
  let shown: Sketch | undefined;
  session.subscribe(() => {
    if (shown === session.sketch) return;
    shown = session.sketch;
    [width.valueAsNumber, height.valueAsNumber] = [shown.width, shown.height];
  });
}

function factsOf({ size, joins, unreachable }: Scenery): string {
  const leftOut = unreachable > 0 ? ` Out of reach, and drawn grey: ${unreachable}.` : "";
  return `${size}. Joined edges: ${joins}.${leftOut}`;
}

export function setUpEdit(lab: Lab): Mode {
  const { session } = lab;
  const tools = [...byId("tools").querySelectorAll("input")];
  const brush = makeBrush(session, () => tools.find((tool) => tool.checked)?.value as Cell);
  document.addEventListener("keydown", (event) => {
    if (session.settings.mode !== "edit" || isTyping(event) || hasModifier(event)) return;
    tools[Number(event.key) - 1]?.click();
  });
  bindFlag(session, "mirror-x", "mirrorsX");
  bindFlag(session, "mirror-y", "mirrorsY");
  bindRadios(
    session,
    "underlay",
    () => session.settings.underlay,
    (underlay) => session.adjust({ underlay: underlay as Settings["underlay"] }),
  );
  bindChoice(
    session,
    byId("wrap"),
    () => session.sketch.wrap,
    (wrap) => session.edit({ ...session.sketch, wrap: wrap as Sketch["wrap"] }),
  );
  setUpSize(lab);

  return () => {
    const { sketch, settings } = session;
    const picture = pictures[settings.underlay](lab);
    setText(byId("facts"), picture.result ? factsOf(picture.result.scenery) : "");
    const advice = picture.result?.panes[1]?.figures?.role
      ? " Paint on either pane, or choose a walk in Heat to have just one."
      : "";
    setText(
      byId("underlay-note"),
      picture.result && settings.underlay !== "none" ? `${capitalised(picture.title)}.${advice}` : "",
    );
    return {
      ...picture,
      style: "grid",
      brush,
      tip: (tile) => [`${cellNames[cellAt(sketch, tile)]} at ${tile.x},${tile.y}`],
    };
  };
}
