"""What is remembered between runs. A stored value that makes no sense is ignored."""

import contextlib
from collections.abc import Sequence

from mastermind import Board, MastermindError, Row
from mastermind.app.autosave import Autosave
from mastermind.app.play.setup import CLASSIC, OPPONENTS, Setup
from mastermind.doubt import MAX_LIES
from mastermind.game import MAX_ROWS, is_playable
from mastermind.i18n import LANGUAGES
from mastermind.storage.formats import (
    board_from_json,
    board_to_json,
    field,
    row_from_json,
    row_to_json,
)


class Preferences:
    def __init__(self, autosave: Autosave) -> None:
        self._autosave = autosave
        self.values = autosave.attempt(lambda store: store.settings()) or {}

    def remember(self, name: str, value: object) -> None:
        if self.values.get(name) != value:
            self.values[name] = value
            self._autosave.attempt(lambda store: store.remember(name, value))

    def is_on(self, name: str) -> bool:
        return self.values.get(name) is True

    @property
    def theme(self) -> str:
        theme = self.values.get("theme")
        return str(theme) if theme in ("light", "dark") else "system"

    @property
    def language(self) -> str | None:
        language = self.values.get("language")
        return str(language) if language in LANGUAGES else None

    @property
    def setup(self) -> Setup:
        with contextlib.suppress(MastermindError):
            data = self.values.get("setup")
            board = board_from_json(field(data, "board", dict))
            setup = Setup(board, field(data, "rules", str), field(data, "max_rows", int))
            if is_playable(board) and setup.rules in OPPONENTS and 1 <= setup.max_rows <= MAX_ROWS:
                return setup
        return CLASSIC

    def remember_setup(self, setup: Setup) -> None:
        board, rules, max_rows, _friend = setup
        self.remember(
            "setup", {"board": board_to_json(board), "rules": rules, "max_rows": max_rows}
        )

    @property
    def assistance(self) -> tuple[Board, list[Row], int] | None:
        """The board, the rows and the lies allowed, as Break my code was left."""
        with contextlib.suppress(MastermindError):
            data = self.values.get("assistance")
            board, lies = board_from_json(field(data, "board", dict)), field(data, "lies", int)
            rows = [row_from_json(board, row) for row in field(data, "rows", list)]
            if 0 < len(rows) <= MAX_ROWS and 0 <= lies <= MAX_LIES:
                return board, rows, lies
        return None

    def remember_assistance(self, board: Board, rows: Sequence[Row], lies: int) -> None:
        played = [row_to_json(board, row) for row in rows]
        value = {"board": board_to_json(board), "rows": played, "lies": lies}
        self.remember("assistance", value if rows else None)
