"""Games, puzzles and settings as rows of the database. Each function is one transaction."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from sqlite3 import Connection
from typing import Any, NamedTuple

from mastermind.codes import Board, make_board
from mastermind.errors import MastermindError
from mastermind.game import MAX_ROWS, Outcome
from mastermind.rules import RULE_NAMES
from mastermind.stopping import checkpoint
from mastermind.storage.database import DamageError
from mastermind.storage.formats import (
    Json,
    attempt_from_json,
    attempt_to_json,
    record_from_json,
    record_to_json,
)
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Attempt, Record, new_uid

GAVE_UP = "gave-up"
_ENDINGS = [None, GAVE_UP, *(outcome.value for outcome in Outcome)]
_COLUMNS = 16
_TICK = 0.001


class Result(NamedTuple):
    """What the statistics need of a game that counts."""

    board: Board
    rules: str
    assisted: bool
    outcome: str | None
    """None for a game that was left by Reset."""
    guesses: int
    seconds: float
    cheated: bool
    proved: bool
    max_rows: int
    updated: float


def games(db: Connection, clauses: str, *values: str) -> Iterator[Record | None]:
    """The games that SQL `clauses` choose; None for each that this version does not know."""
    for (data,) in db.execute(f"SELECT data FROM games {clauses}", values):
        checkpoint(1)
        try:
            yield record_from_json(_loads(data))
        except MastermindError:
            yield None


def results(db: Connection) -> list[Result]:
    rows = db.execute(
        "SELECT board, rules, assisted != 0, result, guesses, CAST(seconds AS REAL),"
        " cheated IS 1, proved IS 1, CAST(ifnull(max_rows, guesses) AS INTEGER),"
        " CAST(ifnull(clock_time, 0) AS REAL) FROM games WHERE counts ORDER BY updated"
    ).fetchall()
    boards = {shape: _board(shape) for shape in {row[0] for row in rows}}
    known = (
        (board, *row[1:])
        for row in rows
        if (board := boards[row[0]]) and row[1] in RULE_NAMES and row[3] in _ENDINGS
        if row[4] in range(MAX_ROWS + 1)
    )
    return list(map(Result._make, known))


def settings(db: Connection) -> Json:
    return {name: _loads(value) for name, value in db.execute("SELECT name, value FROM settings")}


def put_settings(db: Connection, values: Mapping[str, object], replace: bool = True) -> None:
    statement = f"INSERT OR {'REPLACE' if replace else 'IGNORE'} INTO settings VALUES (?, ?)"
    db.executemany(statement, [(name, json.dumps(value)) for name, value in values.items()])


def save(db: Connection, record: Record, stored: Record | None) -> Record:
    """If another program has played on in the same game, both lines of play are kept."""
    copies = list(games(db, "WHERE uid = ?", record.uid))
    current = copies[0] if copies else None
    if current and stored and current.moves == stored.moves:
        record = record._replace(assisted=record.assisted or current.assisted)
    elif current and stored and record.moves == stored.moves:
        return stored  # Without a move of its own, this copy has nothing to add.
    elif copies:
        record = record._replace(uid=new_uid(), replay=True)
    elif not stored and record.origin in ("shared", "daily"):
        was_begun = "(guesses OR assisted OR result IS NOT NULL)"
        record = record._replace(replay=_was_played(db, record, was_begun))
    _put(db, record, max(record.updated, latest_order(db) + _TICK))
    return record


def latest_order(db: Connection) -> float:
    query = "SELECT ifnull(max(updated), 0) FROM games WHERE open = ?"
    return max(float(db.execute(query, [is_open]).fetchone()[0]) for is_open in (0, 1))


def merge(db: Connection, records: Iterable[Record], after: float = -_TICK) -> int:
    """Add `records`, which are in the order of play. Returns the games added or brought on."""
    count = 0
    for record in records:
        checkpoint(1)
        after = max(record.updated, after + _TICK)
        count += _merge(db, record, after)
    return count


def _merge(db: Connection, record: Record, order: float) -> bool:
    copies = list(games(db, "WHERE uid = ?", record.uid))
    stored = copies[0] if copies else None
    if stored and _continues(record, stored):
        if stored.is_over or (record.moves == stored.moves and record.updated < stored.updated):
            return False
        record = record._replace(assisted=record.assisted or stored.assisted)
    elif stored and _continues(stored, record):
        return False
    elif copies:
        # One game, played on in two ways. The copy is named by its content, to be added once.
        uid = hashlib.sha256(repr((record.uid, record.game)).encode()).hexdigest()[:16]
        return _merge(db, record._replace(uid=uid, replay=True), order)
    if record.origin in ("shared", "daily") and record.counts and record.is_over:
        record = record._replace(replay=_was_played(db, record, "+counts AND result IS NOT NULL"))
    if record != stored:
        _put(db, record, order)
    return not stored or record.moves != stored.moves


def _continues(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game as `earlier`, played at least as far."""
    if earlier.is_over:
        return later.moves == earlier.moves
    rows = earlier.game.rows
    return game_id(later.game) == game_id(earlier.game) and later.game.rows[: len(rows)] == rows


