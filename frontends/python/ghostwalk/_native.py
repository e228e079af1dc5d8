"""Loads the library, and declares the functions of bindings.h and native/calls.cpp."""

from __future__ import annotations

import ctypes
import os
from ctypes import (
    POINTER,
    c_bool,
    c_char_p,
    c_double,
    c_int,
    c_int32,
    c_size_t,
    c_void_p,
    py_object,
)
from pathlib import Path
from typing import Any, Callable

_FOLDER = Path(__file__).resolve().parent / "lib"
_PATH = str(_FOLDER / "libghostwalk-python.so")

# A long call releases the GIL. A short one keeps it, since taking it back from a busy thread would
# cost far more than the call.
try:
    _long, _short = ctypes.CDLL(_PATH), ctypes.PyDLL(_PATH)
except OSError as error:
    raise ImportError(
        f"Ghostwalk's library did not load: {error}. "
        "Install the wheel that `make python` builds, or run `pip install .` in the checkout."
    ) from error


def _declare(library: ctypes.CDLL, name: str, result: object, *arguments: object) -> Any:
    function: Any = library[name]
    function.restype, function.argtypes = result, arguments
    return function


ProgressCallback = ctypes.CFUNCTYPE(c_bool, c_char_p, c_double)

request_new = _declare(_short, "gwb_request_new", c_void_p)
request_free = _declare(_short, "gwb_request_free", None, c_void_p)
request_add = _declare(_short, "gwb_request_add", None, c_void_p, c_char_p, c_char_p, c_size_t)
request_load = _declare(_long, "gwp_request_load", c_bool, c_void_p, c_size_t, c_char_p)
request_read = _declare(_long, "gwb_request_read", c_bool, c_void_p)
request_run = _declare(_long, "gwb_request_run", c_bool, c_void_p, c_char_p, ProgressCallback)
request_output = _declare(
    _long, "gwb_request_output", c_void_p, c_void_p, c_char_p, POINTER(c_size_t)
)

game_start = _declare(_long, "gwp_game_start", c_void_p, py_object, c_void_p, c_bool)
game_start_aimed = _declare(_short, "gwp_game_start", c_void_p, py_object, c_void_p, c_bool)
game_clone = _declare(_short, "gwb_game_clone", c_void_p, c_void_p)
game_free = _declare(_short, "gwb_game_free", None, c_void_p)
game_act = _declare(_short, "gwp_game_act", c_int32, py_object, c_void_p, *[c_int32] * 5)
game_list = _declare(_short, "gwb_game_list", POINTER(c_int32), c_void_p)
game_save = _declare(_short, "gwb_game_save", c_size_t, c_void_p, c_void_p, c_size_t)
game_load = _declare(_short, "gwb_game_load", c_int32, c_void_p, c_char_p, c_size_t)
explain = _declare(_short, "gwb_explain", c_char_p, c_int32)

batch_start = _declare(_long, "gwp_batch_start", c_void_p, c_void_p, c_size_t, c_int32, c_size_t)
batch_free = _declare(_short, "gwp_batch_free", None, c_void_p)
batch_step = _declare(_long, "gwp_batch_step", None, c_void_p, c_void_p, c_int32, c_void_p)
batch_observe = _declare(_long, "gwp_batch_observe", None, c_void_p, c_bool, c_void_p, c_size_t)

main = _declare(_long, "gwb_main", c_int, c_int, POINTER(c_char_p))

_declare(_short, "gwp_use_font", None, c_char_p)(os.fsencode(_FOLDER / "font.ttf"))


class Handle:
    """Owns an object of the library's, and frees it when the last reference goes.

    A call holds a reference while it runs, so closing in a callback or another thread is safe.
    """

    def __init__(self, address: int, free: Callable[[int], None]) -> None:
        self.address, self._free = address, free

    def __del__(self) -> None:
        self._free(self.address)

    def __reduce__(self) -> str:
        raise TypeError("an object of Ghostwalk's library cannot be copied")
