"""The row being entered: its pegs, its text and the active hole."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import repeat

from PySide6.QtCore import QObject, Signal

from mastermind.answering import OPEN
from mastermind.codes import Board
from mastermind.errors import NotationError
from mastermind.notation import MAX_LINE, parse_color, peg_texts
from mastermind.symbols import EMPTY


class RowDraft(QObject):
    """`text` is what gets checked. Typed text may be wrong; `pegs` shows what it can of it."""

    changed = Signal()

    def __init__(self, parent: QObject, board: Board) -> None:
        super().__init__(parent)
        self.board = board
        self.pegs: list[int | None] = [None] * board.pegs
        self.text = ""
        self.cursor = 0
        self.held: Sequence[int | None] = ()
        """The pegs with which each row starts."""
        self._last_color = 0
        self._run = ""
        """The keys pressed one after another, since the row was as it starts."""

    @property
    def is_full(self) -> bool:
        """Whether the pegs make a code. With blanks one peg will do, but not an untouched row."""
        placed = [peg is not None for peg in self.pegs]
        return any(placed) if self.board.blanks else all(placed)

    @property
    def shown_pegs(self) -> list[int | None]:
        """The pegs to draw. A guess typed in one go shows whole, until Space is pressed."""
        return self._pegs_of(self.text) if len(self._run) >= self.board.pegs else self.pegs

    def _pegs_of(self, text: str) -> list[int | None]:
        pegs: list[int | None] = [None] * self.board.pegs
        for place, peg in enumerate(peg_texts(self.board, text[:MAX_LINE])[: len(pegs)]):
            with suppress(NotationError):
                pegs[place] = parse_color(self.board, peg)
        return pegs

    def clear(self) -> None:
        """Empty every hole."""
        self.cursor = 0
        self.hold([None] * self.board.pegs)

    def start_with(self, pegs: Sequence[int | None]) -> None:
        """Take `pegs`, and make the first empty hole the active one."""
        self.cursor = _first_gap(pegs)
        self.hold(pegs)

    def type(self, text: str) -> None:
        """Take the text of the text box."""
        if text == self.text:
            return
        self.pegs = self._pegs_of(text)
        self.cursor = min(len(peg_texts(self.board, text[:MAX_LINE])), self.board.pegs - 1)
        self.text, self._run = text, ""
        self.changed.emit()

    def move_to(self, place: int) -> None:
        """Make a hole the active one."""
        self.cursor = place % self.board.pegs
        if self._run:
            self.hold(self.pegs)
        self.changed.emit()

    def move(self, step: int) -> None:
        """Move the active hole along the row, and round at its ends."""
        self.move_to(self.cursor + step)

    def put(self, place: int, color: int | None) -> None:
        """Set one hole, or empty it."""
        if color is not None:
            self._last_color = color
        self.hold([*self.pegs[:place], color, *self.pegs[place + 1 :]])

    def press(self, color: int, moves_on: bool) -> None:
        """Set the active hole. But a whole guess that is typed in one go is taken as typed."""
        start = self.held or [None] * self.board.pegs
        changed = {place for place, peg in enumerate(self.pegs) if peg != start[place]}
        is_fresh = self.cursor == _first_gap(start) and changed <= {self.cursor}
        run = self._run + self.board.symbols[color] if self._run or is_fresh else ""
        self.put(self.cursor, color)
        self.cursor = min(self.cursor + moves_on, self.board.pegs - 1)
        self._run = run
        if len(run) >= self.board.pegs:
            self.text = run
        self.changed.emit()

    def put_and_seek(self, place: int, color: int) -> None:
        """Place a peg and go on to the next empty hole, as suits the mouse."""
        self.put(place, color)
        later = [(place + step) % self.board.pegs for step in range(1, self.board.pegs)]
        self.move_to(next((each for each in later if self.pegs[each] is None), later[0]))

    def swap(self, one: int, other: int) -> None:
        """Exchange the pegs in two holes."""
        pegs = self.pegs.copy()
        pegs[one], pegs[other] = pegs[other], pegs[one]
        self.hold(pegs)

    def cycle(self, step: int) -> None:
        """Give the active hole the next colour, or the one before."""
        color = self.pegs[self.cursor]
        start = color if color is not None else -1 if step > 0 else 0
        self.put(self.cursor, (start + step) % self.board.colors)

    def backspace(self) -> None:
        """Empty the active hole, or the one before it if that is empty already."""
        if self.pegs[self.cursor] is None and self.cursor > 0:
            self.cursor -= 1
        self.put(self.cursor, None)

    def fill(self) -> None:
        """Fill the empty holes with the colour placed last; without repeats, with unused ones."""
        unused = (color for color in range(self.board.colors) if color not in self.pegs)
        fillers = repeat(self._last_color) if self.board.guesses.repeats else unused
        self.hold([next(fillers) if peg is None else peg for peg in self.pegs])

    def hold(self, pegs: Sequence[int | None]) -> None:
        """Take `pegs` as the whole row."""
        self.pegs, self._run = list(pegs), ""
        keys = dict(enumerate(self.board.symbols)) | {OPEN: "?"}
        symbols = (EMPTY if peg is None else keys[peg] for peg in pegs)
        self.text = "".join(symbols).rstrip("" if self.is_full else EMPTY)
        self.changed.emit()


def _first_gap(pegs: Sequence[int | None]) -> int:
    return pegs.index(None) if None in pegs else 0
