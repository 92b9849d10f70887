"""The one-step loops of c_loops.py, for a way of answering that the C does not know."""

from array import array
from collections import Counter, defaultdict
from itertools import chain

from mastermind.codes import Code
from mastermind.solver.position import Position, pack, unpack
from mastermind.stopping import checkpoint

_WIN = object()


def split(position: Position, guess: bytes) -> bytes:
    """Return the codes grouped by their answer to `guess`, and then each group's size."""
    board, own = position.board, tuple(guess)
    groups = defaultdict(list)
    for code in unpack(board, position.codes):
        groups[_WIN if code == own else board.score(code, own)].append(code)
    parts = sorted(groups.values(), key=lambda part: own in part)
    return pack(chain.from_iterable(parts)) + array("I", map(len, parts)).tobytes()


def greedy(
    position: Position,
    weights: "array[float]",
    _tolerance: float,
    fit_bonus: float,
    only: bytes | None,
) -> bytes:
    """Return the guess whose parts weigh least, among `only` or on the whole board."""
    board, secrets = position.board, unpack(position.board, position.codes)

    def weight(guess: Code) -> float:
        checkpoint()
        parts = Counter(_WIN if code == guess else board.score(code, guess) for code in secrets)
        if not weights:
            return max(parts.values())
        return sum(weights[size] for size in sorted(parts.values())) - fit_bonus * (_WIN in parts)

    guesses = unpack(board, only) if only else secrets + unpack(board, position.listed.guesses)
    return bytes(min(dict.fromkeys(guesses), key=weight))
