"""The parts of the board. Each is a widget of its own, so that a screen reader can name it."""

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from mastermind.app.palette import peg_name
from mastermind.app.text import wording
from mastermind.codes import Answer, Board
from mastermind.gui.widgets import painting
from mastermind.gui.widgets.theme import look
from mastermind.i18n import _


class Motion(QVariantAnimation):
    """A value that runs from 0 to 1 and repaints its widget. At rest it is 1."""

    def __init__(self, widget: QWidget, milliseconds: int, curve: QEasingCurve.Type) -> None:
        super().__init__(widget, startValue=0.0, endValue=1.0, duration=milliseconds)
        self.setEasingCurve(curve)
        self.setCurrentTime(milliseconds)
        self.valueChanged.connect(lambda _value: widget.update())
        self._widget = widget

    def play(self) -> None:
        if self._widget.isVisible():
            self.stop()
            self.start()


class Hole(painting.PaintedButton):
    """A hole that may hold a peg. The peg can be clicked or dragged."""

    dropped = Signal(QPoint)
    right_clicked = Signal()
    color: int | None = None
    active = False
    key = ""
    """The key that places this peg, shown beside it when pegs carry shapes."""
    _pressed_at: QPoint | None = None
    _loose_peg: QLabel | None = None

    def __init__(self, parent: QWidget, board: Board, label: str) -> None:
        super().__init__(parent)
        self._board, self._label = board, label
        self._landing = Motion(self, 130, QEasingCurve.Type.OutCubic)
        self.hold(None)

    @classmethod
    def palette_of(cls, parent: QWidget, board: Board) -> list["Hole"]:
        holes = [cls(parent, board, _("Palette")) for _symbol in board.symbols]
        for color, hole in enumerate(holes):
            hole.hold(color)
            hole.key = board.symbols[color]
            hole.setCursor(Qt.CursorShape.PointingHandCursor)
        return holes

    def hold(self, color: int | None, active: bool = False) -> None:
        if color not in (None, self.color):
            self._landing.play()
        self.color, self.active = color, active
        self.setAccessibleName(f"{self._label}: {peg_name(self._board, color)}")
        self.setAccessibleDescription(_("active hole") if active else "")

    def draw(self, painter: QPainter) -> None:
        size, center = min(self.width(), self.height()), QRectF(self.rect()).center()
        if self.active:
            ring = painting.square(center, size * 0.43)
            painting.outline(painter, ring, size, painting.shade(0.75), size * 0.115)
            painting.outline(painter, ring, size, QColor(look.glow), size * 0.065)
        bore = painting.picture(self, "hole", lambda own: painting.hole(own, center, size * 0.27))
        painter.drawPixmap(0, 0, bore)
        if self.color is not None:
            self._draw_peg(painter, 1 - self._landing.currentValue())
        if self.key and look.shapes:
            badge = painting.square(center + QPointF(size * 0.29, size * 0.29), size * 0.19)
            painting.fill(painter, badge, size, painting.shade(0.9))
            painting.text(painter, badge, self.key, size * 0.27, painting.shine(1))

    def _draw_peg(self, painter: QPainter, lift: float = 1) -> None:
        size = min(self.width(), self.height())
        center = QRectF(self.rect()).center() - QPointF(0, size * 0.06 * lift)
        painting.peg(painter, center, size * (0.365 + 0.05 * lift), self._board, self.color or 0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or self.color is None:
            return
        point = event.position().toPoint()
        is_far = (point - self._pressed_at).manhattanLength() >= QApplication.startDragDistance()
        if is_far and not self._loose_peg:
            name = f"peg {self._board.symbols} {self.color} {look.shapes}"
            self._loose_peg = QLabel(self.window())
            self._loose_peg.setPixmap(painting.picture(self, name, self._draw_peg))
            self._loose_peg.show()
        if self._loose_peg:
            self._loose_peg.move(self.mapTo(self.window(), point - self.rect().center()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        loose, self._loose_peg, self._pressed_at = self._loose_peg, None, None
        if loose:
            loose.deleteLater()
            self.dropped.emit(event.globalPosition().toPoint())
        if self.rect().contains(event.position().toPoint()):
            self.click()  # A hand that slips a little still means a click.


class AnswerTray(painting.Painted):
    """The small black and white pegs beside a row."""

    clicked = Signal(int)
    answer: Answer | None = None

    def __init__(self, parent: QWidget, pegs: int, label: str) -> None:
        super().__init__(parent)
        self._pegs, self._label = pegs, label
        self._growing = Motion(self, 220, QEasingCurve.Type.OutBack)
        self.hold(None)

    def hold(self, answer: Answer | None, marks: str = "") -> None:
        if answer not in (None, self.answer):
            self._growing.play()
        self.answer, self._marks = answer, answer.mark if answer else marks
        words = wording.answer_in_words(answer) if answer else _("none yet")
        self.setAccessibleName(f"{self._label}: {words}")
        self.setToolTip(self.accessibleName() if answer else "")

    def draw(self, painter: QPainter) -> None:
        grown = self._growing.currentValue()
        painting.answer_tray(painter, painting.inside(self), self._pegs, self._marks, grown)

    def mousePressEvent(self, event: QMouseEvent) -> None:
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

    def draw(self, painter: QPainter) -> None:
        painting.brass(painter, painting.inside(self), self.height() * 0.24)
        painting.tick(painter, painting.inside(self))
