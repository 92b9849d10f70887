"""The SQLite file: its format, and what is done when it is damaged, too new or not writable."""

from __future__ import annotations

import contextlib
import os
import sqlite3
import time
from collections.abc import Callable
from typing import TypeVar

from mastermind.errors import StorageError, printable
from mastermind.i18n import _

Result = TypeVar("Result")

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"MMnd")
_SCHEMA = (
    # `data` is the game. The other columns repeat parts of it, for finding and counting.
    """CREATE TABLE games (
        uid TEXT NOT NULL UNIQUE, data TEXT NOT NULL, puzzle TEXT NOT NULL, updated REAL NOT NULL,
        open INTEGER NOT NULL, counts INTEGER NOT NULL, board TEXT NOT NULL, rules TEXT NOT NULL,
        assisted INTEGER NOT NULL, result TEXT, guesses INTEGER NOT NULL, seconds REAL NOT NULL,
        cheated INTEGER NOT NULL, proved INTEGER NOT NULL)""",
    "CREATE INDEX by_time ON games (open, updated)",
    "CREATE INDEX by_puzzle ON games (puzzle)",
    """CREATE INDEX counted ON games
        (updated, board, rules, assisted, result, guesses, seconds, cheated, proved, counts)
        WHERE counts""",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)


class DamageError(Exception):
    """The file holds something that this program never wrote."""


class Database:
    """Runs each action in a connection and a transaction of its own, so that any number of
    programs can share the file, and none goes on writing to one that was set aside."""

    def __init__(self, path: str, notify: Callable[[str], object]) -> None:
        self.path = path
        self._notify = notify

    def read(self, action: Callable[[sqlite3.Connection], Result]) -> Result:
        return self._run(action, write=False)

    def write(self, action: Callable[[sqlite3.Connection], Result]) -> Result:
        return self._run(action, write=True)

    def _run(self, action: Callable[[sqlite3.Connection], Result], write: bool) -> Result:
        try:
            for _attempt in range(3):
                identity = self._identity()
                try:
                    return self._transact(action, write)
                except (DamageError, UnicodeError, sqlite3.Error) as error:
                    # Another program may have set the file aside, and begun a new one, meanwhile.
                    if identity == self._identity():
                        if not _is_damage(error):
                            raise
                        self._set_aside(identity)
            raise sqlite3.DatabaseError("the file stays damaged")
        except (OSError, sqlite3.Error) as error:
            reason = error.strerror if isinstance(error, OSError) else error
            message = _("The stored games in {} cannot be used: {}.")
            raise StorageError(message.format(printable(self.path), reason)) from None

    def _identity(self) -> int | None:
        try:
            return os.stat(self.path).st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    def _transact(self, action: Callable[[sqlite3.Connection], Result], write: bool) -> Result:
        if write:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
        if write or self._identity() is not None:
            with _connect(self.path) as connection:
                self._has_tables(connection)  # A newer file is not even locked.
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                if self._has_tables(connection) or (write and _create_tables(connection)):
                    result = action(connection)
                    connection.execute("COMMIT")
                    return result
        with _connect(":memory:") as connection:
            return action(_create_tables(connection))

    def _has_tables(self, connection: sqlite3.Connection) -> bool:
        version, owner, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > VERSION:
            message = _("{} is from a newer version of Mastermind, and is left as it is.")
            raise StorageError(message.format(printable(self.path)))
        if tables and (version, owner) != (VERSION, _APPLICATION_ID):
            raise DamageError
        return bool(tables)

    def _set_aside(self, identity: int | None) -> None:
        aside = f"{self.path}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}"
        # A lock in a file of its own, so that two programs never both move the file.
        with _connect(self.path + ".lock") as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if identity != self._identity():
                return
            with contextlib.suppress(FileNotFoundError):
                os.rename(self.path + "-journal", aside + "-journal")
            os.rename(self.path, aside)
        self._notify(
            _("The stored games were damaged; the file is kept as {}.").format(printable(aside))
        )
        self.on_damage(aside)

    def on_damage(self, aside: str) -> None:
        """Called once a damaged file has been moved to `aside`."""


def _connect(path: str) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(path, timeout=20, isolation_level=None))


def _create_tables(connection: sqlite3.Connection) -> sqlite3.Connection:
    for statement in _SCHEMA:
        connection.execute(statement)
    return connection


def _is_damage(error: Exception) -> bool:
    # SQLITE_ERROR is a missing table or column, as the statements themselves are sound.
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in damage
