"""The hot loops, from the C extension if it was built and from NumPy if not."""

from __future__ import annotations

import os
from array import array
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mastermind.codes import Answer, Board, Code, Row
from mastermind.errors import IllegalError, LimitError
from mastermind.fitting import FittingCodes
from mastermind.solver.metrics import Metric
from mastermind.solver.position import Position, answer_from, pack


def _has_extension() -> bool:
    try:
        from mastermind.solver import _kernel  # noqa: F401
    except ImportError:
        return False
    return True


NATIVE = os.environ.get("MASTERMIND_KERNEL") != "numpy" and _has_extension()

if TYPE_CHECKING or NATIVE:
    from mastermind.solver import _kernel as _loops
else:
    from mastermind.solver import numpy_loops as _loops
loops = _loops


class StoppedError(Exception):
    """A job was told to stop, or ran out of its budget."""


class Control:
    """Lets another thread stop a job and watch its progress."""

    def __init__(self) -> None:
        self.cells = array("q", [0, 0])

    def stop(self) -> None:
        self.cells[0] = 1

    def check(self) -> None:
        if self.cells[0]:
            raise StoppedError

    @property
    def solved(self) -> int:
        return self.cells[1]

    @solved.setter
    def solved(self, count: int) -> None:
        self.cells[1] = count


def require_native(job: str) -> None:
    if not NATIVE:
        raise LimitError(
            f"{job} needs the C extension: install GCC or Clang, then install Mastermind again."
        )


def position_after(
    board: Board, rows: Sequence[Row], codes: FittingCodes | None = None
) -> Position:
    """The position that `rows` lead to. A caller that has their fitting codes may pass them."""
    if not rows:
        return Position(board, b"", loops.all_codes(board))
    fitting = pack(sorted(FittingCodes(board, rows) if codes is None else codes))
    if not fitting:
        raise IllegalError("No code fits these rows.")
    return Position(board, pack(row.guess for row in rows), fitting)


def split(position: Position, guess: Code) -> dict[Answer, Position]:
    """The position that each answer to `guess` leads to, but for the win."""
    board, played = position.board, position.played + bytes(guess)
    parts = {answer_from(byte): codes for byte, codes in loops.split(position, bytes(guess))}
    parts.pop(board.win, None)
    return {answer: Position(board, played, codes) for answer, codes in parts.items()}


def best_guess(
    position: Position,
    metric: Metric,
    only: Sequence[Code] | None = None,
    control: Control | None = None,
) -> Code:
    """The best guess on the whole board, or the first of the best in `only`."""
    guess = loops.best_guess(
        position,
        metric.weights(position.size),
        metric.tolerance,
        metric.fit_bonus,
        None if only is None else pack(only),
        (control or Control()).cells,
    )
    if guess is None:
        raise StoppedError
    return tuple(guess)
