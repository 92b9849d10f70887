"""Solving in the background, so that the window never waits."""

import contextlib
import sys
import threading
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from mastermind.errors import MastermindError

_Result = TypeVar("_Result")


class Worker(QObject):
    """Runs one job at a time. Only the result of the job asked for last is delivered."""

    failed = Signal(str)
    _finished = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.busy = False
        self._ticket = 0
        self._turn = threading.Lock()
        self._finished.connect(self._deliver)

    def run(self, job: Callable[[], _Result], deliver: Callable[[_Result], object]) -> None:
        self.cancel()
        self.busy = True
        ticket = self._ticket

        def work() -> None:
            outcome: Callable[[], object]
            with self._turn:
                if ticket != self._ticket:
                    return
                try:
                    result = job()
                    outcome = lambda: deliver(result)  # noqa: E731
                except MastermindError as error:
                    message = str(error)
                    outcome = lambda: self.failed.emit(message)  # noqa: E731
            with contextlib.suppress(RuntimeError):  # The page may be gone by now.
                self._finished.emit(ticket, outcome)

        # Painting takes the GIL thousands of times, and would wait 5 ms for each.
        sys.setswitchinterval(0.0002)
        threading.Thread(target=work, daemon=True).start()

    def cancel(self) -> None:
        self._ticket += 1
        self.busy = False

    def _deliver(self, ticket: int, outcome: Callable[[], object]) -> None:
        if ticket == self._ticket:
            self.busy = False
            outcome()
