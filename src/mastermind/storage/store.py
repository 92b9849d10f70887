"""What is asked of the stored games and settings."""

from __future__ import annotations

import contextlib
import json
import os
import sqlite3
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from mastermind.codes import Board, make_board
from mastermind.game import MAX_ROWS, Outcome
from mastermind.rules import RULE_NAMES
from mastermind.storage import formats
from mastermind.storage.database import DamageError, Database
from mastermind.storage.formats import Json
from mastermind.storage.record import Record


class Ending(NamedTuple):
    """What the statistics need of a game that counts."""

    outcome: str
    guesses: int
    seconds: float
    cheated: bool
    proved: bool


Result = tuple[Board, str, bool, Ending]
"""An ending after its board, its rules, and whether it was assisted."""


class Store(Database):
    """Every method raises `StorageError` if the file cannot be used."""

    def save(self, record: Record, stored: Record | None) -> Record:
        """Store `record`, which this program last saw stored as `stored`, and return it as stored.

        If another program has played on in the same game, both lines of play are kept.
        """

        def action(connection: sqlite3.Connection) -> Record:
            saved, current = record, _by_uid(connection, record.uid)
            if current and stored and current.game == stored.game:
                saved = record._replace(assisted=record.assisted or current.assisted)
            elif current and stored and record.game == stored.game:
                return stored  # Without a move of its own, this copy has nothing to add.
            elif current:
                saved = record._replace(uid=os.urandom(8).hex(), replay=True)
            elif not stored and record.origin in ("shared", "daily"):
                saved = record._replace(
                    replay=_was_played(
                        connection, record, "(guesses OR assisted OR result IS NOT NULL)"
                    )
                )
            _put(connection, saved)
            return saved

        return self.write(action)

    def unfinished(self, puzzle: str | None = None) -> Record | None:
        """The open game that was played last; or the last, even if given up, of a puzzle ID."""
        where, values = (
            ("open = 1", []) if puzzle is None else ("result IS NULL AND puzzle = ?", [puzzle])
        )
        return next(iter(self._latest(where, values, 1)), None)

    def finished(self, back: int = 1) -> Record | None:
        """The last finished game, or the one that is `back` games ago."""
        return next(iter(self._latest("open = 0 AND result IS NOT NULL", [], 1, back - 1)), None)

    def history(self, count: int, skip: int = 0) -> list[Record]:
        """Finished and abandoned games, the latest first."""
        return self._latest("open = 0", [], count, skip)

    def _latest(self, where: str, values: list[str], count: int, skip: int = 0) -> list[Record]:
        query = f"SELECT data FROM games WHERE {where} ORDER BY updated DESC LIMIT ? OFFSET ?"
        return self.read(
            lambda db: [_decode(data) for (data,) in db.execute(query, [*values, count, skip])]
        )

    def results(self) -> list[Result]:
        """The games that count, the oldest first."""
        query = (
            "SELECT board, rules, assisted != 0, result, guesses, CAST(seconds AS REAL),"
            " cheated IS 1, proved IS 1 FROM games WHERE counts ORDER BY updated"
        )

        def action(connection: sqlite3.Connection) -> list[Result]:
            rows = connection.execute(query).fetchall()
            boards = {row[0]: _checked_board(*row) for row in {row[:5] for row in rows}}
            return [(boards[row[0]], row[1], row[2], Ending._make(row[3:])) for row in rows]

        return self.read(action)

    def settings(self) -> Json:
        return self.read(_settings)

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self.write(lambda connection: connection.execute(statement, (name, json.dumps(value))))

    def export(self) -> Json:
        def action(connection: sqlite3.Connection) -> Json:
            rows = connection.execute("SELECT data FROM games ORDER BY updated, uid")
            games = (formats.record_to_json(_decode(data)) for (data,) in rows)
            return formats.archive_to_json(games, _settings(connection))

        return self.read(action)

    def merge(self, records: Sequence[Record], settings: Json) -> int:
        """Add what is not stored yet, all or nothing. Returns the games added or brought on."""

        def action(connection: sqlite3.Connection) -> int:
            pairs = [(name, json.dumps(value)) for name, value in settings.items()]
            connection.executemany("INSERT OR IGNORE INTO settings VALUES (?, ?)", pairs)
            return sum(_merge(connection, record) for record in records)

        return self.write(action)

    def on_damage(self, aside: str) -> None:
        """Carry over what can still be read."""
        from pathlib import Path

        records, settings = {}, {}
        untouched = f"{Path(aside).as_uri()}?immutable=1"
        with contextlib.closing(sqlite3.connect(untouched, uri=True)) as connection:
            with contextlib.suppress(sqlite3.Error, DamageError):
                settings = _settings(connection)
            for direction in ("ASC", "DESC"):  # Each reads as far as the first bad page.
                with contextlib.suppress(sqlite3.Error):
                    query = (
                        f"SELECT rowid, CAST(data AS BLOB) FROM games ORDER BY rowid {direction}"
                    )
                    for number, data in connection.execute(query):
                        if number in records:
                            break
                        with contextlib.suppress(DamageError):
                            records[number] = _decode(data)
        self.merge(list(records.values()), settings)


