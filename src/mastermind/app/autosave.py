"""The store as a game in progress uses it: trouble is mentioned once, and play goes on."""

from collections.abc import Callable
from typing import TypeVar

from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.storage.store import Store

_Result = TypeVar("_Result")


class Autosave:
    def __init__(self, path: str) -> None:
        self._warnings: list[str] = []
        self._has_failed = False
        self.store = Store(path, self._warnings.append)

    def attempt(self, action: Callable[[Store], _Result]) -> _Result | None:
        try:
            return action(self.store)
        except MastermindError as error:
            if not self._has_failed:
                comfort = _("You can play on, but nothing is being saved.")
                self._warnings.append(f"{error} {comfort}")
            self._has_failed = True
            return None

    def take_warnings(self) -> list[str]:
        """What the player has yet to be told."""
        return [self._warnings.pop(0) for _each in self._warnings.copy()]
