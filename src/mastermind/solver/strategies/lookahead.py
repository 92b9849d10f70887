"""Nearly perfect play on boards too large to prove: the exact search, on the best few guesses."""

from functools import partial

from mastermind.codes import Code
from mastermind.solver.jobs.branches import grow_all
from mastermind.solver.jobs.workers import Workers
from mastermind.solver.kernels import kernel
from mastermind.solver.position import Position, has_openings
from mastermind.solver.strategies import optimal
from mastermind.solver.strategies.metrics import GUESSES_LEFT
from mastermind.solver.tree import Analysis, join
from mastermind.stopping import checkpoint

WIDTH = 12
_OPENINGS = 3
_WIDE = 64  # From this width on a run is long anyway, so larger positions are searched too.
_PAIRS, _PAIRS_IF_WIDE = 48 << 20, 256 << 20


def lookahead_tree(position: Position, first: Code | None, width: int, workers: Workers) -> bytes:
    """Return the records of the best tree found by trying `width` guesses in each position."""
    board, grow = position.board, partial(_grow, width=width)
    count = min(position.size, _most_pairs(width) // board.guesses.size + 2)
    workers = workers.each_needing(optimal.table_bytes(board, count) + optimal.memo_bytes(count))
    if (position.played or not has_openings(board)) and not first:
        return grow_all([position], grow, workers)[position]
    guesses = [first] if first else optimal.ranked_openings(position)[:_OPENINGS]
    splits = {guess: kernel.split(position, guess).values() for guess in guesses}
    grown = grow_all((part for parts in splits.values() for part in parts), grow, workers)
    trees = [join(position, guess, (grown[part] for part in splits[guess])) for guess in guesses]
    return min(trees, key=lambda records: Analysis(board, records).total)


def _most_pairs(width: int) -> int:
    return _PAIRS_IF_WIDE if width >= _WIDE else _PAIRS


def _grow(position: Position, width: int) -> bytes:
    """Look one guess ahead until the codes are few enough for the search's table."""
    if position.size <= 2 or optimal.can_search(position.board, position.size, _most_pairs(width)):
        _total, records = optimal.search(position, optimal.Goal(width=width))
        checkpoint(position.size)
        return records
    guess = kernel.best_guess(position, GUESSES_LEFT)
    parts = kernel.split(position, guess)
    return join(position, guess, [_grow(part, width) for part in parts.values()])
