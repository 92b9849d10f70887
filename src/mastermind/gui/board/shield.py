"""The secret's holes, and the brass plate that slides off them."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind.app.palette import peg_name
from mastermind.codes import Board, Code
from mastermind.gui.board.geometry import Geometry
from mastermind.gui.board.pieces import Motion
from mastermind.gui.widgets import painting
from mastermind.i18n import _


class Shield(painting.Painted):
    secret: Code | None = None

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent)
        self.places = Geometry(board, 1)
        self._board = board
        self._sliding = Motion(self, 480, QEasingCurve.Type.InOutCubic)
        self.reveal(None)

    def reveal(self, secret: Code | None) -> None:
        """Open on `secret`, or shut. A shut shield does not know what it hides."""
        if secret and not self.secret:
            self._sliding.play()
        self.secret = secret
        shown = ", ".join(peg_name(self._board, peg) for peg in secret or ()) or _("hidden")
        self.setAccessibleName(_("The secret code: {}").format(shown))
        self.update()

    def draw(self, painter: QPainter) -> None:
        unit = self.places.unit
        holes = [QRectF(self.places.hole(place)) for place in range(self._board.pegs)]
        holes = [hole.translated(0, unit * 0.06) for hole in holes]
        well = (holes[0] | holes[-1]).adjusted(-unit * 0.14, -unit * 0.03, unit * 0.14, unit * 0.03)
        painting.fill(painter, well, unit * 0.22, painting.shade(0.5))
        painting.sunken_edge(painter, well, unit * 0.22, unit * 0.12)
        for hole, color in zip(holes, self.secret or (), strict=False):
            painting.peg(painter, hole.center(), unit * 0.365, self._board, color)
        self._paint_maker_mark(painter, well)
        # The plate slides into a slot in the rim, and leaves its edge showing.
        painter.setClipRect(well)
        shift = (well.width() - unit * 0.16) * self._sliding.currentValue() if self.secret else 0
        painter.translate(shift, 0)
        painting.brass(painter, well.adjusted(1, 1, -1, -1), unit * 0.2)
        for hole in holes:
            lower = hole.translated(QPointF(0, max(1, unit / 40)))
            painting.text(painter, lower, "?", unit * 0.56, painting.shine(0.5))
            painting.text(painter, hole, "?", unit * 0.56, painting.shade(0.66))

    def _paint_maker_mark(self, painter: QPainter, well: QRectF) -> None:
        unit = self.places.unit
        left, right = self.places.tray().left() + unit * 0.1, self.places.margin().right()
        for line, word in enumerate(("MASTER", "MIND")):
            top = well.center().y() + (line - 1) * unit * 0.36
            rect = QRectF(left, top, right - left + unit * 0.1, unit * 0.36)
            size = unit * 0.3
            painting.text(painter, rect.translated(0, -1), word, size, painting.shade(0.6))
            painting.text(painter, rect, word, size, painting.tint("#e9c880", 0.9))
