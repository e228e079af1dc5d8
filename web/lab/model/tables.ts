// The tables of a level file, which docs/levels.md describes. The page keeps only what differs from the usual.
import type { Direction, Tile } from "../../src/types.js";

/** A level file writes a tile as `[x, y]`. */
export type Spot = readonly [x: number, y: number];

/** The page passes on the keys that it does not know, and the C++ judges them. */
type Keys = Readonly<Record<string, unknown>>;

export type Binds = "both" | "players" | "enemies";
export type Patrol = "loop" | "back_and_forth";

export interface Enemy extends Keys {
  readonly name: string;
  readonly start?: Spot;
  readonly heading?: Direction;
  readonly route?: readonly Spot[];
  readonly patrol?: Patrol;
}

export interface Door {
  readonly tiles: readonly Spot[];
  readonly key?: Spot;
}

export interface Tables {
  /** This names a preset. */
  readonly rules?: string;
  readonly settings?: Keys;
  readonly stage?: readonly Keys[];

  /** Without this list, the cast is the preset's, and grows to fill the ghosts' starts in the drawing. */
  readonly ghost?: readonly Enemy[];
  readonly one_way?: readonly { tiles: readonly Spot[]; way: Direction; binds?: Binds }[];
  readonly teleporter?: readonly { from: Spot; to: Spot; both_ways?: boolean }[];
  readonly cost?: readonly { tiles: readonly Spot[]; cost: number }[];
  readonly door?: readonly Door[];
  readonly goal?: { readonly exit?: Spot };
  readonly check?: { readonly ignore?: readonly string[] };
  readonly player?: Keys & {
    readonly start?: Spot;
    readonly others?: readonly Spot[];
    readonly offset?: Spot;
  };
  readonly house?: Keys & { readonly gate: Spot };
  readonly board?: Keys & {
    readonly slow?: readonly Spot[];
    readonly no_turn?: readonly (readonly [...Spot, Direction])[];
  };
}

export const directions: readonly Direction[] = ["up", "left", "down", "right"];

export const spotOf = ({ x, y }: Tile): Spot => [x, y];
export const tileOf = ([x, y]: readonly [...Spot, ...unknown[]]): Tile => ({ x, y });
export const isAt = (spot: Spot | undefined, { x, y }: Tile): boolean => spot?.[0] === x && spot[1] === y;

/** Leaves out the members that are undefined or empty, so that equal levels are equal objects. */
export const tidy = <Kind extends object>(object: Kind): Kind =>
  Object.fromEntries(
    Object.entries(object).filter(
      ([, value]) => value !== undefined && !(value instanceof Object && Object.keys(value).length === 0),
    ),
  ) as Kind;

/** Replaces whole tables. An undefined or empty one is removed. */
export const withTables = <Kind extends { readonly tables: Tables }>(level: Kind, changes: Tables): Kind => ({
  ...level,
  tables: tidy({ ...level.tables, ...changes }),
});

/** Moves everything that stands on a tile. What `move` gives no tile for is removed. */
export function moveAll(tables: Tables, move: (tile: Tile) => Tile | undefined): Tables {
  const one = (spot: Spot | undefined) => {
    const tile = spot && move(tileOf(spot));
    return tile && spotOf(tile);
  };
  const all = (spots: readonly Spot[] = []) => spots.map(one).filter((spot) => spot !== undefined);
  const groups = <Group extends { tiles: readonly Spot[] }>(list: readonly Group[] = []) =>
    list.map((group) => ({ ...group, tiles: all(group.tiles) })).filter(({ tiles }) => tiles.length > 0);
  const enemy = (each: Enemy): Enemy[] => {
    const [start, route] = [one(each.start), all(each.route)];
    const heading = each.start && !start ? undefined : each.heading;
    return each.route && route.length === 0 ? [] : [tidy({ ...each, start, heading, route })];
  };
  const { player, house, board } = tables;
  const [start, gate] = [one(player?.start), one(house?.gate)];
  const offset = player?.start && !start ? undefined : player?.offset;
  const barred = board?.no_turn?.flatMap(([x, y, way]) =>
    all([[x, y]]).map((spot) => [...spot, way] as const),
  );
  return tidy({
    ...tables,
    one_way: groups(tables.one_way),
    cost: groups(tables.cost),
    door: groups(tables.door).map((door) => tidy({ ...door, key: one(door.key) })),
    teleporter: tables.teleporter?.flatMap((pair) => {
      const [from, to] = [one(pair.from), one(pair.to)];
      return from && to ? [{ ...pair, from, to }] : [];
    }),
    ghost: tables.ghost?.flatMap(enemy),
    goal: tidy({ exit: one(tables.goal?.exit) }),
    player: tidy({ ...player, start, offset, others: all(player?.others) }),
    house: gate && { ...house, gate },
    // An empty list of slow tiles is kept, since with no list they are found afresh.
    board: { ...tidy({ ...board, no_turn: barred }), ...(board?.slow && { slow: all(board.slow) }) },
  });
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isDirection: Check = (value) => directions.includes(value as Direction);
const isSpot: Check = (value) => Array.isArray(value) && [value[0], value[1]].every(Number.isInteger);

function listOf(isItem: Check): Check {
  return (value) => Array.isArray(value) && value.every(isItem);
}

function tableOf(required: Record<string, Check>, optional: Record<string, Check> = {}): Check {
  return (value) => {
    const table = value as Keys;
    return (
      value instanceof Object &&
      !Array.isArray(value) &&
      Object.entries(required).every(([key, check]) => check(table[key])) &&
      Object.entries(optional).every(([key, check]) => table[key] === undefined || check(table[key]))
    );
  };
}

const tiles = listOf(isSpot);

/** Returns whether the page can draw and edit these tables, which may have come from a stranger's link. */
export const areTables: Check = tableOf(
  {},
  {
    rules: isText,
    settings: tableOf({}),
    stage: listOf(tableOf({})),
    ghost: listOf(tableOf({ name: isText }, { start: isSpot, heading: isDirection, route: tiles })),
    one_way: listOf(tableOf({ tiles, way: isDirection })),
    teleporter: listOf(tableOf({ from: isSpot, to: isSpot })),
    cost: listOf(tableOf({ tiles, cost: Number.isInteger })),
    door: listOf(tableOf({ tiles }, { key: isSpot })),
    goal: tableOf({}, { exit: isSpot }),
    check: tableOf({}, { ignore: listOf(isText) }),
    player: tableOf({}, { start: isSpot, others: tiles, offset: isSpot }),
    house: tableOf({ gate: isSpot }),
    board: tableOf({}, { slow: tiles, no_turn: tiles }),
  },
);
