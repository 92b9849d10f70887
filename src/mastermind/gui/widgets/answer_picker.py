"""Large answer pegs, with which the player answers the computer's guess."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from mastermind.app.text import labels
from mastermind.gui.widgets import controls, painting
from mastermind.i18n import _

_SIZE = 34


class AnswerPicker(painting.Painted):
    """`pins` has a character for each hole: + for a black peg, - for a white, else a space."""

    changed = Signal()

    def __init__(self, pegs: int, kinds: str) -> None:
        super().__init__()
        self._cycle = f" {kinds} "
        self.pins = " " * pegs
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
        self.show_pins("")

    def show_pins(self, pins: str) -> None:
        """Show an answer, without telling anyone of a change."""
        self.pins = pins.ljust(len(self.holes))
        names = {"+": _(labels.BLACK), "-": _(labels.WHITE), " ": _(labels.NO_PEG)}
        for number, (hole, mark) in enumerate(zip(self.holes, self.pins, strict=True), 1):
            hole.setAccessibleName(_(labels.ANSWER_PEG).format(number, names[mark]))
        self.update()

    def set_pins(self, pins: str) -> None:
        """Change the answer at the player's wish."""
        self.show_pins(pins)
        self.changed.emit()

    def cycle(self, index: int) -> None:
        """Change a hole from empty to black, to white, and round again."""
        self.put(index, self._cycle[self._cycle.index(self.pins[index]) + 1])

    def add(self, mark: str) -> None:
        """Put an answer peg into the first empty hole."""
        if self.isEnabled() and " " in self.pins and mark in self._cycle:
            self.put(self.pins.index(" "), mark)

    def put(self, index: int, mark: str) -> None:
        """Put an answer peg into a hole, or a space to empty it."""
        self.set_pins(self.pins[:index] + mark + self.pins[index + 1 :])
        controls.announce(self, self.holes[index].accessibleName())

    def draw(self, painter: QPainter) -> None:
        """Paint the tray and its pegs."""
        painter.setOpacity(1 if self.isEnabled() else 0.35)
        centers = [QRectF(hole.geometry()).center() for hole in self.holes]
        painting.tray(painter, painting.inside(self), centers, self.pins, _SIZE * 0.36, 1)
