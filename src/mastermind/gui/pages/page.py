"""A board with a panel beside it: what every page is made of."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from mastermind.app.activity import Activity
from mastermind.app.jobs import Job
from mastermind.app.screen import Screen, ShownReasons, Text
from mastermind.app.text import labels, wording
from mastermind.gui.board import keys
from mastermind.gui.board.draft import Draft
from mastermind.gui.board.editor import RowEditor
from mastermind.gui.board.row import RowState
from mastermind.gui.board.view import BoardView
from mastermind.gui.host import Host
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_list import AnswerList
from mastermind.gui.widgets.reason_list import ReasonList
from mastermind.i18n import _
from mastermind.notation import color_of
from mastermind.stopping import ask_for_quiet
from mastermind.storage.record import Record

_HELD = Qt.KeyboardModifier
_COMMAND_KEYS = _HELD.ControlModifier | _HELD.AltModifier | _HELD.MetaModifier


class BoardPage(QWidget):
    """Makes and draws the shared parts; a subclass lays them out in `panel`."""

    def __init__(self, host: Host, activity: Activity) -> None:
        super().__init__()
        self.host, self.activity = host, activity
        self.shown = activity.screen()._replace(turn=-1, game_number=-1, suggestion=None)
        self.board = self.shown.board
        self.letters: dict[str, Callable[[], object]] = {}
        self._buttons: dict[str, QPushButton] = {}

        self.view = BoardView(self.board, self.shown.max_rows)
        self.entry = controls.text_box(_("Guess"))
        self.draft = Draft(self, self.board)
        self.entry.textChanged.connect(lambda _text: self.withdraw_refusal())
        self.draft.changed.connect(self.draw_board)
        self.editor = RowEditor(self.view, self.draft, self.entry)
        self.answers = AnswerList(self.board)
        self.reasons: ReasonList | None = None
        self.title, self.subtitle = controls.label(scale=1.9), controls.label()
        self.notice, self.message = controls.label(style="card"), controls.label()
        self.warning = controls.label(style="bad")
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = self.fontMetrics().lineSpacing()
        self.message.setMinimumHeight(2 * line)

        side = QWidget()
        width = max(24 * line, self.answers.minimumWidth())
        side.setMinimumWidth(width)
        side.setMaximumWidth(width * 4 // 3)
        self.heading = controls.row(self.title)
        self.heading.setStretch(0, 1)
        parts = (self.heading, self.subtitle, self.notice, self.answers, self.warning, self.message)
        self.panel = controls.column(side, *parts)
        self.panel.setStretchFactor(self.answers, 1)
        self.panel.setContentsMargins(0, 10, 0, 10)
        self.panel.setSpacing(8)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 4, 18, 4)
        layout.setSpacing(10)
        layout.addWidget(self.view, 3)
        layout.addWidget(side, 1)

    def button(
        self, action: str, text: str, press: Callable[[], object], primary: bool = False
    ) -> QPushButton:
        """A button that works while the screen offers `action`."""
        self._buttons[action] = controls.button(text, press, primary)
        return self._buttons[action]

    def link(self, action: str, text: str, press: Callable[[], object]) -> QPushButton:
        self._buttons[action] = controls.link(text, press)
        return self._buttons[action]

    def press(self, action: str) -> None:
        self._buttons[action].click()

    def send(self, command: Callable[..., Screen], *arguments: object) -> Callable[[], None]:
        """What a key or a button does: give the command, and display its screen."""
        return lambda: self.display(command(*arguments))

    def fits(self, screen: Screen) -> bool:
        """Whether this page has the holes for it."""
        return (screen.board, screen.max_rows) == (self.board, self.shown.max_rows)

    def refresh(self) -> None:
        self.display(self.activity.screen())

    def display(self, screen: Screen) -> None:
        before, self.shown = self.shown, screen
        self.editor.row = screen.active_row if self.takes_input() else None
        self.editor.moves_on = self.host.preferences.is_on("moves_on")
        self.editor.previous = screen.rows[-1].guess if screen.rows else None
        self.entry.setEnabled(self.takes_input())
        for action, button in self._buttons.items():
            button.setEnabled(action in screen.actions)
        controls.show_text(self.title, screen.title)
        controls.show_text(self.subtitle, screen.subtitle)
        self.notice.setVisible(bool(screen.notice))
        self.answers.display(screen.rows)
        self._draw_reasons(screen.reasons)
        self.view.shield.reveal(screen.secret)
        if screen.turn != before.turn:
            self.draft.clear()
            self.warning.clear()
        # A job that ends leaves a refusal standing, unless it has something to say itself.
        if screen.refused or (screen.turn, screen.message) != (before.turn, before.message):
            self.say(screen.message)
        if screen.refused:
            self.shown = screen._replace(message=before.message)
        if warnings := " ".join(self.host.playing.autosave.take_warnings()):
            self.warning.setText(warnings)
            controls.announce(self.warning, warnings)
        self.warning.setVisible(bool(self.warning.text()))
        self.draw(before, screen)
        self.draw_board()
        self.host.displayed.emit()
        self.host.runner.run(self.activity.job, self.refresh)

    def draw(self, before: Screen, screen: Screen) -> None:
        """Draw what is this page's own."""

    def _draw_reasons(self, reasons: ShownReasons | None) -> None:
        """They take the place of the answers in words."""
        if reasons and not self.reasons:
            activity = self.activity
            self.reasons = ReasonList(
                lambda index: self.display(activity.choose_step(index)),
                self.send(activity.hide_reasons),
            )
            self.panel.insertWidget(self.panel.indexOf(self.answers), self.reasons, 1)
        if self.reasons:
            self.reasons.setVisible(bool(reasons))
            self.answers.setVisible(not reasons)
            if reasons:
                self.reasons.display(reasons)

    def takes_input(self) -> bool:
        return bool({"guess", "answer"} & set(self.shown.actions))

    def active_row(self) -> RowState:
        pegs = self.draft.shown_pegs
        ready = self.draft.is_full or None not in pegs
        return RowState(pegs, cursor=self.draft.cursor, ready=ready)

    def draw_board(self) -> None:
        states = []
        for row in self.shown.rows:
            note = "" if row.codes_left is None else wording.roughly(row.codes_left)
            shared = {name: getattr(row, name) for name in RowState._fields if name in row._fields}
            states.append(RowState(row.guess, note=note, **shared))
        active = self.shown.active_row
        if active is not None:
            states[active : active + 1] = [self.active_row()]
        self.view.display(states, active)

    def say(self, message: Text) -> None:
        controls.show_text(self.message, message)
        controls.announce(self.message, message.text)

    def withdraw_refusal(self) -> None:
        if self.message.objectName() == "refusal":
            self.say(Text())

    def share(self, record: Record) -> None:
        from mastermind.app.play.sharing import summary  # It loads the solver.

        job = Job(partial(summary, record), self.copy, lambda why: self.say(Text(why, "bad")))
        self.destroyed.connect(job.stop)
        self.say(Text(_(labels.THINKING)))
        self.host.runner.run(job)

    def copy(self, summary: str) -> None:
        QGuiApplication.clipboard().setText(summary)
        self.say(Text(_(labels.COPIED).format(summary.splitlines()[-1])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keys are the board's while it has the focus, or from anywhere if it takes no row."""
        ask_for_quiet()
        char = keys.character(event, self.board)
        if event.modifiers() & _COMMAND_KEYS or (self.takes_input() and not self.view.hasFocus()):
            event.ignore()
        elif not self.editor.press(event.key(), char) and color_of(self.board, char) is None:
            self.letters.get(char, event.ignore)()
