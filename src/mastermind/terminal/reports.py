"""Results as text: tables and bar charts."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mastermind import wording
from mastermind.codes import Board

if TYPE_CHECKING:
    from mastermind.solver import Analysis

_BAR_WIDTH = 44


def bar_chart(counts: Sequence[int]) -> list[str]:
    """One bar for each count, numbered from 1. A count above zero always shows."""
    block = "█" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    most = max([1, *counts])
    return [
        f"{number:>4}  {count:>{len(str(most))}}  {block * -(-_BAR_WIDTH * count // most)}".rstrip()
        for number, count in enumerate(counts, 1)
    ]


def print_analysis(board: Board, strategy: str, analysis: Analysis) -> None:
    print(f"{strategy} on {wording.board_in_words(board)}")
    print(f"First guess: {board.format(analysis.first)}")
    print(
        f"{analysis.games} games take {analysis.total} guesses: "
        f"{analysis.average:.4f} on average, {analysis.max} at most."
    )
    print("Games won at each turn:", *bar_chart(analysis.distribution), sep="\n")
