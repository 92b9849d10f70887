"""What a program may pass to the library, and what it is told about the rest."""

from random import Random

import numpy as np
import pytest

from mastermind import (
    Answer,
    Board,
    FittingCodes,
    Game,
    GameRules,
    HonestRules,
    IllegalError,
    Row,
    parse_code,
    score,
)
from mastermind.solver import advise, analyze

BOARD, CODE = Board(), (0, 1, 2, 3)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: score(CODE, "1234"), "read text with parse_code"),
        (lambda: score(list("1234"), CODE), "read text with parse_code"),
        (lambda: score(1234, 1234), "not a pair of codes"),
        (lambda: Row(CODE, Answer(4, 0)).fits("1234"), "read text with parse_code"),
        (lambda: "1234" in FittingCodes(BOARD), "read text with parse_code"),
        (lambda: BOARD.format((0, -1)), "from 0 to 5, not -1"),
        (lambda: Board(4.5), "4.5 is not a whole number"),
        (lambda: Board(4, "6"), "'6' is not a whole number"),
        (lambda: Board(4, 6, "RGBYOP"), "True or False for repeats"),
        (lambda: Board(symbols=["R", "G"]), "text for symbols"),
        (lambda: parse_code(BOARD, 1234), "1234 is not text"),
        (lambda: Game.start((4, 6)), "not a Board"),
        (lambda: Game.start(BOARD, HonestRules), r"such as HonestRules\(\)"),
        (lambda: Game.start(BOARD, None), "None is not a name of rules"),
        (lambda: Game.start(BOARD, max_rows=2.5), "not a whole number"),
        (lambda: Game.start(BOARD, rng=7), "7 is not a random.Random"),
        (lambda: Game.start(BOARD).play(1234), "1234 is not a code"),
        (lambda: Game.start(BOARD).play((0, 1, 2, 3.0)), "3.0 is not a whole number"),
        (lambda: advise(BOARD, ["1122=+"]), "not a pair of a code and its answer"),
        (lambda: advise(BOARD, "1122=+"), "not a list of rows"),
        (lambda: advise(BOARD, [(CODE, "+-")]), "not a pair of blacks and whites"),
        (lambda: advise(BOARD, Row(CODE, Answer(1, 0))), "not a pair of a code"),
        (lambda: advise(BOARD, lies=0.5), "not a whole number"),
        (lambda: analyze(BOARD, None), "a strategy's name or a function"),
        (lambda: analyze(BOARD, lambda *_position: None), "None is not a code"),
        (lambda: analyze(BOARD, "knuth", threads="2"), "not a whole number"),
    ],
)
def test_a_wrong_argument_is_refused_in_a_sentence(call, cause):
    with pytest.raises(IllegalError, match=cause):
        call()


def test_numpy_integers_are_numbers_and_change_no_lie():
    board, secret, guess = Board(np.int64(4), np.uint8(6)), np.array(CODE), np.int8([0, 0, 1, 1])
    game = Game.start(board, "cheating", secret=secret, max_rows=np.int32(9), rng=Random(1))
    plain = Game.start(BOARD, "cheating", secret=CODE, max_rows=9, rng=Random(1))
    assert repr(game.play(guess)) == repr(plain.play((0, 0, 1, 1)))
    assert advise(board, [(guess, np.array([1, 0]))], np.int64(0)).remaining == 256
    assert repr(score(secret, guess)) == "Answer(blacks=1, whites=1)"
    assert guess in FittingCodes(board)


def answering(reply):
    class Fixed(GameRules):
        name = "fixed"

        def answer_wrong_guess(self, board, secret, rows, guess, rng):
            return reply

    return Game.start(BOARD, Fixed(), secret=CODE).play((5, 5, 5, 5)).rows[0].answer


@pytest.mark.parametrize("reply", [None, "+-", Answer(9, 9), Answer(-1, 1), (3, 1), BOARD.win])
def test_rules_cannot_give_an_impossible_answer_or_a_false_win(reply):
    with pytest.raises(IllegalError):
        answering(reply)


def test_rules_may_answer_with_a_plain_pair():
    assert answering((1, 2)).mark == "+--"


def test_fitting_codes_can_be_sliced():
    codes = FittingCodes(BOARD, [Row(CODE, Answer(2, 1))])
    for part in (slice(3), slice(-4, None), slice(None, None, -7), slice(500, 600)):
        assert codes[part] == list(codes)[part]