def _checked_board(shape: str, rules: str, assisted: int, outcome: str, guesses: int) -> Board:
    try:
        Outcome(outcome)
        pegs, colors, repeats, blanks = map(int, shape.split())
        if rules in RULE_NAMES and assisted in (0, 1) and guesses in range(MAX_ROWS + 1):
            return make_board(pegs, colors, bool(repeats), bool(blanks))
    except (ValueError, AttributeError) as error:
        raise DamageError from error
    raise DamageError


def _loads(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError) as error:
        raise DamageError from error


def _decode(data: str) -> Record:
    try:
        return formats.record_from_json(_loads(data))
    except ValueError as error:
        raise DamageError from error


def _settings(connection: sqlite3.Connection) -> Json:
    pairs: Iterable[tuple[str, str]] = connection.execute("SELECT name, value FROM settings")
    return {name: _loads(value) for name, value in pairs}


def _by_uid(connection: sqlite3.Connection, uid: str) -> Record | None:
    row = connection.execute("SELECT data FROM games WHERE uid = ?", (uid,)).fetchone()
    return _decode(row[0]) if row else None


def _puzzle(record: Record) -> str:
    from mastermind.storage.game_id import (
        puzzle_id,  # It loads hashlib, which opening a game does not need.
    )

    return puzzle_id(record.game)


def _was_played(connection: sqlite3.Connection, record: Record, condition: str) -> bool:
    query = f"SELECT 1 FROM games WHERE puzzle = ? AND uid != ? AND {condition}"
    return bool(connection.execute(query, (_puzzle(record), record.uid)).fetchone())


def _put(connection: sqlite3.Connection, record: Record) -> None:
    game, board = record.game, record.game.board
    outcome = game.outcome
    values = (
        record.uid,
        json.dumps(formats.record_to_json(record), separators=(",", ":")),
        _puzzle(record),
        record.updated,
        record.is_open,
        record.counts,
        f"{board.pegs} {board.colors - board.blanks} {board.repeats:d} {board.blanks:d}",
        game.announced_rules,
        record.assisted,
        outcome and outcome.value,
        len(game.rows),
        record.seconds,
        game.rules.name == "cheating",
        record.proved,
    )
    connection.execute(
        f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * len(values))})", values
    )


def _continues(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game as `earlier`, played at least as far."""
    if earlier.game.outcome or later.game == earlier.game:
        return later.game == earlier.game
    rows = earlier.game.rows
    return _puzzle(later) == _puzzle(earlier) and later.game.rows[: len(rows)] == rows


def _merge(connection: sqlite3.Connection, record: Record) -> bool:
    stored = _by_uid(connection, record.uid)
    if stored and _continues(stored, record):
        return False
    if stored and not _continues(record, stored):
        # One game, played on in two ways. The copy is named by its content, to be added once.
        import hashlib

        uid = hashlib.sha256(repr((record.uid, record.game)).encode()).hexdigest()[:16]
        return _merge(connection, record._replace(uid=uid, replay=True))
    if record.origin in ("shared", "daily") and record.counts:
        record = record._replace(replay=_was_played(connection, record, "+counts"))
    _put(connection, record)
    return True
