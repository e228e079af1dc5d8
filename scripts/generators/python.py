"""Writes the Python package's types, and its functions that take options."""

import json
import keyword
import textwrap
from collections.abc import Iterable, Sequence

from generators.schema import Command, Field, Number, Record, Schema, Table, pascal, snake

FOLDER = "frontends/python/ghostwalk"
HEADER = '''\
# Written by scripts/generate from the library's tables. Do not edit.
# fmt: off
# ruff: noqa: E501, UP007
"""{summary}"""

from __future__ import annotations

'''

TYPES_IMPORTS = """\
import os
from collections.abc import Collection, Sequence
from typing import Final, Literal, NamedTuple, TypedDict, Union

Tile = tuple[int, int]
"""

ALIASES = '''\
Pose = tuple[int, int, Direction]

Values = Union[str, int, Collection[Union[str, int, range]]]
"""Cell values or names. One string is a list as on the command line, such as "#,X,100-199"."""

File = Union[str, bytes, os.PathLike[str]]
"""A path, or the content as bytes or as a string of several lines."""

OptionTable = dict[str, tuple[str, str, bool]]
"""For each keyword: its option's name, its type, and whether it repeats."""
'''

COMMANDS_IMPORTS = """\
import threading
from collections.abc import Mapping, Sequence
from typing import Any, Literal

import numpy as np
import numpy.typing as npt

from ._errors import Error
from ._games import Game, TileGame
from ._maze import BasicMaze, run_command
from ._mover import Target
from ._request import Progress
from ._results import Export, Result
from ._schema import LEVEL_NAMES, File, LevelName, Pose, Settings, Tile, Values
from ._sources import Source
"""

LEVEL_FUNCTION = '''\
def level(name: LevelName = "classic") -> Maze:
    """Returns a built-in level."""
    if str.lower(name) not in LEVEL_NAMES:
        raise Error(f"{name!r} is not one of {', '.join(LEVEL_NAMES)}. Give a file to read_maze.")
    return read_maze(name)
'''

# Each is a name, a type and help.
Parameter = tuple[str, str, str]

NAME = "name", "str", "For messages. Its extension says the format, and its folder has side files."
TARGETS = "targets", "Mapping[Any, Target]", "Your own target functions, by ghost's name or number"
PROGRESS = "progress", "Progress", "It is told a task and the fraction done. False cancels."
CANCEL = "cancel", "threading.Event", "Set it, from any thread, to cancel"


def quoted(words: Iterable[str]) -> str:
    return ", ".join(map(json.dumps, words))


def tuple_of(words: Sequence[str]) -> str:
    return f"({quoted(words)}{',' if len(words) == 1 else ''})"


def keyword_of(name: str) -> str:
    return snake(name) + ("_" if keyword.iskeyword(name) else "")


def docstring(text: str, depth: int) -> str:
    safe = text.replace("\\", "\\\\").replace('"""', "'''")
    return (
        textwrap.indent(f'"""{safe}{chr(10) if chr(10) in text else ""}"""', "    " * depth) + "\n"
    )


def sentence(help: str) -> str:
    return " ".join(help.split()).rstrip(".") + "."


def types_of(field: Field) -> list[str]:
    choice = f"Literal[{quoted(field.choices)}]"
    single = {
        "flag": ["bool"],
        "integer": ["int"],
        "choice": [choice],
        "text": ["str", "int"],
        "tile": ["Tile"],
        "pose": ["Pose"],
        "place": ["Tile", "Pose"],
        "draws": [choice, "tuple[int, int, int, int]"],
        "list": ["Values"],
        "file": ["File"],
        "settings": ["Settings"],
        "speed": ["float", "str"],
        "phase": [f"tuple[{choice}, int]"],
        "route": ["Sequence[Tile]", "str"],
    }[field.type]
    # Findings are dismissed by name or by tile.
    return ["str", "Tile"] if field.name == "ignore" else single


def union(types: list[str]) -> str:
    """The result is evaluated, and Python 3.9 has no `|` for types."""
    return types[0] if len(types) == 1 else f"Union[{', '.join(types)}]"


# ---- _schema.py


def table_name(table: Table) -> str:
    return f"{pascal(table.name)}Table"


def typed_dict(name: str, keys: Sequence[Field], more: Sequence[tuple[str, str]] = ()) -> str:
    kinds = [(key, union(types_of(key))) for key in keys]
    own = [(key.name, f"Sequence[{kind}]" if key.repeats else kind) for key, kind in kinds]
    if any(keyword.iskeyword(key) for key, _ in own):
        lines = "".join(f'    "{key}": {kind},\n' for key, kind in own)
        return f'{name} = TypedDict("{name}", {{\n{lines}}}, total=False)\n'
    lines = "".join(f"    {key}: {kind}\n" for key, kind in [*own, *more])
    return f"class {name}(TypedDict, total=False):\n{lines}"


