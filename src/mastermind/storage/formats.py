"""Games as JSON, which is how they are both stored and exported. Reading checks every field."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar, get_args

from mastermind.codes import Answer, Board, Row
from mastermind.errors import MastermindError, NotationError, quoted
from mastermind.game import MAX_ROWS, SEEDS, Game
from mastermind.i18n import _
from mastermind.notation import check_answer, parse_code
from mastermind.rules import RULES
from mastermind.stopping import checkpoint, current_control
from mastermind.storage.record import Origin, Record

FORMAT = 1

Json = dict[str, Any]
_Value = TypeVar("_Value")
_FLAGS = ("assisted", "proved", "abandoned", "replay")
_FAR_FUTURE = 2 * 10**10


def field(data: object, key: str, kind: type[_Value]) -> _Value:
    value = data.get(key) if isinstance(data, dict) else None
    if type(value) is not kind:
        raise _bad(key)
    return value


def _bad(key: str) -> NotationError:
    return NotationError(_("{} is missing or wrong.").format(quoted(key)))


def _number(data: Json, key: str, least: int, most: int) -> float:
    value: Any = data.get(key)
    if type(value) not in (int, float) or not least <= value <= most:
        raise _bad(key)
    return float(value)


_board = lru_cache(maxsize=64)(Board)
_check_answer = lru_cache(maxsize=1024)(check_answer)
_code = lru_cache(maxsize=4096)(parse_code)


def board_from_json(data: object) -> Board:
    kinds = {"pegs": int, "colors": int, "repeats": bool, "symbols": str}
    return _board(*(field(data, key, kind) for key, kind in kinds.items()))


def row_to_json(board: Board, row: Row) -> Json:
    return {"guess": board.format(row.guess), "answer": list(row.answer)}


def record_to_json(record: Record) -> Json:
    game, board = record.game, record.game.board
    return {
        "id": record.uid,
        "board": board._asdict(),
        "max_rows": game.max_rows,
        "rules": game.rules.name,
        "rules_hidden": game.rules_hidden,
        "secret": board.format(game.secret),
        "seed": game.seed,
        "rows": [row_to_json(board, row) for row in game.rows],
        "accused": game.accused,
        **{key: getattr(record, key) for key in ("origin", "day", "updated", "seconds", *_FLAGS)},
    }


def record_from_json(data: Json) -> Record:
    uid, origin, day = field(data, "id", str), field(data, "origin", str), field(data, "day", str)
    if not (0 < len(uid) <= 100 and uid.isprintable()):
        raise _bad("id")
    if origin not in get_args(Origin):
        raise _bad("origin")
    if len(day) > 10 or day.strip("0123456789-"):
        raise _bad("day")
    updated, seconds = (_number(data, key, 0, _FAR_FUTURE) for key in ("updated", "seconds"))
    flags = {key: field(data, key, bool) for key in _FLAGS}
    return Record(uid, _game_from_json(data), data["origin"], updated, seconds, day=day, **flags)


def _game_from_json(data: Json) -> Game:
    board = board_from_json(field(data, "board", dict))
    rules, hidden = field(data, "rules", str), field(data, "rules_hidden", bool)
    max_rows, seed = field(data, "max_rows", int), field(data, "seed", int)
    _number(data, "max_rows", 1, MAX_ROWS)
    _number(data, "seed", 0, SEEDS - 1)
    if rules not in (("honest", "cheating") if hidden else RULES):
        raise _bad("rules")
    secret = _code(board, field(data, "secret", str))
    rows = tuple(row_from_json(board, row) for row in field(data, "rows", list))
    if any(row.wins != (row.guess == secret) for row in rows):
        raise _bad("answer")
    if len(rows) > max_rows or any(row.wins for row in rows[:-1]):
        raise _bad("rows")
    game = Game(board, secret, RULES[rules], max_rows, hidden, seed, rows)
    if not game.rules.keeps_secret and game.lies:
        raise _bad("secret")
    return game.accuse() if field(data, "accused", bool) else game


def row_from_json(board: Board, data: object) -> Row:
    answer = field(data, "answer", list)
    if [type(count) for count in answer] != [int, int]:
        raise _bad("answer")
    _check_answer(board, Answer(*answer))
    return Row(_code(board, field(data, "guess", str)), Answer(*answer))


def archive_to_json(records: Iterable[Record], settings: Json) -> Json:
    return {"format": FORMAT, "games": list(map(record_to_json, records)), "settings": settings}


def _unless_stopped(value: Json) -> Json:
    checkpoint()
    return value


def archive_from_bytes(data: bytes) -> tuple[list[Record], Json]:
    """The games and the settings of an exported file."""
    try:
        archive = json.loads(data, object_hook=_unless_stopped)
    except json.JSONDecodeError as error:
        raise NotationError(_("Line {}: this is not valid JSON.").format(error.lineno)) from None
    except (ValueError, RecursionError):
        raise NotationError(_("This is not a file that export wrote.")) from None
    if field(archive, "format", int) > FORMAT:
        raise NotationError(_("This file is from a newer version of Mastermind."))
    if archive["format"] != FORMAT:
        raise _bad("format")
    records = []
    current_control().goal = 2 * len(field(archive, "games", list))  # To read, and then to store.
    for number, game in enumerate(archive["games"], 1):
        checkpoint(1)
        try:
            records.append(record_from_json(game))
        except MastermindError as error:
            raise NotationError(_("Game {}: {}").format(number, error)) from None
    settings = field(archive, "settings", dict) if "settings" in archive else {}
    if not all(key.isidentifier() for key in settings) or len(str(settings)) > 10_000:
        raise _bad("settings")
    return records, settings
