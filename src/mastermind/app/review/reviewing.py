"""Looking back on a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Self

from mastermind import Board, IllegalError, MastermindError, Outcome, Row
from mastermind.app.activity import Activity
from mastermind.app.autosave import Autosave
from mastermind.app.play.game_screen import game_screen
from mastermind.app.review.review import Review, review_game, review_rows
from mastermind.app.screen import Screen, ShownRow, Text, Tone
from mastermind.app.text import explanations, wording
from mastermind.app.text.answers import shown_answer, shown_row
from mastermind.i18n import _
from mastermind.storage.record import Record

_TONES: dict[str, Tone] = {"best": "good", "good": "good", "mistake": "bad", "blunder": "bad"}


class Reviewing(Activity):
    def __init__(self, played: Screen, outcome: Outcome | None, work: Callable[[], Review]) -> None:
        super().__init__()
        self._played, self._outcome = played, outcome
        self.record: Record | None = None
        """The stored game, if it is one."""
        self._review: Review | None = None
        self._ask(work, self._take)

    @classmethod
    def of_rows(cls, board: Board, rows: Sequence[Row]) -> Self:
        played = Screen(board, len(rows), tuple(shown_row(board, row) for row in rows))
        return cls(played, None, partial(review_rows, board, rows))

    @classmethod
    def of_game(cls, record: Record, autosave: Autosave) -> Self:
        """A game that was given up can still be resumed, so its review counts as help."""
        game = record.game
        if record.is_open:
            raise IllegalError(_("A game can be reviewed once it is over."))
        reviewing = cls(game_screen(record), game.outcome, partial(review_game, record))
        reviewing.record = record
        if not record.is_over:
            autosave.attempt(lambda store: store.save(record._replace(assisted=True), record))
            reviewing._message = Text(_("If you go on with this game, it counts as assisted."))
        return reviewing

    def result(self) -> Review:
        """The review's figures, worked out here and now."""
        screen = self.wait()
        if self._review is None:
            raise MastermindError(screen.message.text)
        return self._review

    def _ways_back_in(self) -> tuple[str, ...]:
        if not self.record or not self.record.is_over:
            return ("take_up",) if self.record else ()
        return ("retry",) if self.record.game.rows else ()

    def _take(self, review: Review) -> None:
        self._review = review

    def _describe(self) -> Screen:
        played, review = self._played, self._review
        screen = played._replace(
            title=Text(_("Review")),
            subtitle=Text(played.ending or _("Not finished"), "muted"),
            notice=(_("Thinking…"),) if self.job else (),
            actions=("share", "reset", *self._ways_back_in()),
            active_row=None,
            may_cheat=False,
        )
        if review is None:
            return screen
        rows = []
        for index, row in enumerate(review.rows):
            is_false = row.true_answer not in (None, row.answer)
            truth = shown_answer(review.board, row.true_answer) if is_false else None
            tone = _TONES.get(row.label or "", "")
            remarks = [Text(explanations.row_review(review.board, row), tone)]
            remarks += [Text(row.overlooked or "")]
            if not review.all_false and not (row.answer == review.board.win and row.remaining):
                left = explanations.codes_left_in(review.board, row.remaining, row.codes)
                remarks.append(Text(left, "muted"))
            remarks += [Text(wording.true_answer(truth), "bad")] if truth else []
            lit = index == review.provable_at
            said = tuple(remark for remark in remarks if remark.text)
            count = None if review.all_false else row.remaining
            rows.append(ShownRow(row.guess, played.rows[index].answer, truth, count, lit, said))
        return screen._replace(
            rows=tuple(rows),
            notice=tuple(explanations.verdict(review, self._outcome)),
            chart=()
            if review.all_false
            else (review.board.size, *(r.remaining for r in review.rows)),
        )
