"""Games as rows of the database, and how two copies of one game are brought together."""

from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from mastermind.codes import Board, make_board
from mastermind.errors import MastermindError
from mastermind.game import MAX_ROWS, Outcome
from mastermind.rules import RULE_NAMES
from mastermind.stopping import checkpoint
from mastermind.storage.database import DamageError, json_in, json_text
from mastermind.storage.formats import key_from_content, record_from_json, record_to_json
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Record, new_key

GAVE_UP = "gave-up"
_ENDINGS = [None, GAVE_UP, *(outcome.value for outcome in Outcome)]
_COLUMNS = 16
_TICK = 0.001
_FROM_AN_ID = ("shared", "daily")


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
    """Yield the games that SQL `clauses` choose; None for one that this version does not know."""
    for (data,) in db.execute(f"SELECT data FROM games {clauses}", values):
        checkpoint(1)
        try:
            yield record_from_json(json_in(data))
        except MastermindError:
            yield None


def results(db: Connection) -> list[Result]:
    """Return the results of the games that count, the oldest first."""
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


def save(db: Connection, record: Record, seen: Record | None) -> Record:
    """Store `record`, which was `seen` before this program changed it, and return it as stored.

    If another program has played on in the same game meanwhile, both lines of play are kept.
    """
    copies = list(games(db, "WHERE uid = ?", record.key))
    current = copies[0] if copies else None
    if current and seen and current.moves == seen.moves:
        notes = current.notes if record.notes == seen.notes else record.notes
        record = record._replace(notes=notes, assisted=record.assisted or current.assisted)
    elif current and seen and record.moves == seen.moves:
        return seen  # Without a move of its own, this copy has nothing to add.
    elif copies:
        record = record._replace(key=new_key(), played_before=True)
    elif not seen and record.origin in _FROM_AN_ID:
        was_begun = "(guesses OR assisted OR result IS NOT NULL)"
        record = record._replace(played_before=_was_played(db, record, was_begun))
    record = _counted_once(db, record)
    _put(db, record, max(record.updated, latest_order(db) + _TICK))
    return record


def latest_order(db: Connection) -> float:
    """Return the position, in the order of play, of the game that was played last."""
    return float(db.execute("SELECT ifnull(max(updated), 0) FROM games").fetchone()[0])


def merge(db: Connection, records: Iterable[Record], after: float) -> int:
    """Add `records`, which are in the order of play, at positions beyond `after` in that order.

    Return how many games were added or brought on.
    """
    count = 0
    for record in records:
        checkpoint(1)
        after = max(record.updated, after + _TICK)
        count += _merge(db, record, after)
    return count


def _merge(db: Connection, record: Record, order: float) -> bool:
    copies = list(games(db, "WHERE uid = ?", record.key))
    stored = copies[0] if copies else None
    if stored and _continues(record, stored):
        if stored.is_over or (record.moves == stored.moves and record.updated < stored.updated):
            return False
        record = record._replace(assisted=record.assisted or stored.assisted)
    elif stored and _continues(stored, record):
        return False
    elif copies:
        # One game, played on in two ways. The copy is named by its content, to be added once.
        key = key_from_content(record.key, record.game)
        return _merge(db, record._replace(key=key, played_before=True), order)
    record = _counted_once(db, record)
    if record != stored:
        _put(db, record, order)
    return not stored or record.moves != stored.moves


def _counted_once(db: Connection, record: Record) -> Record:
    """Of the games that one ID has started, only the first to be finished may count."""
    if record.origin not in _FROM_AN_ID or record.played_before:
        return record
    if _was_played(db, record, "+counts AND result IS NOT NULL"):
        return record._replace(played_before=True)
    if record.counts and record.is_over:
        where = "WHERE puzzle = ? AND uid != ? AND result IS NULL"
        for other in list(filter(None, games(db, where, game_id(record.game), record.key))):
            _put(db, other._replace(played_before=True), other.updated)
    return record


def _continues(later: Record, earlier: Record) -> bool:
    """Whether `later` is the same game as `earlier`, played at least as far."""
    if earlier.is_over:
        return later.moves == earlier.moves
    rows = earlier.game.rows
    return game_id(later.game) == game_id(earlier.game) and later.game.rows[: len(rows)] == rows


def _was_played(db: Connection, record: Record, condition: str) -> bool:
    query = f"SELECT 1 FROM games WHERE puzzle = ? AND uid != ? AND {condition}"
    return bool(db.execute(query, (game_id(record.game), record.key)).fetchone())


def _put(db: Connection, record: Record, order: float) -> None:
    game, board, outcome = record.game, record.game.board, record.game.outcome
    data = json_text(record_to_json(record))
    shape = f"{board.pegs} {board.colors - board.blanks} {board.repeats:d} {board.blanks:d}"
    shape += "" if board.is_standard else f" {board.answers.name}"
    finding = (record.key, data, game_id(game), order, record.is_open, record.counts)
    kind = (shape, game.announced_rules, record.assisted)
    result = GAVE_UP if record.gave_up else outcome and outcome.value
    ending = (result, len(game.rows), record.seconds, game.rules.name == "cheating")
    put_rows(db, [(*finding, *kind, *ending, record.proved, game.max_rows, record.updated)])


def put_rows(db: Connection, rows: Iterable[Sequence[object]]) -> None:
    """Store whole rows of the table. A row of an older format lacks the last columns."""
    whole = ([*row, *[None] * (_COLUMNS - len(row))] for row in rows)
    db.executemany(f"INSERT OR REPLACE INTO games VALUES ({', '.join('?' * _COLUMNS)})", whole)


def _board(shape: str) -> Board | None:
    try:
        *numbers, way = [*shape.split(), "standard"][:5]
        pegs, colors, repeats, blanks = map(int, numbers)
        return make_board(pegs, colors, bool(repeats), bool(blanks), answers=way)
    except MastermindError:
        return None
    except (ValueError, AttributeError) as error:
        raise DamageError from error
