"""Break my code: the computer guesses and the player answers."""

from functools import partial
from typing import Self

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind import Board
from mastermind.answering import PLACES
from mastermind.app.assist.assisting import Assisting
from mastermind.app.screen import Screen, Text
from mastermind.app.text import labels
from mastermind.app.text.answers import pins_of, way_notice
from mastermind.app.text.explanations import MOST_OFFERS
from mastermind.gui.board.row import RowState
from mastermind.gui.dialogs import prompts
from mastermind.gui.dialogs.paste import PasteDialog
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_picker import AnswerPicker
from mastermind.i18n import _
from mastermind.notation import color_of

_WATCH_PAUSE = 900  # Milliseconds for which a guess stands before it is answered.


class AssistPage(BoardPage):
    def __init__(self, host: Host, assisting: Assisting) -> None:
        super().__init__(host, assisting)
        self._assisting = assisting
        self.watch_timer = QTimer(self, singleShot=True, interval=_WATCH_PAUSE)
        self.watch_timer.timeout.connect(self.send(assisting.answer_truly))
        self._cancel = QShortcut("Escape", self, lambda: self._edit(len(self.shown.rows)))
        QShortcut(QKeySequence.StandardKey.Paste, self, self._paste_clipboard)
        self.picker = AnswerPicker(self.board.pegs, pins_of(self.board))
        self.picker.changed.connect(self.draw_board)
        self.picker.changed.connect(self.withdraw_refusal)
        self.letters = {
            **dict.fromkeys("+=b", partial(self._add_pin, "+")),
            **dict.fromkeys("-w", partial(self._add_pin, "-")),
            "c": lambda: self.picker.show_pins(""),
            "e": self._edit_earlier,
            "u": self.send(assisting.undo),
            "r": self.send(assisting.reset),
        }
        self.editor.submitted.connect(self._submit)
        for index, row in enumerate(self.view.rows):
            row.tray.clicked.connect(partial(self._click_tray, index))
        self.answers.clicked.connect(lambda index: self._edit(index.row()))
        self._lay_out(assisting)

    @classmethod
    def begin(cls, host: Host, board: Board, max_rows: int, resume: bool) -> Self:
        return cls(host, Assisting.break_my_code(host.preferences, board, max_rows, resume))

    def _lay_out(self, assisting: Assisting) -> None:
        self.entry.setPlaceholderText(_("Guess"))
        self._offers = QWidget()
        self._corrections = [
            (
                controls.label(),
                controls.button(_(labels.APPLY), self.send(assisting.apply, index + 1)),
            )
            for index in range(MOST_OFFERS)
        ]
        lie = self.button("allow_lie", _(labels.ALLOW_LIE), self.send(assisting.allow_lie))
        last = (controls.label(_(labels.CHANGE_ANSWER), "muted"), lie)
        grid = QGridLayout(self._offers)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(0, 1)
        for line, pair in enumerate([*self._corrections, last]):
            for column, widget in enumerate(pair):
                grid.addWidget(widget, line, column)
        self.panel.insertWidget(self.panel.indexOf(self.answers), self._offers)
        self._offers.hide()  # Or the window would grow for them before the first drawing.
        answer = self.button("answer", _(labels.ANSWER), self._submit, primary=True)
        answering = controls.row(self.picker, answer)
        if self.board.pegs <= 4:
            answering.insertWidget(0, self.entry)
        else:
            self.panel.addWidget(self.entry)
        others = (
            controls.button(_(labels.BACK), self.host.game_asked.emit),
            self.button("undo", _(labels.UNDO), self.send(assisting.undo)),
            controls.button(_(labels.PASTE), lambda: self._ask_for_rows("")),
            self.button("watch", _(labels.WATCH), self._ask_to_watch),
            self.button("reset", _(labels.RESET), self.send(assisting.reset)),
        )
        legend = []
        for chars, meaning in (
            ("B+", _(labels.BLACK_PEG)),
            ("W-", _(labels.WHITE_PEG)),
            ([_(labels.ENTER)], _(labels.GIVE_ANSWER)),
            ("C", _(labels.CLEAR_ANSWER)),
            ("E", _(labels.EDIT_ROW)),
            ("U", _(labels.UNDO_ROW)),
        ):
            free = [char for char in chars if color_of(self.board, char) is None]
            if free and (chars != "W-" or "-" in pins_of(self.board)):
                legend.append((", ".join(free), meaning))
        why = self.link("why", _(labels.WHY), self.send(assisting.why))
        codes = self.link("list_codes", _(labels.LIST_CODES), self.send(assisting.list_codes))
        self._links = (why, codes)
        self.heading.addWidget(why)
        self.heading.addWidget(codes)
        controls.add(self.panel, answering, controls.row(*others), controls.key_legend(legend))

    def display(self, screen: Screen) -> None:
        if self.fits(screen):
            super().display(screen)
        else:
            self.host.assistant_changed.emit(AssistPage(self.host, self._assisting))

    def _add_pin(self, pin: str) -> None:
        """A mark for one place goes to the active hole, and is taken off by the same key."""
        place = self.draft.cursor
        if self.board.answers != PLACES:
            self.picker.add(pin)
        elif self.takes_input():
            self.picker.put(place, " " if self.picker.pins[place] == pin else pin)
            self.draft.move(1)

    def _paste_clipboard(self) -> None:
        self._ask_for_rows(QGuiApplication.clipboard().text())

    def _ask_for_rows(self, text: str) -> None:
        controls.open_dialog(PasteDialog(self, self._assisting, text, self.display))

    def _submit(self) -> None:
        if self.takes_input() and (self.draft.text or not self._assisting.job):
            self.display(self._assisting.answer(self.draft.text, self.picker.pins))

    def _click_tray(self, row: int, hole: int) -> None:
        if row == self.editor.row:
            self.picker.cycle(hole)
        elif row <= len(self.shown.rows):
            self._edit(row)

    def _edit_earlier(self) -> None:
        count, active = len(self.shown.rows), self.shown.active_row
        self._edit(((count if active is None else active) - 1) % (count + 1))

    def _edit(self, index: int) -> None:
        self.display(self._assisting.edit(index + 1 if index < len(self.shown.rows) else None))

    def _ask_to_watch(self) -> None:
        question = _(labels.WATCH_QUESTION)
        prompts.ask_secret(self, self.board, question, self._assisting.watch, self.display)

    def active_row(self) -> RowState:
        if not self.takes_input():
            return RowState(self.draft.pegs)
        return super().active_row()._replace(pins=self.picker.pins)

    def draw(self, before: Screen, screen: Screen) -> None:
        active = screen.active_row
        edited = screen.rows[active] if active is not None and active < len(screen.rows) else None
        if screen.turn != before.turn:
            self.picker.show_pins(edited.answer.pins if edited else "")
            self.view.setFocus()
        is_new = (screen.turn, screen.suggestion) != (before.turn, before.suggestion)
        if is_new and screen.suggestion and active is not None and not self.draft.text:
            self.draft.hold(screen.suggestion)
        if is_new and self.takes_input() and not (screen.rows or screen.message.text):
            advice = _("Think of a code. Answer each guess by clicking the small pegs.")
            self.say(Text(f"{advice} {way_notice(self.board.answers.name)}".strip()))
        self.notice.setText("\n".join(screen.notice))
        if screen.notice != before.notice:
            controls.announce(self.view, self.notice.text())
        for link in self._links:
            link.setVisible(link.isEnabled())
        self.picker.setEnabled(self.takes_input())
        self._cancel.setEnabled(bool(edited))
        self._offers.setVisible(any(row.lit for row in screen.rows))
        for index, (text, button) in enumerate(self._corrections):
            text.setText(screen.offers[index] if index < len(screen.offers) else "")
            text.setVisible(bool(text.text()))
            button.setVisible(bool(text.text()))
        if "answer_truly" in screen.actions:
            self.watch_timer.start()
        else:
            self.watch_timer.stop()
