"""A strategy played against every secret."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from mastermind.codes import Board, Code, Row, as_row
from mastermind.errors import IllegalError, LimitError, quoted
from mastermind.fitting import FittingCodes
from mastermind.solver import kernel, lookahead, optimal
from mastermind.solver.kernel import Control, StoppedError
from mastermind.solver.memory import copies_that_fit
from mastermind.solver.metrics import METRICS, Metric
from mastermind.solver.position import Position, unpack
from mastermind.solver.tree import Analysis, join
from mastermind.solver.workers import Progress, core_count, run_jobs

STRATEGIES = ("simple", *METRICS, "lookahead", "optimal")

Strategy = Callable[[Board, Sequence[Row], Sequence[Code]], Code]
"""Chooses a guess, given the board, the rows so far and the codes that fit them, sorted."""

_Chooser = Callable[[Position, tuple[Row, ...], Control], Code]

_LONGEST_GAME = 100
_BYTES_PER_CODE = 200


def analyze(
    board: Board,
    strategy: str | Strategy = "optimal",
    *,
    rows: Sequence[Row] = (),
    first: Code | None = None,
    max_guesses: int | None = None,
    width: int = lookahead.WIDTH,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Analysis:
    """Play `strategy`, one of `STRATEGIES` or a function, against every code that fits `rows`.

    `first` fixes the next guess. `max_guesses` caps the guesses from here on: "optimal" finds the
    best tree within it, and any strategy that cannot keep to it raises `LimitError`. `width` is how
    many guesses "lookahead" tries in each position. `progress` is called now and then with the
    share of the work that is done.

    >>> analyze(Board(), "knuth")
    <Analysis: 1296 games, 5801 guesses, at most 5>
    """
    if isinstance(strategy, str) and strategy not in STRATEGIES:
        names = ", ".join(STRATEGIES)
        raise IllegalError(f"There is no strategy called {quoted(strategy)}: choose from {names}.")
    for name, value in (
        ("cap on guesses", max_guesses),
        ("number of threads", threads),
        ("width", width),
    ):
        if value is not None and value < 1:
            raise IllegalError(f"The {name} must be at least 1, not {value}.")
    if first is not None:
        first = tuple(first)
        board.check(first)
    rows, threads = list(map(as_row, rows)), threads or core_count()
    fitting = FittingCodes(board, rows) if rows else None
    count = board.size if fitting is None else len(fitting)
    copies_that_fit(_BYTES_PER_CODE * count + 2 * board.pegs * board.size)
    if strategy in ("lookahead", "optimal"):
        kernel.require_native(f"The {strategy} strategy")
    if strategy == "optimal":
        optimal.check_size(board, count // board.pegs**2)  # No guess leaves only smaller parts.
    position = kernel.position_after(board, rows, fitting)

    if strategy == "optimal":
        cap = min(max_guesses or optimal.NO_CAP, optimal.NO_CAP)
        records = optimal.optimal_tree(position, first, cap, threads, progress)
        if records is None:
            start = f" that starts with {board.format(first)}" if first else ""
            raise LimitError(f"No strategy{start} finds every secret by guess {max_guesses}.")
    elif strategy == "lookahead":
        records = lookahead.lookahead_tree(position, first, min(width, 1 << 30), threads, progress)
    else:
        records = _one_step_tree(position, tuple(rows), strategy, first, threads, progress)
    analysis = Analysis(board, records)
    if max_guesses and analysis.max > max_guesses:
        raise LimitError(
            f"This strategy needs up to {analysis.max} guesses, past the cap of {max_guesses}; "
            "only the optimal strategy plans for a cap."
        )
    return analysis


def _one_step_tree(
    position: Position,
    rows: tuple[Row, ...],
    strategy: str | Strategy,
    first: Code | None,
    threads: int,
    progress: Progress | None,
) -> bytes:
    metric = METRICS.get(strategy) if isinstance(strategy, str) else None
    choose = _chooser(strategy)
    if not (metric and kernel.NATIVE):
        threads = 1  # Python holds the GIL, and a user's function need not be thread-safe.
    guess = first or run_jobs([partial(choose, position, rows)], 1, progress)[0]
    parts = sorted(kernel.split(position, guess).items(), key=lambda item: -item[1].size)
    jobs = [
        partial(_grow_natively, metric, part)
        if metric and kernel.NATIVE
        else partial(_grow, choose, part, (*rows, Row(guess, answer)))
        for answer, part in parts
    ]
    branches = run_jobs(jobs, threads, progress, goal=position.size)
    return join(position, guess, dict(zip(dict(parts), branches, strict=True)))


def _chooser(strategy: str | Strategy) -> _Chooser:
    def choose(position: Position, rows: tuple[Row, ...], control: Control) -> Code:
        board = position.board
        if not isinstance(strategy, str):
            guess = tuple(strategy(board, rows, unpack(board, position.codes)))
            board.check(guess)
            return guess
        if strategy == "simple" or position.size <= 2:
            return tuple(position.codes[: board.pegs])
        return kernel.best_guess(position, METRICS[strategy], control=control)

    return choose


def _grow(choose: _Chooser, position: Position, rows: tuple[Row, ...], control: Control) -> bytes:
    control.check()
    if len(rows) >= _LONGEST_GAME:
        raise LimitError(f"The strategy has not found a secret after {_LONGEST_GAME} guesses.")
    guess = choose(position, rows, control)
    parts = kernel.split(position, guess)
    control.solved += position.size - sum(part.size for part in parts.values())
    branches = {
        answer: _grow(choose, part, (*rows, Row(guess, answer)), control)
        for answer, part in parts.items()
    }
    return join(position, guess, branches)


def _grow_natively(metric: Metric, position: Position, control: Control) -> bytes:
    weights = metric.weights(position.size)
    records = kernel.loops.grow(
        position, weights, metric.tolerance, metric.fit_bonus, control.cells
    )
    if records is None:
        raise StoppedError
    return records
