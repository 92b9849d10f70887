"""The parts of the board. Each is a widget of its own, so that a screen reader can name it."""

from PySide6.QtCore import QEasingCurve, QPoint, QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from mastermind.app.palette import peg_name
from mastermind.app.text import wording
from mastermind.codes import Answer, Board
from mastermind.gui.widgets import painting, theme
from mastermind.i18n import _


class Motion:
    """A value that runs from 0 to 1 and repaints its widget. At rest it is 1 and costs nothing."""

    def __init__(self, widget: QWidget, milliseconds: int, curve: QEasingCurve.Type) -> None:
        self._widget, self._milliseconds, self._curve = widget, milliseconds, curve
        self._animation: QVariantAnimation | None = None

    @property
    def value(self) -> float:
        return float(self._animation.currentValue()) if self._animation else 1.0

    def play(self) -> None:
        if not self._widget.isVisible():
            return
        if not self._animation:
            self._animation = QVariantAnimation(self._widget, startValue=0.0, endValue=1.0)
            self._animation.setDuration(self._milliseconds)
            self._animation.setEasingCurve(self._curve)
            self._animation.valueChanged.connect(lambda _value: self._widget.update())
        self._animation.stop()
        self._animation.start()


class Hole(QAbstractButton):
    """A hole that may hold a peg. The peg can be clicked or dragged."""

    dragged = Signal(QPoint)
    dropped = Signal(QPoint)
    right_clicked = Signal()

    def __init__(self, parent: QWidget, board: Board, label: str) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.color: int | None = None
        self.active = False
        self.key = ""
        """The key that places this peg, shown beside it when pegs carry shapes."""
        self._board, self._label = board, label
        self._pressed_at: QPoint | None = None
        self._dragging = False
        self._landing = Motion(self, 130, QEasingCurve.Type.OutCubic)
        self._describe()

    def hold(self, color: int | None, active: bool = False) -> None:
        if (color, active) == (self.color, self.active):
            return
        if color not in (None, self.color):
            self._landing.play()
        self.color, self.active = color, active
        self._describe()
        self.update()

    def offer(self, color: int) -> None:
        """Be a palette's peg."""
        self.hold(color)
        self.key = self._board.symbols[color]
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def _describe(self) -> None:
        self.setAccessibleName(f"{self._label}: {peg_name(self._board, self.color)}")
        self.setAccessibleDescription(_("active hole") if self.active else "")

    def paintEvent(self, event: QPaintEvent) -> None:
        size, center = min(self.width(), self.height()), QRectF(self.rect()).center()
        with painting.painter_on(self) as painter:
            if self.active:
                ring = QRectF(0, 0, size * 0.86, size * 0.86)
                ring.moveCenter(center)
                painting.outline(painter, ring, size, painting.shade(0.75), size * 0.115)
                painting.outline(painter, ring, size, QColor(theme.current().glow), size * 0.065)
            painting.stamp(
                self, painter, "hole", lambda own: painting.hole(own, center, size * 0.27)
            )
            if self.color is not None:
                lift = 1 - self._landing.value
                center -= QPointF(0, size * 0.06 * lift)
                radius = size * (0.365 + 0.05 * lift)
                painting.peg(painter, center, radius, self._board, self.color)
            if self.key and painting.Pegs.as_shapes:
                badge = QRectF(
                    center.x() + size * 0.1, center.y() + size * 0.1, size * 0.38, size * 0.38
                )
                painting.fill(painter, badge, size, painting.shade(0.9))
                painting.text(painter, badge, self.key, size * 0.27, painting.shine(1))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.RightButton:
            self.right_clicked.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None or self.color is None:
            return
        distance = (event.position().toPoint() - self._pressed_at).manhattanLength()
        self._dragging |= distance >= QApplication.startDragDistance()
        if self._dragging:
            self.dragged.emit(event.globalPosition().toPoint())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed_at is None:
            return
        dragged, self._dragging, self._pressed_at = self._dragging, False, None
        if dragged:
            self.dropped.emit(event.globalPosition().toPoint())
        if self.rect().contains(event.position().toPoint()):
            self.click()  # A hand that slips a little still means a click.


class LoosePeg(QWidget):
    """The peg under the pointer during a drag."""

    def __init__(self, parent: QWidget, board: Board) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.color = 0
        self._board = board
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painter_on(self) as painter:
            center = QRectF(self.rect()).center()
            painting.peg(painter, center, self.width() * 0.35, self._board, self.color)


class AnswerTray(QLabel):
    """The small black and white pegs beside a row."""

    clicked = Signal(int)

    def __init__(self, parent: QWidget, pegs: int, label: str) -> None:
        super().__init__(parent)
        self.answer: Answer | None = None
        self.marks = ""
        self._pegs, self._label = pegs, label
        self._growing = Motion(self, 220, QEasingCurve.Type.OutBack)
        self._describe()

    def hold(self, answer: Answer | None, marks: str | None = None) -> None:
        marks = answer.mark if answer else marks or ""
        if (answer, marks) != (self.answer, self.marks):
            self.answer, self.marks = answer, marks
            if answer:
                self._growing.play()
            self._describe()
            self.update()

    def _describe(self) -> None:
        words = wording.answer_in_words(self.answer) if self.answer else _("none yet")
        self.setAccessibleName(f"{self._label}: {words}")
        self.setToolTip(self.accessibleName() if self.answer else "")

    def area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1, 1, -1, -1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting.painter_on(self) as painter:
            color, grown = theme.current().tray, self._growing.value

            def draw(target: QPainter) -> None:
                painting.answer_tray(target, self.area(), self._pegs, self.marks, color, grown)

            if self.marks:
                draw(painter)
            else:
                painting.stamp(self, painter, f"tray {self._pegs} {color}", draw)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        centers = painting.answer_centers(self.area(), self._pegs)
        distances = [(center - event.position()).manhattanLength() for center in centers]
        self.clicked.emit(distances.index(min(distances)))


class CheckKnob(QAbstractButton):
    """A tick beside a full row, so that the mouse need not leave the board."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(_("Check this row"))
        self.setToolTip(self.accessibleName())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        with painting.painter_on(self) as painter:
            painting.brass(painter, rect, rect.height() * 0.25)
            painting.tick(painter, rect)
