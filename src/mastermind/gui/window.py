"""The main window: which page it shows, and what its menus do."""

from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QActionGroup, QGuiApplication, QKeyEvent

from mastermind.app.playing import Playing
from mastermind.app.preferences import Preferences
from mastermind.app.screen import Screen
from mastermind.app.setup import Setup
from mastermind.app.text import labels
from mastermind.gui.board import keys
from mastermind.gui.dialogs import prompts
from mastermind.gui.dialogs.help import HelpDialog
from mastermind.gui.dialogs.new_game import NewGameDialog
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.pages.play import PlayPage
from mastermind.gui.widgets import theme
from mastermind.gui.widgets.controls import FRAME, menu_item, open_dialog
from mastermind.i18n import _
from mastermind.storage.record import Record


class MainWindow(Host):
    """The pages and the dialog that need the solver load it when they are first opened."""

    def __init__(self, playing: Playing, preferences: Preferences) -> None:
        super().__init__(playing, preferences)
        self.reset_asked.connect(self._reset)
        self.game_asked.connect(self._show_game)
        self.review_asked.connect(self._review)
        self.setWindowTitle("Mastermind")
        theme.apply(preferences.theme, preferences.is_on("shapes"))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._redraw)
        self._add_menus()
        self.assist_page: BoardPage | None = None
        self.play_page = PlayPage(self)
        self.page: BoardPage = self.play_page
        self._show(self.page)
        if preferences.is_on("maximized"):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if playing.screen().secret_wanted:
            QTimer.singleShot(0, self, lambda: self._show_new_game(playing.screen()))

    def _add_menus(self) -> None:
        game = self.menuBar().addMenu(_("&Game"))
        menu_item(game, _("&New game…"), self._ask_setup, "Ctrl+N")
        menu_item(game, _("&Reset"), self._reset, "Ctrl+R")
        cheater = menu_item(game, _("&Cheater!"), lambda: self.play_page.accuse())
        game.addSeparator()
        menu_item(game, _(labels.DAILY), lambda: self._show_new_game(self.playing.open_daily()))
        menu_item(game, _("Play a game &ID…"), self._ask_id)
        menu_item(game, _(labels.SHARE_PUZZLE), lambda: self.page.share(self.playing.record))
        game.addSeparator()
        self._assisting = menu_item(
            game, _(labels.BREAK_MY_CODE), self._switch_mode, "Ctrl+B", False
        )
        game.addSeparator()
        menu_item(game, _("&Statistics…"), partial(self._show_history, "statistics"))
        menu_item(game, _("&History…"), partial(self._show_history, "games"))
        menu_item(game, _("&Export…"), partial(self._show_history, "export"))
        menu_item(game, _("I&mport…"), partial(self._show_history, "import"))
        game.addSeparator()
        menu_item(game, _("&Quit"), self.close, "Ctrl+Q")

        row = self.menuBar().addMenu(_("&Row"))
        menu_item(row, _("&Repeat the last row"), lambda: self.page.editor.repeat(), "Ctrl+D")
        menu_item(row, _("&Fill the empty holes"), lambda: self.page.editor.fill(), "Ctrl+F")
        hint = menu_item(row, _("&Hint"), lambda: self.play_page.hint(), keys.HINT_SHORTCUT)
        self._moves = (cheater, hint)

        options = self.menuBar().addMenu(_(labels.OPTIONS))
        for name, text in (
            ("coach", _(labels.COACH)),
            ("moves_on", _("&Move on after each digit")),
            ("shapes", _(labels.SHAPES)),
            ("timer", _(labels.TIMER)),
        ):
            menu_item(options, text, partial(self._switch, name), on=self.preferences.is_on(name))
        themes = options.addMenu(_(labels.THEME))
        group = QActionGroup(themes)
        for name, text in (
            ("system", _(labels.SYSTEM)),
            ("light", _(labels.LIGHT)),
            ("dark", _(labels.DARK)),
        ):
            choose = partial(self._set_option, "theme", name)
            group.addAction(menu_item(themes, text, choose, on=name == self.preferences.theme))

        help_menu = self.menuBar().addMenu(_("&Help"))
        menu_item(help_menu, _("&How to play"), lambda: open_dialog(HelpDialog(self)), "F1")

    def _switch(self, name: str) -> None:
        on = not self.preferences.is_on(name)
        if name == "coach":
            self.play_page.display(self.playing.switch_coach(on))
        self._set_option(name, on)

    def _set_option(self, name: str, value: object) -> None:
        self.preferences.remember(name, value)
        self._redraw()

    def _redraw(self) -> None:
        theme.apply(self.preferences.theme, self.preferences.is_on("shapes"))
        self.page.refresh()
        self.page.update()

    def _show(self, page: BoardPage) -> None:
        """The game and the assistant wait, as they are, while another page is shown."""
        old, self.page = self.page, page
        is_first = self.takeCentralWidget() is None
        if old is not page:
            old.setParent(self)
            self._discard_unused_pages()
        self.setCentralWidget(page)
        page.show()
        self._redraw()
        self.playing.run_clock(page is self.play_page)
        self._assisting.setChecked(page is self.assist_page)
        for move in self._moves:
            move.setEnabled(page is self.play_page)
        if not self.isMaximized() and (is_first or old.view.sizeHint() != page.view.sizeHint()):
            wanted = page.sizeHint() + QSize(0, self.menuBar().sizeHint().height())
            self.setMinimumSize(0, 0)
            self.resize(wanted.boundedTo(self.screen().availableSize() - FRAME))
        page.view.setFocus()

    def _discard_unused_pages(self) -> None:
        for page in self.findChildren(BoardPage):
            if page not in (self.page, self.play_page, self.assist_page):
                if page.activity is not self.playing:
                    page.activity.stop()
                page.deleteLater()

    def _show_game(self) -> None:
        self._show(self.play_page)

    def _show_new_game(self, screen: Screen) -> None:
        if board := screen.secret_wanted:
            question, command = _(labels.FRIEND_QUESTION), self.playing.set_secret
            asking = prompts.ask_secret(self, board, question, command, self._show_new_game)
            asking.rejected.connect(self.playing.cancel_secret)
            return
        if (screen.board, screen.max_rows) != (self.play_page.board, self.play_page.shown.max_rows):
            self.play_page = PlayPage(self)
        self._show_game()

    def _review(self, record: Record) -> None:
        from mastermind.gui.pages.review import ReviewPage

        self._show(ReviewPage(self, record))

    def _switch_mode(self) -> None:
        if self.page is self.assist_page:
            self._show_game()
        elif self.assist_page and self.assist_page.shown.rows:
            self._show(self.assist_page)
        else:
            self._assist(self.play_page.shown, resume=True)

    def _assist(self, like: Screen | Setup, resume: bool = False) -> None:
        from mastermind.gui.pages.assist import AssistPage

        self.assist_page = AssistPage(self, like.board, like.max_rows, resume)
        self._show(self.assist_page)

    def _reset(self) -> None:
        if self.page is self.assist_page:
            self.page.letters["r"]()
        else:
            self._show_new_game(self.playing.reset())

    def _ask_setup(self) -> None:
        def start(setup: Setup) -> None:
            self.preferences.remember_setup(setup)
            self._show_new_game(self.playing.reset(setup))

        if self.page is self.assist_page:
            setup = self.playing.setup._replace(board=self.page.board)
            open_dialog(NewGameDialog(self, setup, self._assist, board_only=True))
        else:
            open_dialog(NewGameDialog(self, self.playing.setup, start))

    def _ask_id(self) -> None:
        title, question = _(labels.PLAY_ID), _(labels.ID_QUESTION)
        dialog = prompts.Question(self, title, question, self.playing.open_id, self._show_new_game)
        open_dialog(dialog)

    def _show_history(self, part: str) -> None:
        from mastermind.gui.dialogs import history

        open_dialog(history.dialog_for(self, part))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Qt finds no shortcut for Ctrl and a letter on a keyboard without Latin letters."""
        if event.modifiers() == Qt.KeyboardModifier.ControlModifier and keys.is_foreign(event):
            for action in self.findChildren(QAction):
                if action.shortcut().toString() == f"Ctrl+{keys.on_us_keyboard(event).upper()}":
                    action.trigger()

    def closeEvent(self, event: object) -> None:
        self.runner.stop()
        self.playing.leave()
        if self.isMaximized() != self.preferences.is_on("maximized"):
            self.preferences.remember("maximized", self.isMaximized())
