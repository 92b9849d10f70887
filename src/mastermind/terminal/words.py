"""The words that can be typed in place of a code, in a game and in a puzzle."""

from collections.abc import Callable
from functools import partial

from mastermind.app.guessing import Guessing
from mastermind.app.screen import Screen, Text
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.terminal.console import QUIT, Console, as_typed, command_in


class Words:
    """It has the words for notes. A word returns the screen to show, or else shows its own."""

    def __init__(self, console: Console, guessing: Guessing) -> None:
        self._console, self._guessing = console, guessing
        self.alone: dict[str, Callable[[], Screen | None]] = {"notes": self._show_notes}
        self.with_rest: dict[str, Callable[[str], Screen | None]] = {
            "cross": partial(self._note, guessing.cross_out, (1, 2), "cross 3, cross 3 1"),
            "hold": partial(self._note, guessing.hold, (2,), "hold 3 1"),
            "suspect": partial(self._note, guessing.suspect, (1,), "suspect 2"),
        }

    def obey(self, line: str, otherwise: Callable[[str], Screen]) -> Screen | None:
        """The screen that is yet to be shown. A refusal is shown here."""
        before, known = self._guessing.screen(), [*self.alone, *self.with_rest]
        word, rest = command_in(None if before.ending else before.board, line, known)
        if word in QUIT and not rest:
            raise EOFError
        try:
            if word in self.with_rest:
                screen = self.with_rest[word](rest)
            else:
                screen = self.alone[word]() if word and not rest else otherwise(line)
        except MastermindError as error:
            screen = before._replace(message=Text(str(error), "refusal"))
        if not screen or not screen.refused:
            return screen
        self._console.refuse(screen, "" if word else line)
        spelled, rest = command_in(None, line, known)
        if spelled and not word and not rest:
            typed = as_typed(before.board, spelled)
            self._console.say(_("For the command, type {}.").format(typed))
        return None

    def _note(
        self, command: Callable[..., Screen], counts: tuple[int, ...], examples: str, rest: str
    ) -> Screen | None:
        if len(rest.split()) not in counts:
            raise MastermindError(_("Type it like this: {}").format(examples))
        screen = command(*rest.split())
        if screen.refused:
            return screen
        self._show_notes()
        return None

    def _show_notes(self) -> None:
        console, screen = self._console, self._guessing.screen()
        console.rows(screen)
        for place, marks in enumerate(screen.marks[1:], 1):
            held = [color for color, mark in enumerate(marks) if mark == "held"]
            left = held or [color for color, mark in enumerate(marks) if not mark]
            line = _("Place {}: {} (held)") if held else _("Place {}: {}")
            console.say(line.format(place, console.code(screen.board, tuple(left))))


def held_pegs(screen: Screen) -> str:
    """The start of the next row: the pegs that are held, up to the first place without one."""
    pegs = (" " if peg is None else screen.board.symbols[peg] for peg in screen.held)
    return "".join(pegs).partition(" ")[0]
