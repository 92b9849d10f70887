"""A run of games, as both front ends play it."""

from __future__ import annotations

from random import Random
from typing import NamedTuple

from mastermind.codes import Board, Code
from mastermind.game import DEFAULT_ROWS, Game
from mastermind.notation import parse_code


class Setup(NamedTuple):
    """What the player chooses before a game."""

    board: Board
    rules: str
    max_rows: int = DEFAULT_ROWS


class Session:
    """Holds the current game and starts the next."""

    def __init__(
        self,
        setup: Setup,
        *,
        secret: Code | None = None,
        seed: int | None = None,
        show_code: bool = False,
    ) -> None:
        self.setup = setup
        self.show_code = show_code
        self._rng = Random(seed)
        self.restart(secret)

    def restart(self, secret: Code | None = None) -> None:
        board, rules, max_rows = self.setup
        self.game = Game.start(board, rules, secret=secret, max_rows=max_rows, rng=self._rng)

    def guess(self, text: str) -> None:
        """Play a typed guess. A bad one raises `MastermindError` and costs no turn."""
        self.game = self.game.play(parse_code(self.game.board, text))

    def accuse(self) -> None:
        self.game = self.game.accuse()
