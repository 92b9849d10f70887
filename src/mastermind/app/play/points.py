"""What a game is worth."""

from mastermind.game import Outcome
from mastermind.storage.record import Record


def is_earned(outcome: str | None, proved: bool) -> bool:
    """Return whether a game was won by more than a lucky accusation."""
    return outcome == Outcome.CODE_BROKEN.value or (
        outcome == Outcome.CHEAT_CAUGHT.value and proved
    )


def points(outcome: str | None, proved: bool, rows: int, max_rows: int) -> int:
    """Return the points for a game that ended so, after that many rows."""
    if is_earned(outcome, proved):
        return max_rows + 1 - rows
    return int(outcome == Outcome.CHEAT_CAUGHT.value)


def points_of(record: Record) -> int:
    """Return the points for a stored game."""
    game = record.game
    return points(game.outcome and game.outcome.value, record.proved, len(game.rows), game.max_rows)
