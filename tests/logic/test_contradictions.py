"""Contradictions, lies and reviews, against brute force on boards of many shapes."""

from random import Random

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import boards, rngs

from mastermind import Answer, Board, FittingCodes, Game, Row, score
from mastermind.app.assist.assessment import assess
from mastermind.app.play.coach import Evidence
from mastermind.app.play.hints import hint_for
from mastermind.app.review.review import review_game, review_rows
from mastermind.doubt import Doubt
from mastermind.logic import lies as lies_module
from mastermind.logic.contradictions import Slip, conflict, corrections
from mastermind.logic.lies import CodesAllowingLies
from mastermind.solver import advise, liar
from mastermind.storage.record import Record


def spoiled_game(board, rng, count, slips):
    secret = board.random_code(rng)
    guesses = [board.random_code(rng) for _ in range(count)]
    rows = [Row(guess, score(secret, guess)) for guess in guesses]
    faulty = [
        index for index in rng.sample(range(count), min(slips, count)) if not rows[index].wins
    ]
    for index in faulty:
        rows[index] = Row(guesses[index], rng.choice([*board.wrong_answers(), board.win]))
    return secret, rows, faulty


@settings(max_examples=150)
@given(boards(260), rngs, st.integers(1, 7), st.integers(0, 3), st.sampled_from([0, 0, 1, 2]))
def test_an_assessment_agrees_with_brute_force(board, rng, count, slips, lies):
    secret, rows, faulty = spoiled_game(board, rng, count, slips)
    found, left = assess(board, rows, lies), oracle.possible(board, rows, lies)
    assert found.advice.remaining == len(left)
    assert (found.status == "contradiction") == (not left)
    if left:
        assert not found.conflict
        return
    clashing = [rows[index] for index in found.conflict]
    assert not oracle.possible(board, clashing, lies)
    for spare in range(len(clashing)):
        assert oracle.possible(board, clashing[:spare] + clashing[spare + 1 :], lies)
    mends = {
        (index, answer): len(codes)
        for index, row in enumerate(rows)
        for answer in board.wrong_answers()
        if (
            codes := oracle.possible(
                board, [*rows[:index], (row.guess, answer), *rows[index + 1 :]], lies
            )
        )
    }
    wins = [rows[fix.row].wins for fix in found.corrections]
    assert wins == sorted(wins)
    assert {(fix.row, fix.answer): fix.remaining for fix in found.corrections} == mends
    if len(faulty) == 1:
        assert (faulty[0], score(secret, rows[faulty[0]].guess)) in mends


@given(boards(700), rngs, st.integers(1, 6), st.sampled_from([Doubt(1), Doubt(2), Doubt(1, 4)]))
def test_counting_by_cases_agrees_with_listing(board, rng, count, doubt):
    _secret, rows, _faulty = spoiled_game(board, rng, count, 1)
    listed = list(filter(doubt.test(board, rows), board.codes()))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(lies_module, "_LISTABLE", -1)
        counted = CodesAllowingLies(board, rows, doubt)
    assert counted.size == len(listed)
    assert counted.sample(1000, rng) == listed


def test_the_faulty_row_is_found_on_the_largest_board():
    board, rng = Board(10, 10), Random(2)
    secret, rows, _faulty = spoiled_game(board, rng, 13, 0)
    truth = rows[4].answer
    rows[4] = Row(rows[4].guess, Answer(truth.whites, truth.blacks))
    best = assess(board, rows).corrections[0]
    assert (best.row, best.answer, best.slip) == (4, truth, Slip.SWAPPED)
    assert secret in best.codes


def test_a_colour_counted_twice_is_recognised():
    secret = (0, 1, 2, 3)
    guesses = [(0, 0, 1, 1), (2, 2, 3, 3), (0, 1, 3, 2), (0, 2, 1, 3), (3, 1, 2, 0)]
    rows = [Row(guess, score(secret, guess)) for guess in guesses]
    best = assess(Board(), [*rows, Row((4, 0, 0, 0), Answer(0, 3))]).corrections[0]
    assert (best.row, best.answer, best.slip) == (5, (0, 1), Slip.COUNTED_TWICE)


