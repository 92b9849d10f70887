"""Where things lie on a board. Lengths are in units, and a unit is the height of a row."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF

from mastermind.codes import Board
from mastermind.gui.widgets.painting import answer_width

RIM = 0.32
SHIELD = 1.3
PALETTE = 1.3
TRAY = 0.8
_NUMBER = 0.85
_GAP = 0.16
_SMALLEST_PALETTE_PEG = 0.85


class Geometry(NamedTuple):
    """The measures of one board, with `unit` pixels to a row."""

    board: Board
    unit: int

    @property
    def _tray_width(self) -> float:
        return TRAY * answer_width(self.board.pegs)

    @property
    def _row_width(self) -> float:
        return _NUMBER + self.board.pegs + 3 * _GAP + 2 * self._tray_width

    @property
    def field_width(self) -> float:
        """The width of the rows' field, in units."""
        return max(self._row_width, self.board.colors * _SMALLEST_PALETTE_PEG + 2 * _GAP)

    @property
    def width(self) -> float:
        """The width of the whole case, in units."""
        return self.field_width + 2 * RIM

    def height(self, rows: int) -> float:
        """Return the height of a case that shows so many rows, in units."""
        return rows + SHIELD + PALETTE + 2 * RIM

    def _cell(self, left: float, width: float, height: float = 1) -> QRect:
        """A part of a row, in pixels."""
        left += (self.field_width - self._row_width) / 2
        sides = (left, (1 - height) / 2, width, height)
        return QRect(*(round(side * self.unit) for side in sides))

    def number(self) -> QRect:
        """Return where a row's number stands."""
        return self._cell(0, _NUMBER)

    def hole(self, place: int) -> QRect:
        """Return where a row's hole lies."""
        return self._cell(_NUMBER + place, 1)

    def tray(self) -> QRect:
        """Return where a row's answer pegs lie."""
        return self._cell(_NUMBER + self.board.pegs + _GAP, self._tray_width, TRAY)

    def margin(self) -> QRect:
        """Return the room beside the answer: for the tick, a note or the true answer."""
        left = _NUMBER + self.board.pegs + 2 * _GAP + self._tray_width
        return self._cell(left, self._tray_width, TRAY)

    def palette_hole(self, color: int) -> QRect:
        """Return where a colour lies in the palette."""
        step = min(1.05, (self.field_width - 2 * _GAP) / self.board.colors)
        left = (self.field_width - step * self.board.colors) / 2 + color * step
        return QRectF(left * self.unit, 0, step * self.unit, self.unit).toRect()
