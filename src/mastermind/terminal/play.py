"""Codebreaker: the game in a terminal."""

from collections.abc import Callable

from mastermind import wording
from mastermind.codes import fold
from mastermind.errors import MastermindError
from mastermind.i18n import _
from mastermind.notation import color_of
from mastermind.session import Session
from mastermind.terminal.console import Console


class Codebreaker:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._console = Console()
        self._words: dict[str, Callable[[], None]] = {
            "cheater": self._accuse,
            "reset": self._restart,
            "r": self._restart,
            "help": self._help,
            "?": self._help,
        }

    def run(self) -> None:
        self._console.say(_("Welcome to Codebreaker!"), "bold")
        self._introduce_game()
        while (line := self._console.ask(self._prompt())) is not None:
            word = self._word(line)
            if word in ("quit", "q"):
                return
            try:
                if word in self._words:
                    self._words[word]()
                else:
                    self._guess(line)
            except MastermindError as error:
                self._console.say(str(error), "warning")

    def _word(self, line: str) -> str:
        """The command that `line` may be. With letters as symbols, a guess comes first."""
        game = self._session.game
        word = fold(line).strip()
        spells_code = len(word) == game.board.pegs and all(
            color_of(game.board, char) is not None for char in word
        )
        return "" if spells_code and not game.outcome else word.strip("/!")

    def _prompt(self) -> str:
        game = self._session.game
        if game.outcome:
            return _("Type r to play again or q to quit:")
        turn = f"[{len(game.rows) + 1}/{game.max_rows}] " if self._console.interactive else ""
        return turn + _("Enter guess:")

    def _introduce_game(self) -> None:
        game, console = self._session.game, self._console
        if console.interactive:
            palette = console.code(game.board, tuple(range(game.board.colors)))
            console.say(f"{wording.board_in_words(game.board)}: {palette}")
            console.say(_("Type help for the rules."), "dim")
        if notice := wording.notice(game.announced_rules):
            console.say(f"{notice} {_('To do so, type cheater.')}" if game.rules_hidden else notice)
        if self._session.show_code:
            console.say(wording.shown_code(game))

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
        self._reveal()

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

    def _restart(self) -> None:
        self._session.restart()
        self._console.say(_("New game."), "bold")
        self._introduce_game()

    def _help(self) -> None:
        board = self._session.game.board
        for line in (
            _("Break the secret code: {}.").format(wording.board_in_words(board)),
            _("Type a guess with these symbols: {}").format(" ".join(board.symbols)),
            _("Each + is a peg of the right colour in the right place."),
            _("Each - is a peg of the right colour in the wrong place."),
            _("In place of a guess you can type:"),
            "  cheater   " + _("accuse the computer: you win if it cheats, and lose if not"),
            "  reset, r  " + _("start a new game"),
            "  help      " + _("show this text"),
            "  quit, q   " + _("leave"),
        ):
            self._console.say(line)
