"""Results as text: tables and bar charts."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from mastermind.app.text import explanations, wording
from mastermind.codes import Board, Row
from mastermind.game import Outcome
from mastermind.i18n import _

if TYPE_CHECKING:
    from mastermind.app.assessment import Assessment
    from mastermind.app.review import Review
    from mastermind.app.statistics import Statistics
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
    print(f"{strategy}: {wording.board_in_words(board)}")
    print(_("First guess: {}").format(board.format(analysis.first)))
    figures = (analysis.games, analysis.total, f"{analysis.average:.4f}", analysis.max)
    print(_("{} games take {} guesses: {} on average, {} at most.").format(*figures))
    print(_("Games won at each turn:"), *bar_chart(analysis.distribution), sep="\n")


def print_assessment(board: Board, rows: Sequence[Row], found: Assessment) -> None:
    print(*explanations.assessment(board, rows, found), sep="\n")
    for number, fix in enumerate(found.corrections[: explanations.SHOWN_CORRECTIONS], 1):
        print(f"  {number}) {explanations.correction(board, fix)}")


def print_review(review: Review, outcome: Outcome | None) -> None:
    board = review.board
    width = 2 * board.pegs + 4 + len(str(len(review.rows)))
    for number, row in enumerate(review.rows, 1):
        played = wording.row_with_mark(board, number, Row(row.guess, row.answer))
        print(f"{played:{width}} {explanations.row_review(board, row)}")
        if row.true_answer and row.true_answer != row.answer:
            print(f"{'':{width}} {wording.true_answer(row.true_answer)}")
    for line in explanations.verdict(review, outcome):
        print(line)


def print_statistics(found: Statistics) -> None:
    from mastermind.app import statistics as stats

    def in_a_line(figures: Sequence[tuple[str, object]]) -> str:
        return " · ".join(f"{name}: {value}" for name, value in figures)

    print(in_a_line(stats.totals_in_words(found.unassisted)))
    if found.assisted.played:
        print(_("With help, counted apart"), "·", in_a_line(stats.totals_in_words(found.assisted)))
    for group in found.groups:
        print(f"\n{group.title}")
        accusations = [each for each in stats.accusations_in_words(group.tally) if each[1]]
        for figures in (
            stats.totals_in_words(group.tally),
            stats.guesses_in_words(group),
            accusations,
        ):
            if figures:
                print(" ", in_a_line(figures))
        for line in bar_chart(group.tally.guesses):
            print(line)
