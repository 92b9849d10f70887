"""A finished game beside its review."""

from collections.abc import Callable

from mastermind.app.review import Review, review_game
from mastermind.app.text import explanations, wording
from mastermind.gui.pages.page import BoardPage, played_rows
from mastermind.gui.widgets import controls
from mastermind.gui.widgets.answer_list import Remark
from mastermind.gui.widgets.charts import CodesLeftChart
from mastermind.i18n import _
from mastermind.storage.record import Record


class ReviewPage(BoardPage):
    def __init__(
        self, record: Record, back: Callable[[], None], again: Callable[[], None] | None
    ) -> None:
        game = self._game = record.game
        super().__init__(game.board, game.max_rows)
        self.review: Review | None = None
        self.chart = CodesLeftChart(_("Codes left"), lines=7)
        self.title.setText(_("Review"))
        self.subtitle.setText(wording.outcome_line(game) if game.outcome else _("Not finished"))
        self.notice.setText(_("Thinking…"))
        self.entry.hide()
        self.message.setMinimumHeight(0)
        self.editor.row = None
        buttons = [
            controls.button(_("Back"), back),
            controls.button(_("Share"), lambda: self.share(record)),
        ]
        controls.shortcut(self, "Escape", back)
        if again:
            buttons.append(controls.button(_("Reset"), again, primary=True))
            controls.shortcut(self, "R", again)
        for widget, stretch in (
            (self.notice, 0),
            (self.chart, 0),
            (self.answers, 1),
            (self.message, 0),
        ):
            self.panel.addWidget(widget, stretch)
        self.panel.addLayout(controls.side_by_side(*buttons))
        if not game.rows:
            self.chart.hide()
            self.answers.hide()
            self.panel.setStretchFactor(self.message, 1)
        self.refresh()
        self.worker.run(lambda: review_game(game), self._show_review)

    def _show_review(self, review: Review) -> None:
        self.review = review
        self.refresh()
        self.answers.scrollToTop()

    def refresh(self) -> None:
        game, review = self._game, self.review
        states = played_rows(game)
        remarks: dict[int, list[Remark]] = {}
        for index, row in enumerate(review.rows if review else ()):
            remarks[index] = [(explanations.row_review(game.board, row), "muted")]
            if truth := states[index].truth:
                remarks[index].append((wording.true_answer(truth), "bad"))
            provable = review is not None and index == review.provable_at
            states[index] = states[index]._replace(
                note=wording.roughly(row.remaining), lit=provable
            )
        if review:
            self.notice.setText(" ".join(explanations.verdict(review, game.outcome)))
            self.notice.setVisible(bool(self.notice.text()))
            self.chart.display([game.board.size, *(row.remaining for row in review.rows)])
        self.view.display(states)
        self.view.shield.reveal(game.secret if game.outcome else None)
        self.answers.display(game.rows, remarks)
