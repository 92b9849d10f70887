"""The time spent on one game."""

from mastermind.app.context import Clock


class Stopwatch:
    """Counts on from some seconds, while it runs."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._before = clock, 0.0
        self._running_since: float | None = None

    @property
    def seconds(self) -> float:
        """The time so far, to a millisecond."""
        since = self._running_since
        return round(self._before + (0 if since is None else self._clock.monotonic() - since), 3)

    def set(self, seconds: float) -> None:
        """Count on from `seconds`."""
        self._before = seconds
        if self._running_since is not None:
            self._running_since = self._clock.monotonic()

    def run(self, is_running: bool) -> None:
        """Start or stop it."""
        self._before = self.seconds
        self._running_since = self._clock.monotonic() if is_running else None
