"""Wood, holes and pegs. All is drawn from shapes, lit from the top left, so any size is sharp."""

import math
from collections.abc import Callable
from functools import cache
from random import Random

from PySide6 import QtGui
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGradient, QImage, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from mastermind.answering import OPEN
from mastermind.codes import Board
from mastermind.gui.widgets.shapes import shapes
from mastermind.gui.widgets.theme import look
from mastermind.palette import peg_colors
from mastermind.stopping import ask_for_quiet
from mastermind.symbols import EMPTY

_Ink = QBrush | QGradient | QColor
_PINS = {"+": "#111114", "-": "#ffffff"}


def painter_on(device: QtGui.QPaintDevice) -> QPainter:
    """Return a smooth painter, and have slow work rest while it paints."""
    ask_for_quiet()
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    return painter


class Painted(QLabel):
    """A widget that draws itself in `draw`. As a label, it has its name read by screen readers."""

    progress = 1.0

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        """Paint the label, and then call `draw`."""
        super().paintEvent(event)
        with painter_on(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        """Paint what is this widget's own."""


class PaintedButton(QAbstractButton):
    """A button that draws itself in `draw`, and leaves the focus where it is."""

    progress = 1.0

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QtGui.QPaintEvent) -> None:
        """Call `draw`."""
        with painter_on(self) as painter:
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        """Paint the button."""


def inside(widget: QWidget) -> QRectF:
    """Return a widget's rectangle, less a pixel on each side."""
    return QRectF(widget.rect()).adjusted(1, 1, -1, -1)


def picture(widget: QWidget, name: str, draw: Callable[[QPainter], None]) -> QPixmap:
    """Return what `draw` paints, which is painted only once for all widgets of one size."""
    ratio = widget.devicePixelRatioF()
    key = f"{name} {widget.width()} {widget.height()} {ratio} {look.frame}"
    pixmap = QPixmap()
    if not QtGui.QPixmapCache.find(key, pixmap):
        pixmap = QPixmap(widget.size() * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painter_on(pixmap) as painter:
            draw(painter)
        QtGui.QPixmapCache.insert(key, pixmap)
    return pixmap


def tint(color: str, alpha: float) -> QColor:
    """Return a colour that is partly transparent."""
    tinted = QColor(color)
    tinted.setAlphaF(alpha)
    return tinted


def shade(alpha: float) -> QColor:
    """Return the colour of a shadow."""
    return tint("#140a02", alpha)


def shine(alpha: float) -> QColor:
    """Return the colour of a highlight."""
    return tint("#ffffff", alpha)


def downward(rect: QRectF, stops: dict[float, QColor]) -> QGradient:
    """Return a gradient from the top of `rect` to its bottom."""
    gradient = QtGui.QLinearGradient(rect.topLeft(), rect.bottomLeft())
    gradient.setStops(list(stops.items()))
    return gradient


def _outward(center: QPointF, radius: float, stops: dict[float, QColor]) -> QGradient:
    gradient = QtGui.QRadialGradient(center, radius)
    gradient.setStops(list(stops.items()))
    return gradient


def disc(painter: QPainter, center: QPointF, radius: float, ink: _Ink) -> None:
    """Paint a filled circle."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    painter.drawEllipse(center, radius, radius)


def square(center: QPointF, radius: float) -> QRectF:
    """Return the square around a circle."""
    return QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius)


def outline(painter: QPainter, rect: QRectF, corner: float, ink: _Ink, width: float) -> None:
    """Paint the edge of a rounded rectangle."""
    painter.setPen(QPen(ink, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, corner, corner)


def fill(painter: QPainter, rect: QRectF, corner: float, color: _Ink) -> None:
    """Paint a filled, rounded rectangle."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(color)
    painter.drawRoundedRect(rect, corner, corner)


def text(painter: QPainter, rect: QRectF, words: str, size: float, color: QColor) -> None:
    """Paint bold words, centred, and smaller if they would not fit."""
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(max(1, round(size)))
    painter.setFont(font)
    width = painter.fontMetrics().horizontalAdvance(words)
    if width > rect.width():
        font.setPixelSize(max(1, int(size * rect.width() / width)))
        painter.setFont(font)
    painter.setPen(color)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, words)


