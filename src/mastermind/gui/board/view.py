"""The board: a wooden case with the shield, the rows and the palette."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QScrollBar, QSizePolicy, QWidget

from mastermind.codes import Board
from mastermind.gui.board.geometry import PALETTE, RIM, SHIELD, Geometry
from mastermind.gui.board.pieces import Hole, Shield
from mastermind.gui.board.row import RowState, RowView
from mastermind.gui.widgets import painting
from mastermind.gui.widgets.theme import look
from mastermind.i18n import _

_MARGIN = 10  # Pixels around the case, for its shadow.
_USUAL_UNIT = 41
_SMALLEST_UNIT = 26
_LARGEST_UNIT = 64
_ROWS_IN_VIEW = 12


class BoardView(painting.Painted):
    """Draws what it is given. Row 1 is nearest the player."""

    def __init__(self, board: Board, row_count: int) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(_("Board"))
        self._places = Geometry(board, _USUAL_UNIT)
        self._case = QRect()
        self._followed = 0
        self.shield = Shield(self, board)
        self._field = QWidget(self)
        self.rows = [RowView(self._field, board, index + 1) for index in range(row_count)]
        self.palette_holes = Hole.palette_of(self, board)
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical, self)
        self.scroll_bar.valueChanged.connect(self._place_rows)

    def display(self, states: Sequence[RowState], follow: int | None) -> None:
        """Show these rows and the rest empty, keeping row `follow`, or the last, in view."""
        for index, row in enumerate(self.rows):
            row.display(states[index] if index < len(states) else RowState())
        self._followed = max(0, len(states) - 1) if follow is None else follow
        self._follow()

    def _size_at(self, unit: int) -> QSize:
        height = self._places.height(min(len(self.rows), _ROWS_IN_VIEW))
        bar = self.scroll_bar.sizeHint().width() if len(self.rows) > _ROWS_IN_VIEW else 0
        margins = QSize(2 * _MARGIN + bar, 2 * _MARGIN)
        return QSize(int(self._places.width * unit) + 1, int(height * unit) + 1) + margins

    def sizeHint(self) -> QSize:
        """Ask for the usual size of a peg."""
        return self._size_at(_USUAL_UNIT)

    def minimumSizeHint(self) -> QSize:
        """Allow pegs down to the smallest that can be read."""
        return self._size_at(_SMALLEST_UNIT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Fit the case into the new size, and scroll the rows only if they must."""
        margins = self._size_at(0)
        room = self.size() - margins + QSize(1, 1)
        least_height = self._places.height(min(len(self.rows), _ROWS_IN_VIEW))
        unit = max(8, int(min(room.width() / self._places.width, room.height() / least_height)))
        unit = min(unit, max(_LARGEST_UNIT, room.height() // _ROWS_IN_VIEW))
        places = self._places = self._places._replace(unit=unit)
        in_view = max(1, min(len(self.rows), int(room.height() / unit - places.height(0) + 1e-6)))
        self._case = QRect(0, 0, round(places.width * unit), round(places.height(in_view) * unit))
        self._case.moveCenter(self.rect().center() - QPoint(margins.width() // 2 - _MARGIN, 0))

        inner = self._case.topLeft() + QPoint(round(RIM * unit), round(RIM * unit))
        width, shield_height = round(places.field_width * unit), round(SHIELD * unit)
        self.shield.places = places
        self.shield.setGeometry(inner.x(), inner.y(), width, shield_height)
        self._field.setGeometry(inner.x(), inner.y() + shield_height, width, in_view * unit)
        field = self._field.geometry()
        palette = QPoint(inner.x(), field.bottom() + round((PALETTE - 1.04) * unit))
        for color, hole in enumerate(self.palette_holes):
            hole.setGeometry(places.palette_hole(color).translated(palette))
        for row in self.rows:
            row.resize(width, unit)
            row.arrange(places)

        bar = self.scroll_bar
        bar.setGeometry(self._case.right() + 6, field.top(), bar.sizeHint().width(), field.height())
        bar.setRange(0, len(self.rows) - in_view)
        bar.setPageStep(in_view)
        bar.setVisible(in_view < len(self.rows))
        bar.setValue(bar.maximum())
        self._follow()
        self._place_rows()

    def _follow(self) -> None:
        bar, from_top = self.scroll_bar, len(self.rows) - 1 - self._followed
        bar.setValue(min(from_top, max(bar.value(), from_top - bar.pageStep() + 1)))

    def _place_rows(self) -> None:
        for from_top, row in enumerate(reversed(self.rows)):
            row.move(0, (from_top - self.scroll_bar.value()) * self._places.unit)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scroll the rows."""
        QApplication.sendEvent(self.scroll_bar, event)
        event.accept()

    def draw(self, painter: QPainter) -> None:
        """Paint the case."""
        name = f"case {self._places} {len(self.rows)}"
        painter.drawPixmap(0, 0, painting.picture(self, name, self._draw_case))

    def _draw_case(self, painter: QPainter) -> None:
        unit = self._places.unit
        case, field = QRectF(self._case), QRectF(self._field.geometry())
        for spread in range(1, 7):
            shadow = case.adjusted(-spread, 3 - spread, spread, 3 + spread)
            painting.fill(painter, shadow, unit * 0.45 + spread, painting.shade(0.055))
        painting.wood(painter, case, unit * 0.45, look.frame, unit)
        painting.raised_edge(painter, case, unit * 0.45, unit * 0.06)
        painting.wood(painter, field, unit * 0.16, look.field, unit)
        painting.sunken_edge(painter, field, unit * 0.16, unit * 0.12)
        first, last = (QRectF(self.palette_holes[end].geometry()) for end in (0, -1))
        trough = first.united(last).adjusted(-unit * 0.08, -unit * 0.02, unit * 0.08, unit * 0.04)
        painting.fill(painter, trough, unit * 0.53, painting.shade(0.4))
        painting.sunken_edge(painter, trough, unit * 0.53, unit * 0.1)
