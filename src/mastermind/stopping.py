"""Stopping slow work from another thread, and watching how far it has come.

Slow loops call `checkpoint`, which heeds the `Control` that they are running under.
"""

import time
from array import array
from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

_Result = TypeVar("_Result")


class StoppedError(Exception):
    """Work was told to stop, or ran out of its budget."""


class Control:
    def __init__(self) -> None:
        self.cells = array("q", [0, 0])
        """Whether to stop, and how much is done. The C kernel shares them."""
        self.goal = 0
        """How much there is to do, once that is known."""
        self.watch: Callable[[], None] | None = None
        """Where there are no threads: called at each checkpoint, and may raise to break off."""

    def run(self, work: Callable[[], _Result]) -> _Result:
        outer = _current.set(self)
        try:
            checkpoint()
            return work()
        finally:
            _current.reset(outer)

    def stop(self) -> None:
        self.cells[0] = 1

    @property
    def stopped(self) -> bool:
        return bool(self.cells[0])

    @property
    def done(self) -> int:
        return self.cells[1]


_current: ContextVar[Control | None] = ContextVar("control", default=None)
_quiet_until = 0.0


def ask_for_quiet() -> None:
    """Have all slow work rest for a frame. Drawing one takes Python's lock hundreds of times, and
    beside a busy thread would wait 5 ms for each."""
    global _quiet_until
    _quiet_until = time.monotonic() + 1 / 60


def current_control() -> Control:
    return _current.get() or Control()


def checkpoint(done: int = 0) -> None:
    """Report `done` more units of work, and raise `StoppedError` if that is wanted."""
    if control := _current.get():
        control.cells[1] += done
        if control.watch:
            control.watch()
        while (rest := _quiet_until - time.monotonic()) > 0:
            time.sleep(rest)
        if control.stopped:
            raise StoppedError
