"""Help during a game. It sees a `View`, which holds neither the secret nor the drawn rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from mastermind.codes import Board, Code, Row
from mastermind.game import Game
from mastermind.logic.lies import NO_DOUBT, CodesAllowingLies, Doubt
from mastermind.rules import RULES

if TYPE_CHECKING:
    from mastermind.solver import Advice


class Hint(NamedTuple):
    advice: Advice
    proof: tuple[int, ...] = ()
    """If no code fits: the indexes of the rows that prove it."""
    can_win: bool = False
    worst_case: int | None = None
    """The most codes that any answer to the guess leaves, where that is known."""


class View(NamedTuple):
    """What the player can see of a game."""

    board: Board
    rows: tuple[Row, ...]
    doubt: Doubt = NO_DOUBT

    @classmethod
    def of(cls, game: Game) -> View:
        rules = RULES.get(game.announced_rules)
        return cls(game.board, game.rows, rules.doubt if rules else NO_DOUBT)

    def upto(self, count: int) -> View:
        return self._replace(rows=self.rows[:count])

    def remaining(self) -> int:
        return len(CodesAllowingLies(self.board, self.rows, self.doubt))

    def ruled_out_by(self, guess: Code) -> int | None:
        """The index of the first row after which `guess` can no longer be the secret."""
        possible = (
            self.doubt.test(self.board, self.rows[: n + 1])(guess) for n in range(len(self.rows))
        )
        return next((index for index, allowed in enumerate(possible) if not allowed), None)

    def advice(self) -> Advice:
        from mastermind.solver.advice import advise_with

        return advise_with(self.board, self.rows, self.doubt)

    def hint(self) -> Hint:
        from mastermind.logic import contradictions
        from mastermind.solver.advice import largest_part

        advice = self.advice()
        if advice.guess is None:
            return Hint(advice, proof=contradictions.conflict(self.board, self.rows))
        exact = advice.method != "sampled" and not self.doubt.lies
        worst_case = largest_part(self.board, self.rows, advice.guess) if exact else None
        return Hint(advice, (), self.ruled_out_by(advice.guess) is None, worst_case)
