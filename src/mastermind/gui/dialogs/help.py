"""The rules, with a worked example."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialog, QGridLayout, QLabel, QVBoxLayout, QWidget

from mastermind.app.text import help, wording
from mastermind.codes import Answer, Code
from mastermind.gui.widgets import controls, painting, theme
from mastermind.i18n import _

_UNIT = 38


class _ExampleRow(QLabel):
    def __init__(self, code: Code, answer: Answer | None) -> None:
        super().__init__()
        self._code, self._answer = code, answer
        self.setFixedSize(round(5.3 * _UNIT), _UNIT + 4)
        words = wording.answer_in_words(answer) if answer else ""
        self.setAccessibleName(f"{help.EXAMPLE_BOARD.format(code)} {words}")

    def paintEvent(self, event: QPaintEvent) -> None:
        look, rect = theme.current(), QRectF(self.rect())
        with painting.painter_on(self) as painter:
            painting.wood(painter, rect, 8, look.field if self._answer else look.frame, _UNIT)
            for place, color in enumerate(self._code):
                center = QPointF((place + 0.65) * _UNIT, rect.center().y())
                painting.peg(painter, center, _UNIT * 0.38, help.EXAMPLE_BOARD, color)
            if self._answer:
                tray = QRectF(4.3 * _UNIT, 0.1 * _UNIT + 2, 0.8 * _UNIT, 0.8 * _UNIT)
                painting.answer_tray(
                    painter, tray, help.EXAMPLE_BOARD.pegs, self._answer.mark, look.tray
                )


class HelpDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("How to play"))
        self.setMinimumWidth(760)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(22, 16, 22, 16)
        layout.setSpacing(10)
        layout.addWidget(controls.label(_("Break the code"), scale=1.6))
        layout.addWidget(controls.label(help.breaking()))
        layout.addLayout(self._example())
        layout.addWidget(controls.label(_("Or catch the cheat"), scale=1.3))
        layout.addWidget(controls.label(help.cheating()))
        layout.addWidget(controls.label(_("Mouse and keys"), scale=1.3))
        keys = _(
            "Click a peg to place it, or drag it from the palette or an earlier row. Right-click "
            "clears a hole. Left and Right move along the row, Up and Down change the colour, and "
            "Escape clears the row."
        )
        layout.addWidget(controls.label(keys))
        close = controls.button(_("Close"), self.accept, primary=True)
        close.setDefault(True)
        layout.addWidget(close, alignment=Qt.AlignmentFlag.AlignRight)

    def _example(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        grid.addWidget(_ExampleRow(help.EXAMPLE_SECRET, None), 0, 0)
        grid.addWidget(controls.label(_("Say that this is the secret.")), 0, 1)
        for line, (row, reason) in enumerate(help.examples(), 1):
            grid.addWidget(_ExampleRow(*row), line, 0)
            grid.addWidget(controls.label(reason), line, 1)
        return grid
