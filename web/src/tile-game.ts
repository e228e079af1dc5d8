import { count, placeOf, whole } from "./arguments.js";
import { BaseGame, noEvents, sensesIn } from "./base-game.js";
import type { Field, GameEvent, Grid, Senses } from "./base-game.js";
import { refuse } from "./error.js";
import { actions, directions, records, type GhostName } from "./generated.js";
import type { Direction, PlayerPlace, Pose, Stance } from "./places.js";

export interface Walker extends Pose, Senses {
  readonly name: GhostName;
}

export interface TilePlayer extends Stance {
  /** This is false if `setPlaying` has taken him out. */
  readonly isPlaying: boolean;
}

/** The C++ has this limit too, but would apply it only once the players had moved. */
const mostFrames = 10_000_000;

/** Ghosts move a whole tile at a time, for turn-based games. There are no speeds, house or items. */
export class TileGame<Maze extends Grid = Grid> extends BaseGame<Maze, Walker, TilePlayer> {
  #events = noEvents;

  /** Returns the events of the last `step` or `report`. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  /**
   * Says where the player is, or each of a list of players, and then moves the ghosts a tile. Returns the index
   * of one that touched a player, or else null. Scatter, chase and fright are timed in frames; by default a turn
   * counts for 8, about as long as a tile takes in the arcade. With `ghosts`, only those indexes move.
   */
  step(player: PlayerPlace | readonly PlayerPlace[], frames = 8, ghosts?: readonly number[]): number | null {
    const { mover } = this;
    const places = Array.from(Array.isArray(player) ? player : [player], (each) => placeOf(each, whole));
    whole(frames, "frames", 0, mostFrames);
    const moving = ghosts === undefined ? undefined : this.#indexesIn(ghosts);

    // Only these can fail after the first player has moved.
    const before = places.length > 1 || mover.hasTargets ? mover.save() : undefined;
    try {
      const reported = places.flatMap((place, i) =>
        this.listedEvents(this.change(actions.report, ...place, i)),
      );
      if (moving) mover.names.forEach((_, i) => mover.look(actions.setMoves, i, Number(moving.has(i))));
      const toucher = this.change(moving ? actions.takeSomeTurns : actions.takeTurn, frames);
      this.#events = reported.concat(this.listedEvents(mover.look(actions.events)));
      return toucher === 0 ? null : toucher - 1;
    } catch (error) {
      if (before) mover.load(before);
      throw error;
    }
  }

  /** Says where a player is, without moving the ghosts. On a key, he opens its doors. */
  report(place: PlayerPlace, player = 0): readonly GameEvent[] {
    const events = this.change(actions.report, ...placeOf(place, whole), count(player, "player"));
    return (this.#events = this.listedEvents(events));
  }

  /** @internal */
  protected readGhosts(): Walker[] {
    const { mover } = this;
    const { size, tileX, tileY, heading } = records.ghost;
    return mover.records(mover.look(actions.ghosts), size, (field, i) => ({
      x: field(tileX),
      y: field(tileY),
      heading: directions[field(heading)] as Direction,
      name: mover.names[i] as GhostName,
      ...sensesIn(field),
    }));
  }

  /** @internal */
  protected readPlayer(field: Field): TilePlayer {
    const { tileX, tileY, facing, isPlaying } = records.player;
    const way = directions[field(facing)] as Direction;
    return { x: field(tileX), y: field(tileY), facing: way, isPlaying: field(isPlaying) === 1 };
  }

  #indexesIn(ghosts: unknown): Set<number> {
    if (!Array.isArray(ghosts)) refuse("ghosts", "give an array of the indexes of those that move.");
    return new Set(Array.from(ghosts, (ghost) => whole(ghost, "ghosts", 0, this.mover.names.length - 1)));
  }
}
