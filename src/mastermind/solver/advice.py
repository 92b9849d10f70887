"""The next guess, by the best method that takes about a second.

The limits count work and not time, so that the same rows get the same advice on every machine.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from mastermind.codes import Board, Code, Row
from mastermind.fitting import FittingCodes
from mastermind.solver import kernel, optimal
from mastermind.solver.metrics import GUESSES_LEFT
from mastermind.solver.position import Position, openings, pack
from mastermind.solver.tree import Analysis

_SEARCH_TABLE_BYTES = 48 << 20
_SEARCH_PAIRS = 10**10
_SCAN_PAIRS = 15 * 10**8 if kernel.NATIVE else 10**8
_SCAN_GUESSES = 2 * 10**6
_SAMPLE = 2500
_CLIMBS = 12


class Advice(NamedTuple):
    guess: Code | None
    """None if no code fits."""
    remaining: int
    """Exactly how many codes fit."""
    method: Literal["optimal", "full", "sampled"] | None = None
    """Proven best; or the best of all guesses, looking one ahead; or the best on a sample."""
    expected_guesses: float | None = None
    """If optimal, the guesses that are still needed on average, this one included."""

    @property
    def optimal(self) -> bool:
        return self.method == "optimal"


def advise(board: Board, rows: Sequence[Row] = ()) -> Advice:
    """The guess to play after `rows`.

    >>> advise(Board(), [Row((0, 0, 1, 1), (1, 0))]).remaining
    256
    """
    fitting = FittingCodes(board, rows)
    count = len(fitting)
    if count == 0:
        return Advice(None, 0)
    if count <= 2:
        return Advice(min(fitting), count, "optimal", (count + 1) / 2)
    if board.size > _SCAN_GUESSES or count * board.size > _SCAN_PAIRS:
        if not rows and board.size <= _SCAN_GUESSES // 8:
            return Advice(
                optimal.ranked_openings(kernel.position_after(board, ()))[0], count, "full"
            )
        return _from_sample(board, fitting)
    position = kernel.position_after(board, rows, fitting)
    if can_search(board, count):
        with contextlib.suppress(kernel.StoppedError):
            best = Analysis(board, search_briefly(position)[1])
            return Advice(best.first, count, "optimal", best.average)
    return Advice(kernel.best_guess(position, GUESSES_LEFT), count, "full")


def can_search(board: Board, count: int) -> bool:
    return kernel.NATIVE and optimal.table_bytes(board, count) <= _SEARCH_TABLE_BYTES


def search_briefly(position: Position) -> tuple[int, bytes]:
    """The exact search, which raises `StoppedError` if it would keep a player waiting."""
    return optimal.search(position, budget=_SEARCH_PAIRS)


def _from_sample(board: Board, fitting: FittingCodes) -> Advice:
    rng = Random(0)
    sample = sorted(fitting.sample(_SAMPLE, rng))
    guess = best_for_sample(board, sample, len(sample) == len(fitting), rng)
    position = Position(board, b"", pack(sample))
    parts = kernel.split(position, guess)
    if len(parts) == len(fitting) - 1 and all(part.size == 1 for part in parts.values()):
        # Nothing beats a guess that may win, and else leaves one code.
        return Advice(guess, len(fitting), "optimal", 2 - 1 / len(fitting))
    return Advice(guess, len(fitting), "sampled")


def best_for_sample(board: Board, sample: list[Code], is_whole: bool, rng: Random) -> Code:
    """The best guess among the sample itself and some others, improved one peg at a time."""
    position = Position(board, b"", pack(sample))
    metric = GUESSES_LEFT if is_whole else GUESSES_LEFT._replace(fit_bonus=0)
    others = openings(board) + [board.random_code(rng) for _draw in range(_SAMPLE // 3)]
    guess = kernel.best_guess(position, metric, others)
    for _climb in range(_CLIMBS if kernel.NATIVE else 2):
        better = kernel.best_guess(position, metric, [guess, *_neighbours(board, guess)])
        if better == guess:
            break
        guess = better
    return guess


def _neighbours(board: Board, code: Code) -> Iterator[Code]:
    """The codes with one peg changed, or two exchanged."""
    for place, own in enumerate(code):
        for color in range(board.colors):
            if color != own and (board.repeats or color not in code):
                yield (*code[:place], color, *code[place + 1 :])
        for other in range(place):
            pegs = list(code)
            pegs[place], pegs[other] = pegs[other], own
            yield tuple(pegs)
