"""Wood, holes and pegs. All is drawn from shapes, lit from the top left, so any size is sharp."""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QGradient,
    QImage,
    QLinearGradient,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QPixmapCache,
    QRadialGradient,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from mastermind.app.palette import peg_colors
from mastermind.codes import EMPTY, Board
from mastermind.gui.widgets.shapes import shapes


def painter_on(device: QPaintDevice) -> QPainter:
    painter = QPainter(device)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    return painter


def stamp(widget: QWidget, painter: QPainter, name: str, draw: Callable[[QPainter], None]) -> None:
    """Paint a picture that many widgets of one size share, drawing it only once."""
    size, ratio = widget.size(), widget.devicePixelRatioF()
    key = f"{name} {size.width()} {size.height()} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = picture(widget)
        with painter_on(pixmap) as own:
            draw(own)
        QPixmapCache.insert(key, pixmap)
    painter.drawPixmap(0, 0, pixmap)


def picture(widget: QWidget) -> QPixmap:
    """A transparent canvas with as many pixels as the widget has on its screen."""
    pixmap = QPixmap(widget.size() * widget.devicePixelRatioF())
    pixmap.setDevicePixelRatio(widget.devicePixelRatioF())
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@lru_cache(maxsize=128)
def tint(color: str, alpha: float) -> QColor:
    tinted = QColor(color)
    tinted.setAlphaF(alpha)
    return tinted


def shade(alpha: float) -> QColor:
    return tint("#140a02", alpha)


def shine(alpha: float) -> QColor:
    return tint("#ffffff", alpha)


def _with_stops(gradient: QGradient, stops: dict[float, QColor]) -> QGradient:
    for position, color in stops.items():
        gradient.setColorAt(position, color)
    return gradient


def downward(rect: QRectF, stops: dict[float, QColor]) -> QGradient:
    return _with_stops(QLinearGradient(rect.topLeft(), rect.bottomLeft()), stops)


def _outward(center: QPointF, radius: float, stops: dict[float, QColor]) -> QGradient:
    return _with_stops(QRadialGradient(center, radius), stops)


def _disc(painter: QPainter, center: QPointF, radius: float, fill: QGradient | QColor) -> None:
    painter.setBrush(fill)
    painter.drawEllipse(center, radius, radius)


def _square(center: QPointF, radius: float) -> QRectF:
    return QRectF(center.x() - radius, center.y() - radius, 2 * radius, 2 * radius)


