"""Large answer pegs, with which the player answers the computer's guess."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QWidget

from mastermind.gui.widgets import controls, painting, theme
from mastermind.i18n import _

_CYCLE = " +- "
_SIZE = 34


class AnswerPicker(QWidget):
    """`marks` has a character for each hole: + for a black peg, - for a white, else a space."""

    changed = Signal()

    def __init__(self, pegs: int) -> None:
        super().__init__()
        self.marks = " " * pegs
        self.holes = [_Hole() for _peg in range(pegs)]
        layout = QHBoxLayout(self)
        layout.setContentsMargins(5, 2, 5, 2)
        layout.setSpacing(0)
        for index, hole in enumerate(self.holes):
            layout.addWidget(hole)
            hole.clicked.connect(partial(self.cycle, index))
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
        following = _CYCLE[_CYCLE.index(self.marks[index]) + 1]
        self._put(index, following)

    def add(self, mark: str) -> None:
        if self.isEnabled() and " " in self.marks:
            self._put(self.marks.index(" "), mark)

    def _put(self, index: int, mark: str) -> None:
        self.show_marks(self.marks[:index] + mark + self.marks[index + 1 :])
        controls.announce(self, self.holes[index].accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painter_on(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            centers = [QRectF(hole.geometry()).center() for hole in self.holes]
            rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
            painting.tray_with_pegs(
                painter, rect, theme.current().tray, centers, self.marks, _SIZE * 0.36
            )


class _Hole(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(_SIZE, _SIZE)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        """The picker paints the pegs, so that their shadows are not cut off."""
