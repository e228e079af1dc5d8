import { copyOfBytes, count, direction, flag, membersOf, none, whole } from "./arguments.js";
import { refuse } from "./error.js";
import { actions, alerts, cells, eventKinds, modes, records } from "./generated.js";
import type { Alert, EventKind, GameCell, Mode } from "./generated.js";
import type { Mover } from "./mover.js";
import type { Direction, Pose, Tile } from "./places.js";

type GhostEventKind = "ghostEaten" | "caught" | "leftHouse" | "revived" | "alertChanged" | "patienceEnded";

/** `ghost` is an index into `ghosts`. `player` is one into `players`, if the event is a player's. */
export type GameEvent = { readonly tile: Tile; readonly player?: number } & (
  | { readonly kind: Exclude<EventKind, GhostEventKind> }
  | { readonly kind: GhostEventKind; readonly ghost: number }
);

/** Only an enemy with sight has these. */
export interface Senses {
  readonly alert?: Alert;

  /** These are the numbers of the players that it sees. */
  readonly sees?: readonly number[];
}

/** A move ends on a tile, through any tunnel or teleporter, and takes more than a turn if that is costly. */
export interface Move extends Tile {
  readonly turns: number;
}

/** A game needs only this much of its maze. The full `Maze` imports the games. */
export type Grid = { readonly width: number; readonly height: number };

/** @internal It reads a field of one record. */
export type Field = (place: number) => number;

/** @internal Every frame without events returns this, and so allocates nothing. */
export const noEvents: readonly GameEvent[] = Object.freeze([]);

/** @internal */
export function sensesIn(field: Field): Senses | undefined {
  const alert = alerts[field(records.ghost.alert)];
  if (!alert) return undefined;
  const sees = [];
  for (let bits = field(records.ghost.sees), player = 0; bits > 0; bits >>= 1, player++) {
    if (bits & 1) sees.push(player);
  }
  return { alert, sees };
}

function eventIn(field: Field): GameEvent {
  const { kind, tileX, tileY, ghost, player } = records.event;
  const event: Record<string, unknown> = {
    kind: eventKinds[field(kind)],
    tile: { x: field(tileX), y: field(tileY) },
  };
  if (field(ghost) !== none) event.ghost = field(ghost);
  if (field(player) !== none) event.player = field(player);
  return event as GameEvent;
}

/** Both kinds of game have these members. Neither has to be freed. */
export abstract class BaseGame<Maze extends Grid, Ghost, Player> {
  readonly maze: Maze;

  /** @internal */
  protected readonly mover: Mover;

  #ghosts: readonly Ghost[] | undefined;
  #players: readonly Player[] | undefined;

  /** @internal */
  constructor(maze: Maze, mover: Mover) {
    this.maze = maze;
    this.mover = mover;
  }

  /** Returns the ghosts as they are now, in the order of the cast. */
  get ghosts(): readonly Ghost[] {
    return (this.#ghosts ??= this.readGhosts());
  }

  get players(): readonly Player[] {
    const { mover } = this;
    return (this.#players ??= mover.records(
      mover.look(actions.players),
      records.player.size,
      this.readPlayer,
    ));
  }

  /** Returns the first player. */
  get player(): Player {
    return this.players[0] as Player;
  }

  get mode(): Mode {
    return modes[this.summary(records.summary.mode)] as Mode;
  }

  /** Returns the level's number, from 1. */
  get level(): number {
    return this.summary(records.summary.level);
  }

  /** Returns the number of frames of fright that are left. */
  get frightFrames(): number {
    return this.summary(records.summary.frightFrames);
  }

  /** Returns the tile that the player must reach, if the level has one. */
  get exit(): Tile | null {
    return this.tiles(actions.exit)[0] ?? null;
  }

  /** Returns what is on a tile now. Starts and eaten items are floor, and shut doors and sealed rooms are wall. */
  cellAt(x: number, y: number): GameCell {
    if (!Number.isInteger(x) || !Number.isInteger(y)) refuse("cellAt", "give x and y in whole tiles.");
    if (x < 0 || y < 0 || x >= this.maze.width || y >= this.maze.height) return "wall";
    this.mover.look(actions.cellAt, x, y);
    return cells[this.mover.listed(records.cell.cell)] as GameCell;
  }

  /** Returns what is on each tile now, row by row. */
  cells(): GameCell[] {
    const cellIn = (field: Field) => cells[field(records.cell.cell)] as GameCell;
    return this.mover.records(this.mover.look(actions.cells), records.cell.size, cellIn);
  }

