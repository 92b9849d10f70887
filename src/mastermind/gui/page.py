"""A board with a panel beside it: what every mode of the window is made of."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mastermind.codes import Board
from mastermind.gui import widgets
from mastermind.gui.answer_list import AnswerList
from mastermind.gui.board_view import BoardView
from mastermind.gui.draft import Draft
from mastermind.gui.editor import RowEditor
from mastermind.i18n import _
from mastermind.notation import color_of


class BoardPage(QWidget):
    """Makes the shared parts; a subclass lays them out in `panel`."""

    def __init__(self, board: Board, row_count: int) -> None:
        super().__init__()
        self.board = board
        self.view = BoardView(board, row_count)
        self.draft = Draft(board)
        self.title = widgets.label(scale=1.9)
        self.subtitle = widgets.label(style="muted")
        self.message = widgets.label()
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = self.fontMetrics().lineSpacing()
        self.message.setMinimumHeight(2 * line)

        self.entry = QLineEdit()
        self.entry.setObjectName("entry")
        self.entry.setAccessibleName(_("Guess"))
        example = board.format(place % board.colors for place in range(board.pegs))
        self.entry.setPlaceholderText(_("Type a guess, such as {}").format(example))
        self.editor = RowEditor(self.view, self.draft, self.entry)

        self.answers = AnswerList(board)

        side = QWidget()
        width = max(24 * line, self.answers.minimumWidth())
        side.setMinimumWidth(width)
        side.setMaximumWidth(width * 4 // 3)
        self.panel = QVBoxLayout(side)
        self.panel.setContentsMargins(0, 10, 0, 10)
        self.panel.setSpacing(8)
        self.panel.addWidget(self.title)
        self.panel.addWidget(self.subtitle)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 4, 18, 4)
        layout.setSpacing(10)
        layout.addWidget(self.view, 3)
        layout.addWidget(side, 1)

    def say(self, text: str, style: str = "") -> None:
        self.message.setText(text)
        widgets.restyle(self.message, style)
        widgets.announce(self.message, text)

    def letter_key(self, letter: str) -> str:
        """How to type a command's letter, which needs Ctrl where it is a colour's symbol."""
        return letter if color_of(self.board, letter) is None else f"Ctrl+{letter}"

    def color_keys(self) -> str:
        symbols = self.board.symbols
        return f"{symbols[0]}–{symbols[-1]}" if symbols in "1234567890" else symbols
