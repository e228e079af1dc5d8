"""Sends named fields to the library, and takes named outputs back."""

from __future__ import annotations

import ctypes
import os
import queue
import threading
from collections.abc import Iterable
from typing import Any, Callable, Optional, TypeVar

from . import _native
from ._errors import Error, error_from_json

Fields = list[tuple[str, bytes]]

Progress = Callable[[str, float], Optional[bool]]
"""It is told a task's name and the fraction done. It may return False to cancel."""

T = TypeVar("T")

_POLL_SECONDS = 0.05
_PATIENCE_SECONDS = 1.0


class _Job:
    """A call of the library's on a thread of its own.

    The calling thread is then free to take Ctrl-C and to run the user's progress function, and an
    exception from either never has to pass through C++.
    """

    def __init__(self, progress: Progress | None, cancel: threading.Event | None) -> None:
        self._progress, self._cancel = progress, cancel
        self._reports: queue.SimpleQueue[tuple[str, float] | None] = queue.SimpleQueue()
        self._is_stopped = False
        self._ended = threading.Event()

    def report(self, task: bytes, fraction: float) -> bool:
        # A slow progress function misses some reports, and does not hold the work back.
        if self._progress is not None and (self._reports.empty() or fraction >= 1):
            self._reports.put((task.decode(errors="replace"), fraction))
        return not self._is_stopped

    def run(self, call: Callable[[], T]) -> T:
        results: list[T] = []
        errors: list[Exception] = []

        def work() -> None:
            try:
                results.append(call())
            except Exception as error:
                errors.append(error)
            self._ended.set()
            self._reports.put(None)

        try:
            # At exit, Python would end a daemon in the midst of the library's code.
            threading.Thread(target=work, name="ghostwalk", daemon=False).start()
            self._attend()
        except BaseException:
            self._is_stopped = True
            self._ended.wait(_PATIENCE_SECONDS)
            raise
        if errors:
            raise errors.pop()
        return results.pop()

    def _attend(self) -> None:
        while self._cancel is None or not self._cancel.is_set():
            try:
                report = self._reports.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                continue
            if report is None:
                return
            goes_on = self._progress(*report) if self._progress is not None else None
            if goes_on is not None and not goes_on:
                break
        raise Error("the work was cancelled.", "cancelled")


class Request:
    """Any thread may use it."""

    def __init__(self, fields: Iterable[tuple[str, bytes]]) -> None:
        self._handle = _native.Handle(_native.request_new(), _native.request_free)
        self._lock = threading.Lock()
        for name, value in [("spelling", b"python"), *fields]:
            _native.request_add(self._handle.address, os.fsencode(name), value, len(value))

        # The library may keep the callback, to report on outputs that it makes later.
        jobs: list[_Job] = []
        self._jobs = jobs
        self._callback = _native.ProgressCallback(
            lambda task, fraction: not jobs or jobs[0].report(task, fraction)
        )

    def attempt(self, call: Callable[[int], Any]) -> Any:
        """Calls the library with the request, and raises its error if the result is false."""
        result = call(self._handle.address)
        if not result:
            raise error_from_json(self.output_now("error"))
        return result

    def output_now(self, name: str) -> bytes:
        """Returns an output that takes no time to make. No other thread may have the request."""
        size = ctypes.c_size_t()
        address = self.attempt(lambda own: _native.request_output(own, os.fsencode(name), size))
        return ctypes.string_at(address, size.value)

    def output(self, name: str) -> bytes:
        return self._in_thread(lambda: self.output_now(name))

    def read(self) -> None:
        self._in_thread(lambda: bool(self.attempt(_native.request_read)))

    def run(
        self, command: str, progress: Progress | None = None, cancel: threading.Event | None = None
    ) -> None:
        if progress is not None and not callable(progress):
            raise TypeError("progress must be a function of a task's name and a fraction")
        if cancel is not None and not hasattr(cancel, "is_set"):
            raise TypeError("cancel must be a threading.Event")

        def call(own: int) -> Any:
            return _native.request_run(own, command.encode(), self._callback)

        self._in_thread(lambda: bool(self.attempt(call)), progress, cancel)

    def _in_thread(
        self,
        call: Callable[[], T],
        progress: Progress | None = None,
        cancel: threading.Event | None = None,
    ) -> T:
        job = _Job(progress, cancel)

        def call_alone() -> T:
            with self._lock:
                self._jobs[:] = [job]
                try:
                    return call()
                finally:
                    self._jobs.clear()

        return job.run(call_alone)


def load_file(path: str | os.PathLike[str], mebibytes: int, way_out: str) -> bytes:
    """Returns a file's content, which may be gzipped, as the command line would read it."""
    name = os.fsencode(path)
    if b"\0" in name:
        raise Error("a path cannot hold a null character.")
    request = Request([("maze", b"./-" if name == b"-" else name)])
    request.attempt(lambda own: _native.request_load(own, mebibytes << 20, way_out.encode()))
    return request.output_now("content")
