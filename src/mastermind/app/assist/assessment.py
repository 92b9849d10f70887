"""Help with a game that is played elsewhere: the next guess, or what is wrong with the rows."""

from collections.abc import Sequence
from random import Random
from typing import Literal, NamedTuple

from mastermind.codes import Board, Code, Row
from mastermind.doubt import Doubt
from mastermind.logic import contradictions
from mastermind.logic.contradictions import Correction
from mastermind.logic.lies import CodesAllowingLies
from mastermind.logic.other_rules import OtherRule, other_rules
from mastermind.solver import Advice, advise

FEW = 12
_THOROUGH_CODES = 10**7


class Assessment(NamedTuple):
    status: Literal["open", "solved", "contradiction"]
    advice: Advice
    codes: tuple[Code, ...] = ()
    """The codes that are left, if they are few."""
    conflict: tuple[int, ...] = ()
    """The indexes of rows that no code fits together."""
    corrections: tuple[Correction, ...] = ()
    """The likeliest first."""
    other_rules: tuple[OtherRule, ...] = ()


def assess(board: Board, rows: Sequence[Row], lies: int = 0) -> Assessment:
    """All that the solver can say about `rows`, of which up to `lies` may have a false answer."""
    advice = advise(board, rows, lies)
    if advice.guess is None:
        # To find a conflict that outweighs the lies as well takes minutes on the largest boards.
        thorough = not lies or board.size <= _THOROUGH_CODES
        conflict = contradictions.conflict(board, rows, lies if thorough else 0)
        suspects = conflict if thorough else range(len(rows))
        corrections = contradictions.corrections(board, rows, suspects, lies)
        others = tuple(other_rules(board, rows, lies))
        return Assessment("contradiction", advice, (), conflict, tuple(corrections), others)
    codes = []
    if advice.remaining <= FEW:
        codes = CodesAllowingLies(board, rows, Doubt(lies)).sample(FEW, Random(0))
    if any(row.answer == board.win for row in rows):
        return Assessment("solved", Advice(advice.guess, 1), tuple(codes))
    return Assessment("open", advice, tuple(codes))
