"""The solver as a library, against brute force."""

import math
from itertools import pairwise
from random import Random
from statistics import fmean

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import best_of_every_guess, boards, check_optimum, honest_rows, rngs

from mastermind import Answer, Board, Game, IllegalError, LimitError, Row
from mastermind.solver import advise, analyze
from mastermind.solver.kernels import kernel
from mastermind.solver.strategies import metrics
from mastermind.stopping import Control, StoppedError

HEURISTICS = ["simple", *metrics.METRICS]


@pytest.mark.parametrize("name", HEURISTICS)
@settings(max_examples=15)
@given(boards(520), rngs)
def test_every_guess_of_a_heuristic_is_the_one_that_its_rule_picks(name, board, rng):
    rows = honest_rows(board, rng, most_codes=9000 // board.size)
    analysis = analyze(board, name, rows=rows)

    def check(node, secrets):
        assert node.guess == oracle.greedy_guess(name, board, secrets)
        parts = oracle.parts(secrets, node.guess)
        assert set(node.next) == set(parts) - {board.win}
        for answer, branch in node.next.items():
            check(branch, parts[answer])

    check(analysis.tree, oracle.fitting(board, rows))


@pytest.mark.parametrize("name", HEURISTICS[1:])
@pytest.mark.parametrize("board", [Board(7, 3), Board(5, 5), Board(5, 7, False), Board(10, 2)])
def test_skipping_equal_guesses_changes_no_choice(name, board):
    metric, first = metrics.METRICS[name], next(iter(sorted(board.codes())[board.colors :]))
    start = kernel.position_after(board, ())
    for position in [start, *kernel.split(start, first).values()]:
        assert kernel.best_guess(position, metric) == best_of_every_guess(position, metric)


@given(boards(260), rngs, st.sampled_from([None, 2, 3, 4]))
def test_the_optimum_is_the_brute_force_one(board, rng, cap):
    rows = honest_rows(board, rng, most_codes=27 if board.size <= 27 else 12)
    check_optimum(board, rows, cap)


@pytest.mark.parametrize(
    ("board", "cap"),
    [(Board(3, 4), None), (Board(3, 5, False), None), (Board(6, 2), None), (Board(4, 3), 4)],
)
def test_the_optimum_of_sets_that_the_kernel_bounds_by_their_sizes(board, cap):
    assert board.size > 56
    least = oracle.least_total(board, oracle.codes(board), cap or math.inf)
    assert analyze(board, max_guesses=cap).total == least


def test_the_kernel_stops_when_it_is_told_to():
    control, position = Control(), kernel.position_after(Board(5, 8), ())
    with pytest.raises(StoppedError):
        control.run(lambda: control.stop() or kernel.best_guess(position, metrics.GUESSES_LEFT))


@pytest.mark.parametrize("board", [Board(), Board(3, 9), Board(8, 2), Board(5, 5, False)])
def test_the_number_of_threads_changes_nothing(board):
    for name in ("optimal", "lookahead", "knuth"):
        trees = [analyze(board, name, threads=threads).tree for threads in (1, 2, 7)]
        assert trees[0] == trees[1] == trees[2]
    assert advise(board).expected_guesses == analyze(board).average


def test_a_strategy_is_a_plain_function():
    def last_that_fits(board, rows, codes):
        assert codes == oracle.fitting(board, rows)
        return codes[-1]

    board = Board(3, 4)
    analysis = analyze(board, last_that_fits)
    assert analysis.first == (3, 3, 3)
    assert analysis.distribution == analyze(board, "simple").distribution


def test_a_faulty_strategy_is_reported():
    with pytest.raises(LimitError, match="after 100 guesses"):
        analyze(Board(2, 3), lambda board, rows, codes: (0, 0))
    with pytest.raises(IllegalError, match="from 0 to 2"):
        analyze(Board(2, 3), lambda board, rows, codes: (0, 3))
    with pytest.raises(ZeroDivisionError):
        analyze(Board(2, 3), lambda board, rows, codes: codes[len(rows) // (1 - len(rows))])


def test_no_fitting_code_is_an_ordinary_result():
    for board in (Board(), Board(10, 10)):
        advice = advise(board, [Row((0,) * board.pegs, Answer(0, 1))])
        assert (advice.guess, advice.remaining) == (None, 0)


@pytest.mark.parametrize(
    ("board", "method"),
    [(Board(5, 8), "full"), (Board(10, 10), "sampled"), (Board(8, 9, False), "sampled")],
)
@pytest.mark.slow
def test_advice_wins_on_large_boards_and_repeats_itself(board, method):
    game, advice = Game.start(board, rng=Random(1)), []
    while not game.outcome:
        advice.append(advise(board, game.rows))
        game = game.play(advice[-1].guess)
    assert game.outcome.won
    assert advice[0].method == method
    assert advice[2] == advise(board, game.rows[:2])


def test_rows_may_be_plain_tuples_but_codes_not_text():
    rows = [([0, 0, 1, 1], (1, 0))]
    assert analyze(Board(), "knuth", rows=rows).games == advise(Board(), rows).remaining == 256
    with pytest.raises(IllegalError, match="read text with parse_code"):
        analyze(Board(), "knuth", first="1122")


def test_progress_is_not_reported_for_each_of_many_small_jobs():
    reports = []
    analysis = analyze(Board(9, 2, answers="places"), "knuth", progress=reports.append)
    assert len(analysis.tree.next) == 511
    assert 0 < len(reports) < 200
    assert reports[-1] == 1


def test_the_random_baseline_plays_fitting_codes_and_averages_the_expected_total():
    board = Board(2, 3)

    def expected(secrets):
        splits = (oracle.parts([s for s in secrets if s != guess], guess) for guess in secrets)
        return len(secrets) + fmean(sum(map(expected, parts.values())) for parts in splits)

    runs = [analyze(board, "random", seed=seed) for seed in range(300)]
    assert runs[7].tree == analyze(board, "random", seed=7).tree
    assert all(sum(oracle.replay(run.tree, oracle.codes(board))) == run.total for run in runs)
    assert len({run.first for run in runs}) == 9
    assert fmean(run.total for run in runs) == pytest.approx(expected(oracle.codes(board)), abs=0.3)


@pytest.mark.parametrize("metric", [*metrics.METRICS.values(), metrics.GUESSES_LEFT])
def test_every_weight_is_convex_as_the_bound_by_mixes_needs(metric):
    steps = [later - earlier for earlier, later in pairwise(metric.weights(3000))]
    assert steps == sorted(steps)
