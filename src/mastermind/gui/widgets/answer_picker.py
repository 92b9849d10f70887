"""Large answer pegs, with which the player answers the computer's guess."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from mastermind.gui.widgets import controls, painting
from mastermind.i18n import _

_CYCLE = " +- "
_SIZE = 34


class AnswerPicker(painting.Painted):
    """`marks` has a character for each hole: + for a black peg, - for a white, else a space."""

    changed = Signal()

    def __init__(self, pegs: int) -> None:
        super().__init__()
        self.marks = " " * pegs
        self.holes = [painting.PaintedButton(self) for _peg in range(pegs)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(5, 2, 5, 2)
        layout.setSpacing(0)
        for index, hole in enumerate(self.holes):
            layout.addWidget(hole)
            hole.setFixedSize(_SIZE, _SIZE)
            hole.clicked.connect(partial(self.cycle, index))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFixedSize(layout.sizeHint())
        self.show_marks("")

    def show_marks(self, marks: str) -> None:
        self.marks = marks.ljust(len(self.holes))
        names = {"+": _("black"), "-": _("white"), " ": _("empty")}
        for number, (hole, mark) in enumerate(zip(self.holes, self.marks, strict=True), 1):
            hole.setAccessibleName(_("Answer peg {}: {}").format(number, names[mark]))
        self.update()
        self.changed.emit()

    def cycle(self, index: int) -> None:
        self._put(index, _CYCLE[_CYCLE.index(self.marks[index]) + 1])

    def add(self, mark: str) -> None:
        if self.isEnabled() and " " in self.marks:
            self._put(self.marks.index(" "), mark)

    def _put(self, index: int, mark: str) -> None:
        self.show_marks(self.marks[:index] + mark + self.marks[index + 1 :])
        controls.announce(self, self.holes[index].accessibleName())

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        centers = [QRectF(hole.geometry()).center() for hole in self.holes]
        painting.tray(painter, painting.inside(self), centers, self.marks, _SIZE * 0.36, 1)
