"""What a command returns."""

from __future__ import annotations

import base64
import json
import os
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import numpy.typing as npt

from ._errors import Error
from ._request import Fields, Progress, Request


class Record:
    """An object of a command's JSON. Its fields are attributes, and `from` is `from_`."""

    def __init__(self, values: dict[str, Any]) -> None:
        self._values = values

    def __getattr__(self, name: str) -> Any:
        values = self.__dict__.get("_values", {})
        key = "from" if name == "from_" else name
        if key not in values:
            raise AttributeError(f"there is no {name!r} here. The fields are {', '.join(values)}.")
        return _wrapped(values[key])

    def __getitem__(self, key: str) -> Any:
        return _wrapped(self._values[key])

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._values]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._values == other._values

    def __repr__(self) -> str:
        fields = (f"{key}={_brief(value)}" for key, value in self._values.items())
        return f"{type(self).__name__}({', '.join(fields)})"

    def to_dict(self) -> dict[str, Any]:
        """Returns a copy as plain dictionaries and lists."""
        return dict(json.loads(json.dumps(self._values)))


def _wrapped(value: object) -> object:
    if isinstance(value, dict):
        return Record(value)
    return [_wrapped(item) for item in value] if isinstance(value, list) else value


def _brief(value: object) -> str:
    text = repr(_wrapped(value))
    return text if len(text) <= 200 else f"{text[:197]}..."


class Result(Record):
    """A command's JSON, as attributes. Its maps and files are made when they are asked for."""

    _COMMAND: ClassVar[str]

    extensions: ClassVar[tuple[str, ...]]
    """The kinds of file that it can make."""

    def __init__(
        self, fields: Fields, progress: Progress | None, cancel: threading.Event | None
    ) -> None:
        self._fields = fields
        self._outputs: dict[str, bytes] = {}
        self._request: Request | None = Request(fields)
        self._request.run(self._COMMAND, progress, cancel)
        super().__init__(json.loads(self._output("json")))

    @property
    def text(self) -> str:
        """The report that the command line prints."""
        return self._output("text").decode()

    @property
    def ok(self) -> bool:
        """False where the command line exits with 1: at a fault, no route, or a partial repair."""
        return self._output("status") == b"0"

    def map(self, name: str, layer: int | None = None) -> npt.NDArray[np.float64]:
        """Returns a read-only map, indexed [y, x], with NaN where it has no value.

        `layer` is a place in the list that the map has a layer for, such as `ghosts`.
        """
        output = f"map:{name}".replace("_", "-") + ("" if layer is None else f":{layer}")
        try:
            content = self._output(output)
        except Error as error:
            if error.id != "bad-argument":
                raise
            which = repr(name) + ("" if layer is None else f" with a layer {layer}")
            raise Error(f"with these options, {self._COMMAND} makes no map {which}.") from None
        return np.frombuffer(content).reshape(self.maze.height, self.maze.width)

    def file(self, extension: str) -> bytes:
        """Returns the content of a file of one of its `extensions`, such as ".png"."""
        dotted = "." + str.lower(extension).lstrip(".")
        if dotted not in self.extensions:
            raise Error(f"{self._COMMAND} writes {', '.join(self.extensions)}, not {extension!r}.")
        return self._output(dotted)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a file, of the kind that its extension names."""
        Path(path).write_bytes(self.file(Path(path).suffix))

    def _output(self, name: str) -> bytes:
        if "\0" in name:
            raise Error("a name cannot hold a null character.")
        if name not in self._outputs:
            if self._request is None:
                request = Request(self._fields)
                request.run(self._COMMAND)
                self._request = request
            self._outputs[name] = self._request.output(name)
        return self._outputs[name]

    def __str__(self) -> str:
        return self.text

    def __getstate__(self) -> dict[str, object]:
        # Commands are deterministic, so a copy runs again if it is asked for anything new.
        return {**self.__dict__, "_request": None}

    def _repr_png_(self) -> bytes | None:
        return self.file(".png") if ".png" in self.extensions else None

    def _repr_html_(self) -> str | None:
        if ".png" in self.extensions or ".gif" not in self.extensions:
            return None
        data = base64.b64encode(self.file(".gif")).decode()
        return f'<img alt="The game" src="data:image/gif;base64,{data}">'


class Export(Result):
    """An export's `files` are the names of what it made."""

    def file(self, extension: str) -> bytes:
        """Returns the content of one of its `files`."""
        if extension not in self.files:
            raise Error(f"this export has {', '.join(self.files)}, and no {extension!r}.")
        return self._output(extension)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes its files: in the folder `path` for a project, or else under that name.

        A file that you did not name is never replaced by other content.
        """
        named = Path(path)
        files = {
            named.with_suffix(name) if name.startswith(".") else named / name: self.file(name)
            for name in self.files
        }
        if len(files) == 1:
            files = {named: self.file(self.files[0])}
        for each, content in files.items():
            if each != named and each.exists() and each.read_bytes() != content:
                raise Error(f"{each} is in the way. Move it, or give another path.")
        for each, content in files.items():
            each.parent.mkdir(parents=True, exist_ok=True)
            each.write_bytes(content)
