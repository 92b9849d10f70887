"""Codebreaker: the game in a terminal."""

import sys
from collections.abc import Callable

from mastermind.app.session import Session
from mastermind.app.text import wording
from mastermind.errors import IllegalError, MastermindError
from mastermind.i18n import _
from mastermind.notation import parse_code
from mastermind.terminal.console import Console, command_in


class Codebreaker:
    def __init__(self, session: Session, friend: bool = False) -> None:
        self._session = session
        self._friend = friend
        self._console = Console(session.shapes)
        self._words: dict[str, Callable[[], None]] = {
            "cheater": self._accuse,
            "reset": self._restart,
            "r": self._restart,
            "hint": self._hint,
            "coach": self._switch_coach,
            "review": self._review,
            "share": self._share,
            "help": self._help,
            "?": self._help,
        }

    def run(self) -> None:
        self._console.say(_("Welcome to Codebreaker!"), "bold")
        try:
            if self._friend:
                self._ask_friend()
            self._introduce_game()
            while self._take_turn():
                pass
        except EOFError:
            pass
        finally:
            self._session.pause()

    def _take_turn(self) -> bool:
        session, console = self._session, self._console
        for message in session.autosave.take_messages():
            print(message, file=sys.stderr)
        line = console.ask(self._prompt())
        word, rest = command_in(session.game.board, line or "")
        if line is None or (word in ("quit", "q") and not rest):
            return False
        try:
            if word in self._words and not rest:
                self._words[word]()
            else:
                self._guess(line)
        except MastermindError as error:
            console.say(str(error), "warning")
        return True

    def _prompt(self) -> str:
        session, game = self._session, self._session.game
        if game.outcome:
            return _("Type r to play again, review, share, or q to quit:")
        time = f" {wording.clock(session.seconds)}" if session.timer else ""
        turn = f"[{len(game.rows) + 1}/{game.max_rows}{time}] " if self._console.interactive else ""
        return turn + _("Enter guess:")

    def _ask_friend(self) -> None:
        board = self._session.setup.board
        while True:
            try:
                secret = parse_code(board, self._console.ask_unseen(_("Friend, enter the secret:")))
                break
            except MastermindError:
                self._console.say(wording.bad_secret(board), "warning")
        self._session.restart(secret=secret, origin="friend")

    def _introduce_game(self) -> None:
        game, console = self._session.game, self._console
        if console.interactive or game.board.blanks:
            console.say(f"{wording.board_in_words(game.board)}: {console.palette(game.board)}")
        if console.interactive:
            console.say(_("Type help for the rules."), "dim")
        if notice := wording.notice(game.announced_rules):
            advice = _("To do so, type cheater.")
            console.say(f"{notice} {advice}" if game.rules_hidden else notice)
        if self._session.show_code:
            console.say(wording.shown_code(game))
        for number, row in enumerate(game.rows, 1):
            console.say(
                f"{number}. {console.code(game.board, row.guess)} {row.answer.mark}".rstrip()
            )

    def _guess(self, line: str) -> None:
        self._session.guess(line)
        game, console = self._session.game, self._console
        guess, answer = game.rows[-1]
        if console.interactive:
            mark = console.styled(answer.mark.ljust(game.board.pegs), "bold")
            words = console.styled(wording.answer_in_words(answer), "dim")
            console.say(f"  {console.code(game.board, guess)}  {mark}  {words}")
        else:
            console.say(answer.mark)
        self._coach()
        self._reveal()

    def _coach(self) -> None:
        if self._session.coach and self._session.game.rows and not self._session.game.outcome:
            self._console.say(wording.codes_left(self._session.ask_for_help().remaining()) + ".")

    def _switch_coach(self) -> None:
        self._session.coach = not self._session.coach
        self._console.say(_("The coach is on.") if self._session.coach else _("The coach is off."))
        self._coach()

    def _hint(self) -> None:
        from mastermind.app.text import explanations

        game, console = self._session.game, self._console
        game.check_running()
        hint = self._session.ask_for_help().hint()
        self._session.hinted = hint.advice.guess
        console.say(explanations.hint(game.board, hint))
        for index in hint.proof:
            console.say(wording.row_with_mark(game.board, index + 1, game.rows[index]))
        if hint.advice.guess:
            console.suggest(game.board.format(hint.advice.guess))

    def _accuse(self) -> None:
        self._session.accuse()
        self._reveal()

    def _reveal(self) -> None:
        game, console = self._session.game, self._console
        if not game.outcome:
            return
        console.say(wording.outcome_line(game), "good" if game.outcome.won else "bad")
        console.say(wording.rules_revealed(game))
        for index, truth in game.lies.items():
            row = wording.row_with_mark(game.board, index + 1, game.rows[index])
            console.say(f"{row.ljust(2 * game.board.pegs + 6)} {wording.true_answer(truth)}")
        if self._session.timer:
            console.say(_("Time: {}").format(wording.clock(self._session.seconds)))

    def _review(self) -> None:
        from mastermind.app.review import review_game
        from mastermind.terminal.reports import print_review

        game = self._session.game
        if not game.outcome:
            raise IllegalError(_("A game can be reviewed once it is over."))
        print_review(review_game(game), game.outcome)

    def _share(self) -> None:
        from mastermind.app.text.sharing import summary

        self._console.say(summary(self._session.record))

    def _restart(self) -> None:
        self._console.say(_("New game."), "bold")
        if self._friend:
            self._ask_friend()
        else:
            self._session.restart()
        self._introduce_game()

    def _help(self) -> None:
        board, console = self._session.game.board, self._console
        console.say(_("Break the secret code: {}.").format(wording.board_in_words(board)))
        console.say(_("Type a guess with these symbols: {}").format(" ".join(board.symbols)))
        console.say(_("Each + is a peg of the right colour in the right place."))
        console.say(_("Each - is a peg of the right colour in the wrong place."))
        console.say(_("In place of a guess you can type:"))
        console.table(
            ("cheater", _("accuse the computer: you win if it cheats, and lose if not")),
            ("hint", _("get the best guess; the game then counts as assisted")),
            ("coach", _("switch the coach, who counts the codes left, on or off")),
            ("review", _("judge the finished game")),
            ("share", _("get the ID with which others can play this puzzle")),
            ("reset, r", _("start a new game")),
            ("quit, q", _("leave; codebreaker --resume goes on from here")),
        )