def level_types(tables: Sequence[Table]) -> list[str]:
    forms = {"table": "{0}", "tables": "Sequence[{0}]", "either": "Union[{0}, Sequence[{0}]]"}
    named = [table for table in tables if table.name]
    members = [(table.name, forms[table.form].format(table_name(table))) for table in named]
    top = next(table for table in tables if not table.name)
    return [
        *(typed_dict(table_name(table), table.keys) for table in named),
        typed_dict("LevelFile", top.keys, members),
        "Settings = Union[LevelFile, str, os.PathLike[str]]\n"
        + docstring(
            "The tables of a level file, as a dictionary, TOML or JSON text, or a path.", 0
        ),
    ]


def decoding(field: Number, place: int, schema: Schema) -> tuple[str, str]:
    """Returns a field's type, and the expression that reads it from `row`."""
    number = f"row[{place}]"
    kind, value = "int", number
    if field.name == "tile_x":
        kind, value = "Tile", f"({number}, row[{place + 1}])"
    elif field.type in schema.enums:
        kind, value = pascal(field.type), f"{field.type.upper()}_NAMES[{number}]"
    elif field.type == "flag":
        kind, value = "bool", f"{number} != 0"
    elif field.type == "position":
        kind, value = "float", f"{number} / 8"
    if field.is_optional:
        return f"{kind} | None", f"None if {number} < 0 else {value}"
    return kind, value


def record_class(record: Record, schema: Schema) -> str:
    members = [
        (field.name.replace("tile_x", "tile"), *decoding(field, place, schema), field.help)
        for place, field in enumerate(record.fields)
        if field.name != "tile_y"
    ]
    given = ""
    if record.name == "ghost":
        given = ", number: int, name: str"
        members[:0] = [
            ("number", "int", "number", "Its place in the cast, from 0."),
            ("name", "str", "name", "Its kind, such as blinky."),
        ]
    name = pascal(record.name)
    return (
        f"class {name}(NamedTuple):\n"
        + "".join(f"    {key}: {kind}\n{docstring(help, 1)}" for key, kind, _, help in members)
        + f"\n    @classmethod\n    def _from(cls, row: list[int]{given}) -> {name}:\n"
        + f"        return cls({', '.join(value for _, _, value, _ in members)})\n"
    )


def summary_fields(record: Record, schema: Schema) -> str:
    text = "class SummaryFields:\n    def _summary_row(self) -> list[int]:\n"
    text += "        raise NotImplementedError\n"
    for place, field in enumerate(record.fields):
        kind, value = decoding(field, place, schema)
        text += f"\n    @property\n    def {field.name}(self) -> {kind}:\n"
        text += f"{docstring(field.help, 2)}        row = self._summary_row()\n"
        text += f"        return {value}\n"
    return text


def own_options(options: Sequence[Field], schema: Schema) -> list[Field]:
    """A maze keeps the options that it was read with. Settings may be laid over it again."""
    reading = {each.name for each in schema.reading if each.type != "settings"}
    return [each for each in options if each.name not in reading]


def reading_options(schema: Schema) -> list[Field]:
    settings = [each for each in schema.game if each.type == "settings"]
    return [each for each in schema.reading if each.type != "settings"] + settings


def option_tables(schema: Schema) -> str:
    tables = {"reading": reading_options(schema), "game": own_options(schema.game, schema)}
    tables |= {each.name: own_options(each.options, schema) for each in schema.commands}
    text = "OPTIONS: dict[str, OptionTable] = {\n"
    for name, options in tables.items():
        rows = (
            f'"{keyword_of(each.name)}": ({quoted([each.name, each.type])}, {each.repeats})'
            for each in options
        )
        text += f'    "{name}": {{{", ".join(rows)}}},\n'
    return text + "}\n"


