"""A board with a panel beside it: what every mode of the window is made of."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind.codes import DIGITS, EMPTY, Board
from mastermind.game import Game
from mastermind.gui.board.draft import Draft
from mastermind.gui.board.editor import RowEditor
from mastermind.gui.board.row import RowState
from mastermind.gui.board.view import BoardView
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_list import AnswerList
from mastermind.gui.worker import Worker
from mastermind.i18n import _
from mastermind.notation import color_of
from mastermind.storage.record import Record


class BoardPage(QWidget):
    """Makes the shared parts; a subclass lays them out in `panel`."""

    def __init__(self, board: Board, row_count: int) -> None:
        super().__init__()
        self.board = board
        self.view = BoardView(board, row_count)
        self.draft = Draft(self, board)
        self.draft.edited.connect(self.withdraw_refusal)
        self._is_refusing = False
        self.worker = Worker(self)
        self.worker.failed.connect(lambda message: self.say(message, "bad"))
        self.notice = controls.label(style="card")
        self.title = controls.label(scale=1.9)
        self.subtitle = controls.label(style="muted")
        self.message = controls.label()
        self.message.setAlignment(Qt.AlignmentFlag.AlignTop)
        line = self.fontMetrics().lineSpacing()
        self.message.setMinimumHeight(2 * line)

        self.entry = controls.text_box(_("Guess"))
        self.editor = RowEditor(self.view, self.draft, self.entry)

        self.answers = AnswerList(board)

        side = QWidget()
        width = max(24 * line, self.answers.minimumWidth())
        side.setMinimumWidth(width)
        side.setMaximumWidth(width * 4 // 3)
        self.panel = QVBoxLayout(side)
        self.panel.setContentsMargins(0, 10, 0, 10)
        self.panel.setSpacing(8)
        self.heading = controls.side_by_side(self.title)
        self.heading.setStretch(0, 1)
        self.panel.addLayout(self.heading)
        self.panel.addWidget(self.subtitle)
        layout = QHBoxLayout(self)
        layout.setContentsMargins(8, 4, 18, 4)
        layout.setSpacing(10)
        layout.addWidget(self.view, 3)
        layout.addWidget(side, 1)

    def refresh(self) -> None:
        """Draw everything again from the state."""
        raise NotImplementedError

    def active_row(self) -> RowState:
        return RowState(self.draft.pegs, cursor=self.draft.cursor, ready=self.draft.is_full)

    def share(self, record: Record) -> None:
        from mastermind.app.text.sharing import summary

        text = summary(record)
        QGuiApplication.clipboard().setText(text)
        self.say(_("Copied, without spoilers: {}").format(text.splitlines()[-1]))

    def is_symbol(self, char: str) -> bool:
        return color_of(self.board, char) is not None

    def refuse(self, reason: str) -> None:
        """Say what is wrong with the row, until the player changes it."""
        self.say(reason, "bad")
        self._is_refusing = True

    def withdraw_refusal(self) -> None:
        if self._is_refusing:
            self.say("")

    def say(self, text: str, style: str = "") -> None:
        self._is_refusing = False
        self.message.setText(text)
        controls.restyle(self.message, style)
        controls.announce(self.message, text)

    def letter_key(self, letter: str) -> str:
        """How to type a command's letter, which needs Ctrl where it is a colour's symbol."""
        return f"Ctrl+{letter}" if self.is_symbol(letter) else letter

    def color_keys(self) -> str:
        symbols = self.board.symbols.removesuffix(EMPTY)
        if symbols in DIGITS:
            symbols = f"1–{symbols[:9][-1]}{', 0' * (len(symbols) == 10)}"
        return f"{symbols}, {EMPTY}" if self.board.blanks else symbols


def played_rows(game: Game) -> list[RowState]:
    """A game's rows; once it is over, with the true answer beside each false one."""
    lies = game.lies if game.outcome else {}
    return [
        RowState(guess, answer, truth=lies.get(n)) for n, (guess, answer) in enumerate(game.rows)
    ]
