"""One game while it is played: its clock, and its record, which is stored after every change."""

from typing import Any, Protocol

from mastermind.app.autosave import Autosave
from mastermind.storage.record import Record


class Clock(Protocol):
    """As the module `time` is."""

    def time(self) -> float: ...
    def monotonic(self) -> float: ...


class TimedGame:
    def __init__(
        self, record: Record, stored: Record | None, autosave: Autosave, clock: Clock
    ) -> None:
        self.record, self.stored = record, stored
        self._autosave, self._clock = autosave, clock
        self._running_since: float | None = clock.monotonic()

    @property
    def seconds(self) -> float:
        if self.record.game.outcome or self._running_since is None:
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
        if not self.record.game.outcome and not self.record.assisted:
            self.save(assisted=True)

    def leave(self, *, for_good: bool = False) -> None:
        """Store the time played so far. A drawn game is no loss before its first move."""
        if self.stored and self.record.is_open:
            self.save(abandoned=for_good)
