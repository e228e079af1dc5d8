import type { Cell, Tile } from "../../src/types.js";
import type { Scenery } from "../analysis/results.js";
import { drawSelection } from "../board/cast-painter.js";
import type { Lab, Mode } from "../lab.js";
import { playersOf } from "../model/cells.js";
import { cellAt, isSameTile } from "../model/drawing.js";
import type { Settings, Sketch } from "../model/project.js";
import { withWalk } from "../model/rules.js";
import { isAt, type Spot } from "../model/tables.js";
import { bindFlag, bindRadios } from "../ui/controls.js";
import { byId, capitalised, onClick, setText } from "../ui/dom.js";
import { setUpEnemies } from "./edit/enemies.js";
import { setUpSize } from "./edit/size.js";
import { Toolbox } from "./edit/toolbox.js";
import { escapesOf, heatOf, plainOf, watchOf } from "./scenes.js";

const cellNames: Readonly<Record<Cell, string>> = {
  wall: "wall",
  floor: "floor",
  dot: "dot",
  energizer: "energizer",
  house: "house",
  door: "gate",
  playerStart: "floor",
  ghostStart: "ghost's start",
};

const pictures = { heat: heatOf, escapes: escapesOf, watch: watchOf, none: plainOf };

const hasWatchers = ({ tables }: Sketch) => tables.ghost?.some(({ route, sight }) => sight ?? route);

function describe(sketch: Sketch, tile: Tile): string {
  const { one_way = [], cost = [], door = [], teleporter = [], ghost = [], goal } = sketch.tables;
  const has = (spots: readonly (Spot | undefined)[] = []) => spots.some((spot) => isAt(spot, tile));
  const things = [
    playersOf(sketch).some((start) => isSameTile(start, tile)) && "player's start",
    ...ghost.map(({ name, start, route }) => (has(route) ? "waypoint" : has([start]) && `${name}'s start`)),
    ...one_way.map(({ tiles, way }) => has(tiles) && `one way, ${way}`),
    ...cost.map((group) => has(group.tiles) && `cost ${group.cost}`),
    ...door.map(({ tiles, key }) => (has(tiles) ? "door" : has([key]) && "key")),
    ...teleporter.map(({ from, to }) => has([from, to]) && `teleporter between ${from} and ${to}`),
    has([goal?.exit]) && "exit",
  ];
  return [
    `${cellNames[cellAt(sketch, tile)]} at ${tile.x},${tile.y}`,
    ...new Set(things.filter(Boolean)),
  ].join(" · ");
}

function factsOf({ size, joins, unreachable }: Scenery): string {
  const leftOut = unreachable > 0 ? ` Out of reach, and drawn grey: ${unreachable}.` : "";
  return `${size}. Joined edges: ${joins}.${leftOut}`;
}

/** Earlier releases let the heat map show a walk that was not the level's. */
function setUpTrialWalk({ session }: Lab): void {
  onClick("drop-trial", () => session.adjust({ trialWalk: null }));
  onClick("adopt-trial", () => {
    session.edit(withWalk(session.sketch, session.settings.trialWalk ?? undefined));
    session.adjust({ trialWalk: null });
  });
  session.subscribe(() => {
    const { trialWalk } = session.settings;
    byId("trial").hidden = !trialWalk;
    setText(byId("trial-walk"), trialWalk ? `${trialWalk.rng} · ${trialWalk.turn}` : "");
  });
}

export function setUpEdit(lab: Lab): Mode {
  const { session } = lab;
  const toolbox = new Toolbox(lab);
  const showEnemies = setUpEnemies(lab, toolbox);
  bindFlag(session, "mirror-x", "mirrorsX");
  bindFlag(session, "mirror-y", "mirrorsY");
  bindRadios(
    session,
    "underlay",
    () => session.settings.underlay,
    (underlay) => session.adjust({ underlay: underlay as Settings["underlay"] }),
  );
  setUpSize(lab);
  setUpTrialWalk(lab);

  return () => {
    const { sketch, settings } = session;
    const isUnwatched = settings.underlay === "watch" && !hasWatchers(sketch);
    const picture = pictures[isUnwatched ? "none" : settings.underlay](lab);
    setText(byId("facts"), picture.result ? factsOf(picture.result.scenery) : "");
    const advice = picture.result?.panes[1] ? " Paint on either pane." : "";
    const note =
      picture.result && settings.underlay !== "none" ? `${capitalised(picture.title)}.${advice}` : "";
    setText(byId("underlay-note"), isUnwatched ? "Draw a guard to see what it watches." : note);
    showEnemies();
    return {
      ...picture,
      style: "grid",
      brush: toolbox,
      overlay: (gfx) => drawSelection(gfx, sketch.tables, toolbox.selection),
      tip: (tile) => [describe(sketch, tile)],
    };
  };
}
