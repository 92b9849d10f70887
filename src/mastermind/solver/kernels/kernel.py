"""The solver's inner loops for any board: the C, or plain Python for a user's way of answering."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any

from mastermind import Board, Code, FittingCodes, IllegalError, Row
from mastermind.answering import OPEN
from mastermind.i18n import _
from mastermind.solver.kernels import c_loops, python_loops
from mastermind.solver.kernels.listing import with_guesses
from mastermind.solver.position import Position, is_listed, pack
from mastermind.solver.strategies.metrics import Metric


def _loops_for(board: Board) -> Any:
    return c_loops if board.answers.is_built_in else python_loops


def position_after(
    board: Board, rows: Sequence[Row], codes: Iterable[Code] | None = None
) -> Position:
    """Return the position that `rows` lead to. Pass their fitting `codes` if they are known."""
    played = [row.guess for row in rows]
    if not (board.leading_zero or is_listed(board)):  # This guess breaks the symmetry alike.
        played.append((board.symbols.index("0"), *[OPEN] * (board.pegs - 1)))
    if not rows:
        return Position(board, pack(played), board.space.packed)
    fitting = pack(sorted(FittingCodes(board, rows) if codes is None else codes))
    if not fitting:
        raise IllegalError(_("No code fits these rows."))
    return Position(board, pack(played), fitting, tuple(rows) if board.limits_guesses else ())


def _grouped(position: Position, guess: Code) -> tuple[bytes, Sequence[int]]:
    result, end = _loops_for(position.board).split(position, bytes(guess)), len(position.codes)
    sizes = array("I", result[end:])
    return result, sizes[:-1] if result[:end].endswith(bytes(guess)) else sizes


def part_sizes(position: Position, guess: Code) -> Sequence[int]:
    """Return how many codes each answer to `guess` leaves, but for the win."""
    return _grouped(position, guess)[1]


def split(position: Position, guess: Code) -> dict[Any, Position]:
    """Return the position that each answer to `guess` leads to, but for the win."""
    board, played = position.board, position.played + bytes(guess)
    codes, sizes = _grouped(position, guess)
    ends = accumulate((size * board.pegs for size in sizes), initial=0)
    parts = {}
    for start, end in pairwise(ends):
        answer = board.score(tuple(codes[start : start + board.pegs]), guess)
        rows = (*position.rows, Row(guess, answer)) if board.limits_guesses else ()
        parts[answer] = Position(board, played, codes[start:end], rows)
    return parts


def best_guess(position: Position, metric: Metric, only: Sequence[Code] | None = None) -> Code:
    """Return the best guess by `metric` on the whole board, or the first of the best in `only`."""
    weighing = (metric.weights(position.size), metric.tolerance, metric.fit_bonus)
    position, packed = (with_guesses(position), None) if only is None else (position, pack(only))
    return tuple(_loops_for(position.board).greedy(position, *weighing, packed))


def greedy_tree(position: Position, metric: Metric) -> bytes:
    """Return the records of the tree that always plays the best guess by `metric`."""
    weighing = (metric.weights(position.size), metric.tolerance, metric.fit_bonus)
    return c_loops.greedy(with_guesses(position), *weighing, None, whole_tree=True)
