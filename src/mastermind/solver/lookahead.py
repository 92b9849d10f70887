"""Nearly perfect play on boards too large to prove: the exact search, on the best few guesses."""

from functools import partial
from itertools import islice

from mastermind.codes import Code
from mastermind.solver import kernel, optimal
from mastermind.solver.machine import Workers, copies_that_fit
from mastermind.solver.metrics import GUESSES_LEFT
from mastermind.solver.position import Position
from mastermind.solver.tree import Analysis, join
from mastermind.stopping import checkpoint

WIDTH = 12
_OPENINGS = 3
_TABLE_BYTES = 192 << 20


def lookahead_tree(position: Position, first: Code | None, width: int, workers: Workers) -> bytes:
    workers = workers.at_most(copies_that_fit(2 * _TABLE_BYTES))
    if position.played and not first:
        return workers.run([partial(_grow, position, width)], position.size)[0]
    guesses = [first] if first else optimal.ranked_openings(position)[:_OPENINGS]
    splits = {guess: kernel.split(position, guess) for guess in guesses}
    jobs = [partial(_grow, part, width) for parts in splits.values() for part in parts.values()]
    branches = iter(workers.run(jobs, goal=len(guesses) * position.size))
    trees = [join(position, guess, islice(branches, len(splits[guess]))) for guess in guesses]
    return min(trees, key=lambda records: Analysis(position.board, records).total)


def _grow(position: Position, width: int) -> bytes:
    """Look one guess ahead until the codes are few enough for the search's table."""
    if position.size <= 2 or optimal.can_search(position.board, position.size, _TABLE_BYTES):
        checkpoint(position.size)
        return optimal.search(position, width=width)[1]
    guess = kernel.best_guess(position, GUESSES_LEFT)
    parts = kernel.split(position, guess)
    return join(position, guess, [_grow(part, width) for part in parts.values()])
