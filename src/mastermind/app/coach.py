"""Help during a game. It sees a `View`, which holds neither the secret nor the drawn rules."""

from typing import NamedTuple, Self

from mastermind import Board, Code, Game, Row
from mastermind.doubt import NO_DOUBT, Doubt
from mastermind.logic.lies import CodesAllowingLies
from mastermind.rules import RULES


class Hint(NamedTuple):
    text: str
    guess: Code | None
    proof: tuple[int, ...] = ()
    """If no code fits: the indexes of the rows that prove it."""


class View(NamedTuple):
    """What the player can see of a game."""

    board: Board
    rows: tuple[Row, ...]
    doubt: Doubt = NO_DOUBT

    @classmethod
    def of(cls, game: Game) -> Self:
        rules = RULES.get(game.announced_rules)
        return cls(game.board, game.rows, rules.doubt if rules else NO_DOUBT)

    def upto(self, count: int) -> Self:
        return self._replace(rows=self.rows[:count])

    def remaining(self) -> int:
        return CodesAllowingLies(self.board, self.rows, self.doubt).size

    def ruled_out_by(self, guess: Code) -> int | None:
        """The index of the first row after which `guess` can no longer be the secret."""
        for index in range(len(self.rows)):
            if not self.doubt.test(self.board, self.rows[: index + 1])(guess):
                return index
        return None
