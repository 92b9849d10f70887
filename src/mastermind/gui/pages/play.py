"""The game itself: the player guesses and the computer answers."""

import contextlib

from PySide6.QtCore import Qt, QTimer

from mastermind.app.screen import Screen
from mastermind.app.text import labels, wording
from mastermind.gui.dialogs.prompts import Notice
from mastermind.gui.host import Host
from mastermind.gui.pages.guessing import GuessingPage
from mastermind.gui.widgets import controls
from mastermind.i18n import _


class PlayPage(GuessingPage):
    def __init__(self, host: Host) -> None:
        super().__init__(host, host.playing)
        playing, reset, turn_to = host.playing, host.reset_asked.emit, host.game_changed.emit
        self.letters["r"] = reset
        self._ticker = QTimer(self, singleShot=True, interval=250)
        self._ticker.timeout.connect(lambda: self._draw_time(playing.screen()))
        self.clock = controls.label(style="muted", scale=1.4)
        self.heading.addWidget(self.clock, alignment=Qt.AlignmentFlag.AlignRight)
        moves = (
            self.button("accuse", _(labels.CHEATER), self.accuse),
            self.button("hint", _(labels.HINT), self.send(playing.hint)),
            self.button("review", _(labels.REVIEW), lambda: host.review_asked.emit(playing.record)),
            self.button("share", _(labels.SHARE), lambda: self.share(playing.record)),
            self.button("reset", _(labels.RESET), reset),
        )
        moves[0].setToolTip(_(labels.ACCUSE_TIP))
        offers = (
            self.link("open_daily", _(labels.TODAYS), lambda: turn_to(playing.open_daily())),
            self.link("take_up", _(labels.TAKE_UP_LAST), lambda: turn_to(playing.take_up())),
        )
        self.lay_out(moves, offers)

    def accuse(self) -> None:
        self.display(self.host.playing.accuse())
        detail = " ".join(self.shown.notice)
        notice = Notice(self.window(), _(labels.CHEATER), self.shown.ending, detail)
        notice.letters["r"] = self.host.reset_asked.emit

    def draw(self, before: Screen, screen: Screen) -> None:
        super().draw(before, screen)
        advice = _(labels.ACCUSE_ADVICE)
        self.notice.setText(" ".join([*screen.notice, advice if screen.may_cheat else ""]).strip())
        self._draw_time(screen)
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
                controls.announce(self.view, row.answer.words)
                lines.append(wording.row_with_mark(self.board, len(screen.rows), row))
            if screen.ending != before.ending:
                lines.append(screen.ending)
        for line in lines if screen.shown_code else ():
            with contextlib.suppress(OSError):  # The game goes on when its reader has left.
                print(line, flush=True)
