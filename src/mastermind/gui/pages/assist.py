"""Break my code: the computer guesses and the player answers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind.app.assessment import Assessment, assess, corrected
from mastermind.app.text import explanations, wording
from mastermind.codes import Board, Code, Row, score
from mastermind.errors import MastermindError
from mastermind.gui.board.row import RowState
from mastermind.gui.dialogs.questions import ask_secret
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_picker import AnswerPicker
from mastermind.i18n import _
from mastermind.logic.lies import MAX_LIES
from mastermind.notation import check_answer, parse_code
from mastermind.reading.typed import parse_row, split_row

_WATCH_PAUSE = 900  # Milliseconds for which a guess stands before it is answered.


class AssistPage(BoardPage):
    def __init__(self, board: Board, row_count: int) -> None:
        super().__init__(board, row_count)
        self.rows: list[Row] = []
        self.lies = 0
        self.found: Assessment | None = None
        self._editing: int | None = None
        self._secret: Code | None = None
        self.watch_timer = QTimer(self, singleShot=True, interval=_WATCH_PAUSE)
        self.watch_timer.timeout.connect(self._answer_truly)
        self._cancel = controls.shortcut(self, "Escape", lambda: self._edit(len(self.rows)))
        self._lay_out()

        self.editor.letters |= {
            **dict.fromkeys("+=b", partial(self._add_peg, "+")),
            **dict.fromkeys("-w", partial(self._add_peg, "-")),
            "c": lambda: self.picker.show_marks(""),
            "e": self._edit_earlier,
            "u": self.undo,
            "r": self.reset,
        }
        self.editor.submitted.connect(self.submit)
        self.view.tray_clicked.connect(self._click_tray)
        self.answers.clicked.connect(lambda index: self._edit(index.row()))
        self.draft.changed.connect(self._show_board)
        self.picker.changed.connect(self._show_board)
        self.picker.changed.connect(self.withdraw_refusal)
        self.reset()

    def _lay_out(self) -> None:
        self.title.setText(_("Break my code"))
        self.subtitle.setText(wording.board_in_words(self.board))
        self.entry.setPlaceholderText(_("Guess"))
        self.picker = AnswerPicker(self.board.pegs)
        self.answer_button = controls.button(_("Answer"), self.submit, primary=True)
        self.undo_button = controls.button(_("Undo"), self.undo)
        self.lie_button = controls.button(
            _("Allow a lie"), lambda: self._update(self.rows, self.lies + 1)
        )
        self.offers = QWidget()
        grid = QGridLayout(self.offers)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        self.corrections = [
            (controls.label(), controls.button(_("Apply"), partial(self._apply, index)))
            for index in range(explanations.SHOWN_CORRECTIONS)
        ]
        last = (
            controls.label(_("Or click a row's answer to change it."), "muted"),
            self.lie_button,
        )
        for line, (text, button) in enumerate([*self.corrections, last]):
            grid.addWidget(text, line, 0)
            grid.addWidget(button, line, 1)
        for widget, stretch in (
            (self.notice, 0),
            (self.offers, 0),
            (self.answers, 1),
            (self.message, 0),
        ):
            self.panel.addWidget(widget, stretch)
        answering = controls.side_by_side(self.picker, self.answer_button)
        if self.board.pegs <= 4:
            answering.insertWidget(0, self.entry)
        else:
            self.panel.addWidget(self.entry)
        self.panel.addLayout(answering)
        others = (
            controls.button(_("Watch…"), self._ask_to_watch),
            controls.button(_("Reset"), self.reset),
        )
        self.panel.addLayout(controls.side_by_side(self.undo_button, *others))
        keys = [
            ("+", _("black peg")),
            ("-", _("white peg")),
            (_("Enter"), _("give the answer")),
            ("C", _("clear the answer")),
            ("E", _("edit an earlier row")),
            ("U", _("undo")),
        ]
        self.panel.addLayout(
            controls.key_legend([key for key in keys if not self.is_symbol(key[0])])
        )

    @property
    def _active(self) -> int | None:
        """The index of the row that takes input."""
        if self._editing is not None:
            return self._editing
        is_open = self.found is None or self.found.status == "open"
        return len(self.rows) if is_open and len(self.rows) < len(self.view.rows) else None

    def reset(self, secret: Code | None = None) -> None:
        self._secret = secret
        self._update([], 0)

    def submit(self) -> None:
        index = self._active
        if index is None or (self.found is None and not self.draft.text):
            return
        try:
            if split_row(self.board, self.draft.text.strip())[1] is None:
                row = Row(parse_code(self.board, self.draft.text), self.picker.answer)
                check_answer(self.board, row.answer)
            else:
                row = parse_row(self.board, self.draft.text)
        except MastermindError as error:
            self.refuse(str(error))
            return
        self._update([*self.rows[:index], row, *self.rows[index + 1 :]], self.lies)

    def undo(self) -> None:
        if self.rows:
            index = len(self.rows) - 1 if self._editing is None else self._editing
            self._secret = None
            self._update(self.rows[:index] + self.rows[index + 1 :], self.lies)

    def _apply(self, index: int) -> None:
        if self.found:
            self._update(corrected(self.rows, self.found.corrections[index]), self.lies)

    def _add_peg(self, mark: str) -> None:
        if self._active is not None:
            self.picker.add(mark)

    def _click_tray(self, row: int, hole: int) -> None:
        if row == self._active:
            self.picker.cycle(hole)
        elif row <= len(self.rows):
            self._edit(row)

    def _edit_earlier(self) -> None:
        self._edit(
            ((len(self.rows) if self._editing is None else self._editing) - 1)
            % (len(self.rows) + 1)
        )

    def _edit(self, index: int) -> None:
        """Make a row the active one; the one after the last goes back to guessing."""
        if index == len(self.rows):
            self._update(self.rows, self.lies)
            return
        self.watch_timer.stop()
        self._editing, self._secret = index, None
        self.draft.copy(self.rows[index].guess)
        self.picker.show_marks(self.rows[index].answer.mark)
        self.say(
            _("Change row {} and press Answer. Undo removes it, and Escape cancels.").format(
                index + 1
            )
        )
        self.refresh()
        self.view.setFocus()

    def _ask_to_watch(self) -> None:
        ask_secret(
            self, self.board, _("Give the computer a secret, and watch it guess."), self.reset
        )

    def _answer_truly(self) -> None:
        if self._secret and self.found and (guess := self.found.advice.guess):
            self._update([*self.rows, Row(guess, score(self._secret, guess))], self.lies)

    def _update(self, rows: Sequence[Row], lies: int) -> None:
        self.watch_timer.stop()
        self.rows, self.lies, self.found, self._editing = list(rows), lies, None, None
        self.draft.clear()
        self.picker.show_marks("")
        self.say("")
        self.refresh()
        self.view.setFocus()
        self.worker.run(partial(assess, self.board, tuple(rows), lies), self._show_assessment)

    def _show_assessment(self, found: Assessment) -> None:
        self.found = found
        if found.status == "open" and self._active is None:
            self.say(_("The board is full."), "bad")
        elif found.status == "open" and found.advice.guess and not self.draft.text:
            self.draft.copy(found.advice.guess)
            if self._secret:
                self.watch_timer.start()
            elif not self.rows:
                self.say(_("Think of a code. Answer each guess by clicking the small pegs."))
        self.refresh()
        controls.announce(self.view, self.notice.text())

    def refresh(self) -> None:
        found, takes_input = self.found, self._active is not None and not self._secret
        self.editor.row = self._active if takes_input else None
        self.editor.previous = self.rows[-1].guess if self.rows else None
        for widget in (self.entry, self.picker, self.answer_button):
            widget.setEnabled(takes_input)
        self._cancel.setEnabled(self._editing is not None)
        self.undo_button.setEnabled(bool(self.rows))
        lines = (
            explanations.assessment(self.board, self.rows, found, own=True)
            if found
            else [_("Thinking…")]
        )
        self.notice.setText(
            "\n".join([explanations.lies_allowed(self.lies)] * bool(self.lies) + lines)
        )
        fixes = found.corrections if found else ()
        for index, (text, button) in enumerate(self.corrections):
            text.setText(
                explanations.correction(self.board, fixes[index]) if index < len(fixes) else ""
            )
            text.setVisible(index < len(fixes))
            button.setVisible(index < len(fixes))
        self.offers.setVisible(bool(found and found.conflict))
        self.lie_button.setEnabled(self.lies < MAX_LIES)
        self.answers.display(self.rows, {})
        self._show_board()

    def _show_board(self) -> None:
        found, active = self.found, self._active
        states = [
            RowState(guess, answer, lit=bool(found and index in found.conflict))
            for index, (guess, answer) in enumerate(self.rows)
        ]
        if active is not None and self._secret:
            states.append(RowState(self.draft.pegs))
        elif active is not None:
            states[active : active + 1] = [self.active_row()._replace(marks=self.picker.marks)]
        self.view.display(states, active)
        solved = found.advice.guess if found and found.status == "solved" else None
        self.view.shield.reveal(self._secret or solved)
