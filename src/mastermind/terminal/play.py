"""Codebreaker: the game in a terminal."""

import shutil
from functools import partial

from mastermind.app.play.dailies import parse_day
from mastermind.app.play.playing import Playing
from mastermind.app.screen import Screen
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.terminal.console import Console
from mastermind.terminal.streams import warn
from mastermind.terminal.words import Words, held_pegs


class Codebreaker:
    def __init__(self, playing: Playing, timer: bool, shapes: bool) -> None:
        self._playing, self._timer = playing, timer
        self._console = Console(shapes)
        self._hinted = ""
        self._words = Words(self._console, playing)
        self._words.alone |= {
            "cheater": playing.accuse,
            **dict.fromkeys(("reset", "r"), self._reset),
            "hint": playing.hint,
            "why": playing.why,
            "giveup": playing.give_up,
            "coach": self._switch_coach,
            **{word: partial(self._report, word) for word in ("review", "share", "history")},
            **dict.fromkeys(("help", "?"), partial(self._report, "help")),
        }
        self._words.with_rest |= {
            "resume": playing.take_up_past,
            "retry": lambda row: playing.retry(playing.record, row or 1),
            "daily": lambda day: playing.open_daily(parse_day(day) if day else None),
            "calendar": partial(self._report, "calendar"),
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
        line = self._console.ask(self._prompt(before), self._hinted or held_pegs(before))
        self._hinted = ""
        if screen := self._words.obey(line, self._playing.guess):
            if screen.game_number != before.game_number:
                self._introduce_game()
            else:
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
            console.say(_("Type help for the rules, or daily for today's puzzle."), "muted")
        elif board.blanks:
            console.say(f"{wording.board_in_words(board)}: {console.palette(board)}")
        advice = [_("To do so, type cheater.")] if screen.may_cheat else []
        notice = "" if screen.ending else " ".join([*screen.notice, *advice])
        for line in filter(None, (notice, screen.message.text, screen.shown_code)):
            console.say(line)
        console.rows(screen)
        self._show_standing(screen)
        console.reasons(screen.reasons)

    def _show_changes(self, before: Screen, screen: Screen) -> None:
        console, board = self._console, screen.board
        for guess, answer, *_rest in screen.rows[len(before.rows) :]:
            words = answer.words
            fits = 4 * board.pegs + 6 + len(words) <= shutil.get_terminal_size().columns
            mark = console.styled(answer.mark.ljust(board.pegs), "bold")
            words = ("  " if fits else "\n  ") + console.styled(words, "muted")
            pegs = console.code(board, guess)
            console.say(f"  {pegs}  {mark}{words}" if console.interactive else answer.mark)
        if screen.message.text:
            self._hinted = board.format(screen.suggestion or ())
            console.say(screen.message.text)
            console.rows(screen, only_cited=True)
        else:
            self._show_standing(screen)
        console.reasons(screen.reasons)

    def _show_standing(self, screen: Screen) -> None:
        """The coach's count, or the end of the game."""
        console = self._console
        if not screen.ending:
            for remark in screen.rows[-1].remarks if screen.rows else ():
                console.say(remark.text + ".")
            return
        console.ending(screen)
        console.say(" ".join(screen.notice))
        console.true_answers(screen)
        if self._timer:
            console.say(_("Time: {}").format(wording.clock(screen.seconds)))

    def _switch_coach(self) -> Screen | None:
        screen = self._playing.switch_coach(not self._playing.coach)
        self._console.say(_("The coach is on.") if self._playing.coach else _("The coach is off."))
        return None if screen.ending else screen

    def _reset(self) -> None:
        self._console.say(_("New game."), "bold")
        left = self._playing.screen()
        if left.rows and not left.ending and self._console.interactive:
            self._console.say(_("Type resume to take up the last game again."), "muted")
        self._playing.reset()
        self._introduce_game()

    def _report(self, word: str, rest: str = "") -> None:
        from mastermind.terminal import game_reports  # It loads the solver.

        game_reports.report(self._playing, word, rest)