_GRAIN_COLUMNS, _GRAIN_LINES = 280, 4


@cache
def _grain() -> bytes:
    """Shades from 0 to 40, in streaks that darken downward."""
    noise = Random(7).random
    streaks = [18.5 + 2.5 * math.sin(x / 7) + 7 * noise() for x in range(_GRAIN_COLUMNS)]
    return bytes(int(each + 6 * noise() - 3 * y) for y in range(_GRAIN_LINES) for each in streaks)


def wood(painter: QPainter, rect: QRectF, corner: float, color: str, unit: float) -> None:
    """Paint a plank whose grain runs from top to bottom: a few lines of noise, stretched."""
    grain = QImage(_grain(), _GRAIN_COLUMNS, _GRAIN_LINES, QImage.Format.Format_Indexed8)
    grain.setColorTable([QColor(color).lighter(percent).rgb() for percent in range(80, 121)])
    brush = QBrush(grain.convertToFormat(QImage.Format.Format_RGB32))
    line_height = rect.height() / (_GRAIN_LINES - 1)
    placed = QTransform.fromTranslate(rect.left(), rect.top() - line_height / 2)
    brush.setTransform(placed.scale(unit / 32, line_height))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    fill(painter, rect, corner, brush)


def raised_edge(painter: QPainter, rect: QRectF, corner: float, width: float) -> None:
    """Paint an edge that makes `rect` stand out of its ground."""
    edge = downward(rect, {0: shine(0.42), 0.08: shine(0.14), 0.9: shade(0.25), 1: shade(0.55)})
    half = width / 2
    outline(painter, rect.adjusted(half, half, -half, -half), corner - half, edge, width)


def sunken_edge(painter: QPainter, rect: QRectF, corner: float, depth: float) -> None:
    """Paint an edge that makes `rect` sink into its ground."""
    edge = downward(rect, {0: shade(0.6), 0.85: shade(0.3), 1: shine(0.3)})
    outline(painter, rect, corner, edge, max(1, depth / 3))
    fade = min(1, depth * 2 / rect.height())
    fill(painter, rect, corner, downward(rect, {0: shade(0.3), fade: shade(0)}))


def hole(painter: QPainter, center: QPointF, radius: float) -> None:
    """Paint a countersunk hole: a shallow dish around a dark bore."""
    dish = downward(square(center, radius), {0: shade(0.42), 0.6: shade(0.12), 1: shine(0.24)})
    disc(painter, center, radius, dish)
    bore = radius * 0.58
    disc(painter, center, bore, downward(square(center, bore), {0: shade(0.95), 1: shade(0.55)}))


def _dome(painter: QPainter, center: QPointF, radius: float, color: QColor) -> None:
    below = center + QPointF(radius * 0.08, radius * 0.2)
    shadow = _outward(below, radius * 1.16, {0.7: shade(0.6), 1: shade(0)})
    disc(painter, below, radius * 1.16, shadow)
    lit = center - QPointF(radius * 0.3, radius * 0.38)
    stops = {0: color.lighter(128), 0.45: color, 0.8: color.darker(122), 1: color.darker(175)}
    disc(painter, center, radius, _outward(lit, radius * 1.55, stops))
    gloss = QRectF(-radius * 0.62, -radius * 0.92, radius * 1.24, radius * 0.8).translated(center)
    painter.setBrush(downward(gloss, {0: shine(0.55), 1: shine(0)}))
    painter.drawEllipse(gloss)


