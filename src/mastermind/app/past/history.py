"""The stored games, for a front end: their list, their statistics, export and import."""

import os
import time
from datetime import date
from itertools import islice
from typing import NamedTuple

from mastermind.app.autosave import Autosave
from mastermind.app.past.statistics import Statistics, statistics
from mastermind.app.play import dailies
from mastermind.app.play.points import points_of
from mastermind.app.review.review import review_game
from mastermind.app.text import wording
from mastermind.app.text.answers import way_title
from mastermind.errors import MastermindError
from mastermind.i18n import _, ngettext
from mastermind.storage import formats
from mastermind.storage.files import read_whole, write_json
from mastermind.storage.record import Record

PAGE = 100
MAX_BYTES = 200 << 20
_TREND = 20
_QUICK_TO_REVIEW = 1296


class PastGame(NamedTuple):
    record: Record
    columns: dict[str, str]
    """What to show under each heading."""


class History:
    """Each method may be slow, and so belongs in a `Job`. Export and import return a report."""

    def __init__(self, autosave: Autosave) -> None:
        self._store = autosave.store

    def page(self, skip: int) -> list[PastGame]:
        return [PastGame(record, _columns(record)) for record in self._store.history(PAGE, skip)]

    def statistics(self) -> Statistics:
        return statistics(self._store.results(), self._store.attempts(), date.today())

    def statistics_with_trend(self) -> Statistics:
        """The trend takes a review of each game, and so leaves out the larger boards."""
        recent = [
            record
            for record in self._store.history(PAGE)
            if record.counts and record.is_over and not record.assisted
            if record.game.board.size <= _QUICK_TO_REVIEW
        ]
        skills = (review_game(record).skill for record in recent)
        trend = list(islice((skill for skill in skills if skill is not None), _TREND))
        return self.statistics()._replace(skills=tuple(reversed(trend)))

    def month(self, back: int) -> dailies.Month:
        return dailies.month(self._store, date.today(), back)

    def export_to(self, path: str) -> str:
        if os.path.realpath(path) == os.path.realpath(self._store.path):
            raise MastermindError(_("That file holds the stored games themselves; choose another."))
        archive, unknown = self._store.export()
        write_json(path, archive)
        count = len(archive["games"])
        report = ngettext("Exported {} game.", "Exported {} games.", count).format(count)
        if unknown:
            report += "\n" + _("Left out, as this version does not know them: {}.").format(unknown)
        return report

    def import_from(self, path: str) -> str:
        data = read_whole(path, MAX_BYTES, _("A file to import holds at most 200 MB."))
        archive = formats.archive_from_bytes(data)
        added = self._store.merge(archive)
        message = ngettext("Imported {} new game of {}.", "Imported {} new games of {}.", added)
        return message.format(added, len(archive.records))


def _columns(record: Record) -> dict[str, str]:
    game, board = record.game, record.game.board
    remarks = (
        "" if board.is_standard else way_title(board.answers.name).lower(),
        _("The puzzle of {}").format(record.day) if record.day else "",
        _("with help") if record.assisted else "",
        _("not counted") if record.is_over and not record.counts else "",
    )
    return {
        _("When"): time.strftime("%Y-%m-%d %H:%M", time.localtime(record.updated)),
        _("Board"): f"{board.pegs}×{board.colors - board.blanks}",
        _("Opponent"): wording.rules_title(game.announced_rules),
        _("Result"): wording.outcome_title(record),
        _("Rows"): str(len(game.rows)),
        _("Time"): wording.clock(record.seconds),
        _("Points"): str(points_of(record)) if record.is_over else "–",
        "": ", ".join(filter(None, remarks)),
    }