def types_module(schema: Schema) -> str:
    enums = {**schema.enums, "level": schema.levels}
    aliases = {name: "LevelName" if name == "level" else pascal(name) for name in enums}
    widths = {record.name: len(record.fields) for record in schema.records}
    # A tile is a plain pair, and a cell a plain string.
    records = [record for record in schema.records if record.name not in ("tile", "cell")]
    farthest = next(each for each in schema.records if each.name == "tile").fields[0].most
    public = [
        *("File", "LevelFile", "Pose", "Settings", "Tile", "Values"),
        *aliases.values(),
        *(pascal(record.name) for record in records),
        *(table_name(table) for table in schema.level if table.name),
    ]
    parts = [
        TYPES_IMPORTS
        + f'\n__all__ = [{quoted(sorted(public))}]\n\nVERSION: Final = "{schema.version}"\n'
        + f"FARTHEST: Final = {farthest}  # Tiles from the corner, for a target.\n",
        "".join(
            f"{aliases[name]} = Literal[{quoted(values)}]\n"
            f"{name.upper()}_NAMES: tuple[{aliases[name]}, ...] = {tuple_of(values)}\n"
            for name, values in enums.items()
        ),
        ALIASES,
        *level_types(schema.level),
        *(record_class(record, schema) for record in records),
        summary_fields(next(each for each in records if each.name == "summary"), schema),
        "class Action:\n"
        + "".join(
            f"    {each.name.upper()}: Final = {i}\n" for i, each in enumerate(schema.actions)
        ),
        "# For each action, the numbers in each record that it lists.\n"
        f"WIDTHS: Final = {tuple(widths.get(each.lists, 0) for each in schema.actions)}\n",
        option_tables(schema),
    ]
    return HEADER.format(summary="The library's names, records and level files.") + "\n\n".join(
        parts
    )


# ---- _commands.py


def parameter_of(option: Field) -> Parameter:
    kind = " | ".join(types_of(option))
    kinds = f"{kind} | Sequence[{kind}]" if option.repeats else kind
    return keyword_of(option.name), kinds, option.help


def function(
    head: str, summary: str, parameters: Sequence[Parameter], result: str, body: str
) -> str:
    """`head` is its name and its positional parameters, as in "heat(self, "."""
    keywords = "".join(f"    {name}: {kind} | None = None,\n" for name, kind, _ in parameters)
    helps = [
        textwrap.fill(f"{name}: {sentence(help)}", 88, subsequent_indent="    ")
        for name, _, help in parameters
    ]
    text = f"{sentence(summary)}\n\nArgs:\n" + textwrap.indent("\n".join(helps), "    ")
    return f"def {head}*,\n{keywords}) -> {result}:\n{docstring(text, 1)}    return {body}\n"


def result_name(command: Command) -> str:
    return f"{pascal(command.name)}Result"


def result_class(command: Command) -> str:
    text = f"class {result_name(command)}({'Export' if command.name == 'export' else 'Result'}):\n"
    text += docstring(f"What `{command.name}` returns.", 1)
    text += f'\n    _COMMAND = "{command.name}"\n    extensions = {tuple_of(command.files)}\n'
    for each in command.maps:
        text += f"\n    @property\n    def {snake(each.name)}(self) -> npt.NDArray[np.float64]:\n"
        text += docstring(f"{sentence(each.help)} It is indexed [y, x].", 2)
        text += f'        return self.map("{each.name}")\n'
    return text


def command_function(command: Command, schema: Schema) -> str:
    parameters = [*map(parameter_of, own_options(command.options, schema)), PROGRESS, CANCEL]
    owner, maze = ("self, ", "self._fields") if command.takes_maze else ("", "[]")
    result = result_name(command)
    body = f"run_command({result}, {maze}, locals())"
    return function(f"{command.name}({owner}", command.summary, parameters, result, body)


def commands_module(schema: Schema) -> str:
    playing = [*map(parameter_of, own_options(schema.game, schema)), TARGETS]
    games = ("play", "Game", "in real time"), ("play_tiles", "TileGame", "in turns")
    methods = [
        *(
            function(
                f"{name}(self, ",
                f"Start a game {manner}",
                playing,
                kind,
                f"{kind}._start(self._fields, locals())",
            )
            for name, kind, manner in games
        ),
        *(command_function(each, schema) for each in schema.commands if each.takes_maze),
        'def _repr_png_(self) -> bytes:\n    return self.info().file(".png")\n',
    ]
    alone = [command for command in schema.commands if not command.takes_maze]
    public = ["Maze", "level", "read_maze", *map(result_name, schema.commands)]
    public += [command.name for command in alone]
    parts = [
        f"{COMMANDS_IMPORTS}\n__all__ = [{quoted(sorted(public))}]\n",
        *map(result_class, schema.commands),
        "class Maze(BasicMaze):\n"
        + docstring("A level, from `read_maze` or `level`. It never changes.", 1)
        + textwrap.indent("".join(f"\n{method}" for method in methods), "    "),
        function(
            "read_maze(source: Source, ",
            "Read a maze from a path, a file's content, rows or a 2D array",
            [NAME, *map(parameter_of, reading_options(schema))],
            "Maze",
            "Maze(locals())",
        ),
        LEVEL_FUNCTION,
        *(command_function(command, schema) for command in alone),
    ]
    return HEADER.format(summary="Mazes, and all that takes options.") + "\n\n".join(parts)


def files(schema: Schema) -> dict[str, str]:
    return {
        f"{FOLDER}/_schema.py": types_module(schema),
        f"{FOLDER}/_commands.py": commands_module(schema),
    }
