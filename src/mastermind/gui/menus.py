"""The items of the main window's menus."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from mastermind.i18n import _

if TYPE_CHECKING:
    from mastermind.gui.window import MainWindow


def fill(window: MainWindow) -> None:
    game, row, options, help_menu = window.menus
    _item(game, _("&New game…"), window.ask_setup, "Ctrl+N")
    _item(game, _("&Reset"), window.reset, "Ctrl+R")
    cheater = _item(game, _("&Cheater!"), lambda: window.play_page.accuse())
    game.addSeparator()
    _item(game, _("&Daily puzzle"), window.start_daily)
    _item(game, _("Play a game &ID…"), window.ask_id)
    _item(game, _("Share &this puzzle"), lambda: window.page.share(window.session.record))
    game.addSeparator()
    assisting = _item(game, _("&Break my code"), window.switch_mode, "Ctrl+B")
    assisting.setCheckable(True)
    game.addSeparator()
    _item(game, _("&Statistics…"), partial(window.show_history, 0))
    _item(game, _("&History…"), partial(window.show_history, 1))
    _item(game, _("&Export…"), partial(window.transfer, export=True))
    _item(game, _("I&mport…"), partial(window.transfer, export=False))
    game.addSeparator()
    _item(game, _("&Quit"), window.close, "Ctrl+Q")

    _item(row, _("&Repeat the last row"), lambda: window.page.editor.repeat(), "Ctrl+D")
    _item(row, _("&Fill the empty holes"), lambda: window.page.editor.fill(), "Ctrl+F")
    hint = _item(row, _("&Hint"), lambda: window.play_page.hint(), "Ctrl+H")

    _fill_options(window, options)
    _item(help_menu, _("&How to play"), window.show_help, "F1")

    def follow_page() -> None:
        assisting.setChecked(window.page is window.assist_page)
        for move in (cheater, hint):
            move.setEnabled(window.page is window.play_page)

    window.page_changed.connect(follow_page)


def _fill_options(window: MainWindow, menu: QMenu) -> None:
    for name, text, on in (
        ("coach", _("&Coach"), window.session.coach),
        ("moves_on", _("&Move on after each digit"), window.preferences.is_on("moves_on")),
        ("shapes", _("&Shapes on the pegs"), window.session.shapes),
        ("timer", _("Show the t&ime"), window.session.timer),
    ):
        switch = menu.addAction(text)
        switch.setCheckable(True)
        switch.setChecked(on)
        switch.toggled.connect(partial(window.set_option, name))
    themes = menu.addMenu(_("&Theme"))
    group = QActionGroup(themes)
    for name, text in (("system", _("&System")), ("light", _("&Light")), ("dark", _("&Dark"))):
        choice = group.addAction(_item(themes, text, partial(window.set_option, "theme", name)))
        choice.setCheckable(True)
        choice.setChecked(name == window.preferences.theme)


def _item(menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> QAction:
    item = menu.addAction(text)
    item.setShortcut(keys)
    item.triggered.connect(lambda: action())
    return item
