"""The shapes that pegs may carry in place of their symbols, in the order of `palette.SHAPES`."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform


def _polygon(radii: list[float], turn: float = 0) -> QPainterPath:
    angles = (math.tau * (n + turn) / len(radii) for n in range(len(radii)))
    polar = zip(radii, angles, strict=True)
    corners = [QPointF(r * math.sin(a), -r * math.cos(a)) for r, a in polar]
    path = QPainterPath()
    path.addPolygon(QPolygonF(corners))
    path.closeSubpath()
    return path


@cache
def shapes() -> list[QPainterPath]:
    """Return each colour's shape, which lies within about 1 of the origin."""
    disc, across, upright, half, heart = (QPainterPath() for _path in range(5))
    disc.addEllipse(QPointF(), 0.8, 0.8)
    across.addRect(QRectF(-0.92, -0.28, 1.84, 0.56))
    upright.addRect(QRectF(-0.28, -0.92, 0.56, 1.84))
    plus = across.united(upright)
    half.moveTo(-0.4, 0)
    half.arcTo(QRectF(-1.4, -0.92, 2, 1.84), -90, 180)
    half.closeSubpath()
    heart.moveTo(0, 0.95)
    heart.cubicTo(-1.7, -0.25, -0.55, -1.3, 0, -0.42)
    heart.cubicTo(0.55, -1.3, 1.7, -0.25, 0, 0.95)
    return [
        disc,
        _polygon([1.08] * 3),
        _polygon([1.0] * 4, 0.5),
        _polygon([1.1, 0.8] * 2),
        _polygon([1.15, 0.48] * 5),
        plus,
        _polygon([1.08] * 3, 0.5),
        heart,
        half,
        QTransform().rotate(45).map(plus),
    ]
