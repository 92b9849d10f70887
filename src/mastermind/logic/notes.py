"""What a player jots down beside the board. Right or wrong, notes change nothing in a game."""

from typing import NamedTuple, Self

from mastermind.codes import Board
from mastermind.logic.reasons import CountFact, Step

Peg = tuple[int, int]
"""A place and a colour."""


class Notes(NamedTuple):
    crossed: frozenset[Peg] = frozenset()
    held: frozenset[Peg] = frozenset()
    """At most one for each place."""
    suspects: frozenset[int] = frozenset()
    """The indexes of rows."""

    def crossing(self, pegs: set[Peg]) -> Self:
        """With those pegs crossed out; or, if they all were, with none of them."""
        if pegs <= self.crossed:
            return self._replace(crossed=self.crossed - pegs)
        return self._replace(crossed=self.crossed | pegs, held=self.held - pegs)

    def holding(self, peg: Peg) -> Self:
        """With that peg held; or, if it was, let go."""
        others = frozenset(each for each in self.held if each[0] != peg[0])
        held = others if peg in self.held else others | {peg}
        return self._replace(crossed=self.crossed - {peg}, held=held)

    def suspecting(self, row: int) -> Self:
        return self._replace(suspects=self.suspects ^ {row})

    def colors_at(self, board: Board, place: int) -> set[int]:
        held = {color for own, color in self.held if own == place}
        return held or {
            color for color in range(board.colors) if (place, color) not in self.crossed
        }

    def cover(self, board: Board, step: Step) -> bool:
        """Whether they already say what `step` finds out about the places."""
        places = [fact for fact in step.facts if not isinstance(fact, CountFact)]
        return bool(places) and all(self.colors_at(board, n) <= set(left) for n, left in places)
