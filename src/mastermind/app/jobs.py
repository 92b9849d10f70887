"""Slow work, for a front end to run wherever it likes."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from mastermind.errors import MastermindError, printable, reason
from mastermind.i18n import _
from mastermind.stopping import Control

_Result = TypeVar("_Result")
Use = Callable[[_Result], object]


class Job:
    """Work that may run in any thread, and whose result is passed on in the thread that made it."""

    def __init__(self, work: Callable[[], _Result], deliver: Use[_Result], fail: Use[str]) -> None:
        self._work, self._deliver, self._fail = work, deliver, fail
        self._control = Control()

    def run(self, watch: Callable[[], None] | None = None) -> None:
        """Do the work. If `watch` breaks it off with `KeyboardInterrupt`, it can be run again."""
        self._control.watch = watch
        try:
            self._pass_on = partial(self._deliver, self._control.run(self._work))
        except MastermindError as error:
            self._pass_on = partial(self._fail, str(error))
        except Exception as error:
            message = _("That could not be done: {}.").format(printable(reason(error)))
            self._pass_on = partial(self._fail, message)

    def finish(self) -> bool:
        """Pass on the result or the failure, and return True; a stopped job only returns False."""
        if self._control.stopped:
            return False
        self._pass_on()
        return True

    def stop(self) -> None:
        """Have the work end at its next checkpoint, and pass nothing on."""
        self._control.stop()

    @property
    def progress(self) -> float:
        """The share of the work that is done; 0 for work that does not count its steps."""
        return min(1, self._control.done / self._control.goal) if self._control.goal else 0
