"""The main window and its menus."""

import os
from collections.abc import Callable

from PySide6 import QtGui
from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QMenu

from mastermind.gui import theme, widgets
from mastermind.gui.play_page import PlayPage
from mastermind.i18n import _
from mastermind.session import Session


class MainWindow(QMainWindow):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._theme = "system"
        theme.apply(self._theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self.setWindowTitle("Mastermind")
        QTimer.singleShot(100, _set_icon)  # Loading Qt's SVG renderer can wait for the first frame.
        self.page = PlayPage(session)
        self.setCentralWidget(self.page)
        self._add_menus()
        room = self.screen().availableSize() - QSize(16, 48)
        self.resize(self.sizeHint().boundedTo(room))
        self.page.view.setFocus()

    def _add_menus(self) -> None:
        game = self.menuBar().addMenu(_("&Game"))
        _item(game, _("&Reset"), self.page.reset, "Ctrl+R")
        _item(game, _("&Cheater!"), self.page.accuse)
        game.addSeparator()
        _item(game, _("&Quit"), self.close, "Ctrl+Q")

        row = self.menuBar().addMenu(_("&Row"))
        _item(row, _("&Repeat the last row"), self.page.editor.repeat, "Ctrl+D")
        _item(row, _("&Fill the empty holes"), self.page.editor.fill, "Ctrl+F")

        options = self.menuBar().addMenu(_("&Options"))
        moves_on = options.addAction(_("&Move on after each digit"))
        moves_on.setCheckable(True)
        moves_on.toggled.connect(lambda on: setattr(self.page.editor, "moves_on", on))
        self._add_theme_menu(options.addMenu(_("&Theme")))

        _item(self.menuBar().addMenu(_("&Help")), _("&How to play"), self._show_help, "F1")

    def _add_theme_menu(self, menu: QMenu) -> None:
        group = QActionGroup(menu)
        for name, text in (("system", _("&System")), ("light", _("&Light")), ("dark", _("&Dark"))):
            action = group.addAction(menu.addAction(text))
            action.setCheckable(True)
            action.setChecked(name == self._theme)
            action.setData(name)
        group.triggered.connect(lambda action: self._choose_theme(action.data()))

    def _choose_theme(self, name: str) -> None:
        self._theme = name
        self._apply_theme()

    def _apply_theme(self) -> None:
        theme.apply(self._theme)
        self.page.refresh()

    def _show_help(self) -> None:
        from mastermind.gui.help_dialog import HelpDialog

        widgets.open_dialog(HelpDialog(self))


def _item(menu: QMenu, text: str, action: Callable[[], object], keys: str = "") -> QAction:
    item = menu.addAction(text)
    item.setShortcut(keys)
    item.triggered.connect(lambda: action())
    return item


def _set_icon() -> None:
    QGuiApplication.setWindowIcon(QtGui.QIcon(os.path.join(os.path.dirname(__file__), "icon.svg")))
