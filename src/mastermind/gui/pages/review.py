"""A game beside its review."""

from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QSpinBox

from mastermind.app.review.reviewing import Reviewing
from mastermind.app.screen import Screen
from mastermind.app.text import labels
from mastermind.gui.host import Host
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.charts import CodesLeftChart
from mastermind.i18n import _
from mastermind.storage.record import Record


class ReviewPage(BoardPage):
    def __init__(self, host: Host, record: Record) -> None:
        super().__init__(host, Reviewing.of_game(record, host.playing.autosave))
        self.chart = CodesLeftChart(_(labels.CODES_LEFT), lines=6)
        self.panel.insertWidget(self.panel.indexOf(self.answers), self.chart)
        self.message.setMinimumHeight(0)
        QShortcut("Escape", self, host.game_asked.emit)
        share = self.button("share", _(labels.SHARE), lambda: self.share(record))
        buttons = controls.row(controls.button(_(labels.BACK), host.game_asked.emit), share)
        if record.uid == host.playing.record.uid:
            buttons.addWidget(
                self.button("reset", _(labels.RESET), host.reset_asked.emit, primary=True)
            )
            self.letters = {"r": host.reset_asked.emit}
        self.row = QSpinBox(minimum=1, maximum=max(1, len(self.shown.rows)))
        playing, turn_to = host.playing, host.game_changed.emit
        if "retry" in self.shown.actions:
            self.row.setMinimumSize(64, 30)
            self.row.setAccessibleName(_(labels.RETRY))
            self.answers.clicked.connect(lambda index: self.row.setValue(index.row() + 1))
            retry = self.button(
                "retry", _(labels.RETRY), lambda: turn_to(playing.retry(record, self.row.value()))
            )
            self.panel.addLayout(controls.row(retry, self.row, None))
        elif "take_up" in self.shown.actions:
            buttons.addWidget(
                self.button("take_up", _(labels.TAKE_UP), lambda: turn_to(playing.take_up(record)))
            )
        self.panel.addLayout(buttons)
        if not self.shown.rows:
            self.chart.hide()
            self.answers.hide()
            self.panel.setStretchFactor(self.message, 1)

    def draw(self, before: Screen, screen: Screen) -> None:
        self.notice.setText(" ".join(screen.notice))
        self.chart.display(screen.chart)
        self.answers.scrollToTop()