def test_a_colour_counted_twice_is_nearly_always_among_the_first_three_corrections():
    board, rng, ranks = Board(5, 8), Random(3), []
    while len(ranks) < 60:
        secret, guess = board.random_code(rng), board.random_code(rng)
        truth = score(secret, guess)
        told = Answer(truth.blacks, sum(peg in secret for peg in guess) - truth.blacks)
        if told == truth or told not in board.wrong_answers():
            continue
        rows = [Row(guess, told)]
        while codes := FittingCodes(board, rows):
            [guess] = codes.sample(1, rng)
            rows.append(Row(guess, score(secret, guess)))
        fixes = corrections(board, rows, conflict(board, rows))
        ranks.append([(fix.row, fix.answer) for fix in fixes].index((0, truth)))
    assert sum(rank < 3 for rank in ranks) >= 58


@settings(max_examples=40)
@given(boards(700), rngs, st.sampled_from(["honest", "evasive"]))
def test_true_answers_are_never_called_cheating(board, rng, rules):
    game = Game.start(board, rules, max_rows=6, rng=rng)
    while not game.outcome:
        assert not hint_for(Evidence.of(game)).conflict
        game = game.play(board.random_code(rng))
    review = review_game(Record("", game, "drawn"))
    assert review.provable_at is None
    assert all(row.true_answer == row.answer for row in review.rows)


@settings(max_examples=25)
@given(boards(30), rngs)
def test_a_review_agrees_with_brute_force(board, rng):
    secret, rows, _faulty = spoiled_game(board, rng, 3, 0)
    rows = [*(row for row in rows if not row.wins), Row(secret, board.win)]
    review = review_rows(board, rows)
    for index, row in enumerate(review.rows):
        before = oracle.fitting(board, rows[:index])
        parts = [part for part in oracle.parts(before, row.guess).values() if part != [row.guess]]
        total = len(before) + sum(oracle.least_total(board, part) for part in parts)
        assert row.loss == pytest.approx((total - oracle.least_total(board, before)) / len(before))
        assert row.remaining == len(oracle.fitting(board, rows[: index + 1]))
        assert row.ruled_out_by == next(iter(oracle.misfits(row.guess, rows[:index])), None)
    assert review.par + sum(row.loss - row.luck for row in review.rows) == pytest.approx(len(rows))


@pytest.mark.slow
def test_one_lie_is_beaten_in_seven_rows_wherever_it_falls_and_whatever_it_says():
    """Walks every answer that any secret, with at most one lie, could give."""
    board, first_guessed, confirmed, rng = Board(), set(), set(), Random(1)

    def walk(rows, state, lies_told):
        guess = liar.choose(rows, state)
        if rng.random() < 0.002:
            assert advise(board, rows, lies=1).guess == guess
        if guess in lies_told:
            (confirmed if guess in dict(rows) else first_guessed).add(len(rows) + 1)
        truths = {secret: oracle.score(secret, guess) for secret in lies_told}
        for index, answer in enumerate(liar.ANSWERS):
            told = {s: n + (truths[s] != answer) for s, n in lies_told.items()}
            if left := {secret: n for secret, n in told.items() if n <= 1}:
                assert len(rows) + 1 < 8
                walk([*rows, Row(guess, answer)], state.after(numbers[guess], index), left)

    numbers = {code: number for number, code in enumerate(oracle.codes(board))}
    walk([], liar.State(), dict.fromkeys(numbers, 0))
    assert (max(first_guessed), max(confirmed)) == (7, 8)


@pytest.mark.parametrize(
    ("board", "lies"), [(Board(), 2), (Board(3, 5, False), 1), (Board(6, 8), 1)]
)
def test_advice_wins_against_lies_on_other_boards(board, lies):
    rng, rows = Random(3), []
    secret = board.random_code(rng)
    while (guess := advise(board, rows, lies).guess) != secret:
        lie = len(rows) in (1, 3)[:lies]
        rows.append(Row(guess, rng.choice(board.wrong_answers()) if lie else score(secret, guess)))
        assert len(rows) < 14
