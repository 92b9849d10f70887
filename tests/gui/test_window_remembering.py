"""Restarts, second windows and double clicks lose nothing and make no move."""

from players import LEFT
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton
from support import LIE_PUZZLE, id_of


def double_click(player, text):
    QApplication.processEvents()
    buttons = player.window.findChildren(QPushButton)
    button = next(each for each in buttons if each.text() == text and each.isVisible())
    point = button.mapTo(player.window, button.rect().center())
    QTest.mouseDClick(player.window.windowHandle(), LEFT, pos=point)


def test_a_restart_gives_back_the_screen_with_its_half_entered_row(window):
    player = window("--id", id_of("3632"))
    player.guess("1122")
    player.press("3", "Space", "4")
    player = window()
    assert (player.marks(), player.pegs(2)) == (["+"], "34__")
    player.choose("Break my code")
    player.settle()
    player.press("Escape", "6543", "b", "w")
    player = window()
    player.settle()
    assert (player.pegs(1), player.page.picker.pins.strip()) == ("6543", "+-")
    player.click("Back")
    assert (player.marks(), player.pegs(2)) == (["+"], "34__")


def test_a_restart_gives_back_a_puzzle(window):
    window("--id", LIE_PUZZLE).press("2")
    player = window()
    assert (player.pegs(1), player.pegs(6)) == ("3544", "2___")


def test_two_windows_see_each_others_moves(window):
    one = window("--id", id_of("3632"))
    one.guess("1122")
    other = window()
    other.guess("1344")
    one.guess("3526")
    other.activate(other.window)
    assert one.marks() == other.marks() == ["+", "-", "+--"]


def test_a_double_click_on_answer_answers_one_guess(window):
    player = window()
    player.choose("Break my code")
    player.settle()
    player.press("b")
    double_click(player, "Answer")
    player.settle()
    assert [row.answer.mark for row in player.window.shown.rows] == ["+"]


def test_a_double_click_on_check_does_not_skip_the_coach(window):
    player = window("--secret", "3632", "--coach")
    player.guess("1122")
    player.settle()
    player.click(player.page.entry)
    player.press("1111", "Backspace", "2")
    double_click(player, "Check")
    assert player.marks() == ["+"] and "ow 1" in player.page.message.text()


def test_a_whole_guess_typed_over_a_held_peg_is_played_as_typed(window):
    player = window("--secret", "11763", "--pegs", 5, "--colors", 8)
    player.window.send("hold", "1", "1")
    player.press("11763", "Return")
    assert "YOU WON" in player.reading()


def test_a_digit_too_many_is_not_played_over_the_last(window):
    player = window("--secret", "1234")
    player.choose("Move on after each digit")
    player.press("12345", "Return")
    assert player.marks() == [] and "Too long" in player.reading()


def test_a_friends_secret_is_answered_honestly(window):
    player = window()
    player.choose("New game")
    player.click(player.dialog.friend)
    player.click("Start")
    player.press("6543", "Return")
    assert player.record.game.rules.name == "honest" and not player.record.game.rules_hidden