def outline(
    painter: QPainter, rect: QRectF, corner: float, ink: QGradient | QColor, width: float
) -> None:
    painter.setPen(QPen(ink, width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(rect, corner, corner)
    painter.setPen(Qt.PenStyle.NoPen)


def fill(painter: QPainter, rect: QRectF, corner: float, color: QGradient | QColor) -> None:
    painter.setBrush(color)
    painter.drawRoundedRect(rect, corner, corner)


def text(painter: QPainter, rect: QRectF, words: str, size: float, color: QColor) -> None:
    """Bold words, centred, and made smaller if they would not fit."""
    font = QFont(painter.font())
    font.setBold(True)
    font.setPixelSize(max(1, round(size)))
    painter.setFont(font)
    width = painter.fontMetrics().horizontalAdvance(words)
    if width > rect.width():
        font.setPixelSize(max(1, int(size * rect.width() / width)))
        painter.setFont(font)
    painter.setPen(color)
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, words)
    painter.setPen(Qt.PenStyle.NoPen)


_GRAIN_COLUMNS, _GRAIN_LINES = 280, 4


@cache
def _grain() -> bytes:
    """Shades from 0 to 40, in streaks that darken downward."""
    noise = Random(7).random
    streaks = [18.5 + 2.5 * math.sin(x / 7) + 7 * noise() for x in range(_GRAIN_COLUMNS)]
    return bytes(int(each + 6 * noise() - 3 * y) for y in range(_GRAIN_LINES) for each in streaks)


def wood(painter: QPainter, rect: QRectF, corner: float, color: str, unit: float) -> None:
    """A plank whose grain runs from top to bottom: a few lines of noise, stretched smoothly."""
    base, lines = QColor(color), _GRAIN_LINES
    grain = QImage(_grain(), _GRAIN_COLUMNS, lines, QImage.Format.Format_Indexed8)
    grain.setColorTable([base.lighter(percent).rgb() for percent in range(80, 121)])
    brush = QBrush(grain.convertToFormat(QImage.Format.Format_RGB32))
    placed = QTransform.fromTranslate(rect.left(), rect.top() - rect.height() / (lines - 1) / 2)
    brush.setTransform(placed.scale(unit / 32, rect.height() / (lines - 1)))
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setBrush(brush)
    painter.drawRoundedRect(rect, corner, corner)


def raised_edge(painter: QPainter, rect: QRectF, corner: float, width: float) -> None:
    edge = downward(rect, {0: shine(0.42), 0.08: shine(0.14), 0.9: shade(0.25), 1: shade(0.55)})
    half = width / 2
    outline(painter, rect.adjusted(half, half, -half, -half), corner - half, edge, width)


def sunken_edge(painter: QPainter, rect: QRectF, corner: float, depth: float) -> None:
    edge = downward(rect, {0: shade(0.6), 0.85: shade(0.3), 1: shine(0.3)})
    outline(painter, rect, corner, edge, max(1, depth / 3))
    fade = min(1, depth * 2 / rect.height())
    fill(painter, rect, corner, downward(rect, {0: shade(0.3), fade: shade(0)}))


def hole(painter: QPainter, center: QPointF, radius: float) -> None:
    """A countersunk hole: a shallow dish around a dark bore."""
    dish = downward(_square(center, radius), {0: shade(0.42), 0.6: shade(0.12), 1: shine(0.24)})
    _disc(painter, center, radius, dish)
    bore = radius * 0.58
    _disc(painter, center, bore, downward(_square(center, bore), {0: shade(0.95), 1: shade(0.55)}))


def _dome(painter: QPainter, center: QPointF, radius: float, color: QColor) -> None:
    below = center + QPointF(radius * 0.08, radius * 0.2)
    _disc(
        painter,
        below,
        radius * 1.16,
        _outward(below, radius * 1.16, {0.7: shade(0.6), 1: shade(0)}),
    )
    lit = center - QPointF(radius * 0.3, radius * 0.38)
    stops = {0: color.lighter(128), 0.45: color, 0.8: color.darker(122), 1: color.darker(175)}
    _disc(painter, center, radius, _outward(lit, radius * 1.55, stops))
    gloss = QRectF(
        center.x() - radius * 0.62, center.y() - radius * 0.92, radius * 1.24, radius * 0.8
    )
    painter.setBrush(downward(gloss, {0: shine(0.55), 1: shine(0)}))
    painter.drawEllipse(gloss)


class Pegs:
    """How all pegs are marked."""

    as_shapes = False


def peg(painter: QPainter, center: QPointF, radius: float, board: Board, color: int) -> None:
    if board.symbols[color] == EMPTY:
        for ink, width in ((shade(0.45), 0.17), (shine(0.9), 0.08)):
            outline(painter, _square(center, radius * 0.86), radius, ink, radius * width)
        return
    look = peg_colors(board)[color]
    _dome(painter, center, radius, QColor(look.rgb))
    ink = QColor("#1c150c" if look.is_light else "#ffffff")
    if Pegs.as_shapes:
        placed = QTransform.fromTranslate(center.x(), center.y()).scale(radius / 2, radius / 2)
        painter.fillPath(placed.map(shapes()[color]), ink)
    else:
        text(painter, _square(center, radius), board.symbols[color], radius * 1.08, ink)


def answer_width(pegs: int) -> float:
    """The width of a tray of answer pegs, in heights of that tray."""
    return 0.12 + 0.44 * math.ceil(pegs / 2)


def answer_centers(rect: QRectF, pegs: int) -> list[QPointF]:
    columns, step = math.ceil(pegs / 2), rect.height() * 0.44
    first = rect.center() - QPointF(step * (columns - 1) / 2, step / 2)
    return [first + QPointF(n % columns * step, n // columns * step) for n in range(pegs)]


def answer_tray(
    painter: QPainter, rect: QRectF, pegs: int, marks: str, color: str, grown: float = 1
) -> None:
    tray_with_pegs(
        painter, rect, color, answer_centers(rect, pegs), marks, rect.height() * 0.185, grown
    )


def tray_with_pegs(
    painter: QPainter,
    rect: QRectF,
    color: str,
    centers: list[QPointF],
    marks: str,
    radius: float,
    grown: float = 1,
) -> None:
    """Answer pegs on a mid-tone tray, where black and white both stand out from a pinhole."""
    size, pinhole = rect.height(), radius * 0.38
    fill(painter, rect, size * 0.2, QColor(color))
    sunken_edge(painter, rect, size * 0.2, size * 0.07)
    for center, mark in zip(centers, marks.ljust(len(centers)), strict=True):
        dimple = downward(_square(center, pinhole), {0: shade(0.5), 1: shade(0.14)})
        _disc(painter, center, pinhole, dimple)
        if mark != " " and grown > 0:
            _dome(painter, center, radius * grown, QColor("#111114" if mark == "+" else "#ffffff"))


def brass(painter: QPainter, rect: QRectF, corner: float) -> None:
    stops = {0: "#f6dc9a", 0.45: "#dcb15c", 0.55: "#cfa049", 1: "#a97a2c"}
    fill(painter, rect, corner, downward(rect, {at: QColor(rgb) for at, rgb in stops.items()}))
    raised_edge(painter, rect, corner, max(1, rect.height() / 26))


def tick(painter: QPainter, rect: QRectF) -> None:
    size = min(rect.height(), rect.width() * 1.3)
    pen = QPen(shade(0.8), size * 0.12)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    corners = ((-0.22, 0.02), (-0.06, 0.18), (0.24, -0.17))
    painter.drawPolyline([rect.center() + QPointF(x * size, y * size) for x, y in corners])
    painter.setPen(Qt.PenStyle.NoPen)
