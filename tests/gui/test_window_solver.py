"""Hints, the coach, reviews and Break my code, in the window."""

import re
import threading

import pytest
from support import MANY_GUESSES, id_of

from mastermind.app.play import hints
from mastermind.app.play.coach import Evidence


def test_a_hint_fills_the_row_and_marks_the_game(window):
    player = window("--secret", "3632")
    player.guess("1122", "1344", "3526", "1462")
    assert not player.record.assisted
    said = []
    for _grade in range(3):
        assert player.pegs(5) == "____"
        player.click("Hint")
        player.settle()
        said.append((player.page.message.text(), player.cited()))
    (look, rows), (reason, same_rows), (_guess, no_rows) = said
    assert look.startswith("Look at row") and re.search(r"\b[Ss]o\b|In all", reason)
    assert rows == same_rows != no_rows == [] and all(str(row) in look for row in rows)
    assert player.pegs(5) == player.page.entry.text() == "3632"
    assert "Nothing else fits" in player.reading()
    assert player.record.assisted


@pytest.mark.slow
def test_a_hint_lights_the_rows_that_prove_cheating(window):
    player = window("--id", id_of("6543", "cheating", max_rows=30, hidden=True))
    player.guess(*MANY_GUESSES)
    for _grade in range(2):
        player.choose("Hint")
        player.settle()
    assert "caught cheating" in player.reading()
    assert len(player.lit()) >= 2 and all(str(row) in player.reading() for row in player.lit())


def test_play_goes_on_while_solving_and_a_late_hint_is_dropped(window, monkeypatch):
    go, hint_for = threading.Event(), hints.hint_for
    monkeypatch.setattr(hints, "hint_for", lambda view: go.wait() and hint_for(view))
    player = window("--secret", "3632")
    player.press("h", "1")
    assert (player.pegs(1), player.page.message.text()) == ("1___", "Thinking…")
    player.reset()
    go.set()
    player.settle()
    assert (player.pegs(1), player.page.message.text()) == ("____", "")
    assert not player.record.assisted


def test_the_coachs_warning_outlasts_its_count(window, monkeypatch):
    go, remaining = threading.Event(), Evidence.remaining
    monkeypatch.setattr(Evidence, "remaining", lambda view: go.wait() and remaining(view))
    player = window("--secret", "3632", "--coach")
    player.guess("1122", "1122")
    go.set()
    player.settle()
    assert "Row 1 rules out 1122" in player.reading()


def test_a_job_that_fails_ends_in_a_message(window, monkeypatch):
    monkeypatch.setattr(hints, "hint_for", lambda view: 1 / 0)
    player = window()
    player.press("h")
    player.settle()
    assert player.page.message.text() == "That could not be done: division by zero."


def test_the_coach_is_off_at_first_then_counts_and_warns(window):
    player = window("--secret", "3632")
    player.guess("1122", "1344")
    assert [row.state.note for row in player.page.view.rows[:2]] == ["", ""]
    player.choose("Coach")
    player.settle()
    assert [row.state.note for row in player.page.view.rows[:2]] == ["256", "44"]
    player.guess("1355")
    assert "Row 2 rules out 1355" in player.reading()
    assert (player.turn(), player.lit()) == (3, [2])
    player.press("Return")
    assert player.turn() == 4


def test_the_review_sits_beside_the_finished_board(window):
    player = window("--secret", "3632")
    player.guess("1122", "1344", "3632")
    player.click("Review")
    player.settle()
    assert (player.pegs(2), player.page.view.shield.secret) == ("1344", (2, 5, 2, 1))
    assert player.page.chart.accessibleDescription() == "1296, 256, 44, 1"
    assert "0.06 guesses worse than 1123" in player.page.answers.item(0).text()
    player.press("r")
    assert player.turn() == 1


@pytest.fixture
def assistant(window):
    player = window()
    player.choose("Break my code")
    player.settle()
    return player


def test_the_player_answers_by_clicking_pegs(assistant):
    holes = assistant.page.picker.holes
    for hole in (holes[0], holes[1], holes[2], holes[3], holes[3]):
        assistant.click(hole)
    assistant.click("Answer")
    assert "No guess can get 3 black 1 white" in assistant.reading()
    assistant.click(holes[3])
    assistant.click(holes[2])
    assistant.click("Answer")
    assistant.settle()
    assert assistant.marks() == ["++-"]
    assert "_" not in assistant.pegs(2)
    assistant.click("Undo")
    assert assistant.marks() == []


def slip(assistant):
    for row in ("1122=+", "1344=-", "3526=+--", "1462=+-", "3632=++-"):
        assistant.guess(row)
        assistant.settle()
    assert assistant.lit() == [3, 4, 5]


@pytest.mark.slow
@pytest.mark.parametrize("remedy", ["Apply", "Allow a lie", "by hand"])
def test_a_conflict_lights_up_and_can_be_mended(assistant, remedy):
    slip(assistant)
    if remedy == "by hand":
        assistant.click(assistant.page.view.rows[2].tray)
        assistant.press("-", "Return")
    else:
        assistant.click(remedy)
    assistant.settle()
    assert (assistant.lit(), assistant.pegs(6)) == ([], "6532")
    assistant.press("++++", "Return")
    assistant.settle()
    assert "Solved: the code is 6532." in assistant.page.notice.text()


@pytest.mark.slow
def test_it_can_be_given_the_secret_and_watched(assistant, qtbot):
    assistant.page.watch_timer.setInterval(0)
    assistant.click("Watch…")
    assistant.press("6543", "Return")
    qtbot.waitUntil(lambda: "Solved: the code is 6543." in assistant.page.notice.text())
    assert assistant.marks()[-1] == "++++"


@pytest.mark.slow
def test_break_my_code_has_a_way_back_and_keeps_its_rows(assistant, window):
    slip(assistant)
    restarted = window()
    restarted.settle()
    assert (restarted.pegs(5), restarted.lit()) == ("3632", [3, 4, 5])
    restarted.window.close()
    assistant.click("Back")
    assert "Row 1 of 12" in assistant.reading()
    assistant.window.close()
    again = window()
    assert again.marks() == []
    again.choose("Break my code")
    again.settle()
    assert (again.pegs(5), again.lit()) == ("3632", [3, 4, 5])


def test_the_game_and_the_assistant_wait_for_each_other(window):
    player = window("--secret", "3632")
    player.guess("1122")
    player.press(*"13")
    player.choose("Break my code")
    player.choose("New game")
    player.press("Down", "Return")
    player.settle()
    player.press("-", "Return")
    paused = player.window.navigator._activity("play")._stopwatch.seconds
    player.press("e", "+", "Escape")
    assert player.window.navigator._activity("play")._stopwatch.seconds == paused
    player.choose("Break my code")
    assert (player.marks(), player.pegs(2)) == (["+"], "13__")
    player.choose("Break my code")
    assert (player.marks(), player.page.board.pegs) == (["-"], 3)
