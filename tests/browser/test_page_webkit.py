"""The main ways through the page, in Safari's engine."""

import re

import pytest
from screens import LAYOUT_FAULTS
from support import LIE_PUZZLE, MANY_GUESSES, ROOT, id_of
from visitor import link
from webkit import WebKitVisitor, x_display

from mastermind import Board


@pytest.fixture(scope="module")
def display():
    with x_display() as name:
        yield name


@pytest.fixture
def webkit(server, display, tmp_path):
    visitor = WebKitVisitor(server, display, tmp_path)
    yield visitor
    visitor.driver.quit()


def test_a_game_by_clicks_with_notes_a_reload_and_its_review(webkit):
    webkit.clicks = True
    webkit.open(link("3632")).guess("1144").press("Notes", "Place 2")
    webkit.place("66").press("Done").reload()
    assert webkit.rows() == [("1144", 0, 0)] and webkit.row() == "_6__"
    assert "YOU WON" in webkit.guess("355", "332").text()
    assert webkit.rows()[1:] == [("3655", 2, 0), ("3632", 4, 0)]
    assert "skill" in webkit.press("Review").text()


def test_a_game_by_keys_and_hints_and_its_export(webkit):
    webkit.open(link("3632")).keys("1", "2", "Backspace", "1")
    assert webkit.row() == "11__"
    assert webkit.guess("22").rows() == [("1122", 1, 0)]
    assert any("YOU WON" in webkit.hint().keys("Enter").text() for _row in range(6))
    assert "1122" in webkit.export().read_text()
    assert webkit.import_(ROOT / "tests/data/games-v1.json").startswith("Imported")
    assert int(re.search(r"Played: (\d+)", webkit.menu("Statistics").text())[1]) > 1


def test_a_puzzle_and_break_my_code(webkit):
    assert "breaks rows 1 and 2" in webkit.open(f"#id={LIE_PUZZLE}").guess("1111").message()
    assert "Solved!" in webkit.keys("Escape").guess("2355").press("Row 2").text()
    webkit.menu("Break my code").paste("1122 1,0\n1344 0,1\n3526 1,2\n1462 1,1")
    assert webkit.row() == "3632"
    assert "Solved: the code is 3632." in webkit.keys(*"bbbb", "Enter").text()


def has_copied(webkit):
    """If the browser refuses the clipboard, the page shows the text in a dialog instead."""
    webkit.wait_for(lambda: "Copied" in webkit.message() or webkit.text().startswith("Share"))
    return "Copied" in webkit.message()


def test_share_writes_the_link_to_the_clipboard(webkit):
    webkit.open(link("3632")).guess("1122").menu("Share")
    assert has_copied(webkit)
    assert webkit.clipboard() == f"{webkit.url}#id={id_of('3632')}"


def test_share_right_after_the_end_writes_the_clipboard(webkit):
    """This game's review takes long, and WebKit opens the clipboard only during the click."""
    board = Board(5, 8)
    webkit.open(link("87321", board=board)).guess("11223", "45678").place("87321")
    webkit.keys("Enter", wait=False).press("Share")
    assert has_copied(webkit)
    assert webkit.clipboard().endswith(webkit.url + link("87321", board=board))


def layout_faults(webkit):
    sizes = [(320, 500), (375, 553), (667, 375), (683, 650), (400, 650)]
    found = {size: webkit.resize_frame(*size).evaluate(f"(\n{LAYOUT_FAULTS})()") for size in sizes}
    return {size: faults for size, faults in found.items() if faults}


def test_everything_can_be_read_and_hit(webkit):
    webkit.clicks = True
    webkit.open_in_frame(link("87321", "cheating", Board(5, 8), hidden=True))
    assert layout_faults(webkit) == {}
    webkit.guess("11223", "45678").press("Notes").place("1").press("Done", "Hint", "Hint")
    assert webkit.evaluate("document.querySelector('.status').offsetHeight") == 1
    assert layout_faults(webkit) == {}
    assert layout_faults(webkit.menu("Break my code").paste("11223 0,0\n11223 1,0")) == {}
    assert layout_faults(webkit.menu("Calendar")) == {}


def test_the_current_row_of_a_long_game_stays_in_sight(webkit):
    webkit.open_in_frame(link("6543", "cheating", max_rows=30, hidden=True)).press("Play")
    assert layout_faults(webkit.guess(*MANY_GUESSES[:14])) == {}
    assert "rows 1, 2" in webkit.press("Hint").message()
    assert layout_faults(webkit) == {}
