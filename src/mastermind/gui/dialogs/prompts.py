"""Dialogs that ask for one line of text, or tell one thing."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QLineEdit, QMessageBox, QWidget

from mastermind import Board
from mastermind.app import actions
from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.gui.board import keys
from mastermind.gui.board.pieces import Hole
from mastermind.gui.widgets import controls
from mastermind.i18n import _

_Command = Callable[[str], Screen]


class Question(QDialog):
    """Asks until `command` takes the text."""

    def __init__(self, parent: QWidget, title: str, question: str, command: _Command) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self.entry = controls.text_box(question, _DigitBox())
        complaint = controls.label(style="bad")
        complaint.setMinimumHeight(2 * complaint.fontMetrics().lineSpacing())
        self.entry.textChanged.connect(complaint.clear)

        def submit() -> None:
            screen = command(self.entry.text())
            if screen.refused:
                complaint.setText(screen.message.text)
                controls.announce(complaint, screen.message.text)
            else:
                self.accept()

        buttons = controls.start_and_cancel(self, submit)
        self.lines = controls.column(self, controls.label(question), self.entry, complaint, buttons)
        self.entry.setFocus()


class _DigitBox(QLineEdit):
    """A box where the number row types digits on any layout, as a hidden slip cannot be seen."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        char = keys.character(event, Board())
        if char.isdigit():
            self.insert(char)
        else:
            super().keyPressEvent(event)


def ask_secret(parent: QWidget, board: Board, question: str, command: _Command) -> QDialog:
    """Ask for a secret, which is typed or clicked and shows only as dots."""
    question += "\n" + wording.board_in_words(board)
    dialog = Question(parent, _(labels.SECRET), question, command)
    dialog.entry.setEchoMode(QLineEdit.EchoMode.Password)
    dialog.entry.setPlaceholderText(" ".join(board.symbols))
    pegs = Hole.palette_of(dialog, board)
    for peg, symbol in zip(pegs, board.symbols, strict=True):
        peg.setFixedSize(42, 42)
        peg.clicked.connect(partial(dialog.entry.insert, symbol))
    palette = controls.row(
        *pegs, None, controls.button(actions.label("undo"), dialog.entry.backspace, repeats=True)
    )
    dialog.lines.insertLayout(2, palette)
    controls.open_dialog(dialog)
    return dialog


class Notice(QMessageBox):
    """A message that opens at once."""

    def __init__(self, parent: QWidget, title: str, text: str, detail: str = "") -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, text=text)
        self.letters: dict[str, Callable[[], object]] = {}
        """Keys that close it and do something more."""
        self.setWindowTitle(title)
        self.setIconPixmap(parent.windowIcon().pixmap(56))
        if detail:
            self.setInformativeText(detail)
            self.setStyleSheet("#qt_msgbox_label { font-size: 14pt; font-weight: bold; }")
        controls.open_dialog(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Close on one of the `letters`, and do what it stands for."""
        if action := self.letters.get(keys.character(event, Board())):
            self.accept()
            action()
        else:
            super().keyPressEvent(event)


def confirm(parent: QWidget, question: str, yes: str, action: Callable[[], object]) -> None:
    """Ask a question, and call `action` if the answer is the button `yes`."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(yes)
    dialog.accepted.connect(action)
    buttons = controls.start_and_cancel(dialog, dialog.accept, yes)
    controls.column(dialog, controls.label(question, wraps=False), buttons).setSpacing(18)
    controls.open_dialog(dialog)
