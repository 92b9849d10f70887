"""The game itself: the player guesses and the computer answers."""

import contextlib

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeySequence

from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.gui.board import keys
from mastermind.gui.dialogs.prompts import Notice
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.i18n import _
from mastermind.notation import color_of


class PlayPage(BoardPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, host.playing)
        playing, reset = host.playing, host.reset_asked.emit
        self.letters = {"r": reset, "h": self.hint}
        self.editor.submitted.connect(self.check)
        self._ticker = QTimer(self, singleShot=True, interval=250)
        self._ticker.timeout.connect(lambda: self._draw_time(playing.screen()))
        self.clock = controls.label(style="muted", scale=1.4)
        self.heading.addWidget(self.clock, alignment=Qt.AlignmentFlag.AlignRight)
        self._moves = (
            self.button("accuse", _(labels.CHEATER), self.accuse),
            self.button("hint", _(labels.HINT), self.hint),
            self.button("review", _(labels.REVIEW), lambda: host.review_asked.emit(playing.record)),
            self.button("share", _(labels.SHARE), lambda: self.share(playing.record)),
            self.button("reset", _(labels.RESET), reset),
        )
        self._moves[0].setToolTip(_(labels.ACCUSE_TIP))
        check = self.button("guess", _(labels.CHECK), self.check, primary=True)
        editing = [
            (wording.color_keys(self.board), _(labels.PLACE_PEG)),
            (_("Space"), _("next hole")),
            (_(labels.ENTER), _(labels.CHECK_ROW)),
            (_(labels.BACKSPACE), _(labels.REMOVE_PEG)),
            (self._key("D", "Ctrl+D"), _(labels.REPEAT_ROW)),
            (self._key("F", "Ctrl+F"), _(labels.FILL_HOLES)),
            (self._key("H", keys.HINT_SHORTCUT), _(labels.GET_HINT)),
        ]
        always = [
            (self._key("R", "Ctrl+R"), _(labels.RESTART)),
            (self._key("", "Ctrl+N"), _("new game")),
            ("F1", _("how to play")),
        ]
        self._legends = (controls.key_legend(editing + always), controls.key_legend(always))
        rows = (controls.row(self.entry, check), controls.row(*self._moves))
        controls.add(self.panel, *rows, *self._legends)

    def _key(self, letter: str, shortcut: str) -> str:
        """A command's letter, or its shortcut where the letter is a colour's symbol."""
        if letter and color_of(self.board, letter) is None:
            return letter
        return QKeySequence(shortcut).toString(QKeySequence.SequenceFormat.NativeText)

    def check(self) -> None:
        self.display(self.host.playing.guess(self.draft.text))

    def hint(self) -> None:
        if "hint" in self.shown.actions:
            self.display(self.host.playing.hint())

    def accuse(self) -> None:
        if "accuse" in self.shown.actions:
            self.display(self.host.playing.accuse())
            notice = Notice(self.window(), _(labels.CHEATER), self.shown.ending, *self.shown.notice)
            notice.letters["r"] = self.host.reset_asked.emit

    def draw(self, before: Screen, screen: Screen) -> None:
        over = bool(screen.ending)
        advice = _(labels.ACCUSE_ADVICE)
        self.notice.setText(" ".join([*screen.notice, advice if screen.may_cheat else ""]).strip())
        example = _("Type a guess, such as {}").format(wording.example_guess(self.board))
        self.entry.setPlaceholderText("" if over else example)
        for button in self._moves:
            button.setVisible(button.isEnabled())
        controls.restyle(self._moves[-1], "primary" if over else "")
        hidden, shown = self._legends if over else reversed(self._legends)
        hidden.hide()
        shown.show()
        self._draw_time(screen)
        if screen.suggestion and screen.suggestion != before.suggestion:
            self.draft.hold(screen.suggestion)
        self._report_moves(before, screen)

    def _draw_time(self, screen: Screen) -> None:
        self.clock.setVisible(self.host.preferences.is_on("timer"))
        self.clock.setText(wording.clock(screen.seconds))
        if self.host.preferences.is_on("timer") and not screen.ending:
            self._ticker.start()

    def _report_moves(self, before: Screen, screen: Screen) -> None:
        """To a screen reader, and with --show-code to the standard output."""
        lines = [screen.shown_code]
        if screen.game_number == before.game_number:
            lines = []
            for row in screen.rows[len(before.rows) :]:
                controls.announce(self.view, wording.answer_in_words(row.answer))
                lines.append(wording.row_with_mark(self.board, len(screen.rows), row))
            if screen.ending != before.ending:
                controls.announce(self.view, screen.ending)
                lines.append(screen.ending)
                self.view.setFocus()
        for line in lines if screen.shown_code else ():
            with contextlib.suppress(OSError):  # The game goes on when its reader has left.
                print(line, flush=True)
