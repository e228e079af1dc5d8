import { anyDirection, count, inPixels, none, pixelsPerTile, placeOf, whole } from "./arguments.js";
import { BaseGame, sensesIn, type Field, type GameEvent, type Grid, type Senses } from "./base-game.js";
import { actions, activities, directions, records, statuses } from "./generated.js";
import type { Activity, GameStatus, GhostName } from "./generated.js";
import type { Direction, PlayerPlace, Tile } from "./places.js";

export interface Actor {
  /** The centre is in tiles from the top left, so tile 0's is 0.5. In a tunnel it may be off the maze. */
  readonly x: number;
  readonly y: number;
  readonly tile: Tile;
}

export interface Player extends Actor {
  readonly facing: Direction;

  /** This is false once he is caught, or if `setPlaying` has taken him out. */
  readonly isPlaying: boolean;
}

export interface Ghost extends Actor, Senses {
  readonly name: GhostName;
  readonly heading: Direction;

  /** An eaten ghost is `eyes` on its way to the house, and then `entering` it. */
  readonly activity: Activity;
  readonly isFrightened: boolean;

  /** This is true in the pale half of each flash, as fright runs out. */
  readonly isFlashing: boolean;

  /** The target may be off the maze. It is null if the ghost is frightened, indoors or picking random corners. */
  readonly target: Tile | null;
}

/** This is the way that a player's stick is held, if it is. */
export type Stick = Direction | null | undefined;

/** Your code has moved a player here. `x` and `y` are tiles, and may have fractions. */
export interface Position {
  readonly x: number;
  readonly y: number;
  readonly facing?: Direction;
}

/** A game runs in real time, with speeds, a house, items, fright and contact. */
export class Game<Maze extends Grid = Grid> extends BaseGame<Maze, Ghost, Player> {
  /** Unless the status is `playing`, the game stands still until `nextLife` or `nextLevel`. */
  get status(): GameStatus {
    return statuses[this.summary(records.summary.status)] as GameStatus;
  }

  /** Returns the number of frames played in this life. */
  get frame(): number {
    return this.summary(records.summary.frame);
  }

  /** Returns the number of dots and energizers left. A level that starts with none never clears. */
  get itemsLeft(): number {
    return this.summary(records.summary.itemsLeft);
  }

  /** Returns the number of dots and energizers eaten on this level. */
  get itemsEaten(): number {
    return this.summary(records.summary.itemsEaten);
  }

  /** Returns the index of the ghost for which play has paused, as it is eaten. */
  get ghostBeingEaten(): number | null {
    const ghost = this.summary(records.summary.ghostBeingEaten);
    return ghost === none ? null : ghost;
  }

  /**
   * Plays a frame, a sixtieth of a second, with the stick held this way. Pass the stick on every frame. For
   * several players, pass a list with a stick or a position for each. Those after its end stand still.
   */
  step(input?: Stick | readonly (Stick | Position)[]): readonly GameEvent[] {
    if (Array.isArray(input)) return this.#stepAll(input);
    return this.listedEvents(this.change(actions.step, anyDirection(input, "stick")));
  }

  /** Plays a frame with a player whom your game moves. */
  follow(player: Position): readonly GameEvent[] {
    const [x, y, facing] = placeOf(player, inPixels);
    return this.listedEvents(this.change(actions.follow, x, y, facing));
  }

  /** Returns up to 64 tiles that a ghost would pass if its target stayed put, as far as its first random choice. */
  forecast(ghost: number): Tile[] {
    return this.tiles(actions.forecast, count(ghost, "ghost"));
  }

  /** Lets a ghost out of the house, if it is waiting there. */
  release(ghost: number): void {
    this.change(actions.release, count(ghost, "ghost"));
  }

  /** Sends a ghost home as eyes, frightened or not. */
  eatGhost(ghost: number): void {
    this.change(actions.eatGhost, count(ghost, "ghost"));
  }

  /** Puts a player in the middle of an open tile, without his passing any tile between. */
  placePlayer(place: PlayerPlace, player = 0): void {
    this.change(actions.placePlayer, ...placeOf(place, whole), count(player, "player"));
  }

  /** Takes a tile's dot or energizer, which counts towards clearing the level. */
  removeItem(x: number, y: number): void {
    this.change(actions.removeItem, whole(x, "x"), whole(y, "y"));
  }

  /** Sends the players and the ghosts back to their starts. Eaten items stay eaten. */
  nextLife(): void {
    this.change(actions.nextLife);
  }

  nextLevel(): void {
    this.change(actions.nextLevel);
  }

  /** @internal */
  protected readGhosts(): Ghost[] {
    const { mover } = this;
    const { ghost } = records;
    const targets = mover.names.map((_, i) => this.tiles(actions.target, i)[0] ?? null);
    return mover.records(mover.look(actions.ghosts), ghost.size, (field, i) => ({
      x: field(ghost.x) / pixelsPerTile,
      y: field(ghost.y) / pixelsPerTile,
      tile: { x: field(ghost.tileX), y: field(ghost.tileY) },
      name: mover.names[i] as GhostName,
      heading: directions[field(ghost.heading)] as Direction,
      activity: activities[field(ghost.activity)] as Activity,
      isFrightened: field(ghost.isFrightened) === 1,
      isFlashing: field(ghost.isFlashing) === 1,
      target: targets[i] ?? null,
      ...sensesIn(field),
    }));
  }

  /** @internal */
  protected readPlayer(field: Field): Player {
    const { player } = records;
    return {
      x: field(player.x) / pixelsPerTile,
      y: field(player.y) / pixelsPerTile,
      tile: { x: field(player.tileX), y: field(player.tileY) },
      facing: directions[field(player.facing)] as Direction,
      isPlaying: field(player.isPlaying) === 1,
    };
  }

  #stepAll(given: readonly unknown[]): readonly GameEvent[] {
    // All are read first, since a getter of the caller's could park the game and so lose the earlier ones.
    const inputs = Array.from(
      { length: whole(given.length, "players", 0, this.summary(records.summary.playerCount)) },
      (_, i) => {
        const input = given[i];
        return typeof input === "object" && input ? placeOf(input, inPixels) : anyDirection(input, "stick");
      },
    );
    inputs.forEach((input, player) => {
      if (typeof input === "number") this.mover.look(actions.steer, input, player);
      else this.mover.look(actions.move, ...input, player);
    });
    return this.listedEvents(this.change(actions.stepAll, inputs.length));
  }
}
