"""The stored games, for a front end: their list, their statistics, export and import."""

import time
from typing import NamedTuple

from mastermind.app.autosave import Autosave
from mastermind.app.statistics import Statistics, statistics
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.storage import archive
from mastermind.storage.record import Record

PAGE = 100


class PastGame(NamedTuple):
    record: Record
    columns: dict[str, str]
    """What to show under each heading."""


class History:
    """Each method may be slow, and so is the work of a `Job`."""

    def __init__(self, autosave: Autosave) -> None:
        self._store = autosave.store

    def page(self, skip: int) -> list[PastGame]:
        return [PastGame(record, _columns(record)) for record in self._store.history(PAGE, skip)]

    def statistics(self) -> Statistics:
        return statistics(self._store.results())

    def export_to(self, path: str) -> str:
        return archive.export_to(self._store, path)

    def import_from(self, path: str) -> str:
        return archive.import_from(self._store, path)


def _columns(record: Record) -> dict[str, str]:
    game, board = record.game, record.game.board
    remarks = (
        _("The puzzle of {}").format(record.day) if record.day else "",
        _("with help") if record.assisted else "",
        _("not counted") if game.outcome and not record.counts else "",
    )
    return {
        _("When"): time.strftime("%Y-%m-%d %H:%M", time.localtime(record.updated)),
        _("Board"): f"{board.pegs}×{board.colors - board.blanks}",
        _("Opponent"): wording.rules_title(game.announced_rules),
        _("Result"): wording.outcome_title(game.outcome),
        _("Rows"): str(len(game.rows)),
        _("Time"): wording.clock(record.seconds),
        "": ", ".join(filter(None, remarks)),
    }
