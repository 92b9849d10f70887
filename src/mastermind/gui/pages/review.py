"""A game beside its review."""

from collections.abc import Callable

from PySide6.QtGui import QShortcut

from mastermind.app.autosave import Autosave
from mastermind.app.reviewing import Reviewing
from mastermind.app.screen import Screen
from mastermind.gui.job_runner import JobRunner
from mastermind.gui.pages.page import BoardPage
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.charts import CodesLeftChart
from mastermind.i18n import _
from mastermind.storage.record import Record


class ReviewPage(BoardPage):
    def __init__(
        self,
        record: Record,
        autosave: Autosave,
        runner: JobRunner,
        back: Callable[[], None],
        again: Callable[[], None] | None,
    ) -> None:
        super().__init__(Reviewing.of_game(record, autosave), autosave, runner)
        self.chart = CodesLeftChart(_("Codes left"), lines=7)
        self.panel.insertWidget(self.panel.indexOf(self.answers), self.chart)
        self.message.setMinimumHeight(0)
        QShortcut("Escape", self, back)
        buttons = [
            controls.button(_("Back"), back),
            self.button("share", _("Share"), lambda: self.share(record)),
        ]
        if again:
            buttons.append(self.button("reset", _("Reset"), again, primary=True))
            self.letters = {"r": again}
        self.panel.addLayout(controls.row(*buttons))
        if not self.shown.rows:
            self.chart.hide()
            self.answers.hide()
            self.panel.setStretchFactor(self.message, 1)

    def draw(self, before: Screen, screen: Screen) -> None:
        self.notice.setText(" ".join(screen.notice))
        self.chart.display(screen.chart)
        self.answers.scrollToTop()
