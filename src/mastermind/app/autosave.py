"""The store as a game in progress uses it: trouble is mentioned once, and play goes on."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from mastermind.errors import StorageError
from mastermind.i18n import _
from mastermind.storage.location import database_path
from mastermind.storage.record import Record

if TYPE_CHECKING:
    from mastermind.storage.store import Store

_Result = TypeVar("_Result")


class Autosave:
    def __init__(self) -> None:
        self._messages: list[str] = []
        self._has_warned = False

    @cached_property
    def store(self) -> Store:
        from mastermind.storage.store import Store

        return Store(database_path(), self._messages.append)

    def take_messages(self) -> list[str]:
        """What the player has yet to be told."""
        messages = self._messages.copy()
        self._messages.clear()
        return messages

    def save(self, record: Record, stored: Record | None) -> Record | None:
        return self._try(lambda: self.store.save(record, stored))

    def unfinished(self, puzzle: str | None = None) -> Record | None:
        return self._try_reading(lambda: self.store.unfinished(puzzle))

    def settings(self) -> dict[str, Any]:
        return self._try_reading(lambda: self.store.settings()) or {}

    def remember(self, name: str, value: object) -> None:
        self._try(lambda: self.store.remember(name, value))

    def _try_reading(self, action: Callable[[], _Result]) -> _Result | None:
        return self._try(action) if os.path.exists(database_path()) else None

    def _try(self, action: Callable[[], _Result]) -> _Result | None:
        try:
            return action()
        except StorageError as error:
            if not self._has_warned:
                comfort = _("You can play on, but nothing is being saved.")
                self._messages.append(f"{error} {comfort}")
            self._has_warned = True
            return None
