"""The stored games, for a front end: their list, their statistics, export and import."""

import os
import time
from typing import NamedTuple

from mastermind.app.autosave import Autosave
from mastermind.app.statistics import Statistics, statistics
from mastermind.app.text import wording
from mastermind.errors import LimitError, MastermindError
from mastermind.i18n import _, ngettext
from mastermind.storage import formats
from mastermind.storage.files import read_bytes, write_json
from mastermind.storage.record import Record

PAGE = 100
MAX_BYTES = 200 << 20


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
        return statistics(self._store.results())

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
        too_large = os.path.isfile(path) and os.path.getsize(path) > MAX_BYTES
        if too_large or len(data := read_bytes(path, MAX_BYTES + 1)) > MAX_BYTES:
            raise LimitError(_("A file to import holds at most 200 MB."))
        records, settings = formats.archive_from_bytes(data)
        added = self._store.merge(records, settings)
        message = ngettext("Imported {} new game of {}.", "Imported {} new games of {}.", added)
        return message.format(added, len(records))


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
