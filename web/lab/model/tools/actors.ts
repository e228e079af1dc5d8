// These tools place the player, the ghosts and the guards. None of them changes the tile that it stands on.
import type { Tile } from "../../../src/types.js";
import { playersOf, withPlayers } from "../cells.js";
import { distance, isOpenAt, isSameTile, paint, tilesWith, towards } from "../drawing.js";
import type { Names, Sketch } from "../project.js";
import { castOf, usualFor, withCast } from "../rules.js";
import { isAt, spotOf, tidy, tileOf, type Enemy, type Spot } from "../tables.js";
import { carry, isClick, type Outcome, type Stroke, type Tool } from "./tool.js";

export const playerTool: Tool = (before, stroke) => {
  const starts = playersOf(before);
  const index = Math.max(
    0,
    starts.findIndex((tile) => isSameTile(tile, stroke.path[0])),
  );
  return carry(before, stroke, starts[index], (to) =>
    withPlayers(before, starts.toSpliced(index, 1, ...(to ? [to] : []))),
  );
};

/** Returns the cast, in which those with no place of their own have taken the starts in the drawing. */
export function placedCast(sketch: Sketch, names: Names): Enemy[] {
  const starts = tilesWith(sketch, "ghostStart").map(spotOf).reverse();
  return castOf(sketch, names).map((each) =>
    each.start || each.route ? each : tidy({ ...each, start: starts.pop() }),
  );
}

/** Takes a cast as `placedCast` gives it, which needs no starts in the drawing. */
export const withPlacedCast = (sketch: Sketch, cast: readonly Enemy[], names: Names): Sketch =>
  withCast(paint(sketch, tilesWith(sketch, "ghostStart"), "floor"), cast, names);

/** A new start goes to the first ghost that has none, and if all have one the cast grows. */
export const ghostTool: Tool = (before, stroke) => {
  const { names, path } = stroke;
  const [cast, usual] = [placedCast(before, names), usualFor(before, names).ghost];
  const ghosts = cast.filter(({ route }) => !route);
  const held = ghosts.find(({ start }) => isAt(start, path[0]));
  const ghost = held ?? ghosts.find(({ start }) => !start);
  const index = ghost ? cast.indexOf(ghost) : cast.length;
  return carry(before, stroke, held && path[0], (to) => {
    const own = ghost ?? (usual[ghosts.length % usual.length] as Enemy);
    const isSpare = ghosts.length < cast.length || ghosts.length > usual.length;
    const moved = tidy({ ...own, start: to && spotOf(to), heading: to && own.heading });
    return withPlacedCast(before, cast.toSpliced(index, 1, ...(to || !isSpare ? [moved] : [])), names);
  });
};

/** Returns the ends and the corners of a drag. Going back takes it up again, and a wobble is no corner. */
function waypointsOf(path: readonly Tile[]): Tile[] {
  const line: Tile[] = [];
  for (const tile of path) {
    if (isSameTile(tile, line.at(-2))) line.pop();
    else if (!isSameTile(tile, line.at(-1))) line.push(tile);
  }
  const waypoints = line.slice(0, 1);
  line.slice(1).forEach((tile, i) => {
    const [previous, next] = [line[i] as Tile, line[i + 2]];
    const isCorner = next && towards(previous, tile) !== towards(tile, next);
    if (!next || (isCorner && distance(tile, waypoints.at(-1) as Tile) > 1)) waypoints.push(tile);
  });
  return waypoints;
}

/** As in an editor's map, the preset's ghosts stay beside guards only if they have a house or a start. */
function addGuard(before: Sketch, { path, names }: Stroke): Outcome {
  const route = waypointsOf(path.filter((tile) => isOpenAt(before, tile)));
  const [first] = route;
  if (!first) return { sketch: before, advice: "A guard's route goes over open tiles." };
  const isLoop = route.length > 3 && isSameTile(first, route.at(-1));
  const patrol = isLoop ? "loop" : "back_and_forth";
  const guard = {
    ...names.guard,
    patrol,
    route: route.slice(0, isLoop ? -1 : undefined).map(spotOf),
  } as const;
  const cast = before.tables.ghost || /[-G]/.test(before.tiles) ? castOf(before, names) : [];
  return { sketch: withCast(before, [...cast, guard], names), guard: cast.length };
}

/** A guard that started on its first waypoint goes on doing so. One with no waypoint left is removed. */
function withRoute(sketch: Sketch, index: number, route: readonly Spot[], names: Names): Sketch {
  const cast = castOf(sketch, names);
  const guard = cast[index] as Enemy;
  const start = guard.start && isAt(guard.route?.[0], tileOf(guard.start)) ? undefined : guard.start;
  return withCast(
    sketch,
    cast.toSpliced(index, 1, ...(route.length > 0 ? [tidy({ ...guard, start, route })] : [])),
    names,
  );
}

export const guardTool: Tool = (before, stroke) => {
  const { names, guard: chosen = -1 } = stroke;
  const [cast = [], [first]] = [before.tables.ghost, stroke.path];
  const waypointOf = (guard?: Enemy) => guard?.route?.findIndex((spot) => isAt(spot, first)) ?? -1;
  const held = waypointOf(cast[chosen]) >= 0 ? chosen : cast.findIndex((guard) => waypointOf(guard) >= 0);
  const route = cast[held < 0 ? chosen : held]?.route;
  if (!route || (held < 0 && !isClick(stroke))) return addGuard(before, stroke);
  if (held < 0) {
    const add = (to?: Tile) => withRoute(before, chosen, [...route, spotOf(to as Tile)], names);
    return { ...carry(before, stroke, undefined, add), guard: chosen };
  }
  // The first click on a guard only chooses it.
  if (held !== chosen && isClick(stroke)) return { sketch: before, guard: held };
  const move = (to?: Tile) =>
    withRoute(before, held, route.toSpliced(waypointOf(cast[held]), 1, ...(to ? [spotOf(to)] : [])), names);
  const { sketch } = carry(before, stroke, first, move);
  return { sketch, guard: sketch.tables.ghost?.length === cast.length ? held : undefined };
};
