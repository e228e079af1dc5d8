"""The npm package's option types, level file types and tables."""

import json
import textwrap
from collections.abc import Iterable

from generators.schema import Command, Field, Schema, Table, camel, pascal

WIDTH = 110

HEAD = """// scripts/generate writes this file from the C++'s tables. Do not edit it.
import type { Direction, Odds, PlayerPlace, Pose, Tile } from "./places.js";

type OneOrMore<Item> = Item | readonly Item[];
type Pair = readonly [x: number, y: number];
"""

# The module has one thread, no exit status, and no library that draws.
LEFT_OUT = {"threads", "fail-on"}
PICTURES = {".png", ".svg", ".gif", ".html"}

# In these, CHOICES stands for the field's own.
OPTION_TYPES = {
    "flag": "boolean",
    "integer": "number",
    "choice": "CHOICES",
    "text": "string",
    "tile": "Tile",
    "pose": "Pose",
    "place": "PlayerPlace",
    "draws": "CHOICES | Odds",
    "list": "OneOrMore<string | number | boolean>",
    "file": "string | Uint8Array",
    "settings": "LevelSettings | string",
}
KEY_TYPES = OPTION_TYPES | {
    "tile": "Pair",
    "pose": "readonly [x: number, y: number, heading: Direction]",
    "draws": "CHOICES | readonly [up: number, left: number, down: number, right: number]",
    "list": "OneOrMore<string | number>",
    "speed": "number | string",
    "phase": "readonly [mode: CHOICES, frames: number]",
    "route": "readonly Pair[] | string",
}

# Each enumeration has a list of names and, but for Direction, a type.
ENUMS = {
    "direction": ("directions", ""),
    "mode": ("modes", "Mode"),
    "status": ("statuses", "GameStatus"),
    "activity": ("activities", "Activity"),
    "alert": ("alerts", "Alert"),
    "cell": ("cells", "GameCell"),
    "event_kind": ("eventKinds", "EventKind"),
}


def union(names: Iterable[str]) -> str:
    return " | ".join(json.dumps(name) for name in names)


def wrapped(text: str, first: str, later: str) -> str:
    lines = textwrap.wrap(
        text, WIDTH, initial_indent=first, subsequent_indent=later, break_on_hyphens=False
    )
    return "".join(f"{line}\n" for line in lines)


def member(name: str, kind: str, comment: str = "") -> str:
    comment = comment.replace("*/", "* /")
    head = wrapped(f"/** {comment} */", "  ", "   * ") if comment else ""
    return head + wrapped(f"readonly {name}: {kind};", "  ", "    ")


def interface(head: str, members: Iterable[str]) -> str:
    return wrapped(f"export interface {head} {{", "", "  ") + "".join(members) + "}\n"


def table_of(entries: Iterable[tuple[str, object]]) -> str:
    return "{ " + ", ".join(f"{name}: {json.dumps(value)}" for name, value in entries) + " }"


def constant(name: str, rows: Iterable[tuple[str, str]]) -> str:
    body = "".join(wrapped(f"{key}: {row},", "  ", "    ") for key, row in rows)
    return f"/** @internal */\nexport const {name} = {{\n{body}}} as const;\n"


def option_member(option: Field) -> str:
    kind = OPTION_TYPES[option.type].replace("CHOICES", union(option.choices))
    if option.name == "ghosts":
        kind = "OneOrMore<GhostName | `${GhostName}*${number}`>"
    kind = f"OneOrMore<{kind}>" if option.repeats else kind
    return member(f"{camel(option.name)}?", kind, option.help)


def key_member(key: Field) -> str:
    kind = KEY_TYPES[key.type].replace("CHOICES", union(key.choices))
    if key.repeats:
        kind = f"readonly {kind}[]" if kind.isidentifier() else f"readonly ({kind})[]"
    return member(f"{key.name}?", kind)


def table_member(table: Table) -> str:
    name = f"{pascal(table.name)}Table"
    forms = {"table": name, "tables": f"readonly {name}[]", "either": f"OneOrMore<{name}>"}
    return member(f"{table.name}?", forms[table.form])


def level_types(schema: Schema) -> list[str]:
    top, *tables = schema.level
    settings = [key_member(key) for key in top.keys if key.name != "format"]
    settings += [table_member(table) for table in tables if table.name != "maze"]
    return [
        *(interface(f"{pascal(each.name)}Table", map(key_member, each.keys)) for each in tables),
        "/** These are the tables of a level file, with its own keys. */\n"
        + interface("LevelSettings", settings),
        interface(
            "LevelFile extends LevelSettings",
            [member("format", "number"), member("maze", "MazeTable")],
        ),
    ]


