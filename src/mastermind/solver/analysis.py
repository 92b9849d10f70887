"""A strategy played against every secret."""

from collections.abc import Callable, Sequence
from functools import partial

from mastermind.codes import Board, Code, Row, as_code, as_rows
from mastermind.errors import IllegalError, LimitError, check_type, quoted, whole_number
from mastermind.fitting import FittingCodes
from mastermind.i18n import _
from mastermind.solver import kernel, lookahead, optimal
from mastermind.solver.machine import Progress, Workers, copies_that_fit, core_count
from mastermind.solver.metrics import METRICS
from mastermind.solver.position import Position, unpack
from mastermind.solver.tree import Analysis, join
from mastermind.stopping import checkpoint

STRATEGIES = ("simple", *METRICS, "lookahead", "optimal")

Strategy = Callable[[Board, Sequence[Row], Sequence[Code]], Code]
"""Chooses a guess, given the board, the rows so far and the codes that fit them, sorted."""

_Rows = tuple[Row, ...]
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
    rows = as_rows(board, rows)
    if isinstance(strategy, str) and strategy not in STRATEGIES:
        message = _("There is no strategy called {}: choose from {}.")
        raise IllegalError(message.format(quoted(strategy), ", ".join(STRATEGIES)))
    check_type(strategy, str | Callable, _("a strategy's name or a function"))
    for value, message in (
        (max_guesses, _("The cap on guesses must be at least 1, not {}.")),
        (threads, _("The number of threads must be at least 1, not {}.")),
        (width, _("The width must be at least 1, not {}.")),
    ):
        if value is not None and whole_number(value) < 1:
            raise IllegalError(message.format(value))
    first = None if first is None else as_code(board.guesses, first)
    workers = Workers(threads or core_count(), progress)
    fitting = FittingCodes(board, rows) if rows else None
    count = board.size if fitting is None else fitting.size
    copies_that_fit(_BYTES_PER_CODE * count + 2 * board.pegs * board.guesses.size)
    if strategy in ("lookahead", "optimal"):
        kernel.require_native(board, str(strategy))
    if strategy == "optimal":  # No guess leaves only smaller parts.
        optimal.check_size(board, count // len(board.wrong_answers()))
    position = kernel.position_after(board, rows, fitting)

    if strategy == "optimal":
        cap = min(max_guesses or optimal.NO_CAP, optimal.NO_CAP)
        records = optimal.optimal_tree(position, first, cap, workers)
        if not records:
            message = _("No strategy finds every secret by guess {0}.")
            if first:
                message = _("No strategy that starts with {1} finds every secret by guess {0}.")
            raise LimitError(message.format(max_guesses, board.format(first or ())))
    elif strategy == "lookahead":
        records = lookahead.lookahead_tree(position, first, min(width, 1 << 30), workers)
    else:
        first = first or workers.run([partial(_choose, strategy, position, rows)])[0]
        records = _one_step_tree(strategy, position, rows, first, workers)
    analysis = Analysis(board, records)
    if max_guesses and analysis.max > max_guesses:
        message = _(
            "This strategy needs up to {} guesses, past the cap of {}; "
            "only the optimal strategy plans for a cap."
        )
        raise LimitError(message.format(analysis.max, max_guesses))
    return analysis


def _one_step_tree(
    strategy: str | Strategy, position: Position, rows: _Rows, guess: Code, workers: Workers
) -> bytes:
    if not _is_in_kernel(strategy, position):
        # Python holds the GIL, and a user's function need not be thread-safe.
        workers = workers.at_most(1)
    parts = kernel.split(position, guess)
    order = sorted(parts, key=lambda answer: -parts[answer].size)
    jobs = [partial(_grow, strategy, parts[a], (*rows, Row(guess, a))) for a in order]
    branches = dict(zip(order, workers.run(jobs, goal=position.size), strict=True))
    return join(position, guess, (branches[answer] for answer in parts))


def _is_in_kernel(strategy: str | Strategy, position: Position) -> bool:
    return strategy in tuple(METRICS) and kernel.is_native(position.board)


def _choose(strategy: str | Strategy, position: Position, rows: _Rows) -> Code:
    board = position.board
    if not isinstance(strategy, str):
        return as_code(board.guesses, strategy(board, rows, unpack(board, position.codes)))
    if strategy == "simple" or position.size <= 2:
        return tuple(position.codes[: board.pegs])
    return kernel.best_guess(position, METRICS[strategy])


def _grow(strategy: str | Strategy, position: Position, rows: _Rows) -> bytes:
    if _is_in_kernel(strategy, position):
        return kernel.greedy_tree(position, METRICS[str(strategy)])
    if len(rows) >= _LONGEST_GAME:
        message = _("The strategy has not found a secret after {} guesses.")
        raise LimitError(message.format(len(rows)))
    guess = _choose(strategy, position, rows)
    parts = kernel.split(position, guess)
    checkpoint(position.size - sum(part.size for part in parts.values()))
    branches = [_grow(strategy, part, (*rows, Row(guess, a))) for a, part in parts.items()]
    return join(position, guess, branches)
