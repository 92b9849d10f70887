"""What a game and a puzzle have in common: above all the player's notes, which are not help."""

from abc import abstractmethod

from mastermind.app.activity import Activity, command, index_of
from mastermind.app.screen import Draft, Mark, Pegs, Screen
from mastermind.errors import IllegalError
from mastermind.i18n import _
from mastermind.logic.notes import Notes
from mastermind.notation import parse_color


class Guessing(Activity):
    """Places and rows are numbered from 1. A note is taken back by giving it again."""

    @property
    @abstractmethod
    def _notes(self) -> Notes: ...

    @abstractmethod
    def _keep_notes(self, notes: Notes) -> None: ...

    @command
    def cross_out(self, symbol: str, place: int | str = 0) -> None:
        """Cross a colour out in one place, or else everywhere."""
        color = self._color(symbol)
        places = [self._place(place)] if place else range(self._describe().board.pegs)
        self._note(self._notes.crossing({(each, color) for each in places}))

    @command
    def hold(self, symbol: str, place: int | str) -> None:
        """Have each row start with that colour in that place."""
        self._note(self._notes.holding((self._place(place), self._color(symbol))))

    @command
    def step_note(self, symbol: str, place: int) -> None:
        """Change one of `Screen.marks`: from no note to crossed out, to held, and round again."""
        is_marked = place and self._mark(self._place(place), self._color(symbol))
        (self.hold if is_marked else self.cross_out)(symbol, place)

    @command
    def suspect(self, row: int | str) -> None:
        """Mark a row's answer as suspected."""
        index = index_of(row, len(self._describe().rows), _("There is no row {}."))
        self._note(self._notes.suspecting(index))

    @command
    def clear_notes(self) -> None:
        """Remove every note."""
        self._note(Notes())

    def _with_notes(self, screen: Screen) -> Screen:
        if "notes" not in screen.actions:
            return screen
        places, colors = range(screen.board.pegs), range(screen.board.colors)
        marks = [tuple(self._mark(place, color) for color in colors) for place in places]
        everywhere: list[Mark] = [
            "crossed" if set(column) == {"crossed"} else "" for column in zip(*marks, strict=True)
        ]
        suspects = self._notes.suspects
        rows = tuple(row._replace(suspected=n in suspects) for n, row in enumerate(screen.rows))
        held: Pegs = tuple(map(dict(self._notes.held).get, places))
        marked = (tuple(everywhere), *marks)
        return screen._replace(rows=rows, marks=marked, held=held, draft=Draft(held))

    def _note(self, notes: Notes) -> None:
        before = self.screen()
        if "notes" not in before.actions:
            raise IllegalError(_("This game is over."))
        self._keep_notes(notes)
        if (held := self._describe().held) != before.held:
            pegs = zip(before.draft.pegs, before.held, held, strict=True)
            self.set_pegs(tuple(own if old == new else new for own, old, new in pegs))

    def _mark(self, *peg: int) -> Mark:
        if peg in self._notes.held:
            return "held"
        return "crossed" if peg in self._notes.crossed else ""

    def _place(self, number: int | str) -> int:
        return index_of(number, self._describe().board.pegs, _("There is no place {}."))

    def _color(self, symbol: str) -> int:
        return parse_color(self._describe().board, symbol)
