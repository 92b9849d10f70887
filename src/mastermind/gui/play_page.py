"""The game itself: the player guesses and the computer answers."""

import os
import sys

from PySide6.QtGui import QKeySequence, QShortcut

from mastermind import wording
from mastermind.errors import MastermindError
from mastermind.gui import widgets
from mastermind.gui.page import BoardPage
from mastermind.gui.row_view import RowState
from mastermind.i18n import _
from mastermind.session import Session


class PlayPage(BoardPage):
    def __init__(self, session: Session) -> None:
        super().__init__(session.game.board, session.game.max_rows)
        self.session = session
        self.notice = widgets.label(style="card")
        self.check_button = widgets.button(_("Check"), self.check, primary=True)
        self.cheater_button = widgets.button(_("Cheater!"), self.accuse)
        self.cheater_button.setToolTip(
            _("You win if the computer cheats, and lose if it does not.")
        )
        self.reset_button = widgets.button(_("Reset"), self.reset)
        self.panel.addWidget(self.notice)
        self.panel.addWidget(self.answers, 1)
        self.panel.addWidget(self.message)
        self.panel.addLayout(widgets.side_by_side(self.entry, self.check_button))
        self.panel.addLayout(widgets.side_by_side(self.cheater_button, self.reset_button))
        self.panel.addLayout(widgets.key_legend(self._keys()))

        self._restart_anywhere = QShortcut(QKeySequence("R"), self, self.reset)
        self.editor.letters["r"] = self.reset
        self.editor.submitted.connect(self.check)
        self.draft.changed.connect(self._show_board)
        self._begin()

    def _keys(self) -> list[tuple[str, str]]:
        return [
            (self.color_keys(), _("place a peg")),
            (_("Space"), _("next hole")),
            (_("Enter"), _("check the row")),
            (_("Backspace"), _("remove a peg")),
            (self.letter_key("D"), _("repeat last row")),
            (self.letter_key("F"), _("fill empty holes")),
            (self.letter_key("R"), _("restart")),
            ("F1", _("how to play")),
        ]

    def check(self) -> None:
        if self.session.game.outcome:
            return
        try:
            self.session.guess(self.draft.text)
        except MastermindError as error:
            self.say(str(error), "bad")
            return
        game = self.session.game
        self._log(wording.row_with_mark(game.board, len(game.rows), game.rows[-1]))
        widgets.announce(self.view, wording.answer_in_words(game.rows[-1].answer))
        self._after_move()

    def accuse(self) -> None:
        if self.session.game.outcome:
            return
        self.session.accuse()
        self._after_move()
        game = self.session.game
        reply, reason = wording.outcome_line(game), wording.rules_revealed(game)
        dialog = widgets.tell(self, _("Cheater!"), reply, reason)
        restart = QShortcut(QKeySequence("R"), dialog, dialog.accept)
        restart.activated.connect(self.reset)

    def reset(self) -> None:
        self.session.restart()
        self._begin()

    def _begin(self) -> None:
        self._log(wording.shown_code(self.session.game))
        self._after_move()
        self.view.setFocus()

    def _after_move(self) -> None:
        game = self.session.game
        self.say("")
        self.draft.clear()
        self.refresh()
        if game.outcome:
            self._log(wording.outcome_line(game))
            widgets.announce(self.view, wording.outcome_line(game))
            self.view.setFocus()

    def refresh(self) -> None:
        game = self.session.game
        outcome = game.outcome
        self.editor.row = None if outcome else len(game.rows)
        self.editor.previous = game.rows[-1].guess if game.rows else None
        self._restart_anywhere.setEnabled(bool(outcome))
        for widget in (self.entry, self.check_button, self.cheater_button):
            widget.setEnabled(not outcome)
        widgets.restyle(self.reset_button, "primary" if outcome else "")
        if outcome:
            self.title.setText(wording.headline(outcome))
            self.subtitle.setText(wording.secret_revealed(game))
            self.notice.setText(wording.rules_revealed(game))
        else:
            self.title.setText(_("Row {} of {}").format(len(game.rows) + 1, game.max_rows))
            self.subtitle.setText(wording.board_in_words(game.board))
            notice = wording.notice(game.announced_rules)
            advice = _("Press Cheater! to do so: you win if you are right, and lose if not.")
            self.notice.setText(f"{notice} {advice}" if game.rules_hidden else notice)
        widgets.restyle(self.title, "" if not outcome else "good" if outcome.won else "bad")
        widgets.restyle(self.subtitle, "" if outcome else "muted")
        self.notice.setVisible(bool(self.notice.text()))
        lies = game.lies if outcome else {}
        self.answers.display(
            game.rows, {row: wording.true_answer(truth) for row, truth in lies.items()}
        )
        self._show_board()

    def _show_board(self) -> None:
        game = self.session.game
        lies = game.lies if game.outcome else {}
        states = [
            RowState(guess, answer, truth=lies.get(index))
            for index, (guess, answer) in enumerate(game.rows)
        ]
        if not game.outcome:
            states.append(RowState(self.draft.pegs, active=True, cursor=self.draft.cursor))
        self.view.display(states)
        self.view.shield.reveal(game.secret if game.outcome else None)

    def _log(self, line: str) -> None:
        if not self.session.show_code:
            return
        try:
            print(line, flush=True)
        except OSError:
            # The game goes on when its reader has left.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
