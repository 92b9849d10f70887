"""The kernel's exact search: what it can take, and the tables that it works on."""

from contextlib import closing
from threading import Lock, local
from typing import NamedTuple
from weakref import WeakValueDictionary

from mastermind import Board, Code, LimitError
from mastermind.i18n import _
from mastermind.solver.kernels import c_loops, kernel
from mastermind.solver.kernels.listing import with_answers
from mastermind.solver.position import Position, openings
from mastermind.solver.strategies.metrics import GUESSES_LEFT, likely_total

NO_CAP = 99
IMPOSSIBLE = (1 << 21) - 1  # This and the next two are the kernel's: see c/.
_MOST_CODES = 65_534
_MOST_ANSWERS = 254
_BYTES_PER_GUESS = 140  # For the candidates of each level.
_GUESSES_PER_MIX = 12  # Or more, on every board whose table is large.


class Goal(NamedTuple):
    """What a search is asked for. `Goal` in c/kernel.h describes the fields."""

    max_guesses: int = NO_CAP
    limit: int = IMPOSSIBLE
    width: int = 0
    budget: int = 1 << 62
    only: bytes | None = None
    is_listing: bool = False


def can_search(board: Board, count: int, pairs: int) -> bool:
    """Return whether the kernel can search `count` codes in a table of at most `pairs` entries."""
    return count <= _MOST_CODES and count * board.guesses.size <= pairs


def check_count(count: int) -> None:
    """Raise `LimitError` if `count` codes are more than the exact search can number."""
    if count > _MOST_CODES:
        message = _("The exact search takes at most {} codes, not {}.")
        raise LimitError(message.format(_MOST_CODES, count))


def table_bytes(board: Board, count: int) -> int:
    """Return the memory that a search of `count` codes needs beside its memo."""
    guesses = board.guesses.size
    if board.only_fitting:  # Then the guesses dwindle with the codes, but each has a row.
        count = guesses = -(-count * guesses // board.size)
    return (count + count // _GUESSES_PER_MIX + _BYTES_PER_GUESS) * guesses


def memo_bytes(count: int) -> int:
    """Return the memory in which a search of `count` codes remembers its results."""
    return min(8 * count**2 + (1 << 14), 1 << 26)


class _Table:
    def __init__(self, position: Position, memory: int) -> None:
        self._position, self._memory = position, memory
        self._lock = Lock()
        self._made: c_loops.Table | None = None

    def close(self) -> None:
        if self._made:
            self._made.close()

    def search(self, goal: Goal) -> tuple[int, bytes]:
        try:
            with self._lock:
                self._made = self._made or c_loops.Table(with_answers(self._position), self._memory)
            return self._made.search(GUESSES_LEFT.weights(self._position.size), *goal)
        except OverflowError:
            message = _(
                "Some guess gets more than {} different answers from these {} codes, which is "
                "too many for the exact search; a first guess would leave fewer."
            )
            raise LimitError(message.format(_MOST_ANSWERS, self._position.size)) from None


# A table lasts while it is the latest of some thread, so there are never more tables than threads.
_shared = WeakValueDictionary[Position, _Table]()
_latest = local()


def search(position: Position, goal: Goal) -> tuple[int, bytes]:
    """Return the least total and its tree; or a bound and no tree, if the limit is not beaten."""
    _latest.table = None
    # A listing remembers nothing, and a short search cannot fill much.
    memory = 0 if goal.is_listing else min(memo_bytes(position.size), goal.budget >> 8)
    with closing(_Table(position, memory)) as table:
        return table.search(goal)


def search_together(position: Position, goal: Goal) -> tuple[int, bytes]:
    """Search as `search` does, on a table that other searches of the position share.

    The shared memo changes no total and no tree. It would change where a budget ends and what a
    narrow search finds, so use `search` for a goal with a budget or a width.
    """
    table = _shared.setdefault(position, _Table(position, memo_bytes(position.size)))
    _latest.table = table
    return table.search(goal)


def ranked_openings(position: Position) -> list[Code]:
    """List one first guess of each kind, the most promising first."""

    def estimate(guess: Code) -> float:
        return sum(map(likely_total, kernel.part_sizes(position, guess)))

    return sorted(openings(position.board), key=estimate)
