"""Dialogs that ask for one line of text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from mastermind.app.screen import Screen
from mastermind.app.text import wording
from mastermind.codes import Board
from mastermind.gui.board.pieces import Hole
from mastermind.gui.widgets import controls
from mastermind.i18n import _


class Question(QDialog):
    """Asks until `command` takes the text, and passes its screen to `show`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        question: str,
        command: Callable[[str], Screen],
        show: Callable[[Screen], object],
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        self.entry, complaint = controls.text_box(question), controls.label(style="bad")
        complaint.setMinimumHeight(2 * complaint.fontMetrics().lineSpacing())
        self.entry.textChanged.connect(complaint.clear)

        def submit() -> None:
            screen = command(self.entry.text())
            if screen.refused:
                complaint.setText(screen.message.text)
                controls.announce(complaint, screen.message.text)
            else:
                self.accept()
                show(screen)

        self.lines = QVBoxLayout(self)
        for widget in (controls.label(question), self.entry, complaint):
            self.lines.addWidget(widget)
        self.lines.addLayout(controls.ok_and_cancel(self, _("Start"), submit))
        self.entry.setFocus()


def secret(
    parent: QWidget,
    board: Board,
    question: str,
    command: Callable[[str], Screen],
    show: Callable[[Screen], object],
) -> QDialog:
    """The secret is typed or clicked, and shows only as dots."""
    question += "\n" + wording.board_in_words(board)
    dialog = Question(parent, _("The secret"), question, command, show)
    dialog.entry.setEchoMode(QLineEdit.EchoMode.Password)
    dialog.entry.setPlaceholderText(" ".join(board.symbols))
    pegs = [Hole(dialog, board, _("Palette")) for _symbol in board.symbols]
    for color, peg in enumerate(pegs):
        peg.offer(color)
        peg.setFixedSize(44, 44)
        peg.clicked.connect(partial(dialog.entry.insert, board.symbols[color]))
    palette = controls.side_by_side(*pegs, controls.button(_("Undo"), dialog.entry.backspace))
    palette.setSpacing(0)
    palette.insertStretch(len(pegs))
    dialog.lines.insertLayout(2, palette)
    controls.open_dialog(dialog)
    return dialog
