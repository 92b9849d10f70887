from collections import Counter
from random import Random
from statistics import mean

import oracle
import pytest
from hypothesis import given
from support import rngs, small_boards

from mastermind import Board, CheatingRules, Game, IllegalError, Outcome, score
from mastermind.rules import RULE_NAMES


@given(small_boards, rngs)
def test_the_cheater_keeps_its_contract(board, rng):
    game = Game.start(board, "cheating", max_rows=8, rng=rng)
    while not game.outcome:
        story, guess = game.rows, board.random_code(rng)
        game = game.play(guess)
        answer, truth = game.rows[-1].answer, oracle.score(game.secret, guess)
        assert (answer == board.win) == (guess == game.secret)
        if guess == game.secret or guess in dict(story):
            assert answer == dict(story).get(guess, board.win)
            continue
        consistent, possible = (
            {oracle.score(code, guess) for code in oracle.fitting(board, rows)} - {truth, board.win}
            for rows in (story, ())
        )
        assert answer in (consistent or possible or {truth})


def test_the_cheaters_story_lasts_about_five_rows():
    board, rng, lengths = Board(), Random(1), []
    while len(lengths) < 300:
        game, left = Game.start(board, "cheating", rng=rng), oracle.codes(board)
        while left and not game.outcome:
            game = game.play(rng.choice(left))
            left = [code for code in left if game.rows[-1].fits(code)]
        if not game.outcome:
            lengths.append(len(game.rows))
    assert mean(lengths) == pytest.approx(5.1, abs=0.2)


def test_decoys_are_drawn_evenly():
    board, secret, guess, rng = Board(3, 3), (0, 1, 2), (0, 0, 1), Random(2)
    answers = Counter(CheatingRules().answer(board, secret, (), guess, rng) for _ in range(3000))
    decoys = Counter(oracle.score(code, guess) for code in board.codes())
    del decoys[board.win], decoys[score(secret, guess)]
    for answer, count in decoys.items():
        assert answers[answer] / 3000 == pytest.approx(count / decoys.total(), abs=0.03)


def test_the_cheater_lies_on_the_largest_board():
    board, rng = Board(10, 10), Random(3)
    game = Game.start(board, "cheating", rng=rng)
    while not game.outcome:
        game = game.play(board.random_code(rng))
    assert oracle.misfits(game.secret, game.rows) == list(range(12)) == list(game.lies)


@pytest.mark.parametrize("board", [Board(2, 6), Board(3, 4, repeats=False)])
def test_rules_and_secrets_are_drawn_evenly_and_apart(board):
    rng, cells = Random(4), 2 * board.size
    games = [Game.start(board, "random", rng=rng) for _ in range(200 * cells)]
    draws = Counter((game.rules.name, game.secret) for game in games)
    assert len(draws) == cells
    chi_square = sum((count - 200) ** 2 / 200 for count in draws.values())
    assert chi_square < cells + 4 * (2 * cells) ** 0.5
    assert {game.announced_rules for game in games} == {"random"}


@pytest.mark.parametrize("rules", RULE_NAMES)
def test_a_move_returns_a_new_game_and_a_repeat_learns_nothing(rules):
    start = Game.start(Board(), rules, rng=Random(5))
    game = start.play((0, 0, 1, 1)).play((2, 2, 3, 3)).play((0, 0, 1, 1))
    assert start.rows == ()
    assert game.rows[0] == game.rows[2]


def test_a_finished_game_takes_no_move():
    game = Game.start(Board()).accuse()
    assert game.outcome is Outcome.FALSE_ACCUSATION
    with pytest.raises(IllegalError, match="over"):
        game.play((0, 0, 0, 0))
