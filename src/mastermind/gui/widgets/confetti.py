"""A small celebration."""

from random import Random

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind.codes import Board
from mastermind.gui.widgets import painting
from mastermind.palette import peg_colors

_PIECES = 70


class Confetti(painting.Painted):
    """Confetti that bursts from the top of `parent`, falls, and is gone."""

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent)
        self._colors = [color.rgb for color in peg_colors(board.labels)]
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        motion = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=1500)
        motion.valueChanged.connect(self._advance)
        motion.finished.connect(self.deleteLater)
        motion.start()
        self.show()

    def _advance(self, progress: float) -> None:
        self.progress = progress
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Paint each piece where it has got to."""
        rng, time = Random(0), self.progress
        for _piece in range(_PIECES):
            x = 0.45 + rng.uniform(-0.55, 0.55) * time**0.5
            y = 0.08 + rng.uniform(-0.25, 0.45) * time + 0.6 * time**2
            ink = painting.tint(rng.choice(self._colors), min(1, 3 * (1 - time)))
            painting.disc(
                painter, QPointF(x * self.width(), y * self.height()), rng.uniform(3, 6), ink
            )