def _was_played(db: Connection, record: Record, condition: str) -> bool:
    query = f"SELECT 1 FROM games WHERE puzzle = ? AND uid != ? AND {condition}"
    return bool(db.execute(query, (game_id(record.game), record.uid)).fetchone())


def _put(db: Connection, record: Record, order: float) -> None:
    game, board, outcome = record.game, record.game.board, record.game.outcome
    data = json.dumps(record_to_json(record), separators=(",", ":"))
    shape = f"{board.pegs} {board.colors - board.blanks} {board.repeats:d} {board.blanks:d}"
    shape += "" if board.is_standard else f" {board.answers.name}"
    finding = (record.uid, data, game_id(game), order, record.is_open, record.counts)
    kind = (shape, game.announced_rules, record.assisted)
    result = GAVE_UP if record.gave_up else outcome and outcome.value
    ending = (result, len(game.rows), record.seconds, game.rules.name == "cheating")
    put_rows(db, [(*finding, *kind, *ending, record.proved, game.max_rows, record.updated)])


def put_rows(db: Connection, rows: Iterable[Sequence[object]]) -> None:
    """A row of an older format lacks the last columns."""
    whole = ([*row, *[None] * (_COLUMNS - len(row))] for row in rows)
    db.executemany(f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * _COLUMNS)})", whole)


def attempts(db: Connection, clauses: str = "ORDER BY updated", *values: str) -> list[Attempt]:
    found = []
    for (data,) in db.execute(f"SELECT data FROM puzzles {clauses}", values):
        with suppress(MastermindError):
            found.append(attempt_from_json(_loads(data)))
    return found


def merge_attempts(db: Connection, some: Iterable[Attempt]) -> None:
    """Only the first time that a puzzle is finished counts, and help once taken is remembered."""
    for attempt in some:
        checkpoint(1)
        [stored] = attempts(db, "WHERE id = ?", attempt.puzzle) or [attempt._replace(result="open")]
        if not stored.is_over and (attempt.is_over or attempt.updated >= stored.updated):
            data = attempt_to_json(attempt._replace(helped=attempt.helped or stored.helped))
            row = (attempt.puzzle, json.dumps(data, separators=(",", ":")), attempt.updated)
            db.execute("INSERT OR REPLACE INTO puzzles VALUES (?, ?, ?)", row)


def _board(shape: str) -> Board | None:
    try:
        *numbers, way = [*shape.split(), "standard"][:5]
        pegs, colors, repeats, blanks = map(int, numbers)
        return make_board(pegs, colors, bool(repeats), bool(blanks), answers=way)
    except MastermindError:
        return None
    except (ValueError, AttributeError) as error:
        raise DamageError from error


def _loads(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, TypeError) as error:
        raise DamageError from error
