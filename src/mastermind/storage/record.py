"""A game or a puzzle, with the facts that are kept about it."""

import os
from typing import Literal, NamedTuple

from mastermind.game import Game, Outcome
from mastermind.logic.notes import Notes
from mastermind.logic.puzzles import Kind

Origin = Literal["drawn", "friend", "shared", "daily", "practice"]
"""Where the secret came from. A practice game is one whose secret the player could know."""
Progress = Literal["open", "code-found", "solved", "given-up"]
"""How far a puzzle has got. With the code found, the false row has yet to be named."""


class Record(NamedTuple):
    uid: str
    game: Game
    origin: Origin
    updated: float = 0
    """The time of the last move, in seconds since 1970."""
    seconds: float = 0
    """The time spent playing."""
    assisted: bool = False
    proved: bool = False
    """Whether no code fitted the rows when the player accused the computer."""
    abandoned: bool = False
    """Whether it was left by Reset, and so can be taken up again."""
    replay: bool = False
    """Whether this puzzle had been played here before."""
    day: str = ""
    """The date of a daily puzzle."""
    gave_up: bool = False
    """Whether the player ended it to see the secret."""
    notes: Notes = Notes()

    @property
    def moves(self) -> tuple[Game, bool]:
        return self.game, self.gave_up

    @property
    def is_over(self) -> bool:
        return self.gave_up or bool(self.game.outcome)

    @property
    def is_open(self) -> bool:
        return not self.is_over and not self.abandoned

    @property
    def counts(self) -> bool:
        """Whether it is in the statistics. To call out an announced cheat is no discovery."""
        game = self.game
        if game.outcome is Outcome.CHEAT_CAUGHT and not game.rules_hidden:
            return False
        has_ended = self.is_over or (self.abandoned and bool(game.rows))
        return has_ended and self.origin != "practice" and not self.replay


class Attempt(NamedTuple):
    """A player's work on one puzzle."""

    puzzle: str
    """Its ID."""
    kind: Kind
    level: int
    techniques: tuple[str, ...]
    updated: float = 0
    result: Progress = "open"
    mistakes: int = 0
    notes: Notes = Notes()
    helped: bool = False

    @property
    def is_over(self) -> bool:
        return self.result in ("solved", "given-up")


def new_uid() -> str:
    return os.urandom(8).hex()
