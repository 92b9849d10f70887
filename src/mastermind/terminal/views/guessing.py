"""What the views of a game and of a puzzle share: the notes, and the start of the next row."""

from mastermind.app.navigator import Navigator
from mastermind.app.screen import Pegs, Screen
from mastermind.app.text import help
from mastermind.app.text.answers import way_notice
from mastermind.i18n import _
from mastermind.terminal.console import Console
from mastermind.terminal.view import TerminalView

NOTE_ACTIONS = ("cross_out", "hold", "suspect")


class GuessingView(TerminalView):
    """A screen on which the player enters codes."""

    def __init__(self, navigator: Navigator, console: Console) -> None:
        super().__init__(navigator, console)
        self._prefilled: Pegs = ()
        self.local_actions["notes"] = lambda: self.show_notes(navigator.screen())
        self.local_actions["share"] = lambda: console.say(navigator.summary()())

    def ask_for_code(self, prompt: str, screen: Screen) -> str:
        """Prompt with the row typed in up to its first gap. A hint is typed in only once."""
        pegs = screen.held if screen.draft.pegs == self._prefilled else screen.draft.pegs
        self._prefilled = screen.draft.pegs
        symbols = (" " if peg is None else screen.board.symbols[peg] for peg in pegs)
        return self.console.ask(prompt, "".join(symbols).partition(" ")[0])

    def show_notes(self, screen: Screen) -> None:
        """Print the rows, and the colours that the notes leave for each place."""
        console = self.console
        console.rows(screen)
        for place, marks in enumerate(screen.marks[1:], 1):
            held = [color for color, mark in enumerate(marks) if mark == "held"]
            left = held or [color for color, mark in enumerate(marks) if not mark]
            line = _("Place {}: {} (held)") if held else _("Place {}: {}")
            console.say(line.format(place, console.code(screen.board, tuple(left))))

    def explain_answers(self, screen: Screen) -> None:
        """Print how a guess is answered."""
        self.console.say(way_notice(screen.board.answers.name, True) or help.breaking())
