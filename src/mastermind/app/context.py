"""What the navigator shares with every activity."""

import time
from datetime import date
from typing import NamedTuple, Protocol

from mastermind.app.autosave import Autosave
from mastermind.app.preferences import Preferences


class Clock(Protocol):
    """The part of the module `time` that the activities use."""

    def time(self) -> float:
        """Return the seconds since 1970."""

    def monotonic(self) -> float:
        """Return seconds that never run backward."""


class Context(NamedTuple):
    """The store, the options and the clock, and how the program was started."""

    autosave: Autosave
    preferences: Preferences
    in_terminal: bool = False
    """Whether the player types words and marks, in place of pressing buttons and pegs."""
    seed: int | None = None
    show_code: bool = False
    clock: Clock = time

    @property
    def today(self) -> date:
        """The local date."""
        return date.fromtimestamp(self.clock.time())

    @property
    def is_practice(self) -> bool:
        """Whether the player could know the secrets, so that no game counts."""
        return self.show_code or self.seed is not None
