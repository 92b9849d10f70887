"""Every step against brute force."""

import re
from random import Random
from statistics import median

import oracle
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import boards, honest_rows, other_boards, played, rngs, rows_on, vague_row

from mastermind import Board, IllegalError, Row, parse_code
from mastermind.codes import is_vague
from mastermind.doubt import Doubt
from mastermind.logic import CountFact, explain
from mastermind.logic.lies import CodesAllowingLies
from mastermind.logic.techniques import LEVELS


def holds(fact, code):
    if isinstance(fact, CountFact):
        return fact.min <= code.count(fact.color) <= fact.max
    return code[fact.place] in fact.colors


def bounds(board, codes):
    counts = [{code.count(color) for code in codes} for color in range(board.colors)]
    places = [{code[place] for code in codes} for place in range(board.pegs)]
    return [(min(each), max(each)) for each in counts], places


def check(board, rows):
    """Returns the steps, once each is seen to follow from what it may use."""
    steps, complete = explain(board, rows)
    agreeing, stated = oracle.codes(board), set()
    for step in steps:
        cited = [rows[index] for index in step.rows]
        left = [code for code in agreeing if not oracle.misfits(code, cited, board)]
        assert step.rule in LEVELS and step.text.endswith(".") and "{" not in step.text
        lines = step.text.split("\n")
        assert max(len(line.split()) for line in lines) <= 40
        assert sum(line.startswith("If ") for line in lines) <= 4
        assert not re.search(r" [.,]|  |[\ue000-\ue0ff]", step.text)
        assert {row for row, _place in step.pegs} <= set(step.rows)
        if step.contradiction:
            assert step is steps[-1] and not left
        else:
            assert all(holds(fact, code) for fact in step.facts for code in left)
            assert step.facts and not stated & {(type(fact), fact) for fact in step.facts}
            stated |= {(type(fact), fact) for fact in step.facts}
            agreeing = [code for code in agreeing if all(holds(f, code) for f in step.facts)]
    fitting = oracle.fitting(board, rows)
    # With two colours in many places, a row may tell what no few cases can show.
    # Nor may three rows of which no technique can read the counts.
    unreadable = [row for row in rows if is_vague(row) or board.answers.name == "loose"]
    assert complete or board.pegs > 6 or len(unreadable) > 2
    if complete and fitting:
        assert bounds(board, fitting) == bounds(board, agreeing)
    elif complete:
        assert steps[-1].contradiction
    return steps


@settings(max_examples=150)
@given(boards(1300), rngs, st.sampled_from([1, 1, 4, 30]))
def test_steps_follow_and_reach_all_that_the_rows_tell(board, rng, most_codes):
    check(board, honest_rows(board, rng, most_codes))


@settings(max_examples=150)
@given(boards(1300), rngs)
@pytest.mark.slow
def test_rows_that_no_code_fits_end_in_a_contradiction(board, rng):
    rows = []
    while oracle.fitting(board, rows):
        rows.append(Row(board.random_code(rng), rng.choice(board.wrong_answers())))
    check(board, rows)


@pytest.mark.slow
@settings(max_examples=250)
@given(other_boards(700), rngs, st.integers(1, 6), st.booleans())
def test_steps_under_other_rules_and_for_vague_rows(board, rng, count, truthful):
    secrets = [board.random_code(rng) for _row in range(count)]
    check(board, [vague_row(board, secrets[0] if truthful else each, rng) for each in secrets])


@pytest.mark.slow
def test_classic_games_take_few_and_small_steps():
    rng = Random(1)
    games = [check(Board(), played(Board(), rng)) for _game in range(150)]
    assert sum(map(len, games)) / len(games) <= 6
    assert median(sum(len(step.text.split()) for step in steps) for steps in games) <= 100


@pytest.mark.parametrize(
    ("board", "rows", "most_words"),
    [
        (Board(), "5336=0,1 2151=2,0 4641=3,0", 100),
        (Board(3, 10), "682=1,0 614=0,1 206=0,2 738=0,0 780=0,1", 120),
        (Board(), "1122=1,0 1344=0,1 3526=1,2 1462=1,1", 300),
        (Board(), "1111=1,0", 20),
        (Board(4, 10, False), "1329=1,2 4725=0,3", 40),
    ],
)
def test_reasons_are_as_short_as_a_persons(board, rows, most_words):
    steps = check(board, rows_on(board, rows.replace(" ", "\n")))
    assert sum(len(step.text.split()) for step in steps) <= most_words


@pytest.mark.parametrize("board", [Board(5, 8), Board(4, 10, repeats=False)])
@pytest.mark.slow
def test_larger_boards(board):
    rng = Random(2)
    for _game in range(3):
        assert "The code is" in check(board, played(board, rng))[-1].text


def test_the_largest_board_stops_early_and_says_so():
    board = Board(10, 10)
    guesses = ("1122334455", "1234567890", "6677889900")
    rows = [(parse_code(board, guess), (1, 4)) for guess in guesses]
    assert not explain(board, rows).complete


def test_bad_rows_are_refused():
    with pytest.raises(IllegalError, match="No guess can get"):
        explain(Board(), [((0, 0, 1, 1), (3, 1))])


@given(boards(1300), rngs, st.integers(0, 2))
def test_codes_come_in_symbol_order(board, rng, lies):
    rows = honest_rows(board, rng, 40)
    listed = CodesAllowingLies(board, rows, Doubt(lies)).in_order()
    assert list(listed) == oracle.possible(board, rows, lies)
