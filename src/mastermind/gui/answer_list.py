"""The rows in words."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QListWidget, QStyledItemDelegate, QVBoxLayout

from mastermind import wording
from mastermind.codes import Board, Row
from mastermind.gui import painting, theme, widgets
from mastermind.i18n import _

_Index = QModelIndex | QPersistentModelIndex
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignVCenter


class AnswerList(QListWidget):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board = board
        self.rows: Sequence[Row] = ()
        self.remarks: dict[int, str] = {}
        self.step = self.fontMetrics().height() + 3
        self.words_left = self.step * (board.pegs + 2) - 6
        self.setObjectName("card")
        self.setAccessibleName(_("Answers"))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setItemDelegate(_RowPainter(self))
        self._placeholder = widgets.label(_("The answers will appear here."), "muted")
        self._placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        QVBoxLayout(self).addWidget(self._placeholder)
        self.setMinimumHeight(3 * self.step)
        longest = wording.answer_in_words(board.win)
        self.setMinimumWidth(self.words_left + self.fontMetrics().horizontalAdvance(longest) + 40)

    def display(self, rows: Sequence[Row], remarks: dict[int, str]) -> None:
        self.rows, self.remarks = rows, remarks
        self.clear()
        self._placeholder.setVisible(not rows)
        for index, (guess, answer) in enumerate(rows):
            text = f"{index + 1}. {self.board.format(guess)}: {wording.answer_in_words(answer)}"
            self.addItem(f"{text}. {remarks[index]}" if index in remarks else text)
        self.scrollToBottom()


class _RowPainter(QStyledItemDelegate):
    """Draws a row's guess as pegs, where a screen reader gets its symbols."""

    def __init__(self, owner: AnswerList) -> None:
        super().__init__(owner)
        self._list = owner

    def _remark_height(self, row: int) -> int:
        owner = self._list
        if row not in owner.remarks:
            return 0
        room = QRect(0, 0, owner.viewport().width() - owner.step - 8, 0)
        return owner.fontMetrics().boundingRect(room, _WRAPPED, owner.remarks[row]).height() + 3

    def sizeHint(self, option: object, index: _Index) -> QSize:
        return QSize(0, self._list.step + 3 + self._remark_height(index.row()))

    def paint(self, painter: QPainter, option: object, index: _Index) -> None:
        owner, row, look = self._list, index.row(), theme.current()
        guess, answer = owner.rows[row]
        step, whole = owner.step, owner.visualRect(index)
        line = QRect(0, whole.top(), owner.viewport().width(), step + 3)
        painter.save()
        painter.setPen(QColor(look.muted))
        painter.drawText(
            QRect(0, line.top(), step, line.height()), Qt.AlignmentFlag.AlignCenter, str(row + 1)
        )
        painter.setPen(QColor(look.text))
        words = line.adjusted(owner.words_left, 0, 0, 0)
        painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, wording.answer_in_words(answer))
        if row in owner.remarks:
            painter.setPen(QColor(look.bad))
            below = QRect(
                step + 8, line.bottom(), line.width() - step - 8, self._remark_height(row)
            )
            painter.drawText(below, _WRAPPED, owner.remarks[row])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for place, color in enumerate(guess):
            center = QPointF((place + 1.8) * step, line.top() + line.height() / 2)
            painting.peg(painter, center, step * 0.45, owner.board, color)
        painter.restore()
