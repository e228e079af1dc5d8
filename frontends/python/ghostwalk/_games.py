"""The two kinds of game."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Optional, TypeVar, Union

import numpy as np
import numpy.typing as npt

from ._errors import Error
from ._mover import GhostKey, Mover, place_of, tile_of, whole
from ._options import as_flag, fields_of
from ._request import Fields
from ._schema import (
    CELL_NAMES,
    DIRECTION_NAMES,
    FARTHEST,
    OPTIONS,
    Action,
    Cell,
    Direction,
    Event,
    Ghost,
    Move,
    Player,
    Summary,
    SummaryFields,
    Tile,
)

G = TypeVar("G", bound="BasicGame")


class Moved(NamedTuple):
    """Where your code has put a player, in tiles. The middle of tile (3, 4) is 3.5, 4.5."""

    x: float
    y: float
    facing: Direction | None = None


Input = Union[Optional[Direction], Moved]
"""What one player does in a frame: holds a stick, or has been moved."""

_STICKS: dict[object, int] = {None: -1, **{name: i for i, name in enumerate(DIRECTION_NAMES)}}


def _stick_of(direction: object) -> int:
    if direction is not None and not isinstance(direction, str):
        raise TypeError(f"a direction is a string, not a {type(direction).__name__}")
    try:
        return _STICKS[direction if direction is None else direction.lower()]
    except KeyError:
        raise Error(f"{direction!r} is not one of {', '.join(DIRECTION_NAMES)}.") from None


def _eighths_of(tiles: float) -> int:
    if not isinstance(tiles, (float, int, np.number)):
        raise TypeError(f"a position is a number, not a {type(tiles).__name__}")
    if not abs(tiles) < FARTHEST / 8:
        raise Error("a position is far off the map, or is not a number.")
    return math.floor(8 * float(tiles))


class BasicGame(SummaryFields):
    """What both kinds of game can do. A call that raises has changed nothing."""

    _BY_TILES: ClassVar[bool]

    def __init__(self, mover: Mover) -> None:
        self._mover = mover

    @classmethod
    def _start(cls: type[G], maze: Fields, arguments: Mapping[str, Any]) -> G:
        fields = maze + fields_of(arguments, OPTIONS["game"])
        targets = {} if arguments["targets"] is None else arguments["targets"]
        return cls(Mover(fields, cls._BY_TILES, targets))

    def _place(self, ghost: GhostKey) -> int:
        return place_of(ghost, self._mover.names)

    def _events(self, action: int, *arguments: int) -> list[Event]:
        return [Event._from(row) for row in self._mover.rows(action, *arguments)]

    def _tiles(self, action: int, *arguments: int) -> list[Tile]:
        return [(x, y) for x, y in self._mover.rows(action, *arguments)]

    def _summary_row(self) -> list[int]:
        return self._mover.rows(Action.SUMMARY)[0]

    # ---- Looking.

    @property
    def summary(self) -> Summary:
        """How the game stands. Each of its fields is a property of the game too."""
        return Summary._from(self._summary_row())

    @property
    def ghosts(self) -> list[Ghost]:
        """The cast, as it is now."""
        rows = self._mover.rows(Action.GHOSTS)
        return [Ghost._from(row, i, self._mover.names[i]) for i, row in enumerate(rows)]

    @property
    def players(self) -> list[Player]:
        """The players, as they are now."""
        return [Player._from(row) for row in self._mover.rows(Action.PLAYERS)]

    @property
    def player(self) -> Player:
        """The first player."""
        return self.players[0]

    @property
    def events(self) -> list[Event]:
        """The events of the last step or report."""
        return self._events(Action.EVENTS)

    @property
    def exit(self) -> Tile | None:
        """The tile that the player must reach, if the level has one."""
        return next(iter(self._tiles(Action.EXIT)), None)

    @property
    def cells(self) -> npt.NDArray[np.str_]:
        """What is on each tile now, as `cell_at` names it, indexed [y, x]."""
        codes = np.frombuffer(self._mover.numbers(Action.CELLS), np.int32)
        cells: npt.NDArray[np.str_] = np.array(CELL_NAMES)[codes]
        return cells.reshape(self.height, self.width)

    def cell_at(self, tile: Tile) -> Cell:
        """Returns what is on a tile now. A shut door, and all that is off the maze, is wall."""
        return CELL_NAMES[self._mover.rows(Action.CELL_AT, *tile_of(tile))[0][0]]

    def in_view(self, ghost: GhostKey) -> list[Tile]:
        """Returns the tiles that an enemy with sight sees."""
        return self._tiles(Action.IN_VIEW, self._place(ghost))

    def try_move(self, tile: Tile, direction: Direction) -> Move | None:
        """Returns where a player's move would end, or None if he may not make it."""
        rows = self._mover.rows(Action.TRY_MOVE, *tile_of(tile), _stick_of(direction))
        return Move._from(rows[0]) if rows else None

    # ---- Changing.

    def restart(self, *, seed: int = 1, level: int = 1) -> None:
        """Begins again, without reading the maze again."""
        bits = whole(seed, 0, 2**32 - 1)
        self._mover.act(Action.RESTART, bits - (bits >> 31 << 32), whole(level))

    def frighten(self, frames: int) -> None:
        """Frightens the ghosts, as an energizer does."""
        self._mover.act(Action.FRIGHTEN, whole(frames))

    def reverse(self) -> None:
        """Turns each ghost back."""
        self._mover.act(Action.REVERSE)

    def place_ghost(self, ghost: GhostKey, tile: Tile, heading: Direction = "left") -> None:
        """Puts a ghost on a tile."""
        self._mover.act(Action.PLACE_GHOST, self._place(ghost), *tile_of(tile), _stick_of(heading))

    def set_playing(self, player: int, plays: bool) -> None:
        """Takes a player out of the game, or brings him back to his start."""
        self._mover.act(Action.SET_PLAYING, whole(player), as_flag("plays", plays))

    def set_open(self, tile: Tile, open: bool = True) -> None:
        """Opens or closes a door, or any other tile."""
        self._mover.act(Action.SET_OPEN, *tile_of(tile), as_flag("open", open))

    def set_cost(self, tile: Tile, cost: int, *, slows: bool = True) -> None:
        """Sets a tile's cost, 1 to 255. Unless it slows, only shortest ways count it."""
        self._mover.act(Action.SET_COST, *tile_of(tile), whole(cost), as_flag("slows", slows))

    def noise(self, tile: Tile, loudness: int) -> None:
        """Makes a noise, which guards hear within `loudness` steps of walking."""
        self._mover.act(Action.NOISE, *tile_of(tile), whole(loudness))

    # ---- State.

    def clone(self: G) -> G:
        """Returns a separate game that goes on from this moment."""
        return type(self)(self._mover.clone())

    def save(self) -> bytes:
        """Returns the whole state."""
        return self._mover.save()

    def load(self, saved: bytes) -> None:
        """Goes back to a save. One that is damaged, or of another level or release, is refused."""
        self._mover.load(saved)

    def close(self) -> None:
        """Frees the game's memory now. Otherwise that happens when the last reference goes."""
        self._mover.close()

    def __enter__(self: G) -> G:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __copy__(self: G) -> G:
        return self.clone()

    def __deepcopy__(self: G, memo: object) -> G:
        return self.clone()


