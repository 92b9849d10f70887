"""Secrets that no answer tells apart, so that they must be tried one by one."""

from itertools import permutations

import pytest

from mastermind import Board, LimitError, parse_code
from mastermind.solver import advise, analyze


def anagrams(count):
    words = ["".join(letters) for letters in permutations("abcdef")]
    return Board(words=words[:count], answers="common")


@pytest.mark.parametrize(
    ("strategy", "count"), [("optimal", 30), ("least-worst", 30), ("lookahead", 30), ("knuth", 255)]
)
def test_each_takes_one_guess_more_than_the_last(strategy, count):
    assert analyze(anagrams(count), strategy).distribution == (1,) * count


@pytest.mark.parametrize(
    ("strategy", "count"),
    [
        ("optimal", 33),
        ("optimal", 300),
        ("least-worst", 40),
        ("lookahead", 40),
        ("knuth", 256),
        ("entropy", 300),
    ],
)
def test_too_many_for_a_strategy_get_a_sentence(strategy, count):
    with pytest.raises(LimitError, match="tried one by one"):
        analyze(anagrams(count), strategy)


def test_a_cap_that_they_pass_is_named():
    with pytest.raises(LimitError, match="by guess 20"):
        analyze(anagrams(40), "optimal", max_guesses=20)


def test_advice_goes_on_without_a_proof():
    board = Board(5, 6, answers="common")
    rows = [("11122", 3), ("22233", 2), ("22445", 2), ("11234", 4)]
    advice = advise(board, [(parse_code(board, guess), answer) for guess, answer in rows])
    assert (advice.remaining, advice.optimal) == (60, False)
    assert sorted(board.format(advice.guess)) == sorted("11235")


@pytest.mark.parametrize("shape", [(5, 6), (7, 8)])
def test_advice_never_repeats_a_guess(shape):
    board = Board(*shape, answers="common")
    rows = [(tuple(range(board.pegs)), board.pegs)]
    for _turn in range(3):
        guess = advise(board, rows).guess
        assert sorted(guess) == list(range(board.pegs)) and guess not in dict(rows)
        rows.append((guess, board.pegs))


@pytest.mark.parametrize("hard", [False, True])
def test_words_that_differ_in_one_letter(hard):
    words = [f"{letter}ight" for letter in "abcdefjklmnopqrsuvwxyząćęłńóśźż0123456789"]
    board = Board(words=words, hard=hard)
    assert board.format(advise(board, []).guess).lower() in words
    assert analyze(board, "knuth").max == len(words)
    with pytest.raises(LimitError, match="tried one by one"):
        analyze(board, "optimal")
