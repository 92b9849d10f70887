"""The middle layer by itself: commands in, screens out."""

import json
from datetime import date

import oracle
import pytest

from mastermind import Board
from mastermind.app.autosave import Autosave
from mastermind.app.play.playing import Playing
from mastermind.app.play.setup import FirstGame, Setup
from mastermind.app.review.reviewing import Reviewing
from mastermind.app.screen import as_json
from mastermind.storage.game_id import game_id

DAILY = FirstGame(puzzle=date(2027, 1, 31))  # Honest, and the secret is 3655.


class Clock:
    now = 1.8e9

    def time(self):
        return self.now

    monotonic = time


@pytest.fixture
def autosave(home):
    return Autosave(str(home / "games.sqlite3"))


@pytest.fixture
def start(autosave):
    def start(first=None, rules="random", friend=False, **options):
        return Playing(autosave, Setup(Board(), rules, 12, friend), first or FirstGame(), **options)

    return start


def test_until_the_end_the_screen_depends_only_on_the_rows(start):
    screens, hidden = {}, set()
    for seed in range(40):
        playing = start(seed=seed, coach=True, clock=Clock())
        playing.guess("1122")
        playing.hint()
        screen = playing.wait()
        screens.setdefault(screen.rows[0].answer, set()).add(json.dumps(as_json(screen)))
        hidden.add((screen.rows[0].answer, playing.game.rules.name))
        end = playing.accuse()
        assert end.secret == playing.game.secret and playing.game.rules.name in end.notice[0]
        blacks, whites = oracle.score(end.secret, (0, 0, 1, 1))
        [row], mark = end.rows, "+" * blacks + "-" * whites
        assert (row.truth and row.truth.mark) == (None if mark == row.answer.mark else mark)
    assert all(len(alike) == 1 for alike in screens.values()) and len(hidden) > len(screens)


def test_a_screen_is_frozen_and_turns_into_json(start):
    playing = start(DAILY)
    screen = playing.guess("3611")
    assert hash(screen) == hash(playing.screen())
    shown = json.loads(json.dumps(as_json(screen)))
    assert shown["rows"][0]["answer"]["words"] == "2 in the right place, 0 in the wrong place"
    assert shown["actions"] == ["guess", "accuse", "hint", "why", "note", "give_up", "reset"]


def test_a_refused_command_changes_nothing(start):
    playing = start(clock=Clock())
    before = playing.screen()
    for refusal in (playing.guess("12"), playing.open_id("nonsense"), playing.set_secret("9")):
        assert refusal.refused and refusal._replace(message=before.message) == before
    assert playing.screen() == before


def test_the_coach_counts_as_brute_force_does(start):
    playing = start(DAILY)
    playing.guess("1122")
    playing.guess("3344")
    playing.switch_coach(True)
    playing.guess("3555")
    rows = playing.game.rows
    counts = [len(oracle.fitting(Board(), rows[: n + 1])) for n in range(len(rows))]
    assert [row.codes_left for row in playing.wait().rows] == counts and len(rows) == 3


def test_a_move_stops_the_job_of_the_state_before_it(start):
    playing = start(DAILY)
    playing.hint()
    job = playing.job
    job.run()
    playing.guess("1111")
    assert not job.finish()
    assert (playing.job, playing.screen().suggestion) == (None, None)


def test_a_stopped_job_does_no_more_work(autosave, monkeypatch):
    asked = []
    monkeypatch.setattr("mastermind.app.play.hints.hint_for", asked.append)
    playing = Playing(autosave, Setup(Board(10, 10), "honest"), seed=1)
    playing.guess("1122334455")
    playing.hint()
    job = playing.job
    playing.leave()
    job.run()
    assert not asked and not job.finish()


def test_the_clock_counts_only_while_the_game_is_shown(start):
    playing = start(DAILY, clock=(clock := Clock()))
    for running, seconds in ((True, 5), (False, 100), (True, 2)):
        playing.run_clock(running)
        clock.now += seconds
    playing.leave()
    clock.now += 1000
    assert start(FirstGame(resume=True), clock=clock).screen().seconds == 7


def look_at_review(playing, start):
    playing.reset()
    assert Reviewing.of_game(playing.autosave.store.history(1)[0], playing.autosave).wait().chart


def be_warned(playing, start):
    playing.coach = True
    assert playing.guess("1111").refused


def peek(playing, start):
    assert start(FirstGame(puzzle=game_id(playing.game)), show_code=True).screen().shown_code


@pytest.mark.parametrize("take_help", [look_at_review, be_warned, peek, None])
def test_no_help_goes_unmarked(start, autosave, take_help):
    playing = start(DAILY)
    playing.guess("1122")
    if take_help:
        take_help(playing, start)
    assert start(DAILY).guess("3655").ending
    assert [result.assisted for result in autosave.store.results()] in (
        [[True], []] if take_help else [[False]]
    )


def test_a_finished_daily_puzzle_opens_as_its_result(start):
    start(DAILY).guess("3655")
    again = start(DAILY).screen()
    assert (again.ending, len(again.rows)) == ("YOU WON. The code was 3655.", 1)


def test_a_friend_is_asked_before_each_game_and_the_old_one_waits(start):
    playing = start(rules="honest", friend=True)
    assert playing.screen().secret_wanted == Board()
    assert "9" not in playing.set_secret("1239").message.text
    assert not playing.set_secret("1234").secret_wanted
    playing.guess("1111")
    assert playing.reset().secret_wanted
    assert len(playing.cancel_secret().rows) == 1
    assert playing.guess("1234").ending
