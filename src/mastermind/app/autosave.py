"""Saving a game after every change. Trouble is mentioned once, and play goes on."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from typing import Any, Protocol, TypeVar

from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.storage.database import database_path
from mastermind.storage.record import Record
from mastermind.storage.store import MOMENT, Store

_Result = TypeVar("_Result")


class Autosave:
    def __init__(self, path: str | None = None) -> None:
        """Without a path, the games are where this user keeps them."""
        self._path = path
        self._warnings: list[str] = []
        self._has_failed = False

    @cached_property
    def store(self) -> Store:
        return Store(self._path or database_path(), self._warnings.append)

    def attempt(self, action: Callable[[Store], _Result]) -> _Result | None:
        try:
            return action(self.store)
        except MastermindError as error:
            if not self._has_failed:
                comfort = _("You can play on, but nothing is being saved.")
                self._warnings.append(f"{error} {comfort}")
            self._has_failed = True
            return None

    def glance(self, action: Callable[[Store], _Result]) -> _Result | None:
        """For what can be done without: it neither waits for another program nor complains."""
        with contextlib.suppress(MastermindError):
            return action(Store(self.store.path, self._warnings.append, MOMENT))
        return None

    def game(self, uid: str) -> Record | None:
        return self.attempt(lambda store: store.game(uid))

    def take_warnings(self) -> list[str]:
        """What the player has yet to be told."""
        return [self._warnings.pop(0) for _each in self._warnings.copy()]


class Clock(Protocol):
    """As the module `time` is."""

    def time(self) -> float: ...
    def monotonic(self) -> float: ...


class TimedGame:
    """One game while it is played: its clock and its record."""

    def __init__(
        self, record: Record, stored: Record | None, autosave: Autosave, clock: Clock
    ) -> None:
        self.record, self.stored = record, stored
        self._autosave, self._clock = autosave, clock
        self._running_since: float | None = clock.monotonic()

    @property
    def seconds(self) -> float:
        if self.record.is_over or self._running_since is None:
            return self.record.seconds
        return self.record.seconds + self._clock.monotonic() - self._running_since

    def run_clock(self, running: bool) -> None:
        self.record = self.record._replace(seconds=round(self.seconds, 3))
        self._running_since = self._clock.monotonic() if running else None

    def save(self, **changes: Any) -> None:
        self.run_clock(self._running_since is not None)
        record = self.record = self.record._replace(updated=self._clock.time(), **changes)
        if saved := self._autosave.attempt(lambda store: store.save(record, self.stored)):
            self.stored = saved
            self.record = record._replace(
                uid=saved.uid, replay=saved.replay, assisted=record.assisted or saved.assisted
            )

    def mark_assisted(self) -> None:
        if not self.record.is_over and not self.record.assisted:
            self.save(assisted=True)

    def leave(self, *, for_good: bool = False) -> None:
        """Store the time played so far. A drawn game is no loss before its first move."""
        if self.stored and self.record.is_open:
            self.save(abandoned=for_good)
