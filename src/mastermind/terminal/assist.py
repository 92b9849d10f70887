"""The assistant as a conversation."""

from collections.abc import Callable, Sequence

from mastermind.app.assessment import assess, corrected
from mastermind.app.text import explanations, wording
from mastermind.codes import Board, Code, Row
from mastermind.errors import IllegalError, MastermindError, quoted
from mastermind.i18n import _
from mastermind.notation import answer_in_pegs, parse_code
from mastermind.reading.typed import ambiguous, check_row_count, parse_answer, parse_row, split_row
from mastermind.terminal import reports
from mastermind.terminal.console import Console, command_in


class Conversation:
    def __init__(self, board: Board, rows: Sequence[Row], lies: int) -> None:
        self._board = board
        self._console = Console()
        self._first_lies = lies
        self._commands: dict[str, Callable[[str], None]] = {
            "undo": self._undo,
            "fix": self._fix,
            "apply": self._apply,
            "lie": lambda _rest: self._update(self._rows, self._lies + 1),
            "rows": lambda _rest: self._list_rows(),
            "reset": lambda _rest: self._update([], self._first_lies),
            "help": lambda _rest: self._help(),
        }
        self._console.say(_("Assistant: {}.").format(wording.board_in_words(board)), "bold")
        self._console.say(_("Type each answer as +- or 1,1. Type help for more."), "dim")
        self._update(rows, lies)

    def run(self) -> None:
        while self._found.status != "solved":
            line = self._console.ask(self._prompt())
            word, rest = command_in(self._board, line or "")
            if line is None or word in ("quit", "q"):
                return
            try:
                if word in self._commands:
                    self._commands[word](rest)
                else:
                    self._enter(line)
            except MastermindError as error:
                self._console.say(str(error), "warning")

    def _prompt(self) -> str:
        if self._guess is None:
            return _("Type apply, fix, undo or lie:")
        return _("Row {}, answer to {}:").format(
            len(self._rows) + 1, self._board.format(self._guess)
        )

    def _update(self, rows: Sequence[Row], lies: int) -> None:
        self._found = assess(self._board, rows, lies)
        self._rows, self._lies = list(rows), lies
        self._guess: Code | None = self._found.advice.guess
        if lies:
            self._console.say(explanations.lies_allowed(lies), "dim")
        reports.print_assessment(self._board, rows, self._found)
        if self._found.corrections:
            self._console.say(_("Type apply 1 to take the first of these, or lie to allow a lie."))

    def _enter(self, line: str) -> None:
        """Take an answer to the guess in hand, another guess, or both."""
        check_row_count(len(self._rows) + 1)
        entry = self._read(line, self._guess)
        if isinstance(entry, Row):
            self._say_row(len(self._rows), entry)
            self._update([*self._rows, entry], self._lies)
        else:
            self._guess = entry

    def _read(self, text: str, guess: Code | None) -> Row | Code:
        board = self._board
        entry: Row | Code | None = None
        try:
            typed_guess, typed_answer = split_row(board, text.strip())
            entry = (
                parse_code(board, typed_guess) if typed_answer is None else parse_row(board, text)
            )
        except MastermindError as error:
            refusal = error
        try:
            answer = parse_answer(board, text)
        except MastermindError as error:
            if entry:
                return entry
            is_answer = isinstance(error, IllegalError) or not _starts_like_a_guess(text)
            raise error if is_answer else refusal from None
        if entry:
            code = board.format(entry.guess if isinstance(entry, Row) else entry)
            as_answer = _("the answer {}").format(answer_in_pegs(answer))
            raise ambiguous(text, as_answer, _("the guess {}").format(code))
        if guess is None:
            raise IllegalError(_("There is no guess to answer: mend the rows first."))
        return Row(guess, answer)

    def _row_index(self, text: str) -> int:
        return _choice(text, len(self._rows), _("There is no row {}."))

    def _undo(self, rest: str) -> None:
        if not self._rows:
            raise IllegalError(_("There is no row to undo."))
        index = self._row_index(rest or str(len(self._rows)))
        self._update(self._rows[:index] + self._rows[index + 1 :], self._lies)

    def _fix(self, rest: str) -> None:
        number, _space, text = rest.partition(" ")
        if not text:
            raise IllegalError(_("Name the row and its answer, such as: fix 2 1,0"))
        rows, index = self._rows.copy(), self._row_index(number)
        entry = self._read(text, rows[index].guess)
        rows[index] = entry if isinstance(entry, Row) else rows[index]._replace(guess=entry)
        self._say_row(index, rows[index])
        self._update(rows, self._lies)

    def _apply(self, rest: str) -> None:
        corrections = self._found.corrections
        fix = corrections[_choice(rest or "1", len(corrections), _("There is no correction {}."))]
        rows = corrected(self._rows, fix)
        self._say_row(fix.row, rows[fix.row])
        self._update(rows, self._lies)

    def _say_row(self, index: int, row: Row) -> None:
        guess = self._console.code(self._board, row.guess)
        self._console.say(f"{index + 1}. {guess}  {answer_in_pegs(row.answer)}")

    def _list_rows(self) -> None:
        for index, row in enumerate(self._rows):
            self._say_row(index, row)

    def _help(self) -> None:
        example = wording.example_guess(self._board)
        self._console.table(
            ("+-", _("the answer: + or 1,0 or 1b0w is one black; an empty line is no match")),
            (example, _("play a guess of your own")),
            (f"{example}=+-", _("your own guess with its answer")),
            ("fix 2 1,0", _("change the answer, or the guess, of row 2")),
            ("undo, undo 2", _("take back the last row, or row 2")),
            ("apply 1", _("take a suggested correction")),
            ("lie", _("go on, allowing one more false answer")),
            ("rows", _("list the rows")),
            ("reset", _("start a new game")),
            ("quit, q", _("leave")),
        )


def _starts_like_a_guess(text: str) -> bool:
    """Which refusal to give for text that is neither a guess nor an answer."""
    return "=" in text or (
        len(text.strip()) > 1 and text.split()[0].isalnum() and "," not in text[:3]
    )


def _choice(text: str, count: int, complaint: str) -> int:
    if not (text.isdecimal() and len(text) < 5 and 1 <= int(text) <= count):
        raise IllegalError(complaint.format(quoted(text)))
    return int(text) - 1
