// These tools lay one-way tiles, costs, teleporters, doors, keys and the exit.
import type { Direction, Tile } from "../../../src/types.js";
import { withCell } from "../cells.js";
import { among, cellAt, contains, distance, isOpenAt, isSameTile, stepOf, towards } from "../drawing.js";
import { areEqual, type Sketch } from "../project.js";
import { directions, isAt, spotOf, tidy, tileOf, withTables, type Door, type Spot } from "../tables.js";
import { carry, covered, isClick, type Stroke, type Tool } from "./tool.js";

interface Group {
  readonly tiles: readonly Spot[];
}

const groupAt = <Kind extends Group>(groups: readonly Kind[] | undefined, tile: Tile) =>
  groups?.findLast(({ tiles }) => tiles.some((spot) => isAt(spot, tile)));

function without<Kind extends Group>(groups: readonly Kind[] = [], tiles: readonly Tile[]): Kind[] {
  const isHit = among(tiles);
  return groups
    .map((group) => ({ ...group, tiles: group.tiles.filter((spot) => !isHit(tileOf(spot))) }))
    .filter((group) => group.tiles.length > 0);
}

const spotsOf = (tiles: readonly Tile[]): Spot[] => [
  ...new Map(tiles.map((tile) => [`${tile.x},${tile.y}`, spotOf(tile)])).values(),
];

/** Takes the new group's tiles from the others, and adds them to a group that is like it if there is one. */
function joined<Kind extends Group>(groups: readonly Kind[] | undefined, added: Kind): Kind[] {
  const others = without(groups, added.tiles.map(tileOf));
  const like = others.find((group) => areEqual({ ...group, tiles: added.tiles }, added));
  if (like)
    return others.map((group) =>
      group === like ? { ...like, tiles: [...like.tiles, ...added.tiles] } : group,
    );
  return added.tiles.length > 0 ? [...others, added] : others;
}

export const costTool: Tool = (before, stroke) => {
  const { cost } = stroke;
  const [groups, tiles] = [
    before.tables.cost,
    covered(before, stroke).filter((tile) => isOpenAt(before, tile)),
  ];
  const erases = groupAt(groups, stroke.path[0])?.cost === cost;
  return {
    sketch: withTables(before, {
      cost: erases ? without(groups, tiles) : joined(groups, { tiles: spotsOf(tiles), cost }),
    }),
  };
};

/** Returns the ways by which a tile can be left. An edge counts if it faces an open tile, as a tunnel does. */
function waysFrom(sketch: Sketch, { x, y }: Tile): Direction[] {
  const { width, height, wrap } = sketch;
  return directions.filter((way) => {
    const ahead = { x: x + stepOf[way].x, y: y + stepOf[way].y };
    const isJoined = ["auto", "both", stepOf[way].x ? "x" : "y"].includes(wrap);
    return isOpenAt(
      sketch,
      isJoined ? { x: (ahead.x + width) % width, y: (ahead.y + height) % height } : ahead,
    );
  });
}

/** A drag points each tile at the next. A click turns a tile to its next open way, and at last clears it. */
function arrowsOf(before: Sketch, stroke: Stroke): { tile: Tile; way?: Direction }[] {
  const { path } = stroke;
  if (!isClick(stroke)) {
    return path.flatMap((tile, i) => {
      const [previous = tile, next] = [path[i - 1], path[i + 1]];
      const ways = waysFrom(before, tile);
      const way = [next && towards(tile, next), towards(previous, tile)].find(
        (each) => each && ways.includes(each),
      );
      return way ? [{ tile, way }] : [];
    });
  }
  const [ways, now] = [waysFrom(before, path[0]), groupAt(before.tables.one_way, path[0])?.way];
  return [{ tile: path[0], way: ways[now ? ways.indexOf(now) + 1 : 0] }];
}

export const oneWayTool: Tool = (before, stroke) => {
  const { mirror, binds } = stroke;
  const arrows = new Map<string, { tile: Tile; way?: Direction }>();
  const flips = (mirrors: boolean) => (mirrors ? [-1, 1] : [1]);
  for (const { tile, way } of arrowsOf(before, stroke)) {
    for (const [across, down] of flips(mirror.mirrorsX).flatMap((x) =>
      flips(mirror.mirrorsY).map((y) => [x, y] as const),
    )) {
      const image = {
        x: across < 0 ? before.width - 1 - tile.x : tile.x,
        y: down < 0 ? before.height - 1 - tile.y : tile.y,
      };
      const turned = way && towards({ x: 0, y: 0 }, { x: across * stepOf[way].x, y: down * stepOf[way].y });
      const fits = isOpenAt(before, image) && (!turned || waysFrom(before, image).includes(turned));
      if (fits) arrows.set(`${image.x},${image.y}`, { tile: image, way: turned });
    }
  }
  const facing = (way?: Direction) =>
    [...arrows.values()].filter((arrow) => arrow.way === way).map(({ tile }) => tile);
  const groups = directions.reduce(
    (all, way) => joined(all, { tiles: spotsOf(facing(way)), way, binds }),
    without(before.tables.one_way, facing(undefined)),
  );
  return { sketch: withTables(before, { one_way: groups }) };
};

