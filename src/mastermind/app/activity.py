"""What playing, puzzling, assisting and reviewing have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from mastermind.app.jobs import Job
from mastermind.app.reasoning import Cited, Explained
from mastermind.app.screen import Screen, Text
from mastermind.errors import IllegalError, MastermindError, quoted
from mastermind.i18n import _

_Activity = TypeVar("_Activity", bound="Activity")
_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Activity(ABC):
    def __init__(self) -> None:
        self.job: Job | None = None
        """The slow work that the screen is waiting for. A front end looks after each command."""
        self._message = Text()
        self._turn = 0
        self._explained: Explained | None = None
        self._cited = Cited()

    def screen(self) -> Screen:
        screen, (rows, pegs, chosen) = self._describe(), self._cited
        shown = tuple(
            row._replace(cited=index in rows, cited_pegs=tuple(p for r, p in pegs if r == index))
            for index, row in enumerate(screen.rows)
        )
        reasons = self._explained.shown(chosen) if self._explained else None
        return screen._replace(rows=shown, message=self._message, turn=self._turn, reasons=reasons)

    def choose_step(self, index: int) -> Screen:
        """Light up the rows and pegs of one of the reasons."""
        steps = self._explained.steps if self._explained else ()
        if 0 <= index < len(steps):
            self._cited = Cited(steps[index].rows, steps[index].pegs, index)
        return self.screen()

    def hide_reasons(self) -> Screen:
        self._explained, self._cited = None, Cited()
        return self.screen()

    def wait(self) -> Screen:
        """The screen once the slow work has been done, here and now."""
        while job := self.job:
            job.run()
            job.finish()
        return self.screen()

    def cancel(self) -> Screen:
        """Give up the slow work at the user's wish."""
        if self.job:
            self.stop()
            self._message = Text(_("Cancelled."), "muted")
        return self.screen()

    def stop(self) -> None:
        if self.job:
            self.job.stop()
        self.job = None

    @abstractmethod
    def _describe(self) -> Screen: ...

    def _next_turn(self) -> None:
        """The rows have changed, so what was being said or worked out no longer holds."""
        self.stop()
        self._show_reasons(None)
        self._turn += 1

    def _show_reasons(self, explained: Explained | None) -> None:
        self._message, self._explained, self._cited = Text(), explained, Cited()

    def _ask(self, work: Callable[[], _Result], deliver: Callable[[_Result], object]) -> None:
        """`work` runs in another thread, and so may use only values that never change."""

        def succeed(result: _Result) -> None:
            self.job = None
            deliver(result)

        def fail(reason: str) -> None:
            self.job = None
            self._message = Text(reason, "bad")

        self.stop()
        self.job = Job(work, succeed, fail)


def command(
    method: Callable[Concatenate[_Activity, _Arguments], None],
) -> Callable[Concatenate[_Activity, _Arguments], Screen]:
    """A command returns the next screen. If it is refused, that screen alone says why."""

    @wraps(method)
    def run(self: _Activity, /, *args: _Arguments.args, **options: _Arguments.kwargs) -> Screen:
        try:
            method(self, *args, **options)
        except MastermindError as error:
            return self.screen()._replace(message=Text(str(error), "refusal"))
        return self.screen()

    return run


def index_of(number: int | str, count: int, complaint: str) -> int:
    """The index for a number from 1 to `count`, as users see and type it."""
    if str(number) not in map(str, range(1, count + 1)):
        raise IllegalError(complaint.format(quoted(str(number))))
    return int(number) - 1
