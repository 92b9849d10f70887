"""Strategy trees. The kernels write them as flat records, which c/kernel.h describes."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple

from mastermind.codes import Board, Code
from mastermind.errors import LimitError
from mastermind.figures import Figures
from mastermind.i18n import _
from mastermind.solver.position import Position

_DEPTH, _WINS_AT, _GUESS = range(3)
_MOST_DEPTH = 255
_ONE_DEEPER = bytes([0, *range(2, _MOST_DEPTH + 1), 0])


class Tree(NamedTuple):
    """A guess, and how to go on after each answer but the winning one."""

    guess: Code
    next: dict[Any, "Tree"]


class Analysis(Figures):
    """How a strategy fares against every secret."""

    def __init__(self, board: Board, records: bytes) -> None:
        self._stride, self._records = _GUESS + board.pegs, records
        wins = records[_WINS_AT :: self._stride]
        distribution = tuple(wins.count(turn) for turn in range(1, max(wins) + 1))
        super().__init__(board, tuple(records[_GUESS : self._stride]), distribution)

    @cached_property
    def tree(self) -> Tree:
        """The whole strategy as a `Tree`, which is built when it is first asked for."""
        path, linked = list[Tree](), 1
        for start in range(0, len(self._records), self._stride):
            record = self._records[start : start + self._stride]
            del path[record[_DEPTH] - 1 :]
            linked = min(linked, max(len(path), 1))
            path.append(Tree(tuple(record[_GUESS:]), {}))
            # The records hold no answers, but a guess that wins shows those on its way.
            if record[_WINS_AT]:
                for parent, child in pairwise(path[linked - 1 :]):
                    parent.next[self._board.score(path[-1].guess, parent.guess)] = child
                linked = len(path)
        return path[0]

    def __repr__(self) -> str:
        return f"<Analysis: {self.games} games, {self.total} guesses, at most {self.max}>"


def too_deep_error() -> LimitError:
    """Return the error for a tree that is deeper than a search can look, or its records hold."""
    return LimitError(
        _(
            "Some of these secrets are so alike that they must be tried one by one, which takes "
            "more guesses than this strategy can plan."
        )
    )


def join(position: Position, guess: Code, branches: Iterable[bytes]) -> bytes:
    """Return the records of the tree that plays `guess` and goes on with `branches`."""
    stride = _GUESS + position.board.pegs
    records = bytearray(stride) + b"".join(branches)
    if _MOST_DEPTH in records[_DEPTH::stride]:
        raise too_deep_error()
    for field in (_DEPTH, _WINS_AT):
        records[field::stride] = records[field::stride].translate(_ONE_DEEPER)
    wins = records[_WINS_AT::stride]
    can_win = len(wins) - wins.count(0) < position.size
    records[:stride] = bytes([1, can_win, *guess])
    return bytes(records)
