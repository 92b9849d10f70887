"""A game with the facts that are kept about it."""

import os
from typing import Literal, NamedTuple

from mastermind.game import Game

Origin = Literal["drawn", "friend", "shared", "daily", "practice"]
"""Where the secret came from. A practice game is one whose secret the player could know."""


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
    replay: bool = False
    """Whether this puzzle had been played here before."""
    day: str = ""
    """The date of a daily puzzle."""

    @property
    def counts(self) -> bool:
        return bool(self.game.outcome) and self.origin != "practice" and not self.replay

    @property
    def is_open(self) -> bool:
        return not self.game.outcome and not self.abandoned


def new_uid() -> str:
    return os.urandom(8).hex()
