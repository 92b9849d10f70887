"""The assistant as a conversation."""

import contextlib
from collections.abc import Callable

from mastermind.app.assist.assisting import Assisting
from mastermind.app.screen import Screen
from mastermind.app.text import wording
from mastermind.app.text.answers import example_answers
from mastermind.i18n import _
from mastermind.terminal import help, reports
from mastermind.terminal.console import QUIT, Console, command_in


class Conversation:
    def __init__(self, assisting: Assisting) -> None:
        self._assisting = assisting
        self._console = Console()
        self._commands: dict[str, Callable[[str], Screen | None]] = {
            "undo": assisting.undo,
            "fix": lambda rest: assisting.fix(*rest.partition(" ")[::2]),
            "apply": lambda rest: assisting.apply(rest or 1),
            "lie": lambda _rest: assisting.allow_lie(),
            "why": lambda _rest: assisting.why(),
            "list": lambda _rest: assisting.list_codes(),
            "rows": lambda _rest: self._console.answered(assisting.screen()),
            "reset": lambda _rest: assisting.reset(),
            "help": lambda _rest: help.print_assistant_help(assisting.screen().board),
        }

    def run(self) -> None:
        board = self._assisting.screen().board
        self._console.say(_("Assistant: {}.").format(wording.board_in_words(board)), "bold")
        examples = ("+-", "1,1") if isinstance(board.win, tuple) else example_answers(board)
        advice = _("Type each answer as {} or {}. Type help for more.")
        self._console.say(advice.format(*examples), "muted")
        self._advise()
        with contextlib.suppress(EOFError):
            while not (screen := self._assisting.screen()).ending:
                self._take_turn(screen)

    def _take_turn(self, before: Screen) -> None:
        prompt = _("Type apply, fix, undo or lie:")
        if before.suggestion:
            guess = before.board.format(before.suggestion)
            prompt = _("Row {}, answer to {}:").format(len(before.rows) + 1, guess)
        line = self._console.ask(prompt)
        word, rest = command_in(before.board, line, self._commands)
        if word in QUIT:
            raise EOFError
        screen = self._commands.get(word, self._assisting.enter)(rest)
        if screen and screen.refused:
            self._console.refuse(screen, "" if word else line)
        elif screen and screen.turn != before.turn:
            if len(screen.rows) >= len(before.rows):
                self._console.answered(screen, before.rows)
            self._advise()
        elif screen and self._assisting.job:
            self._console.reasons(self._assisting.wait().reasons)

    def _advise(self) -> None:
        screen = self._assisting.wait()
        reports.print_advice(screen.notice, screen.offers)
        self._console.reasons(screen.reasons)
        if screen.offers:
            self._console.say(_("Type apply 1 to take the first of these, or lie to allow a lie."))
        if screen.message.text:
            self._console.say(*screen.message)