/** A pair is made by a drag from one pad to the other, or by a click on each. */
export const teleporterTool: Tool = (before, stroke) => {
  const [pairs = [], [first]] = [before.tables.teleporter, stroke.path];
  const pairAt = (tile: Tile) => pairs.findIndex(({ from, to }) => isAt(from, tile) || isAt(to, tile));
  const isFree = (tile: Tile) => isOpenAt(before, tile) && pairAt(tile) < 0;
  const [index, last] = [pairAt(first), stroke.path.findLast(isFree)];
  const pair = pairs[index];
  if (pair) {
    const end = isAt(pair.from, first) ? "from" : "to";
    return carry(before, stroke, first, (to) => {
      if (!to) return withTables(before, { teleporter: pairs.toSpliced(index, 1) });
      return withTables(before, {
        teleporter: last ? pairs.with(index, { ...pair, [end]: spotOf(last) }) : pairs,
      });
    });
  }
  const from = [isClick(stroke) ? stroke.pad : undefined, ...stroke.path].find(
    (tile) => tile && isFree(tile),
  );
  if (!from || !last) return { sketch: before, pad: stroke.pad, advice: "A pad goes on an open tile." };
  if (isSameTile(from, last)) return { sketch: before, pad: isSameTile(from, stroke.pad) ? undefined : from };
  const added = { from: spotOf(from), to: spotOf(last), both_ways: stroke.isBothWays };
  return { sketch: withTables(before, { teleporter: [...pairs, added] }) };
};

/** The tiles of one stroke open together, and with a door that the stroke starts beside. */
export const doorTool: Tool = (before, stroke) => {
  const [doors = [], [first]] = [before.tables.door, stroke.path];
  const isOfHouse = (tile: Tile) => ["house", "door"].includes(cellAt(before, tile));
  const tiles = covered(before, stroke).filter((tile) => contains(before, tile) && !isOfHouse(tile));
  if (groupAt(doors, first)) return { sketch: withTables(before, { door: without(doors, tiles) }) };
  const isTaken = among(doors.flatMap((door) => door.tiles.map(tileOf)));
  const fresh = tiles.filter((tile) => !isTaken(tile));
  const beside = doors.findIndex((door) => door.tiles.some((spot) => distance(tileOf(spot), first) === 1));
  const grown = { ...doors[beside], tiles: [...(doors[beside]?.tiles ?? []), ...spotsOf(fresh)] };
  const dug = withCell(
    before,
    fresh.filter((tile) => !isOpenAt(before, tile)),
    "floor",
  );
  return {
    sketch:
      fresh.length > 0
        ? withTables(dug, { door: beside < 0 ? [...doors, grown] : doors.with(beside, grown) })
        : before,
  };
};

/** A key is for the door that it is dragged from, or else the nearest, and first of all one with no key. */
export const keyTool: Tool = (before, stroke) => {
  const [doors = [], [first]] = [before.tables.door, stroke.path];
  const reach = ({ tiles }: Door) =>
    tiles.reduce((least, spot) => Math.min(least, distance(tileOf(spot), first)), Infinity);
  const nearest = doors.toSorted((a, b) => Number(!!a.key) - Number(!!b.key) || reach(a) - reach(b))[0];
  const door = doors.find(({ key }) => isAt(key, first)) ?? groupAt(doors, first) ?? nearest;
  if (!door) return { sketch: before, advice: "A key opens a door, so paint a door first." };
  const path = stroke.path.filter((tile) => !groupAt([door], tile));
  if (!path[0]) return { sketch: before, advice: "Drag from the door to where its key lies." };
  return carry(before, { ...stroke, path: [path[0], ...path.slice(1)] }, door.key && tileOf(door.key), (to) =>
    withTables(before, { door: doors.with(doors.indexOf(door), tidy({ ...door, key: to && spotOf(to) })) }),
  );
};

export const exitTool: Tool = (before, stroke) => {
  const exit = before.tables.goal?.exit;
  return carry(before, stroke, exit && tileOf(exit), (to) =>
    withTables(before, { goal: to && { exit: spotOf(to) } }),
  );
};
