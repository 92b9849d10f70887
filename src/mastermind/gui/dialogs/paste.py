"""Rows from elsewhere, for Break my code."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.codes import Board
from mastermind.gui.widgets import controls
from mastermind.i18n import _


class PasteDialog(QDialog):
    """Stays open, with its text, until the rows are taken."""

    def __init__(
        self, parent: QWidget, board: Board, text: str, send: Callable[..., Screen]
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(_(labels.PASTE_TITLE))
        self.setMinimumWidth(520)
        self.entry = QPlainTextEdit(text, tabChangesFocus=True)
        self.entry.setObjectName("card")
        self.entry.setAccessibleName(_(labels.PASTE_QUESTION))
        self.entry.setPlaceholderText(wording.example_rows(board))
        self.complaint = controls.label(style="bad")
        self.complaint.setMinimumHeight(4 * self.fontMetrics().lineSpacing())
        other = controls.button(_(labels.USE_BOARD), lambda: self._take(send("take_proposal")))
        buttons = controls.start_and_cancel(
            self, lambda: self._take(send("paste", self.entry.toPlainText()))
        )
        in_words = controls.label(wording.board_in_words(board), "muted")
        question = controls.label(_(labels.PASTE_QUESTION))
        controls.column(self, question, self.entry, in_words, self.complaint, other, buttons)
        self._other_board = other
        other.hide()
        self.entry.textChanged.connect(self.complaint.clear)
        self.entry.textChanged.connect(other.hide)
        self.entry.selectAll()
        self.entry.setFocus()

    def _take(self, screen: Screen) -> None:
        if screen.refused:
            self.complaint.setText(screen.message.text)
            controls.announce(self.complaint, screen.message.text)
            self._other_board.setVisible("take_proposal" in screen.actions)
        else:
            self.accept()