def own_options(schema: Schema, options: Iterable[Field]) -> list[Field]:
    """Leaves out those that would read the maze in another way."""
    reading = {option.name for option in schema.reading} - {"settings"}
    return [option for option in options if option.name not in reading | LEFT_OUT]


def command_options(schema: Schema, command: Command) -> str:
    options = own_options(schema, command.options)
    shared = union(camel(option.name) for option in options if option in schema.game)
    base = f" extends Pick<GameOptions, {shared}>" if shared else ""
    members = [option_member(option) for option in options if option not in schema.game]
    name = f"{pascal(command.name)}Options"
    if not members:
        return f"export type {name} = Pick<GameOptions, {shared}>;\n"
    return interface(name + base, members)


def outputs_of(command: Command) -> list[tuple[str, str, str, str]]:
    """Returns each output's name here, its name in the C++, its type and its help."""
    outputs = [("text", "text", "string", "")]
    if command.name != "export":
        outputs += [
            (file[1:], file, "string", "") for file in command.files if file not in PICTURES
        ]
    for each in command.maps:
        name = camel(each.name)
        outputs.append((name, f"map:{each.name}", "Float64Array", each.help))
        if each.each:
            source = f"map:{each.name}:{each.each}"
            outputs.append((f"{name}Of{pascal(each.each)}", source, "Float64Array[]", ""))
    return outputs


def output_types(schema: Schema) -> list[str]:
    return [
        *(
            interface(
                f"{pascal(command.name)}Outputs",
                (member(name, kind, about) for name, _, kind, about in outputs_of(command)),
            )
            for command in schema.commands
        ),
        interface(
            "Outputs",
            (member(each.name, f"{pascal(each.name)}Outputs") for each in schema.commands),
        ),
        constant(
            "outputNames",
            (
                (command.name, table_of(output[:2] for output in outputs_of(command)))
                for command in schema.commands
            ),
        ),
    ]


def option_types(schema: Schema) -> list[str]:
    settings = [option for option in schema.game if option.name == "settings"]
    reading = [option for option in schema.reading if option.name != "settings"] + settings
    game = own_options(schema, schema.game)
    groups = {"reading": reading, "game": game}
    groups |= {each.name: own_options(schema, each.options) for each in schema.commands}
    return [
        interface("ReadingOptions", map(option_member, reading)),
        interface("GameOptions", map(option_member, game)),
        *(command_options(schema, command) for command in schema.commands),
        wrapped(f"export type OptionType = {union(OPTION_TYPES)};", "", "  ")
        + "export type OptionTypes = Readonly<Record<string, OptionType | `${OptionType}[]`>>;\n",
        constant(
            "optionTypes",
            (
                (name, table_of((camel(o.name), o.type + "[]" * o.repeats) for o in options))
                for name, options in groups.items()
            ),
        ),
    ]


def game_tables(schema: Schema) -> list[str]:
    parts = []
    for name, values in schema.enums.items():
        plural, kind = ENUMS[name]
        names = json.dumps([camel(value) for value in values])
        text = wrapped(f"export const {plural} = {names} as const;", "", "  ")
        parts.append(text + (f"export type {kind} = (typeof {plural})[number];\n" if kind else ""))
    layouts = {
        record.name: [(camel(field.name), place) for place, field in enumerate(record.fields)]
        for record in schema.records
    }
    return [
        *parts,
        constant("actions", ((camel(a.name), str(i)) for i, a in enumerate(schema.actions))),
        constant(
            "records",
            ((name, table_of([*each, ("size", len(each))])) for name, each in layouts.items()),
        ),
    ]


def files(schema: Schema) -> dict[str, str]:
    ghosts = next(option.choices for option in schema.game if option.name == "ghosts")
    names = {"LevelName": schema.levels, "GhostName": ghosts, "CommandErrorCode": schema.errors}
    parts = [
        HEAD,
        *(
            wrapped(f"export type {name} = {union(each)};", "", "  ")
            for name, each in names.items()
        ),
        *level_types(schema),
        *option_types(schema),
        *output_types(schema),
        *game_tables(schema),
    ]
    return {"web/src/generated.ts": "\n".join(parts)}
