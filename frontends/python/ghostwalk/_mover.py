"""A game of the library's: checked calls, target functions and copies."""

from __future__ import annotations

import ctypes
import operator
import threading
from collections.abc import Mapping
from typing import Any, Callable, NamedTuple, Union

from . import _native
from ._errors import Error, error_from_status
from ._request import Fields, Request
from ._schema import DIRECTION_NAMES, FARTHEST, WIDTHS, Direction, Tile


class Scene(NamedTuple):
    """What a target function is told."""

    player: Tile
    facing: Direction
    """The way that the player faces."""
    ghost: Tile
    leader: Tile
    corner: Tile
    """Where the ghost goes when it scatters."""


Target = Callable[[Scene], Tile]
"""Returns the tile that a ghost aims at. The same scene must always get the same tile."""

GhostKey = Union[int, str]
"""A ghost's place in the cast, from 0, or its name."""

_Question = ctypes.c_int32 * 9
_Answer = ctypes.c_int32 * 2


def whole(value: Any, least: int = -(2**31), most: int = 2**31 - 1) -> int:
    """ctypes would wrap a large number round without a word."""
    number = operator.index(value)
    if not least <= number <= most:
        raise Error(f"a number is outside {least} to {most}.")
    return number


def tile_of(tile: Any) -> Tile:
    try:
        x, y = tile
    except (TypeError, ValueError):
        raise TypeError(f"a tile is (x, y), not {tile!r:.40}") from None
    return whole(x, -FARTHEST, FARTHEST), whole(y, -FARTHEST, FARTHEST)


def place_of(ghost: GhostKey, names: tuple[str, ...]) -> int:
    if not isinstance(ghost, str):
        return whole(ghost)
    if ghost.lower() not in names:
        raise Error(f"there is no ghost {ghost!r}. The cast is {', '.join(names)}.")
    return names.index(ghost.lower())


class Mover:
    """Threads may share it. `lock` is for those who need several calls to be one."""

    def __init__(self, fields: Fields, by_tiles: bool, targets: Mapping[GhostKey, Target]) -> None:
        if not isinstance(targets, Mapping) or not all(map(callable, targets.values())):
            raise TypeError("targets must map ghosts' names or places to functions")
        self.fields, self.by_tiles = fields, by_tiles
        self.lock = threading.RLock()
        self.targets: dict[int, Target] = {}
        self.names: tuple[str, ...] = ()
        if any(isinstance(ghost, str) for ghost in targets):
            self._start()
        self.targets = {place_of(ghost, self.names): aim for ghost, aim in targets.items()}
        self._start()

    def _start(self) -> None:
        request = Request(self.fields + [("own-target", b"%d" % ghost) for ghost in self.targets])
        self._aim = _aiming_function(self.targets)
        start = _native.game_start_aimed if self.targets else _native.game_start
        address = request.attempt(lambda own: start(self._aim, own, self.by_tiles))
        self._handle: _native.Handle | None = _native.Handle(address, _native.game_free)
        self.names = tuple(request.output_now("names").decode().splitlines())

    @property
    def handle(self) -> _native.Handle:
        handle = self._handle
        if handle is None:
            raise Error("this game is closed.")
        return handle

    def act(self, action: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> int:
        """The arguments must fit in 32 bits."""
        with self.lock:
            handle = self.handle
            result: int = _native.game_act(self._aim, handle.address, action, a, b, c, d)
        if result < 0:
            raise error_from_status(-result)
        return result

    def rows(self, action: int, a: int = 0, b: int = 0, c: int = 0, d: int = 0) -> list[list[int]]:
        """Does an action, and returns the records that it lists."""
        with self.lock:
            handle = self.handle
            count = self.act(action, a, b, c, d)
            if count == 0:
                return []
            width = WIDTHS[action]
            numbers = _native.game_list(handle.address)[: count * width]
        return [numbers[start : start + width] for start in range(0, len(numbers), width)]

    def numbers(self, action: int) -> bytes:
        """Does an action, and returns all that it lists in one piece."""
        with self.lock:
            handle = self.handle
            size = self.act(action) * WIDTHS[action] * ctypes.sizeof(ctypes.c_int32)
            return ctypes.string_at(_native.game_list(handle.address), size)

    def clone(self) -> Mover:
        with self.lock:
            handle = self.handle
            address = _native.game_clone(handle.address)
        if not address:
            raise Error("a game cannot be cloned by its own target function, or without memory.")
        clone = object.__new__(Mover)
        own = {"_handle": _native.Handle(address, _native.game_free), "lock": threading.RLock()}
        clone.__dict__.update(self.__dict__, **own)
        return clone

    def save(self) -> bytes:
        with self.lock:
            handle = self.handle
            saved = ctypes.create_string_buffer(_native.game_save(handle.address, None, 0))
            _native.game_save(handle.address, saved, len(saved))
        return saved.raw

    def load(self, saved: bytes) -> None:
        content = memoryview(saved).tobytes()
        with self.lock:
            handle = self.handle
            status = _native.game_load(handle.address, content, len(content))
        if status != 0:
            raise error_from_status(status)

    def close(self) -> None:
        self._handle = None

    def __reduce__(self) -> tuple[Any, ...]:
        return Mover, (self.fields, self.by_tiles, self.targets), self.save()

    __setstate__ = load


def _aiming_function(targets: dict[int, Target]) -> Callable[[int, int, int], None]:
    def aim(ghost: int, question: int, answer: int) -> None:
        told = _Question.from_address(question)[:]
        tiles = (told[3], told[4]), (told[5], told[6]), (told[7], told[8])
        target = targets[ghost](Scene((told[0], told[1]), DIRECTION_NAMES[told[2]], *tiles))
        written = _Answer.from_address(answer)
        written[0], written[1] = tile_of(target)

    return aim
