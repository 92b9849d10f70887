"""The computer guesses, in a game that is played elsewhere or in the user's head."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from mastermind.app import reasoning
from mastermind.app.activity import Activity, command, index_of
from mastermind.app.assist.assessment import Assessment, assess
from mastermind.app.play.coach import Evidence
from mastermind.app.preferences import Preferences
from mastermind.app.screen import Screen, Text
from mastermind.app.text import explanations, wording
from mastermind.app.text.answers import pins_as_typed, shown_row
from mastermind.app.text.explanations import SHOWN_CORRECTIONS
from mastermind.codes import Board, Code, Row
from mastermind.doubt import MAX_LIES, Doubt, check_lies
from mastermind.errors import IllegalError, MastermindError
from mastermind.game import DEFAULT_ROWS, MAX_ROWS, check_max_rows
from mastermind.i18n import _
from mastermind.logic.contradictions import Correction
from mastermind.logic.other_rules import OtherRule
from mastermind.notation import parse_secret
from mastermind.reading.proposal import board_for
from mastermind.reading.row_text import Reading, read_text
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
    _proposed: tuple[Board, Reading] | None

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
        if not entry.has_answer:
            self._guess = entry.guess
        elif guess := entry.guess or self._guess:
            self._put(len(self._rows), Row(guess, entry.answer))
        else:
            raise IllegalError(_("There is no guess to answer: mend the rows first."))

    @command
    def answer(self, guess: str, pins: str) -> None:
        """Fill the active row. A guess that is typed with its answer needs no pins."""
        index = len(self._rows) if self._editing is None else self._editing
        if index < self._max_rows:
            self._put(index, parse_row(self._board, guess, pins_as_typed(self._board, pins)))

    @command
    def paste(self, text: str) -> None:
        """Take the rows in `text`, in place of those so far."""
        self._proposed = None
        try:
            reading = read_text(self._board, text)
        except MastermindError as error:
            if not (other := board_for(self._board, text)):
                raise
            self._proposed = other, read_text(other, text)
            message = _("{} The rows can be read on another board: {}.")
            raise IllegalError(message.format(error, wording.board_in_words(other))) from None
        self._take_reading(self._board, reading)

    @command
    def take_proposal(self) -> None:
        """Go to the board on which the rows that were just refused can be read."""
        if self._proposed:
            self._take_reading(*self._proposed)

    @command
    def fix(self, number: int | str, text: str) -> None:
        if not text.strip():
            raise IllegalError(_("Name the row and its answer, such as: fix 2 1,0"))
        index = self._row_index(number)
        entry = parse_entry(self._board, text)
        guess, answer = self._rows[index]
        self._put(index, Row(entry.guess or guess, entry.answer if entry.has_answer else answer))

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
        """Take one of the screen's offers, or a correction beyond those."""
        fixes: list[Correction | OtherRule] = []
        if self._found:
            fixes += self._found.corrections
            fixes[SHOWN_CORRECTIONS:SHOWN_CORRECTIONS] = self._found.other_rules
        fix = fixes[index_of(number, len(fixes), _("There is no correction {}."))]
        if isinstance(fix, Correction):
            self._put(fix.row, self._rows[fix.row]._replace(answer=fix.answer))
            return
        self._board = fix.board
        self._update(fix.rows, self._lies)
        self._message = Text(_("From here on: {}.").format(wording.board_in_words(fix.board)))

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
            row = Row(self._guess, self._board.score(self._secret, self._guess))
            self._update((*self._rows, row), 0, self._secret)

    @property
    def _active_row(self) -> int | None:
        if self._editing is not None:
            return self._editing
        is_open = self._found is None or self._found.status == "open"
        return len(self._rows) if is_open and len(self._rows) < self._max_rows else None

    def _row_index(self, number: int | str) -> int:
        return index_of(number, len(self._rows), _("There is no row {}."))

    def _take_reading(self, board: Board, reading: Reading) -> None:
        if not reading.rows:
            raise IllegalError(_("There are no rows in that text."))
        check_max_rows(len(reading.rows))
        self._board = board
        self._max_rows = min(max(self._max_rows, len(reading.rows) + 1), MAX_ROWS)
        self._update(reading.rows, self._first_lies)
        self._message = Text(" ".join(reading.notes))

    def _put(self, index: int, row: Row) -> None:
        self._update((*self._rows[:index], row, *self._rows[index + 1 :]), self._lies)

    def _update(self, rows: Sequence[Row], lies: int, secret: Code | None = None) -> None:
        check_lies(lies)
        self._next_turn()
        self._rows, self._lies, self._secret = tuple(rows), lies, secret
        self._found = self._guess = self._editing = self._proposed = None
        if self._preferences:
            is_over = secret or (rows and rows[-1].answer == self._board.win)
            self._preferences.remember_assistance(self._board, () if is_over else rows, lies)
        self._ask(partial(assess, self._board, self._rows, lies), self._take)

    def _take(self, found: Assessment) -> None:
        self._found, self._guess = found, found.advice.guess
        if found.status == "open" and self._active_row is None:
            self._message = Text(_("The board is full."), "bad")
        if found.conflict and not self._lies:
            self._explain(reasoning.explained)

    def _explain(self, find: Callable[[Evidence], reasoning.Explained]) -> None:
        """It would stop the assessment, if that were still going on, and so takes it over."""
        view, found = Evidence(self._board, self._rows, Doubt(self._lies)), self._found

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
            "take_proposal": self._proposed,
            "allow_lie": conflict and self._lies < MAX_LIES,
        }
        return Screen(
            board,
            self._max_rows,
            tuple(shown_row(board, row)._replace(lit=n in conflict) for n, row in enumerate(rows)),
            title=Text(_("Break my code")),
            subtitle=Text(wording.board_in_words(board), "muted"),
            notice=tuple(notice),
            actions=(*(name for name, is_open in actions.items() if is_open), "watch", "reset"),
            active_row=active,
            suggestion=self._guess if self._editing is None else rows[self._editing].guess,
            secret=self._secret or solution,
            ending=notice[-1] if solution else "",
            offers=tuple(explanations.offers(board, found, not self._preferences)) if found else (),
        )
