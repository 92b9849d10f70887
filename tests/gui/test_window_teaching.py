"""Reasons, notes, puzzles and the calendar, in the window."""

import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton
from support import LIE_PUZZLE, MANY_GUESSES, as_json, id_of

from mastermind.gui.widgets.confetti import Confetti


def buttons(player):
    return {each.text() for each in player.window.findChildren(QPushButton) if each.isVisible()}


def test_the_first_screen_is_calm_and_a_first_start_shows_the_goal(window):
    player, calm = window(), {"Today's game", "Check", "Cheater!", "Hint", "Reset"}
    assert buttons(player) == {"Learn", *calm} and player.page.introduction.isVisible()
    player.guess("1122")
    assert not player.page.introduction.isVisible()
    player.reset()
    assert buttons(player) == {"Back to the last game", *calm}
    assert "Cheater!" not in buttons(window("--rules", "one-lie"))


def test_a_step_lights_its_rows_and_pegs_and_shows_its_facts(window):
    player = window("--secret", "3632")
    player.guess("1144", "1356")
    player.click("Why?")
    player.settle()
    card = player.page.reasons
    assert card.step.text() == "Row 1 (1144) got nothing, so 1 and 4 are out."
    assert QLabel.text(card.step).count("<img") == 3
    assert [peg.mark for peg in card.grid.pegs[2]] == ["crossed", "", "", "crossed", "", ""]
    player.click("Next step")
    assert player.cited() == [2] and [peg.is_new for peg in card.grid.pegs[2]].index(True) == 2
    assert [hole.cited for hole in player.page.view.rows[1].holes] == [False, True, True, True]
    player.click("Close")
    assert (player.reasons(), player.cited()) == ([], [])


def test_a_hint_is_taken_into_the_notes(window):
    player = window("--secret", "3632")
    player.guess("1144")
    for _grade in range(2):
        player.click("Hint")
        player.settle()
    player.click("Add to notes")
    assert [peg.mark for peg in player.page.notes.grid.pegs[0]].count("crossed") == 2


def test_a_lesson_from_the_first_screen_to_the_path(window):
    player = window()
    player.click("Learn")
    assert "The 1 is in its place" in player.page.reasons.step.text()
    for _step in range(4):
        player.click("Go on")
    player.guess(as_json("puzzle", "--id", player.window.shown.key)["puzzles"][0]["solution"])
    assert "Solved!" in player.reading()
    player = window()
    player.choose("Learn")
    assert player.page.lessons[0].text() == "1. Reading an answer   ●○○"
    player.click(player.page.lessons[1])
    assert "three different colours" in player.page.guidance.text()


def test_a_teacher_saves_a_sheet_and_its_key(window, tmp_path):
    player = window()
    player.choose("Print a lesson")
    form = player.dialog
    player.click("Make")
    player.press("a", modifier=Qt.KeyboardModifier.ControlModifier)
    player.press(str(tmp_path / "class"), "Return")
    player.settle()
    assert form.report.text().count("Wrote") == 2
    sheet, key = ((tmp_path / name).read_text() for name in ("class.html", "class-key.html"))
    assert re.findall(r"Level (\d)", sheet) == [*"112233"] and key.count('class="solution"') == 6


@pytest.mark.slow
def test_a_caught_cheat_is_proved(window):
    player = window("--id", id_of("6543", "cheating", max_rows=30, hidden=True))
    player.guess(*MANY_GUESSES)
    player.accuse()
    player.press("Return")
    player.settle()
    assert player.reasons()[-1].endswith("So these answers cannot all be true.")


def test_notes_cross_out_hold_and_suspect_and_outlast_the_window(window):
    player = window()
    player.guess("1122")
    player.click("Notes")
    for place, color in (0, 0), (3, 4), (3, 4):
        player.click(player.page.notes.grid.pegs[place][color])
    player.click("1")
    player.window.close()
    player = window()
    assert player.pegs(2) == "__5_" and player.page.view.rows[0].state.suspected
    assert [hole.crossed for hole in player.page.view.palette_holes] == [True] + [False] * 5
    player.guess("2234")
    assert player.pegs(3) == "__5_" and not player.record.assisted


def test_reset_can_be_taken_back_and_giving_up_shows_the_code(window):
    player = window("--id", id_of("3632"))
    player.guess("1122")
    player.reset()
    player.click("Back to the last game")
    assert player.marks() == ["+"]
    player.click("Give up")
    player.click("Cancel")
    assert player.turn() == 2
    player.choose("Give up")
    player.press("Return")
    assert "The code was 3632." in player.reading() and not player.window.findChildren(Confetti)


def test_history_takes_a_game_up_without_marking_it(window):
    player = window("--id", id_of("3632"))
    player.guess("1122")
    player.reset()
    player.choose("History")
    player.settle()
    player.click("Take up again")
    player.guess("3632")
    assert player.window.findChildren(Confetti) and as_json("stats")["won"] == 1


def test_a_review_offers_to_retry(window):
    player = window("--id", id_of("3632"))
    player.guess("1122", "1111", "3632")
    player.click("Review")
    player.settle()
    player.click(player.page.row)
    player.press("Up")
    player.click("Retry from row")
    assert (player.marks(), player.turn()) == (["+"], 2) and "practice" in player.reading()


@pytest.mark.slow
def test_a_puzzle_from_its_id_to_the_next(window):
    player = window()
    player.choose("Play a game ID")
    player.press(LIE_PUZZLE, "Return")
    player.settle()
    player.guess("1111")
    assert "That breaks rows 1 and 2" in player.reading() and player.cited() == [1, 2]
    player.guess("2355")
    player.click("2")
    assert "Solved!" in player.reading()
    player.click("Next")
    player.settle()
    assert "Find the lie Level 1" in player.reading() and player.turn() == len(player.marks()) + 1
    player.click("Back")
    assert "Row 1 of 12" in player.reading()


def test_the_calendar_opens_a_past_daily(window):
    player = window()
    player.choose("Calendar")
    player.settle()
    player.click("Earlier month")
    player.settle()
    player.click("15\n")
    last_month = date.fromordinal(date.today().replace(day=1).toordinal() - 1)
    assert f"The game of {last_month.replace(day=15)}" in player.reading()


def test_the_language_changes_at_once_and_is_remembered(window, qtbot):
    player = window()
    player.guess("1122")
    player.press("34")
    player.choose("Polski")
    qtbot.waitUntil(lambda: "Oszust!" in buttons(player))
    assert player.pegs(2) == "34__" and "Rząd 2 z 12" in player.reading()
    assert "Rząd 2" in window().reading() and "Row 2" in window("--lang", "en").reading()
