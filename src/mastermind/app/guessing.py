"""What a game and a puzzle have in common: above all the player's notes, which are not help."""

from abc import abstractmethod

from mastermind.app.activity import Activity, command, index_of
from mastermind.app.screen import Mark, Screen
from mastermind.errors import IllegalError
from mastermind.i18n import _
from mastermind.logic.notes import Notes
from mastermind.notation import parse_color


class Guessing(Activity):
    """Places and rows are numbered from 1. A note is taken back by giving it again."""

    @abstractmethod
    def guess(self, /, text: str) -> Screen: ...

    @abstractmethod
    def hint(self, /) -> Screen: ...

    @abstractmethod
    def why(self, /) -> Screen: ...

    @abstractmethod
    def give_up(self, /) -> Screen: ...

    @property
    @abstractmethod
    def _notes(self) -> Notes: ...

    @abstractmethod
    def _keep_notes(self, notes: Notes) -> None: ...

    def screen(self) -> Screen:
        screen, notes = super().screen(), self._notes
        if "note" not in screen.actions:
            return screen
        places, colors = range(screen.board.pegs), range(screen.board.colors)
        marks = [tuple(self._mark(place, color) for color in colors) for place in places]
        everywhere: list[Mark] = [
            "crossed" if set(column) == {"crossed"} else "" for column in zip(*marks, strict=True)
        ]
        rows = (row._replace(suspected=n in notes.suspects) for n, row in enumerate(screen.rows))
        held = tuple(map(dict(notes.held).get, places))
        return screen._replace(rows=tuple(rows), marks=(tuple(everywhere), *marks), held=held)

    @command
    def cross_out(self, symbol: str, place: int | str = 0) -> None:
        """In one place, or else everywhere."""
        color = self._color(symbol)
        places = [self._place(place)] if place else range(self._describe().board.pegs)
        self._note(self._notes.crossing({(each, color) for each in places}))

    @command
    def hold(self, symbol: str, place: int | str) -> None:
        self._note(self._notes.holding((self._place(place), self._color(symbol))))

    def step_note(self, symbol: str, place: int) -> Screen:
        """For a click on `Screen.marks`: from no note to crossed out, to held, and round again."""
        is_marked = place and self._mark(self._place(place), self._color(symbol))
        return self.hold(symbol, place) if is_marked else self.cross_out(symbol, place)

    @command
    def suspect(self, row: int | str) -> None:
        index = index_of(row, len(self._describe().rows), _("There is no row {}."))
        self._note(self._notes.suspecting(index))

    @command
    def clear_notes(self) -> None:
        self._note(Notes())

    def _note(self, notes: Notes) -> None:
        if "note" not in self._describe().actions:
            raise IllegalError(_("This game is over."))
        self._keep_notes(notes)

    def _mark(self, *peg: int) -> Mark:
        return (
            "held" if peg in self._notes.held else "crossed" if peg in self._notes.crossed else ""
        )

    def _place(self, number: int | str) -> int:
        return index_of(number, self._describe().board.pegs, _("There is no place {}."))

    def _color(self, symbol: str) -> int:
        return parse_color(self._describe().board, symbol)
