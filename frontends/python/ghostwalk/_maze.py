"""All of a maze but its methods with options, which _commands.py adds."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from . import _sources
from ._options import fields_of
from ._request import Fields, Request
from ._results import Result
from ._schema import OPTIONS, LevelFile

R = TypeVar("R", bound=Result)


class BasicMaze:
    """It never changes, holds no file open, and may be shared by threads or pickled."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        options = fields_of(arguments, OPTIONS["reading"])
        self._fields, request = _sources.read(arguments["source"], arguments["name"], options)
        self._drawing = request.output("drawing").decode()

    @property
    def name(self) -> str:
        """The path or name that it was read under."""
        return dict(self._fields)["maze"].decode(errors="replace")

    @property
    def width(self) -> int:
        """Tiles."""
        return self._drawing.index("\n")

    @property
    def height(self) -> int:
        """Tiles."""
        return self._drawing.count("\n")

    @property
    def rows(self) -> list[str]:
        """The maze as it was understood, in the standard characters."""
        return self._drawing.splitlines()

    def to_dict(self) -> LevelFile:
        """Returns its level file, with every setting, in the form that `settings` takes."""
        request = Request(self._fields)
        request.read()
        level: LevelFile = json.loads(request.output("level"))
        return level

    def __str__(self) -> str:
        return self._drawing

    def __repr__(self) -> str:
        return f"<ghostwalk.Maze {self.name!r}, {self.width}x{self.height}>"


def run_command(kind: type[R], maze: Fields, arguments: Mapping[str, Any]) -> R:
    fields = maze + fields_of(arguments, OPTIONS[kind._COMMAND])
    return kind(fields, arguments["progress"], arguments["cancel"])
