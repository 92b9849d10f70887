import re
from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import as_json, refusal, rngs, run

from mastermind import Board, Game, NotationError
from mastermind.codes import make_board
from mastermind.rules import RULE_NAMES
from mastermind.solver import analyze, par
from mastermind.storage.game_id import daily_game, game_from_id, game_id


@given(
    st.integers(2, 10),
    st.integers(2, 10),
    st.booleans(),
    st.booleans(),
    st.sampled_from(RULE_NAMES),
    rngs,
)
def test_an_id_starts_the_same_game(pegs, colors, repeats, blanks, rules, rng):
    board = make_board(pegs, colors, repeats or colors < pegs, blanks)
    game = Game.start(board, rules, max_rows=rng.randint(1, 30), rng=rng)
    assert game_from_id(game_id(game).lower().replace("0", "o").replace("-", " ")) == game
    if board.size < 5000:
        assert game_id(game.play(board.random_code(rng))) == game_id(game)


def test_ids_and_daily_puzzles_never_change():
    assert game_id(daily_game(date(2027, 1, 31))) == "VYAV-BZ29-J0P4"
    game = game_from_id("VYAV-BZ29-J0P4")
    assert (game.board.format(game.secret), game.rules.name, game.seed) == ("3655", "honest", 868)


def test_every_single_slip_in_an_id_is_refused():
    text = game_id(Game.start(Board(), "random", rng=Random(1))).replace("-", "")
    slips = {
        text[:n] + char + text[n + 1 :]
        for n in range(12)
        for char in ["", *"0123456789ABCDEFGHJKMNPQRSTVWXYZ"]
    }
    slips |= {text[:n] + text[n + 1] + text[n] + text[n + 2 :] for n in range(11)}
    for slip in (slips | {text + "0"}) - {text}:
        with pytest.raises(NotationError):
            game_from_id(slip)


def test_no_character_of_an_id_tells_the_rules():
    games = [daily_game(date(2027, 1, 1) + timedelta(days)) for days in range(3000)]
    cheats = [game.rules.name == "cheating" for game in games]
    assert sum(cheats) == pytest.approx(1500, abs=100)
    for column in zip(*(game_id(game).replace("-", "") for game in games), strict=True):
        seen, cheating = (
            Counter(column),
            Counter(c for c, cheat in zip(column, cheats, strict=True) if cheat),
        )
        assert all(0.25 < cheating[char] / count < 0.75 for char, count in seen.items())


def test_a_shared_game_plays_the_same_elsewhere(tmp_path):
    typed = "1122\n3344\ncheater\nshare\n"
    mine = run("codebreaker", "--rules", "cheating", "--pegs", 4, typed=typed).stdout
    elsewhere = {"MASTERMIND_HOME": str(tmp_path / "elsewhere")}
    assert (
        run(
            "codebreaker", "--id", re.search("--id (.*)", mine)[1], typed=typed, env=elsewhere
        ).stdout
        == mine
    )


def test_the_daily_puzzle_is_resumed_and_counted_once():
    run("codebreaker", "--daily", "2027-01-31", typed="reset\n")
    run("codebreaker", "--daily", "2027-01-31", typed="1111\nreset\n")
    assert "\n1. 1111" in run("codebreaker", "--daily", "2027-01-31", typed="cheater\n").stdout
    assert "Tere fere." in run("codebreaker", "--daily", "2027-01-31").stdout
    run("codebreaker", "--id", "VYAV-BZ29-J0P4", typed="cheater\n")
    assert as_json("stats")["played"] == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--id ABCD-EFGH-JKMN", "typing mistake"),
        ("--daily tomorrow", "not a date"),
        ("--daily --pegs 5", "brings its own board"),
        ("--daily --resume", "give only one"),
        ("--rules evasive --secret 1234", "keeps no secret"),
        ("--rules evasive --friend", "keeps no secret"),
    ],
)
def test_options_that_cannot_go_together(arguments, cause):
    assert cause in refusal("codebreaker", *arguments.split())


@pytest.mark.slow
def test_the_table_of_perfect_play_is_what_the_solver_finds():
    assert par.totals() == {par.name(board): analyze(board).total for board in par.tabled_boards()}