def peg(painter: QPainter, center: QPointF, radius: float, board: Board, color: int) -> None:
    """Paint a peg with its symbol or shape; a blank is a ring, and an open hole a question mark."""
    if color == OPEN:
        disc(painter, center, radius * 0.8, shade(0.55))
        text(painter, square(center, radius), "?", radius, shine(0.9))
        return
    if board.symbols[color] == EMPTY:
        for ink, width in ((shade(0.45), 0.17), (shine(0.9), 0.08)):
            outline(painter, square(center, radius * 0.86), radius, ink, radius * width)
        return
    paint = peg_colors(board.labels)[color]
    _dome(painter, center, radius, QColor(paint.rgb))
    ink = QColor(paint.ink)
    if look.shapes:
        placed = QTransform.fromTranslate(center.x(), center.y()).scale(radius / 2, radius / 2)
        painter.fillPath(placed.map(shapes()[color]), ink)
    else:
        text(painter, square(center, radius), board.symbols[color], radius * 1.08, ink)


def cross(painter: QPainter, center: QPointF, radius: float) -> None:
    """Paint a cross over a peg."""
    disc(painter, center, radius, shade(0.6))
    painter.setPen(QPen(shine(0.9), radius * 0.16, c=Qt.PenCapStyle.RoundCap))
    arms = square(center, radius * 0.62)
    painter.drawLine(arms.topLeft(), arms.bottomRight())
    painter.drawLine(arms.topRight(), arms.bottomLeft())


def answer_width(pegs: int) -> float:
    """Return the width of a tray of answer pegs, in heights of that tray."""
    return 0.12 + 0.44 * math.ceil(pegs / 2)


def answer_centers(rect: QRectF, pegs: int) -> list[QPointF]:
    """Return where the answer pegs lie in their tray."""
    columns, step = math.ceil(pegs / 2), rect.height() * 0.44
    first = rect.center() - QPointF(step * (columns - 1) / 2, step / 2)
    return [first + QPointF(n % columns * step, n // columns * step) for n in range(pegs)]


def answer_tray(painter: QPainter, rect: QRectF, pegs: int, marks: str, grown: float = 1) -> None:
    """Paint a row's tray, with its answer pegs `grown` to that share of their size."""
    tray(painter, rect, answer_centers(rect, pegs), marks, rect.height() * 0.185, grown)


def tray(
    painter: QPainter, rect: QRectF, centers: list[QPointF], marks: str, radius: float, grown: float
) -> None:
    """Paint answer pegs on a mid-tone tray, where black and white both stand out."""
    size, pinhole = rect.height(), radius * 0.38
    fill(painter, rect, size * 0.2, QColor(look.tray))
    sunken_edge(painter, rect, size * 0.2, size * 0.07)
    for center, mark in zip(centers, marks.ljust(len(centers)), strict=True):
        dimple = downward(square(center, pinhole), {0: shade(0.5), 1: shade(0.14)})
        disc(painter, center, pinhole, dimple)
        if mark == "?":
            text(painter, square(center, radius * 1.2), mark, radius * 2.2, shine(1))
        elif mark != " " and grown > 0:
            _dome(painter, center, radius * grown, QColor(_PINS[mark]))


def badge(painter: QPainter, center: QPointF, radius: float, pin: str) -> None:
    """Paint an answer peg on the peg that earned it. Its rim sets it off from any colour."""
    disc(painter, center, radius * 1.22, shine(1) if pin == "+" else shade(0.9))
    _dome(painter, center, radius, QColor(_PINS[pin]))


def brass(painter: QPainter, rect: QRectF, corner: float) -> None:
    """Paint a brass plate."""
    stops = {0: "#f6dc9a", 0.45: "#dcb15c", 0.55: "#cfa049", 1: "#a97a2c"}
    fill(painter, rect, corner, downward(rect, {at: QColor(rgb) for at, rgb in stops.items()}))
    raised_edge(painter, rect, corner, max(1, rect.height() / 26))


def tick(painter: QPainter, rect: QRectF) -> None:
    """Paint a tick in the middle of `rect`."""
    size = min(rect.height(), rect.width() * 1.3)
    painter.setPen(QPen(shade(0.8), size * 0.12, c=Qt.PenCapStyle.RoundCap))
    corners = ((-0.22, 0.02), (-0.06, 0.18), (0.24, -0.17))
    painter.drawPolyline([rect.center() + QPointF(x * size, y * size) for x, y in corners])
