"""The parts of the board. Each is a widget of its own, so that a screen reader can name it."""

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from mastermind import Board, Code
from mastermind.answering import OPEN
from mastermind.app.screen import ShownAnswer
from mastermind.app.text import labels
from mastermind.app.text.wording import peg_name
from mastermind.gui.board.geometry import Geometry
from mastermind.gui.widgets import painting
from mastermind.gui.widgets.theme import look
from mastermind.i18n import _


def _animate(
    widget: painting.Painted | painting.PaintedButton, milliseconds: int, curve: QEasingCurve.Type
) -> None:
    """Run the widget's `progress` from 0 to 1."""

    def advance(progress: float) -> None:
        widget.progress = progress
        widget.update()

    if widget.isVisible():
        motion = QVariantAnimation(widget, startValue=0.0, endValue=1.0, duration=milliseconds)
        motion.setEasingCurve(curve)
        motion.valueChanged.connect(advance)
        motion.start(motion.DeletionPolicy.DeleteWhenStopped)
        advance(0)


class Hole(painting.PaintedButton):
    """A hole that may hold a peg. The peg can be clicked or dragged."""

    dropped = Signal(QPoint)
    right_clicked = Signal()
    color: int | None = None
    active = False
    cited = False
    crossed = False
    pin = ""
    """The answer peg that belongs to this place alone."""
    _pressed_at: QPoint | None = None
    _loose_peg: QLabel | None = None

    def __init__(self, parent: QWidget, board: Board, label: str) -> None:
        super().__init__(parent)
        self._board, self._label = board, label
        self.hold(None)

    @classmethod
    def palette_of(cls, parent: QWidget, board: Board) -> list["Hole"]:
        """Make a hole for each colour, with its peg in it."""
        holes = [cls(parent, board, _(labels.PALETTE)) for _symbol in board.symbols]
        for color, hole in enumerate(holes):
            hole.hold(color)
            hole.setCursor(Qt.CursorShape.PointingHandCursor)
        return holes

    def hold(self, color: int | None, active: bool = False, cited: bool = False) -> None:
        """Show a peg or none, and whether the hole is active or cited."""
        if color not in (None, self.color):
            _animate(self, 130, QEasingCurve.Type.OutCubic)
        self.color, self.active, self.cited = color, active, cited
        self.setAccessibleName(f"{self._label}: {peg_name(self._board, color)}")
        self.setAccessibleDescription(_("active hole") if active else "")

    def draw(self, painter: QPainter) -> None:
        """Paint the hole, its peg and the marks on it."""
        size, center = min(self.width(), self.height()), QRectF(self.rect()).center()
        if self.active or self.cited:
            ring = painting.square(center, size * 0.43)
            painting.outline(painter, ring, size, painting.shade(0.75), size * 0.115)
            painting.outline(
                painter, ring, size, QColor(look.glow if self.active else look.cited), size * 0.065
            )
        bore = painting.picture(self, "hole", lambda own: painting.hole(own, center, size * 0.27))
        painter.drawPixmap(0, 0, bore)
        if self.color is not None:
            self._draw_peg(painter, 1 - self.progress)
        if self.pin.strip():
            painting.badge(painter, center + QPointF(size * 0.3, size * 0.3), size * 0.16, self.pin)
        if self.crossed:
            painting.cross(painter, center, size * 0.365)
        if look.shapes and self.color not in (None, OPEN):  # Texts name a colour by its symbol.
            symbol = self._board.symbols[self.color or 0]
            badge = painting.square(center + QPointF(-size * 0.29, size * 0.29), size * 0.17)
            painting.fill(painter, badge, size, painting.shade(0.9))
            painting.text(painter, badge, symbol, size * 0.26, painting.shine(1))

    def _draw_peg(self, painter: QPainter, lift: float = 1) -> None:
        size = min(self.width(), self.height())
        center = QRectF(self.rect()).center() - QPointF(0, size * 0.06 * lift)
        painting.peg(painter, center, size * (0.365 + 0.05 * lift), self._board, self.color or 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Report a right click, or note where a drag may start."""
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Carry the peg along, once the mouse has moved far enough."""
        if self._pressed_at is None or self.color is None:
            return
        point = event.position().toPoint()
        is_far = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if is_far and not self._loose_peg:
            name = f"peg {self._board.labels} {self.color} {look.shapes}"
            self._loose_peg = QLabel(self.window())
            self._loose_peg.setPixmap(painting.picture(self, name, self._draw_peg))
            self._loose_peg.show()
        if self._loose_peg:
            self._loose_peg.move(self.mapTo(self.window(), point - self.rect().center()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Report a drop, a click, or both."""
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        self._pressed_at = None
        if self._loose_peg:
            self._loose_peg.deleteLater()
            self._loose_peg = None
            self.dropped.emit(event.globalPosition().toPoint())
        if self.rect().contains(event.position().toPoint()):
            self.click()  # A hand that slips a little still means a click.


class AnswerTray(painting.Painted):
    """The small black and white pegs beside a row."""

    clicked = Signal(int)
    answer: ShownAnswer | None = None

    def __init__(self, parent: QWidget, pegs: int, label: str) -> None:
        super().__init__(parent)
        self._pegs, self._label = pegs, label
        self.hold(None)

    def hold(self, answer: ShownAnswer | None, pins: str = "") -> None:
        """Show an answer, or else the `pins` that are still being placed."""
        if answer not in (None, self.answer):
            _animate(self, 220, QEasingCurve.Type.OutBack)
        self.answer, self._pins = answer, answer.pins if answer else pins
        words = answer.words if answer else _("none yet")
        self.setAccessibleName(f"{self._label}: {words}")
        self.setToolTip(self.accessibleName() if answer else "")

    def draw(self, painter: QPainter) -> None:
        """Paint the tray."""
        painting.answer_tray(painter, painting.inside(self), self._pegs, self._pins, self.progress)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Report the nearest answer hole as clicked."""
        centers = painting.answer_centers(painting.inside(self), self._pegs)
        distances = [(center - event.position()).manhattanLength() for center in centers]
        self.clicked.emit(distances.index(min(distances)))


class CheckKnob(painting.PaintedButton):
    """A tick beside a full row, so that the mouse need not leave the board."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Check this row"))
        self.setToolTip(self.accessibleName())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second click, which was meant for the row that the first has checked."""

    def draw(self, painter: QPainter) -> None:
        """Paint the tick on its brass plate."""
        painting.brass(painter, painting.inside(self), self.height() * 0.24)
        painting.tick(painter, painting.inside(self))


class Shield(painting.Painted):
    """The brass plate that hides the secret, and slides off it at the end."""

    secret: Code | None = None

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent)
        self.places = Geometry(board, 1)
        self.reveal(None)

    def reveal(self, secret: Code | None) -> None:
        """Open on `secret`, or shut. A shut shield does not know what it hides."""
        if secret and not self.secret:
            _animate(self, 480, QEasingCurve.Type.InOutCubic)
        self.secret = secret
        shown = ", ".join(peg_name(self.places.board, peg) for peg in secret or ()) or _(
            labels.HIDDEN
        )
        self.setAccessibleName(_(labels.SECRET_IS).format(shown))
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Paint the secret, if it is known, and the plate over it."""
        board, unit = self.places
        holes = [QRectF(self.places.hole(place)) for place in range(board.pegs)]
        holes = [hole.translated(0, unit * 0.06) for hole in holes]
        well = (holes[0] | holes[-1]).adjusted(-unit * 0.14, -unit * 0.03, unit * 0.14, unit * 0.03)
        painting.fill(painter, well, unit * 0.22, painting.shade(0.5))
        painting.sunken_edge(painter, well, unit * 0.22, unit * 0.12)
        for hole, color in zip(holes, self.secret or (), strict=False):
            painting.peg(painter, hole.center(), unit * 0.365, board, color)
        self._paint_maker_mark(painter, well)
        # The plate slides into a slot in the rim, and leaves its edge showing.
        painter.setClipRect(well)
        shift = (well.width() - unit * 0.16) * self.progress if self.secret else 0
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
