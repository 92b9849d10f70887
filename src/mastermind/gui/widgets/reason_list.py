"""Reasons, step by step. Choosing a step lights up its rows and pegs."""

from collections.abc import Callable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt
from PySide6.QtWidgets import QListWidgetItem, QStyledItemDelegate, QWidget

from mastermind.app.screen import ShownReasons
from mastermind.app.text import labels
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_list import CardList
from mastermind.i18n import _


class _Measurer(QStyledItemDelegate):
    """Qt's own measure of wrapped text leaves out the padding, and so cuts off a last line."""

    def __init__(self, owner: CardList) -> None:
        super().__init__(owner)
        self._list = owner

    def sizeHint(self, option: object, index: QModelIndex | QPersistentModelIndex) -> QSize:
        room = QRect(0, 0, self._list.viewport().width() - 16, 0)
        taken = self._list.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, index.data())
        return QSize(0, taken.height() + 8)


class ReasonList(QWidget):
    """A title, a link that closes it, and the numbered steps."""

    def __init__(self, choose: Callable[[int], object], close: Callable[[], object]) -> None:
        super().__init__()
        self._shown: ShownReasons | None = None
        self.title, self.steps = controls.label(scale=1.1), CardList()
        self.steps.setWordWrap(True)
        self.steps.setMinimumHeight(8 * self.fontMetrics().lineSpacing())
        self.steps.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.steps.setItemDelegate(_Measurer(self.steps))
        self.steps.currentRowChanged.connect(lambda row: row >= 0 and choose(row))
        heading = controls.row(self.title, controls.link(_(labels.CLOSE), close))
        heading.setStretch(0, 1)
        controls.column(self, heading, self.steps).setContentsMargins(0, 0, 0, 0)

    def display(self, reasons: ShownReasons) -> None:
        """Show `reasons`. A list that is shown already keeps its place."""
        if self._shown and self._shown[:3] == reasons[:3]:
            if reasons.chosen is None:
                self.steps.setCurrentRow(-1)
            return
        self._shown = reasons
        self.title.setText(reasons.title)
        self.steps.setAccessibleName(reasons.title)
        self.steps.blockSignals(True)
        self.steps.clear()
        self.steps.addItems([f"{number}. {text}" for number, text in enumerate(reasons.steps, 1)])
        if reasons.closing:
            QListWidgetItem(reasons.closing, self.steps).setFlags(Qt.ItemFlag.ItemIsEnabled)
        self.steps.blockSignals(False)
