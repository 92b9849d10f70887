"""The game itself: the player guesses and the computer answers."""

import sys

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QShortcut

from mastermind.app.coach import Hint
from mastermind.app.session import RuledOutError, Session
from mastermind.app.text import wording
from mastermind.errors import MastermindError
from mastermind.gui.pages.page import BoardPage, played_rows
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_list import Remark
from mastermind.gui.worker import Worker
from mastermind.i18n import _
from mastermind.storage.files import silence


class PlayPage(BoardPage):
    reset_requested = Signal()
    review_requested = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session.game.board, session.game.max_rows)
        self.session = session
        self.counter = Worker(self)
        self._restart_anywhere: QShortcut | None = None
        self._counts: list[int] = []
        self._lit: tuple[int, ...] = ()
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_time)
        self._lay_out()

        self.editor.letters |= {"r": self.reset_requested.emit, "h": self.hint}
        self.editor.submitted.connect(self.check)
        self.draft.changed.connect(self._show_board)
        self.begin()

    def _lay_out(self) -> None:
        self.clock = controls.label(style="muted", scale=1.4)
        self.heading.addWidget(self.clock, alignment=Qt.AlignmentFlag.AlignRight)
        self.check_button = controls.button(_("Check"), self.check, primary=True)
        cheater = controls.button(_("Cheater!"), self.accuse)
        cheater.setToolTip(_("You win if the computer cheats, and lose if it does not."))
        self._while_playing = (cheater, controls.button(_("Hint"), self.hint))
        self._afterwards = (
            controls.button(_("Review"), self.review_requested.emit),
            controls.button(_("Share"), lambda: self.share(self.session.record)),
        )
        self.reset_button = controls.button(_("Reset"), self.reset_requested.emit)
        for widget, stretch in ((self.notice, 0), (self.answers, 1), (self.message, 0)):
            self.panel.addWidget(widget, stretch)
        self.panel.addLayout(controls.side_by_side(self.entry, self.check_button))
        self.panel.addLayout(
            controls.side_by_side(*self._while_playing, *self._afterwards, self.reset_button)
        )
        keys = [
            (self.color_keys(), _("place a peg")),
            (_("Space"), _("next hole")),
            (_("Enter"), _("check the row")),
            (_("Backspace"), _("remove a peg")),
            (self.letter_key("D"), _("repeat last row")),
            (self.letter_key("F"), _("fill empty holes")),
            (self.letter_key("H"), _("hint")),
            (self.letter_key("R"), _("restart")),
            ("Ctrl+N", _("new game")),
            ("F1", _("how to play")),
        ]
        self.panel.addLayout(controls.key_legend(keys))

    def begin(self) -> None:
        """Show the session's game afresh."""
        self._counts = []
        self._after_move()
        self.view.setFocus()
        if self.session.record.replay:
            self.say(_("You have played this puzzle before, so it does not count."))
        self._log(wording.shown_code(self.session.game))

    def check(self) -> None:
        if self.session.game.outcome:
            return
        try:
            self.session.guess(self.draft.text)
        except MastermindError as error:
            self._lit = (error.row,) if isinstance(error, RuledOutError) else ()
            self._show_board()
            self.refuse(str(error))
            return
        game = self.session.game
        self._log(wording.row_with_mark(game.board, len(game.rows), game.rows[-1]))
        controls.announce(self.view, wording.answer_in_words(game.rows[-1].answer))
        self._after_move()
        self._announce_outcome()

    def accuse(self) -> None:
        if self.session.game.outcome:
            return
        self.session.accuse()
        self._after_move()
        self._announce_outcome()
        game = self.session.game
        dialog = controls.tell(
            self.window(), _("Cheater!"), wording.outcome_line(game), wording.rules_revealed(game)
        )
        restart = controls.shortcut(dialog, "R", dialog.accept)
        restart.activated.connect(self.reset_requested)

    def hint(self) -> None:
        if not self.session.game.outcome:
            self.say(_("Thinking…"))
            self.worker.run(self.session.ask_for_help().hint, self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        from mastermind.app.text import explanations

        self.session.hinted, self._lit = hint.advice.guess, hint.proof
        if hint.advice.guess:
            self.draft.copy(hint.advice.guess)
        self._show_board()
        self.say(explanations.hint(self.board, hint), "bad" if hint.proof else "")

    def _after_move(self) -> None:
        self.worker.cancel()
        self._lit = ()
        self.say("")
        self.draft.clear()
        self.refresh()

    def _announce_outcome(self) -> None:
        game = self.session.game
        if game.outcome:
            self._log(wording.outcome_line(game))
            controls.announce(self.view, wording.outcome_line(game))
            self.view.setFocus()

    def refresh(self) -> None:
        session, game = self.session, self.session.game
        over = bool(game.outcome)
        self.editor.row = None if over else len(game.rows)
        self.editor.previous = game.rows[-1].guess if game.rows else None
        if over or self._restart_anywhere:
            self._restart_anywhere = self._restart_anywhere or controls.shortcut(
                self, "R", self.reset_requested.emit
            )
            self._restart_anywhere.setEnabled(over)
        self.entry.setEnabled(not over)
        self.entry.setPlaceholderText(
            "" if over else _("Type a guess, such as {}").format(wording.example_guess(self.board))
        )
        self.check_button.setEnabled(not over)
        for button in self._while_playing + self._afterwards:
            button.setVisible(over == (button in self._afterwards))
        controls.restyle(self.reset_button, "primary" if over else "")
        self._show_heading()
        self._show_time()
        self._count_codes()
        self._show_rows()
        if messages := session.autosave.take_messages():
            self.say(" ".join(messages), "bad")

    def _show_heading(self) -> None:
        game, day = self.session.game, self.session.record.day
        if outcome := game.outcome:
            self.title.setText(wording.headline(outcome))
            self.subtitle.setText(wording.secret_revealed(game))
            self.notice.setText(wording.rules_revealed(game))
        else:
            self.title.setText(_("Row {} of {}").format(len(game.rows) + 1, game.max_rows))
            board = wording.board_in_words(game.board)
            self.subtitle.setText(
                _("The puzzle of {}").format(day) + f"\n{board}" if day else board
            )
            notice = wording.notice(game.announced_rules)
            advice = _("Press Cheater! to do so: you win if you are right, and lose if not.")
            self.notice.setText(f"{notice} {advice}" if game.rules_hidden else notice)
        controls.restyle(self.title, "" if not outcome else "good" if outcome.won else "bad")
        controls.restyle(self.subtitle, "" if outcome else "muted")
        self.notice.setVisible(bool(self.notice.text()))

    def _show_time(self) -> None:
        self.clock.setVisible(self.session.timer)
        self.clock.setText(wording.clock(self.session.seconds))
        if not self.session.timer or self.session.game.outcome:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _count_codes(self) -> None:
        self.counter.cancel()
        known, rows = self._counts, self.session.game.rows
        if not self.session.coach or not rows:
            return
        view = self.session.ask_for_help()

        def count() -> list[int]:
            return known + [view.upto(n + 1).remaining() for n in range(len(known), len(rows))]

        def show(counts: list[int]) -> None:
            self._counts = counts
            self._show_rows()

        self.counter.run(count, show)

    def _show_rows(self) -> None:
        game = self.session.game
        remarks: dict[int, list[Remark]] = {index: [] for index in range(len(game.rows))}
        if self.session.coach and self._counts and not game.outcome:
            remarks[len(self._counts) - 1].append((wording.codes_left(self._counts[-1]), "muted"))
        for index, truth in game.lies.items() if game.outcome else ():
            remarks[index].append((wording.true_answer(truth), "bad"))
        self.answers.display(game.rows, remarks)
        self._show_board()

    def _show_board(self) -> None:
        game = self.session.game
        notes = dict(enumerate(map(wording.roughly, self._counts))) if self.session.coach else {}
        states = [
            state._replace(note=notes.get(index, ""), lit=index in self._lit)
            for index, state in enumerate(played_rows(game))
        ]
        self.view.display(states if game.outcome else [*states, self.active_row()])
        self.view.shield.reveal(game.secret if game.outcome else None)

    def _log(self, line: str) -> None:
        if not self.session.show_code:
            return
        try:
            print(line, flush=True)
        except OSError:
            silence(sys.stdout)  # The game goes on when its reader has left.
