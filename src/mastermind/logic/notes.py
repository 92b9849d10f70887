"""What a player jots down beside the board. Right or wrong, notes change nothing in a game."""

from typing import NamedTuple, Self

from mastermind.codes import Board
from mastermind.logic.reasons import CountFact, Step

Peg = tuple[int, int]
"""A place and a colour."""


class Notes(NamedTuple):
    """The pegs that a player has crossed out or is sure of, and the rows under suspicion."""

    crossed: frozenset[Peg] = frozenset()
    held: frozenset[Peg] = frozenset()
    """At most one for each place."""
    suspects: frozenset[int] = frozenset()
    """The indexes of rows."""

    def crossing(self, pegs: set[Peg]) -> Self:
        """Return the notes with `pegs` crossed out; or restored, if all were crossed out."""
        if pegs <= self.crossed:
            return self._replace(crossed=self.crossed - pegs)
        return self._replace(crossed=self.crossed | pegs, held=self.held - pegs)

    def holding(self, peg: Peg) -> Self:
        """Return the notes with `peg` held in its place; or let go, if it was held."""
        others = frozenset(each for each in self.held if each[0] != peg[0])
        held = others if peg in self.held else others | {peg}
        return self._replace(crossed=self.crossed - {peg}, held=held)

    def suspecting(self, row: int) -> Self:
        """Return the notes with the row at index `row` suspected; or cleared, if it was."""
        return self._replace(suspects=self.suspects ^ {row})

    def colors_at(self, board: Board, place: int) -> set[int]:
        """Return the colours that the notes leave for `place`: the held one, or all uncrossed."""
        held = {color for own, color in self.held if own == place}
        return held or {
            color for color in range(board.colors) if (place, color) not in self.crossed
        }

    def cover(self, board: Board, step: Step) -> bool:
        """Return whether the notes already say what `step` finds out about the places."""
        places = [fact for fact in step.facts if not isinstance(fact, CountFact)]
        return bool(places) and all(self.colors_at(board, n) <= set(left) for n, left in places)
