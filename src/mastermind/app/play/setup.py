"""What the player chooses before a game."""

from datetime import date
from typing import NamedTuple

from mastermind.answering import WAYS
from mastermind.codes import Board, Code
from mastermind.errors import IllegalError
from mastermind.game import DEFAULT_ROWS, PLAYED_WAYS, Game, is_playable
from mastermind.i18n import _
from mastermind.rules import RANDOM, RULES
from mastermind.storage.puzzle_id import is_puzzle_id
from mastermind.storage.record import Record

OPPONENTS = (RANDOM, *RULES)


class Setup(NamedTuple):
    board: Board
    rules: str
    max_rows: int = DEFAULT_ROWS
    friend: bool = False
    """Whether a friend sets each secret."""


CLASSIC = Setup(Board(), RANDOM)


class FirstGame(NamedTuple):
    """At most one way to start, in place of a game drawn from the set-up."""

    secret: Code | None = None
    resume: bool = False
    puzzle: str | date | None = None
    """A game's ID, or the day of a daily puzzle."""
    stored: Record | None = None
    """A game to go on with, or to see the end of."""


def names_puzzle(text: str) -> bool:
    """Whether an ID is for `Puzzling`, and not for `Playing`."""
    return is_puzzle_id(text)


def takes_secret(rules: str) -> bool:
    return rules == RANDOM or RULES[rules].keeps_secret


def check_takes_secret(rules: str) -> None:
    """Refuse rules that take no secret before a friend is asked for one."""
    Game.start(Board(), rules, secret=next(Board().codes()))


def check_playable(board: Board) -> None:
    if not is_playable(board):
        raise IllegalError(
            _(
                "Games take standard, exact or places answers; loose answers, repeats only in "
                "guesses and no leading zero are for the solver and for puzzles."
            )
        )


def ways(has_opponent: bool) -> list[str]:
    """The names of the ways of answering that can be chosen."""
    return [name for name, way in WAYS.items() if way in PLAYED_WAYS or not has_opponent]


def presets() -> dict[str, Board]:
    return {
        _("Classic (4 pegs, 6 colours)"): Board(4, 6),
        _("Easy (3 pegs, 5 colours, no repeats)"): Board(3, 5, repeats=False),
        _("Super (5 pegs, 8 colours)"): Board(5, 8),
        _("Bulls and Cows (4 of 10 digits, no repeats)"): Board(4, 10, repeats=False),
    }
