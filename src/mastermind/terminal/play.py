"""Codebreaker: the game in a terminal."""

import shutil
from collections.abc import Callable

from mastermind.app.playing import Playing
from mastermind.app.screen import Screen
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.terminal.console import QUIT, Console, as_typed, command_in
from mastermind.terminal.streams import warn


class Codebreaker:
    def __init__(self, playing: Playing, timer: bool, shapes: bool) -> None:
        self._playing, self._timer = playing, timer
        self._console = Console(shapes)
        self._hinted = ""
        self._words: dict[str, Callable[[], Screen | None]] = {
            "cheater": playing.accuse,
            **dict.fromkeys(("reset", "r"), self._reset),
            "hint": playing.hint,
            "coach": self._switch_coach,
            "review": lambda: self._report("review"),
            "share": lambda: self._console.say(wording.summary(playing.record)),
            **dict.fromkeys(("help", "?"), lambda: self._report("help")),
        }

    def run(self) -> None:
        self._console.say(_("Welcome to Codebreaker!"), "bold")
        try:
            self._introduce_game()
            while True:
                self._take_turn()
        except EOFError:
            pass
        finally:
            self._playing.leave()
            warn(*self._playing.autosave.take_warnings())

    def _take_turn(self) -> None:
        warn(*self._playing.autosave.take_warnings())
        before = self._playing.screen()
        line = self._console.ask(self._prompt(before), self._hinted)
        self._hinted = ""
        word, rest = command_in(None if before.ending else before.board, line, self._words)
        if word in QUIT and not rest:
            raise EOFError
        screen = self._words[word]() if word and not rest else self._playing.guess(line)
        if screen and screen.refused:
            self._console.refuse(screen, "" if word else line)
            spelled, rest = command_in(None, line, self._words)
            if spelled and not word and not rest:
                typed = as_typed(before.board, spelled)
                self._console.say(_("For the command, type {}.").format(typed))
        elif screen:
            self._show_changes(before, self._playing.wait())

    def _prompt(self, screen: Screen) -> str:
        if screen.ending:
            return _("Type r to play again, review, share, or q to quit:")
        time = f" {wording.clock(screen.seconds)}" if self._timer else ""
        turn = f"[{len(screen.rows) + 1}/{screen.max_rows}{time}] "
        return (turn if self._console.interactive else "") + _("Enter guess:")

    def _introduce_game(self) -> None:
        console = self._console
        screen = self._playing.wait()
        while screen.secret_wanted:
            screen = self._playing.set_secret(console.ask_unseen(_("Friend, enter the secret:")))
            if screen.refused:
                console.refuse(screen, "")
        board = screen.board
        if console.interactive:
            console.say(f"{wording.board_in_words(board)}:")
            console.say(f"  {console.palette(board)}")
            console.say(_("Type help for the rules."), "muted")
        elif board.blanks:
            console.say(f"{wording.board_in_words(board)}: {console.palette(board)}")
        advice = [_("To do so, type cheater.")] if screen.may_cheat else []
        notice = "" if screen.ending else " ".join([*screen.notice, *advice])
        for line in filter(None, (notice, screen.message.text, screen.shown_code)):
            console.say(line)
        for number, row in enumerate(screen.rows, 1):
            console.say(f"{number}. {console.code(board, row.guess)} {row.answer.mark}".rstrip())
        self._show_standing(screen)

    def _show_changes(self, before: Screen, screen: Screen) -> None:
        console, board = self._console, screen.board
        for guess, answer, *_rest in screen.rows[len(before.rows) :]:
            words = wording.answer_in_words(answer)
            fits = 4 * board.pegs + 6 + len(words) <= shutil.get_terminal_size().columns
            mark = console.styled(answer.mark.ljust(board.pegs), "bold")
            words = ("  " if fits else "\n  ") + console.styled(words, "muted")
            pegs = console.code(board, guess)
            console.say(f"  {pegs}  {mark}{words}" if console.interactive else answer.mark)
        if screen.message.text:
            self._hinted = board.format(screen.suggestion or ())
            console.say(screen.message.text)
            for number, row in enumerate(screen.rows, 1):
                if row.lit:
                    console.say(wording.row_with_mark(board, number, row))
        else:
            self._show_standing(screen)

    def _show_standing(self, screen: Screen) -> None:
        """The coach's count, or the end of the game."""
        console = self._console
        if not screen.ending:
            for remark in screen.rows[-1].remarks if screen.rows else ():
                console.say(remark.text + ".")
            return
        console.say(screen.ending, screen.title.tone)
        console.say(" ".join(screen.notice))
        for number, row in enumerate(screen.rows, 1):
            played = wording.row_with_mark(screen.board, number, row)
            for remark in row.remarks:
                console.say(f"{played.ljust(2 * screen.board.pegs + 6)} {remark.text}")
        if self._timer:
            console.say(_("Time: {}").format(wording.clock(screen.seconds)))

    def _switch_coach(self) -> Screen | None:
        screen = self._playing.switch_coach(not self._playing.coach)
        self._console.say(_("The coach is on.") if self._playing.coach else _("The coach is off."))
        return None if screen.ending else screen

    def _reset(self) -> None:
        self._console.say(_("New game."), "bold")
        self._playing.reset()
        self._introduce_game()

    def _report(self, command: str) -> None:
        from mastermind.terminal import reports  # It loads the solver.

        if command == "help":
            reports.print_game_help(self._playing.screen().board)
        else:
            reports.print_game_review(self._playing)
