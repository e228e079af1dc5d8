"""What the C++ tables declare, as frontends/bindings/describe.cpp writes it."""

import dataclasses
import json
import re
import typing
from dataclasses import dataclass
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Field:
    """An option, or a key of a level file. `ValueType` in commands/options.hpp has the types."""

    name: str
    help: str
    value_name: str
    group: str
    type: str
    choices: tuple[str, ...]
    repeats: bool  # An option may be given again. A key's value is a list.


@dataclass(frozen=True)
class Map:
    """A float64 for each tile, row by row, in the output "map:NAME"."""

    name: str
    help: str
    each: str  # If set, "map:NAME:I" is the map for item I of this list in the command's JSON.


@dataclass(frozen=True)
class Command:
    name: str
    summary: str
    takes_maze: bool
    options: tuple[Field, ...]
    files: tuple[str, ...]  # Extensions, with their dots.
    maps: tuple[Map, ...]


@dataclass(frozen=True)
class Table:
    """A table of a level file. The one with no name is its top."""

    name: str
    form: str  # "table", "tables" for a list of them, or "either".
    keys: tuple[Field, ...]


@dataclass(frozen=True)
class Number:
    """An action's argument, or a record's field. bindings/records.hpp has the types."""

    name: str
    help: str
    type: str
    least: int
    most: int
    is_optional: bool


@dataclass(frozen=True)
class Action:
    name: str
    help: str
    arguments: tuple[Number, ...]
    lists: str  # The name of a record, if it lists some.
    in_world: bool
    in_tiles: bool


@dataclass(frozen=True)
class Record:
    name: str
    fields: tuple[Number, ...]


@dataclass(frozen=True)
class Schema:
    version: str
    commands: tuple[Command, ...]
    reading: tuple[Field, ...]  # The options that say how to read a maze.
    game: tuple[Field, ...]  # The options of a game.
    level: tuple[Table, ...]
    levels: tuple[str, ...]  # The built-in ones.
    errors: tuple[str, ...]
    actions: tuple[Action, ...]  # An action's number is its place here.
    records: tuple[Record, ...]
    enums: dict[str, tuple[str, ...]]  # Each one's names, by value.


def _convert(kind: Any, value: Any) -> Any:  # noqa: ANN401 (It follows any annotation above.)
    arguments = typing.get_args(kind)
    if isinstance(value, list):
        return tuple(_convert(arguments[0], item) for item in value)
    if not isinstance(value, dict):
        return value
    if arguments:
        return {key: _convert(arguments[1], item) for key, item in value.items()}
    kinds = {field.name: field.type for field in dataclasses.fields(kind)}
    return kind(**{key: _convert(kinds[key], item) for key, item in value.items()})


def read_schema(path: Path) -> Schema:
    schema: Schema = _convert(Schema, json.loads(path.read_text(encoding="utf-8")))
    return schema


def snake(name: str) -> str:
    """Turns "max-memory" into "max_memory"."""
    return re.sub(r"[-. ]", "_", name)


def pascal(name: str) -> str:
    """Turns "max-memory" or "max_memory" into "MaxMemory"."""
    return "".join(word.capitalize() for word in snake(name).split("_"))


def camel(name: str) -> str:
    """Turns "max-memory" or "max_memory" into "maxMemory"."""
    return name[:1] + pascal(name)[1:]
