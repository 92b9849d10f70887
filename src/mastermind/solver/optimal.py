"""Perfect play: the least total number of guesses, proved by the kernel's branch and bound."""

from functools import partial
from threading import Lock
from typing import Any

from mastermind import Board, Code, LimitError
from mastermind.answering import PLACES
from mastermind.i18n import _
from mastermind.solver import kernel
from mastermind.solver.machine import Workers, copies_that_fit
from mastermind.solver.metrics import GUESSES_LEFT, likely_total
from mastermind.solver.position import Position, openings
from mastermind.solver.tree import join
from mastermind.stopping import checkpoint, current_control

NO_CAP = 99
_IMPOSSIBLE = (1 << 21) - 1  # This and the next two are the kernel's: see c/.
_MOST_CODES = 65_534
_MOST_ANSWERS = 255


def table_bytes(board: Board, count: int) -> int:
    """The size of the table of `count` codes' answers to every guess."""
    return count * board.guesses.size * (2 + _most_answers(board, count) // 8)


def _most_answers(board: Board, count: int) -> int:
    if board.answers == PLACES:
        return int(min(3**board.pegs, count + 1))
    return len(board.wrong_answers()) + 1


def can_search(board: Board, count: int, room: int) -> bool:
    """Whether the kernel can take `count` codes, with a table of at most `room` bytes."""
    is_known = kernel.is_native(board) and _most_answers(board, count) <= _MOST_ANSWERS
    return is_known and table_bytes(board, count) <= room


def _memo_bytes(count: int) -> int:
    return min(count**3 // 16 + (1 << 14), 1 << 28)


def search(
    position: Position,
    *,
    max_guesses: int = NO_CAP,
    limit: int = _IMPOSSIBLE,
    budget: int = 1 << 62,
    width: int = 0,
) -> tuple[int, bytes]:
    """The least total with its tree, or, if that is not below `limit`, a bound and no tree."""
    estimates = GUESSES_LEFT.weights(position.size)
    memory = min(_memo_bytes(position.size), budget >> 8)  # A short search cannot fill more.
    goal = (max_guesses, limit, width, budget, memory)
    result = kernel.loops.search(position, estimates, *goal, current_control().cells)
    return kernel.unless_stopped(result)


def check_size(board: Board, count: int) -> int:
    """Refuse a search of `count` codes that cannot be made; else say how many fit side by side."""
    beside_table = _memo_bytes(count) + 100 * board.guesses.size
    copies = copies_that_fit(table_bytes(board, count) + beside_table)
    most = _MOST_CODES if _most_answers(board, count) <= _MOST_ANSWERS else _MOST_ANSWERS - 1
    if count > most:
        message = _("The exact search takes at most {} codes, not {}.")
        raise LimitError(message.format(most, count))
    return copies


def ranked_openings(position: Position) -> list[Code]:
    """The kinds of first guess, the most promising first."""

    def estimate(guess: Code) -> float:
        return sum(map(likely_total, kernel.part_sizes(position, guess)))

    return sorted(openings(position.board), key=estimate)


class _Opening:
    """A first guess, and what is known so far of the parts that it leaves."""

    def __init__(self, position: Position, guess: Code) -> None:
        self.guess = guess
        self.parts = kernel.split(position, guess)
        self.bounds = {answer: 2 * part.size - 1 for answer, part in self.parts.items()}
        self.branches: dict[Any, bytes] = {}
        self._size = position.size

    @property
    def total(self) -> int:
        """A lower bound, which is exact once the opening is solved."""
        return self._size + sum(self.bounds.values())

    @property
    def solved(self) -> bool:
        return len(self.branches) == len(self.parts)


def _solve_part(
    rivals: list[_Opening], lock: Lock, opening: _Opening, answer: Any, max_guesses: int
) -> None:
    """Search one part, unless its opening can no longer be the best.

    Ties go to the opening that is listed first, so the result does not depend on timing.
    """
    with lock:
        rank = rivals.index(opening)
        to_beat = (r.total + (rank < n) for n, r in enumerate(rivals) if r.solved)
        gap = min(to_beat, default=_IMPOSSIBLE) - opening.total
    if gap > 0:
        limit = opening.bounds[answer] + gap
        total, records = search(opening.parts[answer], max_guesses=max_guesses - 1, limit=limit)
        with lock:
            opening.bounds[answer] = total
            if records:
                opening.branches[answer] = records
    checkpoint(opening.parts[answer].size ** 2)


def optimal_tree(position: Position, first: Code | None, cap: int, workers: Workers) -> bytes:
    """The best tree within `cap` guesses; empty if there is none."""
    board = position.board
    branches = len(board.wrong_answers())
    if position.size > sum(branches**turn for turn in range(cap)):
        return b""  # There are not even enough ways to answer.
    if position.played and not first:
        check_size(board, position.size)
        return workers.run([partial(search, position, max_guesses=cap)])[0][1]

    guesses = [first] if first else ranked_openings(position)
    rivals = [_Opening(position, guess) for guess in guesses]
    lock = Lock()
    jobs = []
    for opening in rivals:
        # Small parts first, so that the large ones are searched under a tight limit. The favourite
        # has no limit to gain, and starts with its large ones to keep all threads busy.
        favourite = opening is rivals[0]
        for answer in sorted(opening.parts, key=opening.bounds.__getitem__, reverse=favourite):
            jobs.append(partial(_solve_part, rivals, lock, opening, answer, cap))
    sizes = [1, *(part.size for opening in rivals for part in opening.parts.values())]
    workers.at_most(check_size(board, max(sizes))).run(jobs, goal=sum(size**2 for size in sizes))
    best = min((r for r in rivals if r.solved), key=lambda r: r.total, default=None)
    return join(position, best.guess, (best.branches[a] for a in best.parts)) if best else b""
