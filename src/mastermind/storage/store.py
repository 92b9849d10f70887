"""What is asked of the stored games and settings."""

import contextlib
import glob
import os
import time
from collections.abc import Callable
from itertools import islice
from sqlite3 import Connection

from mastermind.errors import MastermindError, printable
from mastermind.game import Game
from mastermind.i18n import _
from mastermind.stopping import current_control
from mastermind.storage import formats, tables
from mastermind.storage.database import PATIENCE, Action, BusyError, Database, Result
from mastermind.storage.files import read_bytes, write_json
from mastermind.storage.formats import Archive, Json
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Attempt, Record
from mastermind.storage.recovery import salvage

MOMENT = 0.1  # Seconds that a move may wait: enough for another program's move.


class Store:
    """Every method raises `StorageError` if the file cannot be used.

    While another program holds the file, moves and settings go to small files beside it. Every
    action sees those, and the first that can write moves them in.
    """

    def __init__(
        self, path: str, notify: Callable[[str], object], patience: float = PATIENCE
    ) -> None:
        self.path, self._notify, self._patience = path, notify, patience
        self._database = Database(path, self._recover)

    def save(self, record: Record, stored: Record | None) -> Record:
        """Store `record`, which this program last saw stored as `stored`; return it as stored."""
        return self._try(lambda db: tables.save(db, record, stored), Archive([record])) or record

    def remember(self, name: str, value: object) -> None:
        self._try(
            lambda db: tables.put_settings(db, {name: value}), Archive(settings={name: value})
        )

    def save_attempt(self, attempt: Attempt) -> None:
        self._try(lambda db: tables.merge_attempts(db, [attempt]), Archive(attempts=[attempt]))

    def merge(self, archive: Archive) -> int:
        """Add what is not stored yet, all or nothing. Returns the games added or brought on."""

        def action(db: Connection) -> int:
            tables.put_settings(db, archive.settings, replace=False)
            tables.merge_attempts(db, archive.attempts)
            return tables.merge(db, archive.records)

        return self._run(action, write=True)

    def unfinished(self) -> Record | None:
        """The open game that was played last."""
        return next(iter(self._latest("open = 1", 0, 1)), None)

    def game(self, uid: str) -> Record | None:
        return next(iter(self._latest("uid = ?", 0, 1, uid)), None)

    def playings(self, *games: Game) -> list[Record]:
        """The games that have the ID of one of `games`, the latest first."""
        return self._latest(
            f"puzzle IN ({','.join('?' * len(games))})", 0, None, *map(game_id, games)
        )

    def finished(self, back: int = 1) -> Record | None:
        """The last finished game, or the one that is `back` games ago."""
        return next(iter(self._latest("open = 0 AND result IS NOT NULL", back - 1, back)), None)

    def history(self, count: int, skip: int = 0) -> list[Record]:
        """Finished and abandoned games, the latest first."""
        return self._latest("open = 0", skip, skip + count)

    def results(self) -> list[tables.Result]:
        """The games that count, the oldest first."""
        return self._run(tables.results)

    def attempts(self) -> list[Attempt]:
        """The oldest first."""
        return self._run(tables.attempts)

    def settings(self) -> Json:
        return self._run(tables.settings)

    def export(self) -> tuple[Json, int]:
        """The export, and how many games are left out of it as unknown to this version."""

        def action(db: Connection) -> tuple[Json, int]:
            current_control().goal = db.execute("SELECT count(*) FROM games").fetchone()[0]
            games = list(tables.games(db, "ORDER BY updated, uid"))
            archive = Archive([*filter(None, games)], tables.settings(db), tables.attempts(db))
            return formats.archive_to_json(archive), games.count(None)

        return self._run(action)

    def _latest(self, where: str, start: int, stop: int | None, *values: str) -> list[Record]:
        def action(db: Connection) -> list[Record]:
            games = tables.games(db, f"WHERE {where} ORDER BY updated DESC", *values)
            return list(islice(filter(None, games), start, stop))

        return self._run(action)

    def _run(self, action: Action[Result], write: bool = False, wait: float = 0) -> Result:
        waiting = sorted(glob.glob(glob.escape(self.path) + ".waiting-*.json"))
        taken = []

        def catch_up_and_act(db: Connection) -> Result:
            if waiting and not write:
                copy = Connection(":memory:")  # A reader needs no lock for its own copy.
                db.backup(copy)
                db = copy
            for path in waiting:
                with contextlib.suppress(MastermindError):  # Another program has taken it.
                    archive = formats.archive_from_bytes(read_bytes(path, 1 << 20))
                    tables.put_settings(db, archive.settings)
                    tables.merge_attempts(db, archive.attempts)
                    tables.merge(db, archive.records, after=tables.latest_order(db))
                    taken.append(path)
            return action(db)

        result = self._database.run(catch_up_and_act, write, wait or self._patience)
        for path in taken if write else ():
            with contextlib.suppress(OSError):  # To take it in twice does no harm.
                os.remove(path)
        return result

    def _try(self, action: Action[Result], changes: Archive) -> Result | None:
        """Run `action` now, or else set by the changes that it would have stored."""
        with contextlib.suppress(BusyError):
            return self._run(action, write=True, wait=MOMENT)
        path = f"{self.path}.waiting-{time.time_ns():020}-{os.getpid()}.json"
        write_json(path, formats.archive_to_json(changes))
        return None

    def _recover(self, aside: str) -> None:
        message = _("The stored games were damaged; the file is kept as {}.")
        self._notify(message.format(printable(aside)))
        found = salvage(aside)
        self.merge(found.archive)
        self._run(lambda db: tables.put_rows(db, found.unknown), write=True)
        count = len(found.archive.records) + len(found.unknown)
        lost = str(max(0, found.seen - count))
        if not found.saw_all:
            lost = _("at least {}").format(lost) if lost != "0" else _("not known")
        self._notify(_("Games recovered: {}. Games lost: {}.").format(count, lost))
