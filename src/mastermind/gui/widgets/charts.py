"""The two charts: codes left by row, and bars."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from mastermind.app.text import wording
from mastermind.gui.widgets import painting
from mastermind.gui.widgets.theme import look

_Bars = Sequence[tuple[str, int]]


class _Chart(painting.Painted):
    def __init__(self, title: str, lines: int) -> None:
        super().__init__()
        self.setObjectName("card")
        self._line = self.fontMetrics().height()
        self.setMinimumHeight(lines * self._line)
        self.setAccessibleName(title)

    def _draw_title(self, painter: QPainter) -> QRectF:
        """Returns the room that is left for the plot."""
        painter.setPen(QColor(look.muted))
        top_right = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        painter.drawText(self.rect().adjusted(0, 6, -10, 0), top_right, self.accessibleName())
        return QRectF(self.rect()).adjusted(12, self._line + 10, -12, -self._line - 9)

    def _caption(self, painter: QPainter, x: float, top: float, text: str, color: str) -> None:
        painter.setPen(QColor(color))
        painter.drawText(QRectF(x - 90, top, 180, self._line), Qt.AlignmentFlag.AlignCenter, text)


class CodesLeftChart(_Chart):
    """The codes left by row. The scale is logarithmic, so equally good guesses step equally."""

    _counts: Sequence[int] = ()

    def display(self, counts: Sequence[int]) -> None:
        """Show the codes left at the start and after each row."""
        self._counts = counts
        self.setAccessibleDescription(", ".join(map(str, counts)))
        self.update()

    def draw(self, painter: QPainter) -> None:
        """Paint the line, with a count above each point."""
        plot = self._draw_title(painter)
        counts = self._counts
        if not counts:
            return
        # A high last count needs room below the title.
        plot = plot.adjusted(12, self._line if counts[-1] > 99 else 0, -12, 0)
        step, tallest = plot.width() / max(len(counts) - 1, 1), math.log(counts[0] + 1)
        heights = (plot.height() * math.log(count + 1) / tallest for count in counts)
        points = [plot.bottomLeft() + QPointF(n * step, -y) for n, y in enumerate(heights)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(painting.tint(look.accent, 0.14))
        painter.drawPolygon([plot.bottomLeft(), *points, QPointF(points[-1].x(), plot.bottom())])
        painter.setPen(QPen(QColor(look.accent), 2))
        painter.drawPolyline(points)
        every = math.ceil(2.2 * self._line / step)
        for row, (point, count) in enumerate(zip(points, counts, strict=True)):
            painting.disc(painter, point, 3.5, QColor(look.accent if count else look.bad))
            if row % every == 0:
                above = point.y() - self._line - 4
                # Crowded counts stand aside, clear of the steep line.
                beside = point.x() + (self._line * 0.8 if every > 1 else 0)
                ink = look.text if count else look.bad
                self._caption(painter, beside, above, wording.roughly(count), ink)
                self._caption(painter, point.x(), plot.bottom() + 4, str(row or ""), look.muted)


class BarChart(_Chart):
    """Named bars. `mark` is a labelled line, at a position that counts the bars from 1."""

    def __init__(
        self, title: str, lines: int, bars: _Bars, mark: tuple[float, str] | None = None
    ) -> None:
        super().__init__(title, lines)
        self._bars, self._mark = bars, mark
        self.setAccessibleDescription(", ".join(f"{name}: {count}" for name, count in bars))

    def draw(self, painter: QPainter) -> None:
        """Paint the bars and the mark."""
        plot = self._draw_title(painter).adjusted(0, self._line, 0, 0)
        step = plot.width() / max(len(self._bars), 1)
        most = max([1, *(count for _name, count in self._bars)])
        if self._mark:
            x = plot.left() + (self._mark[0] - 0.5) * step
            painter.setPen(QPen(QColor(look.good), 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(x, plot.top() - self._line), QPointF(x, plot.bottom()))
            self._caption(painter, x, 6, self._mark[1], look.good)
        for index, (name, count) in enumerate(self._bars):
            middle, width = plot.left() + (index + 0.5) * step, min(step * 0.6, 56)
            height = max(1.5, plot.height() * count / most)
            bar = QRectF(middle - width / 2, plot.bottom() - height, width, height)
            painting.fill(painter, bar, 3, QColor(look.accent if count else look.border))
            shown = wording.roughly(count) if count else ""
            self._caption(painter, middle, bar.top() - self._line - 1, shown, look.text)
            self._caption(painter, middle, plot.bottom() + 4, name, look.muted)