  /** Returns the tiles that a guard can see now. A ghost with no sight has none. */
  inView(ghost: number): Tile[] {
    return this.tiles(actions.inView, count(ghost, "ghost"));
  }

  /** Returns where a player's move from a tile would end, or null if he may not make it. */
  tryMove(x: number, y: number, way: Direction): Move | null {
    const { size, tileX, tileY, turns } = records.move;
    const found = this.mover.look(actions.tryMove, whole(x, "x"), whole(y, "y"), direction(way, "way"));
    const moveIn = (field: Field) => ({ x: field(tileX), y: field(tileY), turns: field(turns) });
    return this.mover.records(found, size, moveIn)[0] ?? null;
  }

  /** Frightens the ghosts for this many frames, as an energizer does. */
  frighten(frames: number): void {
    this.change(actions.frighten, count(frames, "frames"));
  }

  /** Turns each ghost back. */
  reverse(): void {
    this.change(actions.reverse);
  }

  /** Puts a ghost on an open tile, as if it had just arrived. */
  placeGhost(ghost: number, pose: Pose): void {
    const { x, y, heading } = membersOf(pose, "pose", "x, y and heading");
    const way = direction(heading, "heading");
    this.change(actions.placeGhost, count(ghost, "ghost"), whole(x, "x"), whole(y, "y"), way);
  }

  /** Takes a player out of the game, or brings one who is out or caught back to his start. */
  setPlaying(player: number, plays: boolean): void {
    this.change(actions.setPlaying, count(player, "player"), flag(plays, "plays"));
  }

  /** Opens or closes any tile, and ghosts replan. Whoever is on one that closes may walk out. */
  setOpen(x: number, y: number, open: boolean): void {
    this.change(actions.setOpen, whole(x, "x"), whole(y, "y"), flag(open, "open"));
  }

  /** Sets a tile's cost, from 1 to 255. Unless it `slows`, ghosts that find their way only keep out of it. */
  setCost(x: number, y: number, cost: number, slows = true): void {
    this.change(actions.setCost, whole(x, "x"), whole(y, "y"), count(cost, "cost"), flag(slows, "slows"));
  }

  /** Makes a noise, which guards hear within `loudness` steps of walking. */
  noise(x: number, y: number, loudness: number): void {
    const steps = Math.min(whole(loudness, "loudness", 0, Infinity), 2 ** 31 - 1);
    this.change(actions.noise, whole(x, "x"), whole(y, "y"), steps);
  }

  /** Begins again, as `play` would with this seed and level, but without reading the maze. */
  restart(seed: number, level = 1): void {
    this.change(actions.restart, whole(seed, "seed", 0, 2 ** 32 - 1), whole(level, "level", 1));
  }

  /** Returns an independent copy. A copy is cheap, so keep one for each frame that you may roll back to. */
  clone(): this {
    const Kind = this.constructor as new (maze: Maze, mover: Mover) => this;
    return new Kind(this.maze, this.mover.copy());
  }

  /** Returns the whole state, as bytes to keep or send. */
  save(): Uint8Array {
    return this.mover.save().slice();
  }

  /** Goes back to a save. It refuses one that is damaged, or of another level, kind of game or release. */
  load(save: Uint8Array | ArrayBuffer): void {
    this.mover.load(copyOfBytes(save) ?? refuse("load", "give the bytes that save returned."));
    this.#ghosts = this.#players = undefined;
  }

  /** Gives the game's memory back now, which is never required. The game cannot be used afterwards. */
  close(): void {
    this.mover.close();
    this.#ghosts = this.#players = undefined;
  }

  /** @internal */
  protected abstract readGhosts(): Ghost[];

  /** @internal */
  protected abstract readPlayer(field: Field): Player;

  /** @internal */
  protected change(action: number, a?: number, b?: number, c?: number, d?: number): number {
    this.#ghosts = this.#players = undefined;
    return this.mover.change(action, a, b, c, d);
  }

  /** @internal */
  protected summary(field: number): number {
    this.mover.look(actions.summary);
    return this.mover.listed(field);
  }

  /** @internal */
  protected tiles(action: number, ghost?: number): Tile[] {
    const { size, x, y } = records.tile;
    return this.mover.records(this.mover.look(action, ghost), size, (field) => ({
      x: field(x),
      y: field(y),
    }));
  }

  /** @internal Reads the events that the last action listed. */
  protected listedEvents(events: number): readonly GameEvent[] {
    return events === 0 ? noEvents : this.mover.records(events, records.event.size, eventIn);
  }
}
