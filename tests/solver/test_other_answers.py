"""Counts, advice and whole strategies under every way of answering, against brute force."""

from random import Random

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import (
    WAYS,
    best_of_every_guess,
    check_optimum,
    honest_rows,
    other_boards,
    rngs,
    true_row,
    vague_row,
)

from mastermind import Answering, Board, FittingCodes, LimitError
from mastermind.solver import advise, analyze
from mastermind.solver.kernels import kernel
from mastermind.solver.par import par
from mastermind.solver.strategies import metrics


@settings(max_examples=150)
@given(other_boards(1300), rngs, st.integers(0, 4), st.booleans())
def test_the_codes_that_fit(board, rng, count, truthful):
    secret = board.random_code(rng)
    rows = [
        vague_row(board, secret if truthful else board.random_code(rng), rng) for _ in range(count)
    ]
    fitting, expected = FittingCodes(board, rows), oracle.fitting(board, rows)
    assert board.size == len(oracle.codes(board)) and list(board.codes()) == oracle.codes(board)
    assert sorted(fitting) == list(fitting.in_order()) == expected
    assert fitting.size == len(expected)
    assert [code for code in oracle.guesses(board) if code in fitting] == expected
    assert advise(board, rows, lies=1).remaining == len(oracle.possible(board, rows, 1))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.slow
def test_the_parts_of_the_largest_board_add_up(way):
    board, rng = Board(10, 10, answers=way, leading_zero=False), Random(1)
    secret = board.random_code(rng)
    rows = []
    while (before := FittingCodes(board, rows)).size > 20_000:
        rows.append(true_row(board, secret, board.random_code(rng)))
    last = vague_row(board, secret, rng)
    after = [code for code in before if not oracle.misfits(code, [*rows, last], board)]
    assert secret in after
    assert sorted(FittingCodes(board, [*rows, last])) == sorted(after)


@pytest.mark.parametrize("name", metrics.METRICS)
@settings(max_examples=30)
@given(other_boards(260), rngs)
def test_every_guess_of_a_heuristic_is_the_one_that_its_rule_picks(name, board, rng):
    rows = honest_rows(board, rng, most_codes=6000 // board.guesses.size)

    def check(node, secrets):
        assert node.guess == oracle.greedy_guess(name, board, secrets)
        parts = oracle.parts(secrets, node.guess, board)
        assert set(node.next) == set(parts) - {board.win}
        for answer, branch in node.next.items():
            check(branch, parts[answer])

    check(analyze(board, name, rows=rows).tree, oracle.fitting(board, rows))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    "board",
    [
        Board(4, 6, symbols="012345", leading_zero=False),
        Board(4, 7, False, repeats_in_guesses=True),
        Board(6, 3),
        Board(9, 2),
    ],
)
def test_skipping_equal_guesses_changes_no_choice(way, board):
    board = board.replace(answers=way)
    start = kernel.position_after(board, ())
    largest = max(kernel.split(start, (0,) * board.pegs).values(), key=lambda part: part.size)
    for position in (start, largest):
        for metric in (metrics.METRICS["knuth"], metrics.GUESSES_LEFT):
            assert kernel.best_guess(position, metric) == best_of_every_guess(position, metric)


@settings(max_examples=150)
@given(other_boards(130), rngs, st.sampled_from([None, 3, 4]))
def test_the_optimum_is_the_brute_force_one(board, rng, cap):
    secret, rows = board.random_code(rng), []
    while len(oracle.fitting(board, rows)) > (18 if board.guesses.size <= 27 else 11):
        rows.append(vague_row(board, secret, rng))
    check_optimum(board, rows, cap)


@pytest.mark.parametrize(
    "board",
    [
        Board(3, 4, answers="places"),
        Board(6, 2, answers="places"),
        Board(3, 4, answers="loose"),
        Board(3, 3, answers="exact"),
        Board(3, 4, False, answers="exact"),
        Board(3, 5, False, repeats_in_guesses=True),
        Board(3, 4, symbols="0123", leading_zero=False),
    ],
)
@pytest.mark.slow
def test_the_optimum_of_a_whole_board(board):
    assert analyze(board).total == oracle.least_total(board, oracle.codes(board))
    assert par(board) is None


def test_the_exact_search_refuses_more_answers_than_it_can_number():
    board = Board(7, 4, answers="places")
    with pytest.raises(LimitError, match="more than 254 different answers"):
        analyze(board, rows=[((0,) * 7, "-------")])
    assert advise(board, [((0,) * 7, "-------")]).method == "full"


@pytest.mark.parametrize("way", WAYS[1:])
@pytest.mark.parametrize("shape", [(4, 6), (5, 8), (9, 7)])
@pytest.mark.slow
def test_advice_wins(way, shape):
    board, rows = Board(*shape, answers=way), []
    secret = board.random_code(Random(2))
    while (guess := advise(board, rows).guess) != secret:
        rows.append(true_row(board, secret, guess))
        assert len(rows) < 20


class HigherOrLower(Answering):
    def score(self, secret, guess):
        return (secret > guess) - (secret < guess)


def test_a_way_of_ones_own_gets_counts_advice_and_strategies():
    board = Board(3, 5, answers=HigherOrLower())
    assert board.wrong_answers() == [-1, 1]
    advice = advise(board, [((1, 0, 0), 1), ((1, 1, 3), -1)])
    assert (advice.remaining, advice.guess, advice.optimal) == (7, (1, 0, 4), True)
    assert analyze(board, "knuth").max == 7
    assert analyze(board, "optimal").distribution == (1, 2, 4, 8, 16, 32, 62)
    large = Board(5, 10, answers=HigherOrLower())
    assert advise(large, [((5, 0, 0, 0, 0), -1)])[1:3] == (50_000, "sampled")
