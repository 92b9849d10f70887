"""A strategy played against every secret."""

import os
import zlib
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack
from functools import partial

from mastermind.codes import Board, Code, Row, as_rows
from mastermind.errors import IllegalError, LimitError, check_type, quoted, whole_number
from mastermind.fitting import FittingCodes, as_guess
from mastermind.i18n import _
from mastermind.solver.jobs.checkpoint_file import open_checkpoint
from mastermind.solver.jobs.proof import optimal_tree
from mastermind.solver.jobs.workers import Status, Workers
from mastermind.solver.kernels import kernel
from mastermind.solver.machine import core_count
from mastermind.solver.position import Position, is_listed, most_parts
from mastermind.solver.strategies import lookahead, one_step, optimal
from mastermind.solver.strategies.metrics import METRICS
from mastermind.solver.strategies.one_step import Strategy
from mastermind.solver.tree import Analysis

_EXACT = ("optimal", "least-worst")
STRATEGIES = ("simple", *METRICS, "lookahead", *_EXACT, "random")


def analyze(
    board: Board,
    strategy: str | Strategy = "optimal",
    *,
    rows: Sequence[Row] = (),
    first: Code | None = None,
    max_guesses: int | None = None,
    width: int = lookahead.WIDTH,
    threads: int | None = None,
    progress: Callable[[float], None] | None = None,
    bounds: Callable[[int, int | None], None] | None = None,
    seed: int = 0,
    memory: int | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    executor: Executor | None = None,
) -> Analysis:
    """Play `strategy`, one of `STRATEGIES` or a function, against every code that fits `rows`.

    `first` fixes the next guess. `max_guesses` caps the guesses from here on: "optimal" finds the
    best tree within it, and any strategy that cannot keep to it raises `LimitError`. `width` is how
    many guesses "lookahead" tries in each position, and `seed` is for "random".

    `threads` jobs run at once, on `executor` if one is given, and within `memory` megabytes. A run
    goes on from its `checkpoint` file. Now and then `progress` is called with the share of the work
    that is done, and in an exact search `bounds` with a lower bound and the best total so far.

    >>> analyze(Board(), "knuth")
    <Analysis: 1296 games, 5801 guesses, at most 5>
    """
    rows, seed = as_rows(board, rows), whole_number(seed)
    check_strategy(strategy)
    check_type(executor, Executor | None, "concurrent.futures.Executor")
    check_type(checkpoint, str | os.PathLike | None, _("a path"))
    if checkpoint is not None and not isinstance(strategy, str):
        raise IllegalError(_("Only a strategy with a name can have a checkpoint."))
    if checkpoint is not None and not board.answers.is_built_in:
        raise IllegalError(_("Only a built-in way of answering can have a checkpoint."))
    for value, message in (
        (max_guesses, _("The cap on guesses must be at least 1, not {}.")),
        (threads, _("The number of threads must be at least 1, not {}.")),
        (width, _("The width must be at least 1, not {}.")),
        (memory, _("The memory must be at least 1 MB, not {}.")),
    ):
        if value is not None and whole_number(value) < 1:
            raise IllegalError(message.format(value))
    first = None if first is None else as_guess(board, rows, first)
    cap = min(whole_number(max_guesses or optimal.NO_CAP), optimal.NO_CAP)
    width = min(whole_number(width), 1 << 30)

    def report(status: Status) -> None:
        if bounds and status.bounds:
            bounds(*status.bounds)
        if progress:
            progress(status.done)

    workers = Workers(threads or core_count(), report, executor, memory)
    position = _position_within_limits(board, strategy, rows, workers)
    with ExitStack() as stack:
        if checkpoint is not None:
            job = {
                "board": [*position.shape, board.leading_zero, *_what_is_listed(board)],
                "rows": zlib.crc32(position.played + position.codes),
                "strategy": strategy,
                "first": first and list(first),
                "max-guesses": cap if strategy == "optimal" else None,
                "width": width if strategy == "lookahead" else None,
                "seed": seed if strategy == "random" else None,
            }
            workers = workers._replace(file=stack.enter_context(open_checkpoint(checkpoint, job)))
        if strategy in _EXACT:
            caps = [cap] if strategy == "optimal" else range(1, cap + 1)
            trees = (optimal_tree(position, first, each, workers) for each in caps)
            records = next(filter(None, trees), b"")
        elif strategy == "lookahead":
            records = lookahead.lookahead_tree(position, first, width, workers)
        else:
            choose = partial(one_step.random_code, seed) if strategy == "random" else strategy
            records = one_step.one_step_tree(choose, position, rows, first, workers)
    if not records:
        message = _("No strategy finds every secret by guess {0}.")
        if first:
            message = _("No strategy that starts with {1} finds every secret by guess {0}.")
        raise LimitError(message.format(max_guesses, board.format(first or ())))
    analysis = Analysis(board, records)
    if max_guesses and analysis.max > max_guesses:
        message = _(
            "This strategy needs up to {} guesses, past the cap of {}; "
            "only the optimal strategy plans for a cap."
        )
        raise LimitError(message.format(analysis.max, max_guesses))
    return analysis


def check_strategy(strategy: object) -> None:
    """Raise `IllegalError` unless `strategy` is one of `STRATEGIES`, or a function."""
    if isinstance(strategy, str) and strategy not in STRATEGIES:
        message = _("There is no strategy called {}: choose from {}.")
        raise IllegalError(message.format(quoted(strategy), ", ".join(STRATEGIES)))
    check_type(strategy, str | Callable, _("a strategy's name or a function"))


def _what_is_listed(board: Board) -> list[int]:
    """What a checkpoint depends on beside the shape, which for a list says little."""
    if not is_listed(board):
        return []
    return [board.hard, board.only_fitting, zlib.crc32(board.guesses.space.packed)]


def _position_within_limits(
    board: Board, strategy: str | Strategy, rows: Sequence[Row], workers: Workers
) -> Position:
    """A job that is far too large is refused before its codes are listed."""
    fitting = FittingCodes(board, rows) if rows else None
    count = board.size if fitting is None else fitting.size
    workers.each_needing(one_step.working_bytes(board, count))
    if strategy in _EXACT:
        part = count // most_parts(board)  # No guess leaves only smaller parts.
        workers.each_needing(optimal.table_bytes(board, part))
        optimal.check_count(part)
    return kernel.position_after(board, rows, fitting)
