"""A dialog that tells something."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMessageBox, QWidget

from mastermind.codes import Board
from mastermind.gui.board import keys
from mastermind.gui.widgets import controls


class Notice(QMessageBox):
    def __init__(self, parent: QWidget, title: str, text: str, detail: str = "") -> None:
        super().__init__(parent)
        self.letters: dict[str, Callable[[], None]] = {}
        """Keys that close it and do something more."""
        self.setWindowTitle(title)
        self.setIconPixmap(parent.windowIcon().pixmap(56))
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        if detail:
            self.setInformativeText(detail)
            self.setStyleSheet("#qt_msgbox_label { font-size: 14pt; font-weight: bold; }")
        controls.open_dialog(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self.letters.get(keys.character(event, Board())):
            self.accept()
            action()
        else:
            super().keyPressEvent(event)
