"""Every screen fits a display of 1024 by 600, with all its buttons in sight."""

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QApplication, QPushButton

from mastermind.app import actions
from mastermind.gui.widgets.controls import FRAME

DISPLAY = QSize(1024, 600)


@pytest.fixture(autouse=True)
def small_display(monkeypatch):
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: DISPLAY)


def assert_fits(player):
    player.settle()
    for _pass in range(3):  # A layout takes one event for each level.
        QApplication.processEvents()
    window, page = player.window, player.page
    assert window.size().boundedTo(DISPLAY - FRAME) == window.size()
    rows = [] if window.shown.active_row is None else [page.view.rows[window.shown.active_row]]
    buttons = [each for each in page.buttons.findChildren(QPushButton) if each.isVisible()]
    for widget in rows + buttons:
        assert widget.visibleRegion().boundingRect() == QRect(widget.rect())
    for button in buttons:
        assert button.fontMetrics().horizontalAdvance(button.text()) < button.width()


@pytest.mark.parametrize(
    ("language", "pegs", "colors", "rows"),
    [
        ("pl", 5, 8, 12),
        pytest.param("en", 4, 6, 12, marks=pytest.mark.slow),
        pytest.param("pl", 2, 10, 3, marks=pytest.mark.slow),
        pytest.param("pl", 10, 10, 30, marks=pytest.mark.slow),
    ],
)
def test_every_screen_fits(window, language, pegs, colors, rows):
    board = ("--pegs", pegs, "--colors", colors, "--rows", rows)
    player = window("--lang", language, "--secret", "7" * pegs if colors > 6 else "6666", *board)
    player.guess("1122334455"[:pegs], "2345123451"[:pegs])
    size = player.window.size()
    for action in ("notes", "hint", "hint", "why", "notes"):
        player.choose(actions.label(action))
        assert_fits(player)
        assert player.window.size() == size
    player.click(actions.label("accuse"))
    player.press("Escape")
    for action in ("review", "back"):
        player.click(actions.label(action))
        assert_fits(player)
    player.choose(actions.label("assist"))
    assert_fits(player)
    for pins in ("", "+"):
        player.window.send("answer", "1" * pegs, pins)
        assert_fits(player)
    assert player.window.shown.offers
    player.choose(actions.label("puzzle"))
    assert_fits(player)
