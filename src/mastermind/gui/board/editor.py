"""Entering a row by keys, mouse or text, all of which change the same draft."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtWidgets import QLineEdit

from mastermind.codes import Code
from mastermind.gui.board.draft import RowDraft
from mastermind.gui.board.pieces import Hole
from mastermind.gui.board.view import BoardView
from mastermind.gui.widgets import controls
from mastermind.notation import color_of


class RowEditor(QObject):
    """Turns keys, clicks and drags on the board into changes of the draft."""

    submitted = Signal()

    def __init__(self, view: BoardView, draft: RowDraft, entry: QLineEdit) -> None:
        super().__init__(view)
        self.row: int | None = 0
        """The index of the row being entered; None when the board takes no input."""
        self.previous: Code | None = None
        self.moves_on = False
        self._view, self._draft, self._entry = view, draft, entry
        for hole in view.findChildren(Hole):
            hole.clicked.connect(partial(self._click, hole))
            hole.right_clicked.connect(partial(self._right_click, hole))
            hole.dropped.connect(partial(self._drop, hole))
        for row in view.rows:
            row.knob.clicked.connect(self.submitted)
        entry.textChanged.connect(draft.type)
        entry.returnPressed.connect(self.submitted)
        draft.changed.connect(self._show_text)

    def repeat(self) -> None:
        """Fill the row with the last guess."""
        if self.row is not None and self.previous:
            self._draft.hold(self.previous)
            self._announce(self._draft.cursor)

    def fill(self) -> None:
        """Fill the empty holes."""
        if self.row is not None:
            self._draft.fill()
            self._announce(self._draft.cursor)

    def _show_text(self) -> None:
        if self._entry.text() != self._draft.text:
            self._entry.setText(self._draft.text)

    def press(self, key: int, char: str) -> bool:
        """Act on a key, and return whether it is one of the board's."""
        bar = self._view.scroll_bar
        pages: dict[int, int] = {Qt.Key.Key_PageUp: -1, Qt.Key.Key_PageDown: 1}
        if key in pages:
            bar.setValue(bar.value() + pages[key] * bar.pageStep())
        elif self.row is not None and (action := self._action(key, char)):
            action()
            self._announce(self._draft.cursor)
        else:
            return False
        return True

    def _action(self, key: int, char: str) -> Callable[[], None] | None:
        draft = self._draft
        color = color_of(draft.board, char)
        if color is not None:
            return lambda: self._put(color)
        actions: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: lambda: draft.move(1),
            Qt.Key.Key_Right: lambda: draft.move(1),
            Qt.Key.Key_Left: lambda: draft.move(-1),
            Qt.Key.Key_Up: lambda: draft.cycle(1),
            Qt.Key.Key_Down: lambda: draft.cycle(-1),
            Qt.Key.Key_Home: lambda: draft.move_to(0),
            Qt.Key.Key_End: lambda: draft.move_to(-1),
            Qt.Key.Key_Backspace: draft.backspace,
            Qt.Key.Key_Delete: lambda: draft.put(draft.cursor, None),
            Qt.Key.Key_Escape: draft.clear,
        }
        return actions.get(key)

    def _put(self, color: int) -> None:
        place = self._draft.cursor
        self._draft.press(color, self.moves_on)
        if place != self._draft.cursor:
            self._announce(place)

    def _announce(self, place: int) -> None:
        for hole in self._open_holes()[place : place + 1]:
            controls.announce(hole, hole.accessibleName())

    def _open_holes(self) -> list[Hole]:
        return [] if self.row is None else self._view.rows[self.row].holes

    def _click(self, hole: Hole) -> None:
        holes, draft = self._open_holes(), self._draft
        if hole in holes:
            draft.move_to(holes.index(hole))
        elif holes and hole.color is not None:
            draft.put_and_seek(draft.cursor, hole.color)
        self._view.setFocus()

    def _right_click(self, hole: Hole) -> None:
        holes = self._open_holes()
        if hole in holes:
            self._draft.put(holes.index(hole), None)
            self._draft.move_to(holes.index(hole))

    def _drop(self, source: Hole, point: QPoint) -> None:
        holes = self._open_holes()
        under = [hole for hole in holes if hole.rect().contains(hole.mapFromGlobal(point))]
        if source in holes and under:
            self._draft.swap(holes.index(source), holes.index(under[0]))
        elif source in holes:
            self._right_click(source)
        elif under and source.color is not None:
            self._draft.put_and_seek(holes.index(under[0]), source.color)
