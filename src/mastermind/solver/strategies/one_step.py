"""Strategies that choose each guess by itself, with no search: by a metric, or by a function."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from mastermind.codes import Board, Code, Row
from mastermind.errors import IllegalError, LimitError
from mastermind.fitting import as_guess
from mastermind.i18n import _
from mastermind.notation import on_secret
from mastermind.solver.jobs.branches import grow_all
from mastermind.solver.jobs.workers import Workers
from mastermind.solver.kernels import kernel
from mastermind.solver.position import Position, unpack
from mastermind.solver.strategies.metrics import METRICS
from mastermind.solver.tree import join
from mastermind.stopping import checkpoint

Strategy = Callable[[Board, Sequence[Row], Sequence[Code]], Code]
"""Chooses a guess, given the board, the rows so far and the codes that fit them, sorted."""

_Rows = tuple[Row, ...]
_LONGEST_GAME = 100
_BYTES_PER_CODE = 200


def random_code(seed: int, _board: Board, rows: Sequence[Row], codes: Sequence[Code]) -> Code:
    """Draw one of `codes`, seeded by the position so that the order of work does not matter."""
    return Random(f"{seed} {len(rows)} {codes[0]}").choice(codes)


def working_bytes(board: Board, count: int) -> int:
    """Return the memory needed to hold `count` codes, and to weigh every guess against them."""
    return _BYTES_PER_CODE * count + 2 * board.pegs * board.guesses.size


def one_step_tree(
    strategy: str | Strategy, position: Position, rows: _Rows, first: Code | None, workers: Workers
) -> bytes:
    """Return the records of the tree in which `strategy` chooses every guess after `first`.

    Without `first`, the strategy chooses that guess too.
    """
    if not _is_in_kernel(strategy, position):
        # Python holds the GIL, and a user's function need not be thread-safe or fit to be sent.
        workers = workers._replace(threads=1, executor=None)
    if not first:  # As a job, so that Ctrl-C is heard.
        chosen = grow_all([position], lambda p: bytes(_choose(strategy, p, rows)), Workers(1))
        first = tuple(chosen[position])
    parts = kernel.split(position, first).values()
    largest = max((part.size for part in parts), default=0)
    workers = workers.each_needing(working_bytes(position.board, largest))
    grown = grow_all(parts, partial(_grow, strategy, rows, first), workers)
    return join(position, first, (grown[part] for part in parts))


def _is_in_kernel(strategy: str | Strategy, position: Position) -> bool:
    board = position.board
    return strategy in tuple(METRICS) and board.answers.is_built_in and not board.limits_guesses


def _choose(strategy: str | Strategy, position: Position, rows: _Rows) -> Code:
    board = position.board
    if not isinstance(strategy, str):
        try:
            return as_guess(board, rows, strategy(board, rows, unpack(board, position.codes)))
        except IllegalError as error:
            raise IllegalError(_at(position, rows, str(error))) from error
    if strategy == "simple" or position.size <= 2:
        return tuple(position.codes[: board.pegs])
    return kernel.best_guess(position, METRICS[strategy])


def _at(position: Position, rows: _Rows, fault: str) -> str:
    board = position.board
    return on_secret(board, tuple(position.codes[: board.pegs]), rows, fault)


def _grow(strategy: str | Strategy, earlier: _Rows, last: Code, position: Position) -> bytes:
    """The tree for the `position` that the guess `last` has led to."""
    if _is_in_kernel(strategy, position):
        return kernel.greedy_tree(position, METRICS[str(strategy)])
    board = position.board
    rows = (*earlier, Row(last, board.score(tuple(position.codes[: board.pegs]), last)))
    if len(rows) >= _LONGEST_GAME:
        message = _("The strategy has not found a secret after {} guesses.")
        raise LimitError(_at(position, rows, message.format(len(rows))))
    guess = _choose(strategy, position, rows)
    parts = kernel.split(position, guess).values()
    checkpoint(position.size - sum(part.size for part in parts))
    return join(position, guess, [_grow(strategy, rows, guess, part) for part in parts])
