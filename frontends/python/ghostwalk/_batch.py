"""Episodes that the library steps together. Both environments are made of this."""

from __future__ import annotations

import math
import threading
from typing import Any

import numpy as np
import numpy.typing as npt

from . import _native
from ._commands import Maze, read_maze
from ._errors import Error
from ._mover import whole
from ._schema import OPTIONS
from ._sources import Source

Bytes = npt.NDArray[np.uint8]
Numbers = npt.NDArray[np.int64]

# These follow native/episode.hpp.
OUTCOME = ("reward", "is_over", "cleared", "score", "lives", "frame", "items_left")
PLANE_MAXIMA = (8, 4, 4, 4, 4)
_PIXELS_PER_TILE = 8

_MOST_EPISODES = 65536

# Two observations are alive at once, and their space has two bounds and two masks as large.
_COPIES_OF_AN_OBSERVATION = 6


class Batch:
    def __init__(
        self,
        level: Maze | Source,
        count: int,
        in_pixels: bool,
        lives: int,
        frame_skip: int,
        options: dict[str, Any],
    ) -> None:
        if isinstance(level, Maze):
            maze = level
        else:
            reading = {key: options[key] for key in options.keys() & OPTIONS["reading"].keys()}
            maze = read_maze(level, **reading)
            options = {key: options[key] for key in options.keys() - reading.keys()}
        self.count = whole(count, 1, _MOST_EPISODES)
        self._frame_skip = whole(frame_skip, 1, 3600)
        self._array_shape = len(PLANE_MAXIMA), maze.height, maze.width
        self._pixel_shape = maze.height * _PIXELS_PER_TILE, maze.width * _PIXELS_PER_TILE, 3

        game = maze.play(players=1, targets=None, seed=None, **options)._mover.handle
        room = _COPIES_OF_AN_OBSERVATION * math.prod(self.shape(in_pixels))
        address = _native.batch_start(game.address, self.count, whole(lives, 1), room)
        if not address:
            raise Error("there is too little memory. Use fewer environments.", "out-of-memory")
        self._handle: _native.Handle | None = _native.Handle(address, _native.batch_free)
        self._lock = threading.Lock()

    def shape(self, in_pixels: bool) -> tuple[int, int, int]:
        return self._pixel_shape if in_pixels else self._array_shape

    def step(self, orders: Numbers) -> Numbers:
        """Takes an action or a `restart_order` for each, and returns a row of OUTCOME for each."""
        checked = np.ascontiguousarray(orders, np.int64).reshape(self.count)
        outcomes = np.empty((self.count, len(OUTCOME)), np.int64)
        with self._lock:
            handle = self._open_handle()
            _native.batch_step(
                handle.address, checked.ctypes.data, self._frame_skip, outcomes.ctypes.data
            )
        return outcomes

    def observe(self, in_pixels: bool) -> Bytes:
        seen = np.empty((self.count, *self.shape(in_pixels)), np.uint8)
        with self._lock:
            handle = self._open_handle()
            _native.batch_observe(handle.address, in_pixels, seen.ctypes.data, seen.strides[0])
        return seen

    def close(self) -> None:
        self._handle = None

    def _open_handle(self) -> _native.Handle:
        handle = self._handle
        if handle is None:
            raise Error("this environment is closed.")
        return handle


def restart_order(generator: np.random.Generator) -> int:
    return -1 - int(generator.integers(2**32))
