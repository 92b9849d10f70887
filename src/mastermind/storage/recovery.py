"""What can be saved from a damaged database. The file is only read."""

import json
import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from mastermind.storage.files import read_bytes
from mastermind.storage.formats import Json, record_from_json
from mastermind.storage.record import Record


class Salvage(NamedTuple):
    records: list[Record]
    settings: Json
    lost: int
    """How many more games the file is known to have held."""


def salvage(path: str) -> Salvage:
    # A game is JSON that never spans two pages, so it is found whatever befell the pages above it.
    found = []
    for text in re.findall(rb'\{"id":"[^\0-\x1f]*?"replay":\w+\}', read_bytes(path, sys.maxsize)):
        with suppress(ValueError):
            found.append(record_from_json(json.loads(text[text.rindex(b'{"id":"') :])))
    # Free space may hold earlier states of a game.
    found.sort(key=lambda record: (not record.is_open, len(record.game.rows), record.updated))
    records = sorted({record.uid: record for record in found}.values(), key=lambda r: r.updated)

    settings = {}
    for name, value in _readable(path, "SELECT name, value FROM settings"):
        with suppress(ValueError, TypeError):
            settings[str(name)] = json.loads(value)
    # Each index names every game, so together they nearly always tell how many there were.
    rowids = {
        rowid
        for order in ("rowid", "uid", "puzzle")
        for direction in ("ASC", "DESC")
        for rowid in _readable(path, f"SELECT rowid FROM games ORDER BY {order} {direction}")
    }
    return Salvage(records, settings, max(0, len(rowids) - len(records)))


def _readable(path: str, query: str) -> Iterator[Any]:
    """The rows of `query`, as far as the first bad page."""
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as connection:
        # With a writable schema SQLite opens a file that is shorter than its header says.
        connection.executescript("PRAGMA query_only = ON; PRAGMA writable_schema = ON")
        yield from connection.execute(query)
