"""Writes keyword arguments as the library's options."""

from __future__ import annotations

import json
import numbers
import os
from collections.abc import Mapping, Set
from typing import Any

import numpy as np

from ._request import Fields, load_file
from ._schema import OptionTable

_SPELT_OUT = {" ": "space", ",": "comma", "\t": "tab"}
_LARGEST_FILE_MEBIBYTES = 256


def fields_of(arguments: Mapping[str, Any], table: OptionTable) -> Fields:
    """Takes the arguments that are in the table. None stands for one that was not given."""
    fields: Fields = []
    for keyword, (name, kind, repeats) in table.items():
        given = arguments.get(keyword)
        if given is None or (kind == "flag" and not as_flag(keyword, given)):
            continue
        for value in given if repeats and _is_several(given) else [given]:
            fields.append((name, _as_bytes(keyword, kind, value)))
    return fields


def as_flag(name: str, value: object) -> bool:
    if not isinstance(value, (numbers.Integral, np.bool_)) or value not in (0, 1):
        raise TypeError(f"{name} must be True or False, not {value!r}")
    return bool(value)


def as_json(value: object) -> bytes:
    return json.dumps(value, default=_plain, allow_nan=False, separators=(",", ":")).encode()


def _plain(value: object) -> object:
    if isinstance(value, (np.ndarray, np.generic)):
        return value.tolist()
    if isinstance(value, Set):
        return sorted(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"a level cannot hold a {type(value).__name__}")


def _is_collection(value: object) -> bool:
    return isinstance(value, (list, tuple, Set)) or (
        isinstance(value, np.ndarray) and value.ndim > 0
    )


def _is_several(value: Any) -> bool:
    """A tile or a pose is one value, and starts with a number."""
    return _is_collection(value) and not isinstance(next(iter(value), None), numbers.Number)


def _as_bytes(keyword: str, kind: str, value: Any) -> bytes:
    if kind == "flag":
        return b""
    if kind == "settings" and isinstance(value, Mapping):
        return as_json(value)
    if kind in ("file", "settings"):
        is_text = isinstance(value, str) and (kind == "settings" or "\n" in value)
        if is_text or isinstance(value, (bytes, bytearray)):
            return str(value).encode() if is_text else bytes(value)
        if isinstance(value, (str, os.PathLike)):
            return load_file(value, _LARGEST_FILE_MEBIBYTES, "Give a smaller file.")
    elif kind not in ("integer", "choice") and _is_collection(value):
        items = sorted(value, key=str) if isinstance(value, Set) else value
        words = (_as_word(keyword, item) for item in items)
        return ",".join(_SPELT_OUT.get(word, word) for word in words).encode()
    elif kind == "list" or not isinstance(value, bool):
        word = _as_word(keyword, value)
        return (_SPELT_OUT.get(word, word) if kind == "list" else word).encode()
    raise TypeError(f"{keyword} cannot be a {type(value).__name__}")


def _as_word(keyword: str, value: object) -> str:
    if isinstance(value, str):
        return "".join(value)  # This gives the value of a string enumeration, and not its name.
    if isinstance(value, (numbers.Integral, np.bool_)):
        return str(int(value))
    if isinstance(value, range) and value.step == 1:
        return f"{value.start}-{value.stop - 1}"
    raise TypeError(f"{keyword} takes whole numbers or strings, not a {type(value).__name__}")
