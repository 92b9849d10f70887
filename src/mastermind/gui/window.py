"""The main window: which page it shows, and what the items of its menus do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLibraryInfo, QSize, Qt, QTimer, QTranslator
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMenuBar

from mastermind import i18n
from mastermind.app.play.playing import Playing
from mastermind.app.play.setup import Setup, names_puzzle
from mastermind.app.preferences import Preferences
from mastermind.app.puzzles.puzzling import Puzzling
from mastermind.app.screen import Screen
from mastermind.app.text import labels
from mastermind.gui import menus
from mastermind.gui.board import keys
from mastermind.gui.dialogs import prompts
from mastermind.gui.dialogs.help import HelpDialog
from mastermind.gui.dialogs.new_game import NewGameDialog
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.pages.play import PlayPage
from mastermind.gui.widgets import theme
from mastermind.gui.widgets.controls import FRAME, open_dialog
from mastermind.i18n import _
from mastermind.storage.record import Record

_PARTS_OF_HISTORY = ("statistics", "games", "calendar", "export", "import")


class MainWindow(Host):
    """The pages and the dialog that are not needed at the start are loaded when first opened."""

    def __init__(self, playing: Playing, preferences: Preferences) -> None:
        super().__init__(playing, preferences)
        self.reset_asked.connect(self._reset)
        self.game_asked.connect(self._show_game)
        self.game_changed.connect(self._show_new_game)
        self.review_asked.connect(self._review)
        self.assistant_changed.connect(self._show_assistant)
        self.puzzle_changed.connect(self._show_puzzle)
        self.displayed.connect(self._enable_items)
        self.setWindowTitle("Mastermind")
        theme.apply(preferences.theme, preferences.is_on("shapes"))
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._redraw)
        self._puzzling = Puzzling(playing.autosave)
        self._translator = QTranslator(self)
        self._sized_for = QSize()
        self._speak()
        self.page: BoardPage = self.play_page
        self._show(self.page)
        if preferences.is_on("maximized"):
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if playing.screen().secret_wanted:
            QTimer.singleShot(0, self, lambda: self._show_new_game(playing.screen()))

    def open_id(self, text: str) -> None:
        self._show_opened(self._open(text))

    def _speak(self) -> None:
        """Make anew all that holds words. Qt has its own, in file dialogs and context menus."""
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        QGuiApplication.removeTranslator(self._translator)
        if self._translator.load(f"qtbase_{i18n.language()}", folder):
            QGuiApplication.installTranslator(self._translator)
        self.setMenuBar(QMenuBar())
        self._items = menus.fill(self.menuBar(), self.preferences, self._obey, self._set_option)
        self.assist_page: BoardPage | None = None
        self.play_page = PlayPage(self)

    def _obey(self, name: str) -> None:
        page = self.page
        commands: dict[str, Callable[[], object]] = {
            "new": self._ask_setup,
            "reset": self._reset,
            "daily": lambda: self._show_new_game(self.playing.open_daily()),
            "id": self._ask_id,
            "share": lambda: page.share(self.playing.record),
            "puzzles": self._switch_to_puzzles,
            "assist": self._switch_mode,
            "quit": self.close,
            "repeat": page.editor.repeat,
            "fill": page.editor.fill,
            "help": lambda: open_dialog(HelpDialog(self)),
            **{part: partial(self._show_history, part) for part in _PARTS_OF_HISTORY},
        }
        commands.get(name, partial(page.press, name))()

    def _enable_items(self) -> None:
        for name in ("accuse", "give_up", "hint", "why", "note"):
            self._items[name].setEnabled(name in self.page.shown.actions)
        for name, is_shown in (
            ("assist", self.page is self.assist_page),
            ("puzzles", self._is_puzzling),
        ):
            self._items[name].setCheckable(True)
            self._items[name].setChecked(is_shown)

    def _set_option(self, name: str, value: object) -> None:
        self.preferences.remember(name, value)
        if name == "coach":
            self.play_page.display(self.playing.switch_coach(bool(value)))
        if name == "language":
            i18n.set_language(str(value))
            # Not at once, as the menu that was chosen from is still at work.
            QTimer.singleShot(0, self, self._change_language)
        self._redraw()

    def _change_language(self) -> None:
        typed, was_assisting = self.play_page.draft.text, self.page is self.assist_page
        self._speak()
        self.playing.hide_reasons()
        if self._is_puzzling:
            self.open_id(self._puzzling.id)
        else:
            self._show_game()
            self.play_page.draft.type(typed)
        if was_assisting:
            self._switch_mode()

    @property
    def _is_puzzling(self) -> bool:
        return self.page.activity is self._puzzling

    def _redraw(self) -> None:
        theme.apply(self.preferences.theme, self.preferences.is_on("shapes"))
        self.page.refresh()
        self.page.update()

    def _show(self, page: BoardPage) -> None:
        """The game and the assistant wait, as they are, while another page is shown."""
        old, self.page = self.page, page
        self.takeCentralWidget()
        if old is not page:
            old.setParent(self)
            self._discard_unused_pages()
        self.setCentralWidget(page)
        page.show()
        self._redraw()
        self.playing.run_clock(page is self.play_page)
        # Puzzles differ in their number of rows, and the window would jump with each.
        if not (self.isMaximized() or self._is_puzzling or page.view.sizeHint() == self._sized_for):
            self._sized_for = page.view.sizeHint()
            wanted = page.sizeHint() + QSize(0, self.menuBar().sizeHint().height())
            self.setMinimumSize(0, 0)
            self.resize(wanted.boundedTo(self.screen().availableSize() - FRAME))
        page.view.setFocus()

    def _discard_unused_pages(self) -> None:
        for page in self.findChildren(BoardPage):
            if page not in (self.page, self.play_page, self.assist_page):
                if page.activity not in (self.playing, self.page.activity):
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
        if not self.play_page.fits(screen):
            self.play_page = PlayPage(self)
        self._show_game()
        if screen.refused:
            self.play_page.display(screen)

    def _switch_to_puzzles(self) -> None:
        if self._is_puzzling:
            self._show_game()
            return
        if not self._puzzling.id:
            self._puzzling.resume()
        self._show_puzzle()

    def _show_puzzle(self) -> None:
        from mastermind.gui.pages.puzzle import PuzzlePage

        self._show(PuzzlePage(self, self._puzzling))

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

        self._show_assistant(AssistPage.begin(self, like.board, like.max_rows, resume))

    def _show_assistant(self, page: BoardPage) -> None:
        self.assist_page = page
        self._show(self.assist_page)

    def _reset(self) -> None:
        if self.page is self.assist_page or self._is_puzzling:
            self.page.letters["r"]()
        else:
            self._show_new_game(self.playing.reset())

    def _ask_setup(self) -> None:
        def start(setup: Setup) -> None:
            self.preferences.remember_setup(setup)
            self._show_new_game(self.playing.reset(setup))

        def start_puzzles(setup: Setup) -> None:
            _board, kind, level = self._puzzling.wish
            self.page.display(self._puzzling.choose(kind, level, setup.board))

        if self.page is self.assist_page or self._is_puzzling:
            setup = self.playing.setup._replace(board=self.page.board)
            chosen = start_puzzles if self._is_puzzling else self._assist
            open_dialog(NewGameDialog(self, setup, chosen, board_only=True))
        else:
            open_dialog(NewGameDialog(self, self.playing.setup, start))

    def _ask_id(self) -> None:
        title, question = _(labels.PLAY_ID), _(labels.ID_QUESTION)
        open_dialog(prompts.Question(self, title, question, self._open, self._show_opened))

    def _open(self, text: str) -> Screen:
        self._puzzling.stop()
        return (self._puzzling if names_puzzle(text) else self.playing).open_id(text)

    def _show_opened(self, screen: Screen) -> None:
        if self._puzzling.job:
            self._show_puzzle()
        else:
            self._show_new_game(screen)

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
