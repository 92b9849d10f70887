"""Strategies that look one guess ahead. Each weighs the parts that a guess leaves."""

import math
from array import array
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from mastermind.codes import Board


class Metric(NamedTuple):
    """The guess whose parts weigh least wins; on a tie one that fits, and then the first."""

    weight: Callable[[int], float] | None
    """What a part of some size weighs. With None, only the size of the largest part counts.

    It must be convex, from a weight of 0 for no codes: the kernel takes an even split for the best.
    """
    tolerance: float = 0
    """Sums that differ by less than this for each code are equal."""
    fit_bonus: float = 0
    """Taken off the sum of a guess that can win."""

    def weights(self, count: int) -> "array[float]":
        """Return the weight of a part of each size, from 0 to at least `count`."""
        return _weights(self.weight, count | 1023) if self.weight else array("d")


@lru_cache(maxsize=8)  # A search asks for many counts, which are rounded up to share a list.
def _weights(weight: Callable[[int], float], count: int) -> "array[float]":
    return array("d", [0, *map(weight, range(1, count + 1))])


def likely_total(size: int) -> float:
    """Estimate the guesses that perfect play needs for `size` codes; fitted to the 4x6 board."""
    return max(2 * size - 1, size * (1 + 0.46 * math.log(size)))


METRICS = {
    "knuth": Metric(None),
    "expected-size": Metric(lambda size: size * size),
    "entropy": Metric(lambda size: size * math.log2(size), tolerance=1e-9),
    "most-parts": Metric(lambda _size: -1),
}

GUESSES_LEFT = Metric(likely_total, tolerance=1e-9, fit_bonus=1)


def metric_for(board: Board) -> Metric:
    """Return the metric by which advice is chosen on `board`.

    A user's own way of answering gets entropy, as nothing is known of how long its games are.
    """
    return GUESSES_LEFT if board.answers.is_built_in else METRICS["entropy"]
