"""Looking back on a stored game."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mastermind.app.activity import Activity, Go, command
from mastermind.app.context import Context
from mastermind.app.play.game_screen import game_screen
from mastermind.app.play.sharing import summary
from mastermind.app.review.review import Review, review_game
from mastermind.app.review.review_screen import review_screen
from mastermind.app.screen import Screen, Text, open_actions
from mastermind.codes import Board
from mastermind.errors import IllegalError
from mastermind.i18n import _
from mastermind.storage.record import Record


class Reviewing(Activity):
    """A game beside its review. The review of an unfinished game counts as help."""

    class Bookmark(NamedTuple):
        """The game, and whether it is the one that was just played."""

        game: str = ""
        is_latest: bool = False

    _record: Record | None = None
    _review: Review | None = None

    def __init__(self, context: Context, bookmark: Bookmark) -> None:
        super().__init__(context, bookmark)
        self._bookmark = bookmark

    @property
    def bookmark(self) -> Bookmark:
        """The game that is reviewed."""
        return self._bookmark

    def enter(self, came_from: Screen | None) -> None:
        """Review the game of the bookmark, unless another has been named."""
        if came_from:  # Only a link asks for a review without naming its game.
            self.open_game(came_from.key if came_from.ending else "", is_latest=True)
        elif not self._record:
            self.open_game(*self._bookmark)

    @command
    def open_game(self, key: str, is_latest: bool = False) -> None:
        """Review a stored game."""
        if not (record := self._autosave.load(Record, key)):
            raise IllegalError(_("A game can be reviewed once it is over."))
        if not (record.is_over or record.assisted):
            record = self._autosave.save(record._replace(assisted=True))
        self._record, self._bookmark = record, self.Bookmark(record.key, is_latest)
        self._next_turn()

    @command
    def retry(self, row: int | str = 1) -> Go:
        """Play this game again from a row, as practice."""
        return Go("play", "retry", (row, self._bookmark.game))

    @command
    def take_up_reviewed(self) -> Go:
        """Go on with this game."""
        return Go("play", "take_up", (self._bookmark.game,))

    def summary(self, site: str) -> Callable[[], str]:
        """Return the work that gives this game's result and ID."""
        return partial(summary, self._record, site) if self._record else super().summary(site)

    def _catch_up(self) -> bool:
        before = self._record
        latest = before and self._autosave.latest(Record, before.key)
        if has_changed := bool(before and latest and latest.moves != before.moves):
            self._record = latest
            self._next_turn()
        return has_changed

    def _next_turn(self) -> None:
        super()._next_turn()
        self._review = None
        if record := self._record:
            self._start_job(partial(review_game, record), self._take_review)
            if not record.is_over:
                self._message = Text(_("If you go on with this game, it counts as assisted."))

    def _take_review(self, review: Review) -> None:
        self._review = review

    def _describe(self) -> Screen:
        record, is_latest = self._record, self._bookmark.is_latest
        if not record:
            return Screen(Board(), 1, ())
        screen = review_screen(game_screen(record), self._review, record.game.outcome)
        ways_on = open_actions(
            retry=record.is_over and record.game.rows,
            take_up_reviewed=not record.is_over,
            reset=is_latest,
        )
        return screen._replace(
            link="review",
            notice=(_("Thinking…"),) if self.job else screen.notice,
            actions=("share", "share_result", "leave_review", *ways_on),
            main_action="reset" if is_latest else "",
        )