class Game(BasicGame):
    """A game in real time, at 60 frames a second, with speeds, a house, items and contact."""

    _BY_TILES = False

    def step(self, stick: Direction | None = None) -> list[Event]:
        """Plays a frame in which the stick steers the first player, and returns its events."""
        return self._events(Action.STEP, _stick_of(stick))

    def follow(self, x: float, y: float, facing: Direction | None = None) -> list[Event]:
        """Plays a frame with a first player whom your code moves, and returns its events.

        His position is in tiles, so the middle of tile (3, 4) is 3.5, 4.5.
        """
        return self._events(Action.FOLLOW, _eighths_of(x), _eighths_of(y), _stick_of(facing))

    def step_all(self, inputs: Sequence[Input]) -> list[Event]:
        """Plays a frame with an input for each player. Those who have none stand still."""
        with self._mover.lock:
            for number, each in enumerate(inputs):
                if isinstance(each, Moved):
                    place = _eighths_of(each.x), _eighths_of(each.y), _stick_of(each.facing)
                    self._mover.act(Action.MOVE, *place, number)
                else:
                    self._mover.act(Action.STEER, _stick_of(each), number)
            return self._events(Action.STEP_ALL, whole(len(inputs)))

    def next_life(self) -> None:
        """Sends everybody back to their starts. Eaten items stay eaten."""
        self._mover.act(Action.NEXT_LIFE)

    def next_level(self) -> None:
        """Begins the next level, with its own speeds and times."""
        self._mover.act(Action.NEXT_LEVEL)

    def release(self, ghost: GhostKey) -> None:
        """Lets a ghost out of the house."""
        self._mover.act(Action.RELEASE, self._place(ghost))

    def eat_ghost(self, ghost: GhostKey) -> None:
        """Sends a ghost home as eyes, frightened or not."""
        self._mover.act(Action.EAT_GHOST, self._place(ghost))

    def place_player(self, tile: Tile, facing: Direction | None = None, *, player: int = 0) -> None:
        """Puts a player on a tile, without his passing any between."""
        self._mover.act(Action.PLACE_PLAYER, *tile_of(tile), _stick_of(facing), whole(player))

    def remove_item(self, tile: Tile) -> None:
        """Takes a tile's dot or energizer."""
        self._mover.act(Action.REMOVE_ITEM, *tile_of(tile))

    def target(self, ghost: GhostKey) -> Tile | None:
        """Returns the tile that a ghost aims at, if it aims anywhere."""
        return next(iter(self._tiles(Action.TARGET, self._place(ghost))), None)

    def forecast(self, ghost: GhostKey) -> list[Tile]:
        """Returns up to 64 tiles that a ghost would pass if its target stayed put."""
        return self._tiles(Action.FORECAST, self._place(ghost))


class TileGame(BasicGame):
    """A game in turns. You move the players, and each enemy moves a tile a turn."""

    _BY_TILES = True

    def report(
        self, tile: Tile, facing: Direction | None = None, *, player: int = 0
    ) -> list[Event]:
        """Says which tile a player is on, and returns what came of that, such as a door opening."""
        return self._events(Action.REPORT, *tile_of(tile), _stick_of(facing), whole(player))

    def take_turn(
        self, frames: int = 8, *, only: Collection[GhostKey] | None = None
    ) -> Ghost | None:
        """Moves each enemy, or `only` some, and returns the first that touched a player, if any.

        Scatter, chase and fright are timed in frames, and a turn counts as so many `frames`.
        """
        with self._mover.lock:
            if only is not None:
                self._choose(only)
            action = Action.TAKE_TURN if only is None else Action.TAKE_SOME_TURNS
            toucher = self._mover.act(action, whole(frames))
            return self.ghosts[toucher - 1] if toucher else None

    def _choose(self, ghosts: Collection[GhostKey]) -> None:
        moving, cast = set(map(self._place, ghosts)), range(len(self._mover.names))
        if not moving.issubset(cast):
            raise Error(f"the cast has {len(cast)} ghosts, counted from 0.")
        for ghost in cast:
            self._mover.act(Action.SET_MOVES, ghost, ghost in moving)
