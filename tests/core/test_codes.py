from random import Random

import oracle
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import rngs, small_boards

from mastermind import (
    Answer,
    Board,
    FittingCodes,
    IllegalError,
    MastermindError,
    Row,
    parse_code,
    score,
)


@pytest.mark.slow
def test_scoring_agrees_with_the_oracle_on_every_classic_pair():
    codes = oracle.codes(Board())
    assert len(codes) == 1296
    for secret in codes:
        assert [score(secret, g) for g in codes] == [oracle.score(secret, g) for g in codes]


@given(small_boards)
def test_a_board_lists_its_codes_in_order(board):
    assert list(board.codes()) == oracle.codes(board)
    assert board.size == len(oracle.codes(board))


@pytest.mark.parametrize(
    "text",
    ["1126", " 1126\t", "1 1 2 6", "1,1, 2,6", "1-1-2-6", "1–1–2–6", "１１２６", "１，１，２，６"],
)
def test_guesses_are_read_as_people_type_them(text):
    assert parse_code(Board(), text) == (0, 0, 1, 5)


def test_the_tenth_colour_is_zero_and_symbols_ignore_case():
    assert parse_code(Board(4, 10), "0129") == (9, 0, 1, 8)
    assert parse_code(Board(symbols="RGBYOP"), "rGbp") == (0, 1, 2, 5)


@pytest.mark.parametrize(
    ("board", "text", "cause"),
    [
        (Board(), "", "Too short"),
        (Board(), "1" * 2000, "at most 1000"),
        (Board(), "1_34", "Hole 2 is empty"),
        (Board(), "12\x1b4", r'"\\x1b" is not a colour'),
        (Board(repeats=False), "1231", "1 is used more than once"),
    ],
)
def test_a_bad_guess_is_refused_with_its_cause(board, text, cause):
    with pytest.raises(MastermindError, match=cause):
        parse_code(board, text)


def test_a_code_outside_the_board_is_illegal():
    with pytest.raises(IllegalError, match="from 0 to 5, not 6"):
        Board().check((1, 2, 3, 6))


@given(small_boards, rngs, st.integers(0, 5), st.booleans())
def test_fitting_codes_agree_with_brute_force(board, rng, count, truthful):
    secret = board.random_code(rng)
    guesses = [board.random_code(rng) for _ in range(count)]
    rows = [Row(g, score(secret if truthful else board.random_code(rng), g)) for g in guesses]
    fitting, expected = FittingCodes(board, rows), oracle.fitting(board, rows)
    assert sorted(fitting) == expected
    assert [fitting[index] for index in range(len(fitting))] == list(fitting)
    assert [code for code in board.codes() if code in fitting] == expected


@pytest.mark.parametrize("board", [Board(10, 10), Board(9, 10, repeats=False), Board(10, 2)])
def test_the_parts_of_a_large_set_add_up(board):
    rng = Random(1)
    secret = board.random_code(rng)
    *rows, last = [Row(g, score(secret, g)) for g in (board.random_code(rng) for _ in range(7))]
    assert len(FittingCodes(board)) == board.size
    before = FittingCodes(board, rows)
    assert secret in list(before)
    assert all(not oracle.misfits(code, rows) for code in before.sample(50, rng))
    after = [code for code in before if not oracle.misfits(code, [last])]
    assert sorted(FittingCodes(board, [*rows, last])) == sorted(after)


def test_a_count_on_the_largest_board_matches_its_formula():
    rows = [Row((0,) * 10, Answer(3, 0)), Row((1,) * 10, Answer(2, 0))]
    assert len(FittingCodes(Board(10, 10), rows)) == 120 * 21 * 8**5


def test_draws_from_more_codes_than_32_bits_count_are_those_of_sample():
    codes = FittingCodes(Board(10, 10))
    assert codes.size == 10**10
    indexes = Random(3).sample(range(10**10), 50)
    assert list(codes.draw(50, Random(3))) == [codes[index] for index in indexes]


def test_replacing_the_colours_or_the_symbols_adjusts_the_other():
    board = Board(answers="exact")
    assert board.replace(colors=8) == Board(4, 8, answers="exact")
    assert board.replace(symbols="RGB") == Board(symbols="RGB", answers="exact")
    with pytest.raises(ValueError, match="number of symbols"):
        Board(symbols="RGB").replace(colors=4)
