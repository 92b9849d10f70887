from collections import Counter
from random import Random
from statistics import mean

import oracle
import pytest
from hypothesis import given
from support import boards, rngs, small_boards

from mastermind import (
    Board,
    CheatingRules,
    FittingCodes,
    Game,
    GameRules,
    IllegalError,
    Outcome,
    Row,
    score,
)
from mastermind.app.play.coach import Evidence
from mastermind.app.play.hints import hint_for
from mastermind.codes import make_board
from mastermind.doubt import Doubt
from mastermind.rules import RULE_NAMES


@given(small_boards, rngs)
@pytest.mark.slow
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


@pytest.mark.slow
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


@given(boards(300), rngs)
def test_one_lie_falls_in_the_first_four_rows_and_the_coach_knows_it(board, rng):
    game = Game.start(board, "one-lie", max_rows=6, rng=rng)
    while not game.outcome:
        game = game.play(board.random_code(rng))
        view = Evidence.of(game)
        possible = [code for code in board.codes() if view.ruled_out_by(code) is None]
        assert game.secret in possible
        assert view.remaining() == len(possible)
    lied_about = {game.rows[index].guess for index in oracle.misfits(game.secret, game.rows)}
    early = {row.guess for row in game.rows[:4]} - {game.secret}
    assert len(lied_about) <= 1 and lied_about <= early
    assert lied_about or len(early) < 4


def test_the_one_lie_is_as_likely_in_each_row():
    rng, rows = Random(6), Counter()
    for _game in range(800):
        game = Game.start(Board(3, 6), "one-lie", secret=(5, 5, 4), rng=rng)
        for color in range(5):
            game = game.play((color, color, 5))
        rows.update(game.lies.keys())
    assert rows.total() == 800
    assert [rows[index] for index in range(4)] == pytest.approx([200] * 4, abs=45)


@given(small_boards, rngs)
def test_the_evasive_answer_leaves_most_codes(board, rng):
    game = Game.start(board, "evasive", max_rows=8, rng=rng)
    while not game.outcome:
        guess = board.random_code(rng)
        parts = oracle.parts(oracle.fitting(board, game.rows), guess)
        game = game.play(guess)
        assert len(parts[game.rows[-1].answer]) == max(map(len, parts.values()))
        assert game.rows[-1].wins == (list(parts) == [board.win])
    assert not oracle.misfits(game.secret, game.rows)


def test_the_evasive_answer_is_exact_where_it_must_sample():
    board, rng = Board(7, 8), Random(7)
    game = Game.start(board, "evasive", rng=rng)
    for _row in range(3):
        guess = board.random_code(rng)
        sizes = [
            len(FittingCodes(board, [*game.rows, Row(guess, a)])) for a in board.wrong_answers()
        ]
        game = game.play(guess)
        assert len(FittingCodes(board, game.rows)) == max(sizes)


@pytest.mark.parametrize("rules", ["one-lie", "evasive"])
@pytest.mark.parametrize("board", [Board(), make_board(6, 10, True, blanks=True)])
@pytest.mark.slow
def test_following_the_hints_wins(rules, board):
    game = Game.start(board, rules, max_rows=14, rng=Random(8))
    while not game.outcome:
        game = game.play(hint_for(Evidence.of(game)).guess)
    assert game.outcome is Outcome.CODE_BROKEN


class LiesInRowTwo(GameRules):
    name = "lies-in-row-two"

    def answer_wrong_guess(self, board, secret, rows, guess, rng):
        return (0, 1) if len(rows) == 1 else board.score(secret, guess)


def accusations_won(rules):
    """Whether an accusation wins after no row, one row and two rows."""
    games = [Game.start(Board(), rules, rng=Random(9))]
    for guess in (2, 2, 2, 2), (1, 1, 1, 1):
        games.append(games[-1].play(guess))
    return [game.accuse().outcome.won for game in games]


@pytest.mark.parametrize(
    ("declared", "won"),
    [
        ({}, [False, False, True]),
        ({"is_honest": True}, [False] * 3),
        ({"is_honest": False}, [True] * 3),
        ({"keeps_secret": False}, [True] * 3),
        ({"doubt": Doubt(1)}, [True] * 3),
    ],
)
def test_own_rules_are_judged_by_what_they_declare_or_else_by_their_answers(declared, won):
    assert accusations_won(type("Own", (LiesInRowTwo,), declared)()) == won


@pytest.mark.parametrize("name", ["honest", "cheating", "one-lie", "evasive"])
def test_built_in_rules_are_judged_by_their_kind_even_before_a_lie(name):
    assert accusations_won(name) == [name != "honest"] * 3
