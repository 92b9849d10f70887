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
    """A handle by which one thread stops, and watches, the slow work of another."""

    def __init__(self) -> None:
        self.cells = array("q", [0, 0])
        """Whether to stop, and how much is done. The C kernel shares them."""
        self.goal = 0
        """How much there is to do, once that is known."""
        self.watch: Callable[[], None] | None = None
        """Where there are no threads: called at each checkpoint, and may raise to break off."""

    def run(self, work: Callable[[], _Result]) -> _Result:
        """Call `work` with its checkpoints heeding this control, and return its result."""
        outer = _current.set(self)
        try:
            checkpoint()
            return work()
        finally:
            _current.reset(outer)

    def stop(self) -> None:
        """Make the work raise `StoppedError` at its next checkpoint. Any thread may call this."""
        self.cells[0] = 1

    @property
    def stopped(self) -> bool:
        """Whether `stop` has been called."""
        return bool(self.cells[0])

    @property
    def done(self) -> int:
        """The units of work that have been reported so far."""
        return self.cells[1]


_current: ContextVar[Control | None] = ContextVar("control", default=None)
_quiet_until = 0.0


def ask_for_quiet() -> None:
    """Make all slow work rest for the time of one frame.

    Drawing a frame takes Python's lock hundreds of times, and beside a busy thread would wait 5 ms
    for each.
    """
    global _quiet_until
    _quiet_until = time.monotonic() + 1 / 60


def current_control() -> Control:
    """Return the control that the caller runs under, or a new one that nobody will stop."""
    return _current.get() or Control()


def checkpoint(done: int = 0) -> None:
    """Report `done` more units of work, and raise `StoppedError` if the work was told to stop."""
    if control := _current.get():
        control.cells[1] += done
        if control.watch:
            control.watch()
        while (rest := _quiet_until - time.monotonic()) > 0:
            time.sleep(rest)
        if control.stopped:
            raise StoppedError
