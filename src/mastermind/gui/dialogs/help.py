"""The rules, with a worked example."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog, QWidget

from mastermind.app import actions
from mastermind.app.screen import ShownAnswer
from mastermind.app.text import help, labels
from mastermind.codes import Code
from mastermind.gui.widgets import controls, painting
from mastermind.gui.widgets.theme import look
from mastermind.i18n import _

_UNIT = 38


class _ExampleRow(painting.Painted):
    def __init__(self, code: Code, answer: ShownAnswer | None) -> None:
        super().__init__()
        self._code, self._answer = code, answer
        self.setFixedSize(round(5.3 * _UNIT), _UNIT + 4)
        words = answer.words if answer else ""
        self.setAccessibleName(f"{help.EXAMPLE_BOARD.format(code)} {words}")

    def draw(self, painter: QPainter) -> None:
        rect = QRectF(self.rect())
        painting.wood(painter, rect, 8, look.field if self._answer else look.frame, _UNIT)
        for place, color in enumerate(self._code):
            center = QPointF((place + 0.65) * _UNIT, rect.center().y())
            painting.peg(painter, center, _UNIT * 0.38, help.EXAMPLE_BOARD, color)
        if self._answer:
            tray = QRectF(4.3 * _UNIT, 0.1 * _UNIT + 2, 0.8 * _UNIT, 0.8 * _UNIT)
            painting.answer_tray(painter, tray, len(self._code), self._answer.pins)


class HelpDialog(QDialog):
    """How to play: the rules, an example and the keys."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(actions.label("help"))
        self.setMinimumWidth(760)
        keys = _(
            "Click a peg to place it, or drag it from the palette or an earlier row. Right-click "
            "clears a hole. Left and Right move along the row, Up and Down change the colour, and "
            "Escape clears the row."
        )
        close = controls.button(_(labels.CLOSE), self.accept, primary=True)
        layout = controls.column(
            self,
            controls.label(_(labels.BREAK_THE_CODE), scale=1.6),
            controls.label(help.breaking()),
            *(controls.row(_ExampleRow(*row), controls.label(why)) for row, why in help.examples()),
            controls.label(_(labels.CATCH_THE_CHEAT), scale=1.3),
            controls.label(help.cheating()),
            controls.label(_("Mouse and keys"), scale=1.3),
            controls.label(keys),
            controls.row(None, close),
        )
        layout.setContentsMargins(22, 16, 22, 16)
        close.setDefault(True)
