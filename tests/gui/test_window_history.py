"""What the window remembers, and the dialogs behind its menus."""

import json
import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QLineEdit, QMessageBox, QProgressBar
from support import ROOT, as_json, run

from mastermind import Board
from mastermind.gui.board.pieces import Hole
from mastermind.storage.game_id import daily_game


def choose_file(player, item, path):
    player.choose(item)
    player.press("a", modifier=Qt.KeyboardModifier.ControlModifier)
    player.press(str(path))
    player.dialog.findChild(QLineEdit).completer().popup().hide()
    player.press("Return")


def test_a_first_start_is_classic_and_random_and_stores_nothing(window, home):
    game = window().record.game
    assert (game.board, game.max_rows, game.announced_rules) == (Board(), 12, "random")
    assert not home.exists()


def test_the_window_reopens_on_its_game_unless_options_are_given(window):
    first = window("--pegs", 5, "--rules", "random")
    first.guess("11111", "22222")
    game = first.record.game
    first.window.close()
    again = window("--timer")
    assert (again.record.game, again.turn()) == (game, 3)
    again = window("--pegs", 5)
    assert again.turn() == 1
    again.click("Back to the last game")
    assert again.turn() == 3
    again.reset()
    assert window().turn() == 1


def test_the_new_game_dialog_is_remembered_with_the_options(window):
    player = window()
    player.choose("New game")
    player.press("Down", "Down")
    player.click(player.dialog.blanks)
    assert player.dialog.preset.currentText() == "Custom"
    player.dialog.rows.setFocus()
    player.press("Down", "Tab", "End", "Return")
    for option in ("Shapes", "Show the time", "Dark"):
        player.choose(option)
    again = window()
    again.reset()
    game = again.record.game
    assert (game.board, game.rules.name) == (Board(5, symbols="12345678_"), "evasive")
    assert game.max_rows == 11 and again.page.clock.isVisible() and again.window.options.shapes
    assert "holes may be empty" in again.reading()


def test_an_impossible_board_keeps_the_dialog_open(window):
    player = window()
    player.choose("New game")
    player.click(player.dialog.no_repeats)
    player.dialog.pegs.setFocus()
    player.press("Up", "Up", "Up", "Return")
    assert "7 pegs need at least 7 colours" in player.dialog.remark.text()


def test_a_friend_types_the_secret_unseen(window):
    player = window("--rules", "honest")
    player.choose("New game")
    player.click(player.dialog.friend)
    player.click("Start")
    player.press("6549", "Return")
    assert "6" not in player.dialog.findChild(QLineEdit).displayText()
    assert not any("9" in label.text() for label in player.dialog.findChildren(QLabel))
    player.press("Backspace", "3", "Return")
    player.guess("6543")
    assert "YOU WON" in player.reading()


def test_a_friend_clicks_the_secret_and_is_asked_again_on_reset(window, qtbot):
    player = window("--friend")
    qtbot.waitUntil(lambda: player.dialog is not None)
    pegs = player.dialog.findChildren(Hole)
    for target in (pegs[5], pegs[4], pegs[0], "Undo", pegs[3], pegs[2], "Start"):
        player.click(target)
    player.guess("1111")
    player.reset()
    player.click("Cancel")
    player.guess("6543")
    assert "YOU WON" in player.reading()
    player.reset()
    player.press("1122", "Return")
    player.guess("1122")
    assert player.marks() == ["++++"]


def test_a_maximised_window_opens_maximised(window):
    for wanted in (True, False):
        first = window().window
        first.showMaximized() if wanted else first.showNormal()
        first.close()
        assert window().window.isMaximized() == wanted


@pytest.mark.slow
def test_an_import_shows_progress_and_can_be_cancelled(window, tmp_path, qtbot):
    archive = json.loads((ROOT / "tests/data/games-v1.json").read_text())
    archive["games"] = [{**archive["games"][0], "id": str(n)} for n in range(40_000)]
    (tmp_path / "many.json").write_text(json.dumps(archive))
    player = window()
    choose_file(player, "Import", tmp_path / "many.json")
    qtbot.waitUntil(lambda: bool(player.dialog and player.dialog.findChild(QProgressBar)))
    qtbot.waitUntil(lambda: player.dialog.findChild(QProgressBar).value() > 0, timeout=60_000)
    player.click("Cancel")
    player.settle()
    assert player.dialog is None and as_json("stats")["played"] == 0


def test_an_empty_hole_is_a_blank_but_an_untouched_row_is_no_guess(window):
    player = window("--blanks", "--secret", "1__4")
    player.press("Return")
    assert "Place a peg first; to leave every hole empty, type ____." in player.reading()
    player.press("1", "Return", "1   4", "Return")
    assert player.marks() == ["+++", "++++"]


@pytest.mark.slow
def test_the_summary_has_no_spoiler_and_its_id_starts_the_puzzle(window):
    player = window()
    player.choose("Daily game")
    puzzle = player.record.game
    assert puzzle == daily_game(date.today())
    player.guess(secret := puzzle.board.format(puzzle.secret))
    player.click("Share")
    player.settle()
    summary = QGuiApplication.clipboard().text()
    assert re.fullmatch(r"12 points, skill \d+%", summary.splitlines()[1])
    assert not any(
        word in "".join(summary.splitlines()[1:3]) for word in (secret, "cheat", "honest")
    )
    player.reset()
    player.choose("Daily game")
    assert "YOU WON" in player.reading()
    player.reset()
    player.choose("Play a game ID")
    player.press("v", modifier=Qt.KeyboardModifier.ControlModifier)
    player.press("Return")
    assert "YOU WON" in player.reading() and str(date.today()) in player.reading()
    assert "played this game before" in window("--id", summary).reading()


def test_statistics_and_any_past_game_in_review(window):
    run("mastermind", "import", ROOT / "tests/data/games-v1.json")
    player = window()
    player.choose("Statistics")
    player.settle()
    assert "Played: 3" in player.dialog.statistics.overall.text()
    player.press("Escape")
    player.choose("History")
    player.settle()
    assert player.dialog.history.games.topLevelItemCount() == 9
    player.press("End", "Return")
    player.settle()
    assert (player.pegs(1), player.marks()) == ("1122", ["+-", "++++"])
    player.click("Back")
    assert player.turn() == 3


def test_export_and_a_bad_import_from_the_menu(window, tmp_path, qtbot):
    player = window("--secret", "1234")
    player.guess("1234")
    (tmp_path / "bad.json").write_text("{}")
    for item, name, report in (
        ("Export", "out.json", "Exported 1 game."),
        ("Import", "bad.json", "missing"),
    ):
        choose_file(player, item, tmp_path / name)
        qtbot.waitUntil(lambda: isinstance(player.dialog, QMessageBox))
        assert report in player.reading()
        player.press("Return")
    assert len(json.loads((tmp_path / "out.json").read_text())["games"]) == 1


def test_trouble_with_the_disk_is_said_once(window, monkeypatch):
    monkeypatch.setenv("MASTERMIND_HOME", "/proc/self")
    player = window("--secret", "1234", "--coach")
    assert "nothing is being saved" in player.reading()
    player.guess("1111", "1234")
    player.click("Review")
    player.settle()
    assert (player.marks(), player.page.warning.text()) == (["+", "++++"], "")
