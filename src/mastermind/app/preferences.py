"""What the window remembers between runs. A stored value that makes no sense is ignored."""

from __future__ import annotations

from typing import Any

from mastermind.app.autosave import Autosave
from mastermind.app.session import Setup
from mastermind.codes import Board
from mastermind.errors import MastermindError
from mastermind.game import MAX_ROWS
from mastermind.rules import RANDOM, RULE_NAMES


class Preferences:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self._values: dict[str, Any] = autosave.settings()

    def remember(self, name: str, value: object) -> None:
        if self._values.get(name) != value:
            self._values[name] = value
            self._autosave.remember(name, value)

    def is_on(self, name: str) -> bool:
        return self._values.get(name) is True

    @property
    def theme(self) -> str:
        theme = self._values.get("theme")
        return str(theme) if theme in ("light", "dark") else "system"

    @property
    def setup(self) -> Setup:
        if data := self._values.get("setup"):
            from mastermind.storage.formats import board_from_json, field

            try:
                board = board_from_json(field(data, "board", dict))
                setup = Setup(board, field(data, "rules", str), field(data, "max_rows", int))
                if setup.rules in RULE_NAMES and 1 <= setup.max_rows <= MAX_ROWS:
                    return setup
            except MastermindError:
                pass
        return Setup(Board(), RANDOM)

    def remember_setup(self, setup: Setup) -> None:
        self.remember("setup", {**setup._asdict(), "board": setup.board._asdict()})
