"""Puzzles in a terminal."""

import contextlib

from mastermind.app.puzzles.puzzling import Puzzling
from mastermind.app.screen import Screen
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.terminal import help
from mastermind.terminal.console import Console
from mastermind.terminal.streams import warn
from mastermind.terminal.words import Words, held_pegs


class Puzzler:
    def __init__(self, puzzling: Puzzling, shapes: bool = False) -> None:
        self._puzzling = puzzling
        self._console = Console(shapes)
        self._words = Words(self._console, puzzling)
        self._words.alone |= {
            **dict.fromkeys(("next", "n", "reset", "r"), puzzling.next),
            "hint": puzzling.hint,
            "why": puzzling.why,
            "giveup": puzzling.give_up,
            "share": lambda: self._console.say(puzzling.summary()),
            **dict.fromkeys(("help", "?"), lambda: help.print_puzzle_help(puzzling.wish.board)),
        }

    def run(self, first: Screen, count: int | None = None) -> None:
        """`first` is what asking for a puzzle gave. With a `count`, one follows another unasked."""
        screen = first if first.refused else self._puzzling.wait()
        if not screen.rows:
            raise MastermindError(screen.message.text)
        self._introduce(screen)
        with contextlib.suppress(EOFError):
            while not (count and screen.ending and screen.game_number >= count):
                self._take_turn(screen, moves_on=bool(count))
                screen = self._puzzling.screen()
                warn(*self._puzzling.autosave.take_warnings())

    def _take_turn(self, before: Screen, moves_on: bool) -> None:
        puzzling, console = self._puzzling, self._console
        if before.ending and moves_on:
            line = "/next"
        elif before.ending:
            line = console.ask(_("Type next for another puzzle, why, share, or q to quit:"))
        elif "name_row" in before.actions:
            line = console.ask(_("Enter the number of the false row:"))
        else:
            line = console.ask(_("Enter the code:"), held_pegs(before))
        answer = puzzling.name_row if "name_row" in before.actions else puzzling.guess
        if self._words.obey(line.strip(), answer):
            screen = puzzling.wait()
            if moves_on and before.ending and screen.ending:
                raise MastermindError(screen.message.text)
            self._show_changes(before, screen)

    def _introduce(self, screen: Screen) -> None:
        console = self._console
        console.say(f"{screen.title.text} · {screen.subtitle.text}", "bold")
        console.say(f"  {console.palette(screen.board)}")
        console.say(" ".join([*screen.notice, _("Type help for more.")]))
        console.rows(screen)

    def _show_changes(self, before: Screen, screen: Screen) -> None:
        console = self._console
        if screen.game_number != before.game_number:
            self._introduce(screen)
        elif screen.ending != before.ending:
            console.ending(screen)
            console.true_answers(screen)
        elif screen.notice != before.notice:
            console.say(" ".join(screen.notice))
        if screen.message.text:
            console.say(*screen.message)
            console.rows(screen, only_cited=True)
        console.reasons(screen.reasons)
