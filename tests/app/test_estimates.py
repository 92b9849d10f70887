"""Reviews where the best guess is not proven."""

from random import Random
from statistics import correlation, fmean

import oracle
import pytest
from support import as_json, honest_rows, run

from mastermind import Board
from mastermind.app.review.grading import estimated_cost

LARGE = ["--pegs=5", "--colors=8", "--secret=12348"]
GUESSES = ["11223", "11111", "34456", "78812", "15263", "12348"]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["honest", "one-lie"])
def test_every_guess_on_a_large_board_is_rated_and_every_estimate_marked(rules, window):
    player = window(*LARGE, "--rules", rules, "--seed=1")
    player.guess(*GUESSES)
    player.click("Review")
    player.settle()
    rows, printed = as_json("review")["rows"], run("mastermind", "review").stdout
    lines = [line for line in printed.splitlines() if line[1:2] == "."]
    assert [row["guess"] for row in rows] == GUESSES and rows[0]["estimated"]
    assert rows[1]["label"] in ("mistake", "blunder")
    for index, (row, line) in enumerate(zip(rows, lines, strict=True)):
        assert row["estimated"] == (row["loss"] is None)
        for shown in (line, player.page.answers.item(index).text()):
            assert row["label"].title() in shown
            assert ("(an estimate)" in shown) == row["estimated"]
    assert "% (an estimate)." in printed and "% (an estimate)." in player.page.notice.text()


@pytest.mark.slow
def test_estimates_are_near_the_true_losses():
    board, rng, pairs = Board(3, 5), Random(1), []
    for _position in range(12):
        secrets = oracle.fitting(board, honest_rows(board, rng, 25))
        totals = {
            guess: sum(
                oracle.least_total(board, part)
                for part in oracle.parts(secrets, guess).values()
                if part != [guess]
            )
            for guess in oracle.guesses(board)[::3]
        }
        best = min(totals, key=totals.get)
        losses = {guess: (total - totals[best]) / len(secrets) for guess, total in totals.items()}
        if len(secrets) > 5:
            pairs += [(estimated_cost(board, secrets, g, best), loss) for g, loss in losses.items()]
    assert fmean(abs(estimate - loss) for estimate, loss in pairs) < 0.1
    assert correlation(*zip(*pairs, strict=True)) > 0.85
