"""The exception for every refusal."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from . import _native


class Reading(NamedTuple):
    """One way to read a maze whose walls are in doubt."""

    options: dict[str, Any]
    """The arguments of `read_maze` that choose it."""
    tiles: int
    """The size of its playfield."""
    drawing: list[str]
    """Its rows, or a corner of them if it is large."""


class Error(ValueError):
    """Ghostwalk has refused something, and nothing has changed.

    Attributes:
        id: The kind of refusal, such as "ambiguous-walls" or "cancelled".
        place: The line and column in the maze's text, from 1, if the fault is there.
        remedies: Keyword arguments, any one of which may mend it. Capitals in a value mark a blank.
        readings: The likeliest ways to read a maze whose walls are in doubt.
    """

    __module__ = "ghostwalk"

    def __init__(self, message: str, id: str = "bad-argument") -> None:
        super().__init__(message)
        self.id = id
        self.place: tuple[int, int] | None = None
        self.remedies: list[dict[str, Any]] = []
        self.readings: list[Reading] = []


def _as_arguments(options: list[dict[str, str]]) -> dict[str, Any]:
    names = (each["option"].replace("-", "_") for each in options)
    return {
        "from_" if name == "from" else name: each["value"] or True
        for name, each in zip(names, options)
    }


def error_from_json(text: bytes) -> Error:
    fields = json.loads(text)
    error = Error(fields["message"], fields["id"])
    if "place" in fields:
        error.place = fields["place"]["line"], fields["place"]["column"]
    error.remedies = [_as_arguments([remedy]) for remedy in fields["remedies"]]
    error.readings = [
        Reading(_as_arguments(each["fields"]), each["tiles"], each["drawing"])
        for each in fields["readings"]
    ]
    return error


def error_from_status(status: int) -> Error:
    return Error(_native.explain(status).decode())
