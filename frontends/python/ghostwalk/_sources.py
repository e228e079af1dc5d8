"""Turns a path, a text or an array into the fields that give a maze."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Union

import numpy as np
import numpy.typing as npt

from ._errors import Error
from ._options import as_json
from ._request import Fields, Request, load_file

Source = Union[str, bytes, os.PathLike[str], Sequence[Sequence[Union[int, str]]], npt.NDArray[Any]]
"""A path, a built-in level's name, a file's content, or rows."""

_LONGEST_SIDE = 4096  # Tiles.
_LARGEST_FILE_MEBIBYTES = 64
_WAY_OUT = f"The largest maze is {_LONGEST_SIDE}x{_LONGEST_SIDE} tiles; crop it or scale it down."


def read(source: Source, name: str | None, options: Fields) -> tuple[Fields, Request]:
    """Returns fields that hold all of the maze, side files too, and a request that has read them.

    So a maze stays the same when its files change, and may be sent to another machine.
    """
    own_name, content = _content_of(source)
    fields = [("maze", os.fsencode(own_name if name is None else name)), *options]
    if content is not None:
        fields.append(("maze-text", content))
    folder = Path(own_name if _is_path(source) else name or "").parent
    while True:
        request, refusal = Request(fields), None
        try:
            request.read()
        except Error as error:
            refusal = error
        missing = map(os.fsdecode, request.output_now("missing-files").split(b"\0")[:-1])
        # A pipe or a device might never end.
        found = [path for path in missing if os.path.isfile(folder / path)]
        if found:
            fields += [(f"file:{path}", _load(folder / path)) for path in found]
        elif refusal is not None:
            raise refusal
        else:
            return fields, request


def _load(path: str | Path) -> bytes:
    return load_file(path, _LARGEST_FILE_MEBIBYTES, _WAY_OUT)


def _is_path(source: object) -> bool:
    if isinstance(source, str) and "\n" not in source and "\r" not in source:
        return os.path.exists(source) or not source.lstrip().startswith(("[", "{", "#"))
    return isinstance(source, os.PathLike)


def _content_of(source: Any) -> tuple[str, bytes | None]:
    """Returns a name, and the content unless the library is to look for a level of that name."""
    if _is_path(source):
        path = os.fsdecode(source)
        is_file = os.path.exists(path) and not os.path.isdir(path)
        return path, _load(path) if is_file or path == "-" or "\0" in path else None
    if isinstance(source, str):
        return "maze", source.encode()
    if isinstance(source, (bytes, bytearray)):
        return "maze", bytes(source)
    return "maze.rows", as_json(_rows_of(source))


def _rows_of(source: Any) -> list[Any]:
    if not _is_row(source):
        raise TypeError(f"a maze is a path, a text or rows, not a {type(source).__name__}")
    if len(source) > _LONGEST_SIDE:
        raise Error(f"the maze has {len(source)} rows. {_WAY_OUT}", "too-large")
    if len(source) == 0:
        raise Error("the maze has no rows.", "no-playfield")
    for y, row in enumerate(source):
        if not _is_row(row):
            raise Error(f"row {y} is a {type(row).__name__}. Give the maze in two dimensions.")
        if len(row) > _LONGEST_SIDE:
            raise Error(f"row {y} has {len(row)} cells. {_WAY_OUT}", "too-large")
        if len(row) != len(source[0]):
            lengths = f"row {y} has {len(row)} cells, but row 0 has {len(source[0])}"
            raise Error(f"{lengths}. Make them all the same length.", "wrong-size")
    if all(isinstance(row, str) for row in source):
        return list(source)
    return [_cells_of(y, row) for y, row in enumerate(source)]


def _is_row(value: object) -> bool:
    return isinstance(value, Sequence) or (isinstance(value, np.ndarray) and value.ndim > 0)


def _cells_of(y: int, row: Any) -> list[int | str]:
    cells: list[Any] = row.tolist() if isinstance(row, np.ndarray) else list(row)
    if set(map(type, cells)) <= {int, str}:
        return cells
    for x, cell in enumerate(cells):
        is_whole = isinstance(cell, (float, np.floating)) and float(cell).is_integer()
        if is_whole or isinstance(cell, (int, np.integer, np.bool_)):
            cells[x] = int(cell)
        elif not isinstance(cell, str):
            raise Error(f"the cell at {x},{y} is {cell!r:.40}. Use whole numbers or strings.")
    return cells
