"""The main window: which page it shows, and what the menus do."""

from __future__ import annotations

import os
from functools import partial
from typing import TYPE_CHECKING

from PySide6 import QtGui
from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMainWindow

from mastermind.app.preferences import Preferences
from mastermind.app.session import Session, Setup
from mastermind.codes import Code
from mastermind.game import DEFAULT_ROWS, MAX_ROWS, Game
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.pages.play import PlayPage
from mastermind.gui.widgets import controls, painting, theme
from mastermind.gui.worker import Worker
from mastermind.i18n import _
from mastermind.storage.record import Record

if TYPE_CHECKING:
    from mastermind.gui.pages.assist import AssistPage


class MainWindow(QMainWindow):
    """Dialogs and the other pages are imported when they are first used, for a quick start."""

    page_changed = Signal()

    def __init__(self, session: Session, preferences: Preferences, friend: bool = False) -> None:
        super().__init__()
        self.session, self.preferences = session, preferences
        theme.apply(preferences.theme)
        painting.Pegs.as_shapes = session.shapes
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._redraw)
        self.setWindowTitle("Mastermind")
        self._was_painted = False
        titles = (_("&Game"), _("&Row"), _("&Options"), _("&Help"))
        self.menus = [self.menuBar().addMenu(title) for title in titles]
        self.assist_page: AssistPage | None = None
        self.play_page = self._make_play_page()
        self.page: BoardPage = self.play_page
        self._show(self.play_page)
        if friend:
            QTimer.singleShot(0, self, partial(self._start, session.setup, True))

    def paintEvent(self, event: object) -> None:
        if not self._was_painted:
            self._was_painted = True
            QTimer.singleShot(1, self, self._finish_starting)

    def _finish_starting(self) -> None:
        """What the first frame does not show: the menus' items and the icon."""
        from mastermind.gui import menus

        menus.fill(self)
        icon = QtGui.QIcon(os.path.join(os.path.dirname(__file__), "icon.svg"))
        QGuiApplication.setWindowIcon(icon)
        self.page_changed.emit()

    def set_option(self, name: str, value: object) -> None:
        self.preferences.remember(name, value)
        if name in ("coach", "shapes", "timer"):
            setattr(self.session, name, value)
        self._redraw()

    def _redraw(self) -> None:
        theme.apply(self.preferences.theme)
        painting.Pegs.as_shapes = self.session.shapes
        self.page.editor.moves_on = self.preferences.is_on("moves_on")
        self.page.refresh()
        self.page.update()

    def _show(self, page: BoardPage) -> None:
        """The game and the assistant wait, as they are, while another page is shown."""
        old = self.page
        is_first = self.takeCentralWidget() is None
        if old is not page:
            old.setParent(self)
            old.hide()
            if old not in (self.play_page, self.assist_page):
                _discard(old)
        self.page = page
        self.setCentralWidget(page)
        if not is_first:
            page.show()
            self._redraw()
        page.editor.moves_on = self.preferences.is_on("moves_on")
        self.session.run_clock(page is self.play_page)
        self.page_changed.emit()
        if not self.isMaximized() and (is_first or old.view.sizeHint() != page.view.sizeHint()):
            wanted = page.sizeHint() + QSize(0, self.menuBar().sizeHint().height())
            self.setMinimumSize(0, 0)
            self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(16, 48)))
        page.view.setFocus()

    def _make_play_page(self) -> PlayPage:
        page = PlayPage(self.session)
        page.reset_requested.connect(self.reset)
        page.review_requested.connect(lambda: self._show_review(self.session.record))
        return page

    def _show_game(self) -> None:
        self._show(self.play_page)

    def _show_new_game(self) -> None:
        page, game = self.play_page, self.session.game
        if (page.board, len(page.view.rows)) == (game.board, game.max_rows):
            page.begin()
        else:
            self.play_page = self._make_play_page()
            if page is not self.page:
                _discard(page)
        if self.page is not self.play_page:
            self._show_game()

    def _show_review(self, record: Record) -> None:
        from mastermind.gui.pages.review import ReviewPage

        again = self.reset if record.uid == self.session.record.uid else None
        self._show(ReviewPage(record, self._show_game, again))

    def switch_mode(self) -> None:
        if self.page is self.assist_page:
            self._show_game()
        elif self.assist_page and self.assist_page.rows:
            self._show(self.assist_page)
        else:
            self._start_assisting(Setup.of(self.session.game))

    def _start_assisting(self, setup: Setup) -> None:
        from mastermind.gui.pages.assist import AssistPage

        if self.assist_page and self.assist_page is not self.page:
            _discard(self.assist_page)
        rows = max(setup.max_rows, DEFAULT_ROWS) if setup.board.pegs < 7 else MAX_ROWS
        self.assist_page = AssistPage(setup.board, rows)
        self._show(self.assist_page)

    def reset(self) -> None:
        if self.assist_page and self.page is self.assist_page:
            self.assist_page.reset()
        else:
            self.session.restart()
            self._show_new_game()

    def ask_setup(self) -> None:
        from mastermind.gui.dialogs.new_game import NewGameDialog

        def start(setup: Setup, friend: bool) -> None:
            self.preferences.remember_setup(setup)
            self._start(setup, friend)

        if self.page is self.assist_page:
            setup = self.session.setup._replace(board=self.page.board)
            dialog = NewGameDialog(self, setup, lambda setup, _friend: self._start_assisting(setup))
            dialog.ask_for_board_only()
        else:
            dialog = NewGameDialog(self, self.session.setup, start)
        controls.open_dialog(dialog)

    def _start(self, setup: Setup, friend: bool) -> None:
        from mastermind.gui.dialogs.questions import ask_secret

        def begin(secret: Code | None) -> None:
            self.session.restart(setup, secret, "friend" if secret else "drawn")
            self._show_new_game()

        if friend:
            ask_secret(self, setup.board, _("Friend, enter the secret:"), begin)
        else:
            begin(None)

    def _start_puzzle(self, game: Game, day: str = "") -> None:
        self.session.start_puzzle(game, day)
        self._show_new_game()

    def start_daily(self) -> None:
        from datetime import date

        from mastermind.storage.game_id import daily_game

        today = date.today()
        self._start_puzzle(daily_game(today), today.isoformat())

    def ask_id(self) -> None:
        from mastermind.gui.dialogs.questions import ask
        from mastermind.storage.game_id import game_from_id

        def read(text: str) -> Game:
            return game_from_id(text.rpartition("--id")[2])  # A whole summary may be pasted.

        ask(self, _("Play a game ID"), _("The ID that somebody shared:"), read, self._start_puzzle)

    def show_history(self, tab: int) -> None:
        from mastermind.gui.dialogs.history import HistoryDialog

        controls.open_dialog(
            HistoryDialog(self, self.session.autosave.store, self._show_review, tab)
        )

    def transfer(self, export: bool) -> None:
        from mastermind.gui.dialogs.transfer import ask_for_file

        ask_for_file(self, self.session.autosave.store, export)

    def show_help(self) -> None:
        from mastermind.gui.dialogs.help import HelpDialog

        controls.open_dialog(HelpDialog(self))

    def closeEvent(self, event: object) -> None:
        self.session.pause()


def _discard(page: BoardPage) -> None:
    for worker in page.findChildren(Worker):
        worker.cancel()
    page.deleteLater()
