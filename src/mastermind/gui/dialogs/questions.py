"""Dialogs that ask for one line of text."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mastermind.app.text import wording
from mastermind.codes import Board, Code
from mastermind.errors import MastermindError, NotationError
from mastermind.gui.widgets import controls
from mastermind.i18n import _
from mastermind.notation import parse_code

_Value = TypeVar("_Value")


def ok_and_cancel(dialog: QDialog, text: str, action: Callable[[], None]) -> QHBoxLayout:
    ok = controls.button(text, action, primary=True)
    layout = controls.side_by_side(controls.button(_("Cancel"), dialog.reject), ok)
    layout.insertStretch(0)
    ok.setParent(dialog)
    ok.setDefault(True)
    return layout


def ask(
    parent: QWidget,
    title: str,
    question: str,
    read: Callable[[str], _Value],
    use: Callable[[_Value], object],
) -> QLineEdit:
    """Ask until `read` takes the text, and pass its result to `use`."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setMinimumWidth(420)
    entry, complaint = controls.text_box(question), controls.label(style="bad")
    complaint.setMinimumHeight(2 * complaint.fontMetrics().lineSpacing())

    entry.textChanged.connect(complaint.clear)

    def submit() -> None:
        try:
            value = read(entry.text())
        except MastermindError as error:
            complaint.setText(str(error))
            controls.announce(complaint, str(error))
            return
        dialog.accept()
        use(value)

    layout = QVBoxLayout(dialog)
    for widget in (controls.label(question), entry, complaint):
        layout.addWidget(widget)
    layout.addLayout(ok_and_cancel(dialog, _("Start"), submit))
    entry.setFocus()
    controls.open_dialog(dialog)
    return entry


def ask_secret(parent: QWidget, board: Board, question: str, use: Callable[[Code], object]) -> None:
    def read(text: str) -> Code:
        try:
            return parse_code(board, text)
        except MastermindError:
            raise NotationError(wording.bad_secret(board)) from None

    entry = ask(parent, _("The secret"), f"{question}\n{wording.board_in_words(board)}", read, use)
    entry.setEchoMode(QLineEdit.EchoMode.Password)
    entry.setPlaceholderText(" ".join(board.symbols))
