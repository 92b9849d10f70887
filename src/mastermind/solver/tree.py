"""Strategy trees. The kernels write them as flat records, which c/kernel.h describes."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from mastermind.codes import Answer, Board, Code
from mastermind.solver.position import Position, answer_byte, answer_from

_DEPTH, _ANSWER, _WINS_AT, _GUESS = range(4)
_ONE_DEEPER = bytes([0, *range(2, 256), 255])


class Tree(NamedTuple):
    """A guess, and how to go on after each answer but the winning one."""

    guess: Code
    next: dict[Answer, "Tree"]


class Analysis:
    """How a strategy fares against every secret."""

    def __init__(self, board: Board, records: bytes) -> None:
        self._stride = _GUESS + board.pegs
        self._records = records
        wins = records[_WINS_AT :: self._stride]
        self.first: Code = tuple(records[_GUESS : self._stride])
        self.max: int = max(wins)
        """The most guesses that any secret takes."""
        self.distribution = tuple(wins.count(turn) for turn in range(1, self.max + 1))
        """How many games are won at turn 1, 2, ..."""
        self.games = sum(self.distribution)
        self.total = sum(turn * games for turn, games in enumerate(self.distribution, 1))
        """The guesses of all games together, the winning ones too."""

    @property
    def average(self) -> float:
        return self.total / self.games

    @cached_property
    def tree(self) -> Tree:
        path: list[Tree] = []
        for start in range(0, len(self._records), self._stride):
            record = self._records[start : start + self._stride]
            del path[record[_DEPTH] - 1 :]
            path.append(Tree(tuple(record[_GUESS:]), {}))
            if len(path) > 1:
                path[-2].next[answer_from(record[_ANSWER])] = path[-1]
        return path[0]

    def __repr__(self) -> str:
        return f"<Analysis: {self.games} games, {self.total} guesses, at most {self.max}>"


def join(position: Position, guess: Code, branches: Mapping[Answer, bytes]) -> bytes:
    """The records of the tree that plays `guess` and goes on with `branches`."""
    stride = _GUESS + position.board.pegs
    records = bytearray(stride)
    for answer in sorted(branches):
        records += branches[answer]
        records[_ANSWER - len(branches[answer])] = answer_byte(answer)
    for field in (_DEPTH, _WINS_AT):
        records[field::stride] = records[field::stride].translate(_ONE_DEEPER)
    wins = records[_WINS_AT::stride]
    can_win = len(wins) - wins.count(0) < position.size
    records[:stride] = bytes([1, 0, can_win, *guess])
    return bytes(records)
