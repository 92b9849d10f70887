"""The computer guesses, in a game that is played elsewhere or in the user's head."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from mastermind.app import reasoning
from mastermind.app.activity import Activity, command, index_of
from mastermind.app.assessment import Assessment, assess
from mastermind.app.coach import View
from mastermind.app.preferences import Preferences
from mastermind.app.screen import Screen, ShownRow, Text
from mastermind.app.text import explanations, wording
from mastermind.codes import Answer, Board, Code, Row, score
from mastermind.doubt import MAX_LIES, Doubt, check_lies
from mastermind.errors import IllegalError
from mastermind.game import DEFAULT_ROWS, MAX_ROWS, check_max_rows
from mastermind.i18n import _
from mastermind.notation import parse_secret
from mastermind.reading.row_text import rows_in_text
from mastermind.reading.typed import MAX_ROWS_READ, check_row_count, parse_entry, parse_row


class Assisting(Activity):
    """Rows and corrections are numbered from 1, as users see and type them.

    Given `preferences`, this is Break my code: the rows are kept between runs, and the computer
    speaks as the one who guesses.
    """

    _found: Assessment | None
    _guess: Code | None
    _editing: int | None
    _secret: Code | None

    def __init__(
        self,
        board: Board,
        rows: Sequence[Row] = (),
        lies: int = 0,
        max_rows: int = MAX_ROWS_READ,
        preferences: Preferences | None = None,
    ) -> None:
        super().__init__()
        self._board, self._max_rows, self._preferences = board, max_rows, preferences
        self._first_lies = 0 if preferences else lies
        self._update(rows, lies)

    @classmethod
    def break_my_code(
        cls, preferences: Preferences, board: Board, max_rows: int, resume: bool
    ) -> Self:
        board, rows, lies = (preferences.assistance if resume else None) or (board, [], 0)
        room = max(max_rows, DEFAULT_ROWS, len(rows) + 1) if board.pegs < 7 else MAX_ROWS
        return cls(board, rows, lies, min(room, MAX_ROWS), preferences)

    @command
    def enter(self, text: str) -> None:
        """Take an answer to the guess in hand, another guess, or both."""
        check_row_count(len(self._rows) + 1)
        entry = parse_entry(self._board, text)
        if isinstance(entry, Row):
            self._put(len(self._rows), entry)
        elif not isinstance(entry, Answer):
            self._guess = entry
        elif self._guess:
            self._put(len(self._rows), Row(self._guess, entry))
        else:
            raise IllegalError(_("There is no guess to answer: mend the rows first."))

    @command
    def answer(self, guess: str, marks: str) -> None:
        """Fill the active row. A guess that is typed with its answer needs no marks."""
        index = len(self._rows) if self._editing is None else self._editing
        if index < self._max_rows:
            self._put(index, parse_row(self._board, guess, marks))

    @command
    def paste(self, text: str) -> None:
        """Take the rows in `text`, in place of those so far."""
        notes: list[str] = []
        rows = rows_in_text(self._board, text, notes.append)
        if not rows:
            raise IllegalError(_("There are no rows in that text."))
        check_max_rows(len(rows))
        self._max_rows = min(max(self._max_rows, len(rows) + 1), MAX_ROWS)
        self._update(rows, self._first_lies)
        self._message = Text(" ".join(notes))

    @command
    def fix(self, number: int | str, text: str) -> None:
        if not text.strip():
            raise IllegalError(_("Name the row and its answer, such as: fix 2 1,0"))
        index = self._row_index(number)
        entry = parse_entry(self._board, text)
        guess, answer = self._rows[index]
        if not isinstance(entry, Row):
            entry = Row(guess, entry) if isinstance(entry, Answer) else Row(entry, answer)
        self._put(index, entry)

    @command
    def edit(self, number: int | None) -> None:
        """Make a row the active one; without a number, go back to guessing."""
        if number is None:
            self._update(self._rows, self._lies)
            return
        self._editing = self._row_index(number)
        self._secret = None
        self._turn += 1
        message = _("Change row {} and press Answer. Undo removes it, and Escape cancels.")
        self._message = Text(message.format(number))

    @command
    def undo(self, number: int | str | None = None) -> None:
        """Remove a row: the one named, else the one being edited, else the last."""
        if not self._rows:
            raise IllegalError(_("There is no row to undo."))
        last = len(self._rows) if self._editing is None else self._editing + 1
        index = self._row_index(number or last)
        self._update(self._rows[:index] + self._rows[index + 1 :], self._lies)

    @command
    def apply(self, number: int | str) -> None:
        fixes = self._found.corrections if self._found else ()
        fix = fixes[index_of(number, len(fixes), _("There is no correction {}."))]
        self._put(fix.row, self._rows[fix.row]._replace(answer=fix.answer))

    @command
    def allow_lie(self) -> None:
        self._update(self._rows, self._lies + 1)

    @command
    def why(self) -> None:
        reasoning.check_all_true(self._lies)
        self._explain(reasoning.explained)

    @command
    def list_codes(self) -> None:
        self._explain(reasoning.listing)

    @command
    def reset(self) -> None:
        self._update((), self._first_lies)

    @command
    def watch(self, secret: str) -> None:
        """Start anew with a secret, from which `answer_truly` answers each guess."""
        self._update((), 0, parse_secret(self._board, secret))

    @command
    def answer_truly(self) -> None:
        if self._secret and self._guess and self._active_row is not None:
            row = Row(self._guess, score(self._secret, self._guess))
            self._update((*self._rows, row), 0, self._secret)

    @property
    def _active_row(self) -> int | None:
        if self._editing is not None:
            return self._editing
        is_open = self._found is None or self._found.status == "open"
        return len(self._rows) if is_open and len(self._rows) < self._max_rows else None

    def _row_index(self, number: int | str) -> int:
        return index_of(number, len(self._rows), _("There is no row {}."))

    def _put(self, index: int, row: Row) -> None:
        self._update((*self._rows[:index], row, *self._rows[index + 1 :]), self._lies)

    def _update(self, rows: Sequence[Row], lies: int, secret: Code | None = None) -> None:
        check_lies(lies)
        self._next_turn()
        self._rows, self._lies, self._secret = tuple(rows), lies, secret
        self._found = self._guess = self._editing = None
        if self._preferences:
            is_over = secret or (rows and rows[-1].wins)
            self._preferences.remember_assistance(self._board, () if is_over else rows, lies)
        self._ask(partial(assess, self._board, self._rows, lies), self._take)

    def _take(self, found: Assessment) -> None:
        self._found, self._guess = found, found.advice.guess
        if found.status == "open" and self._active_row is None:
            self._message = Text(_("The board is full."), "bad")
        if found.conflict and not self._lies:
            self._explain(reasoning.explained)

    def _explain(self, find: Callable[[View], reasoning.Explained]) -> None:
        """It would stop the assessment, if that were still going on, and so takes it over."""
        view, found = View(self._board, self._rows, Doubt(self._lies)), self._found

        def work() -> tuple[Assessment, reasoning.Explained]:
            return found or assess(view.board, view.rows, view.doubt.lies), find(view)

        def deliver(result: tuple[Assessment, reasoning.Explained]) -> None:
            self._found, self._guess = result[0], self._guess or result[0].advice.guess
            self._show_reasons(result[1])

        self._ask(work, deliver)

    def _describe(self) -> Screen:
        board, rows, found, active = self._board, self._rows, self._found, self._active_row
        notice = [explanations.lies_allowed(self._lies)] if self._lies else []
        if found:
            notice += explanations.assessment(board, rows, found, own=bool(self._preferences))
        elif self.job:
            notice.append(_("Thinking…"))
        conflict = found.conflict if found else ()
        solution = self._guess if found and found.status == "solved" else None
        actions = {
            "answer": active is not None and not self._secret,
            "answer_truly": active is not None and self._secret and found,
            "undo": rows,
            "why": rows and not self._lies,
            "list_codes": not conflict,
            "allow_lie": conflict and self._lies < MAX_LIES,
        }
        return Screen(
            board,
            self._max_rows,
            tuple(ShownRow(*row, lit=index in conflict) for index, row in enumerate(rows)),
            title=Text(_("Break my code")),
            subtitle=Text(wording.board_in_words(board), "muted"),
            notice=tuple(notice),
            actions=(*(name for name, is_open in actions.items() if is_open), "watch", "reset"),
            active_row=active,
            suggestion=self._guess if self._editing is None else rows[self._editing].guess,
            secret=self._secret or solution,
            ending=notice[-1] if solution else "",
            offers=tuple(explanations.offers(board, found)) if found else (),
        )
