"""Rows as a program prints them: a list in JSON or Python."""

import ast
import contextlib
import json
import re
from collections.abc import Iterator
from typing import Any

from mastermind.codes import Board
from mastermind.errors import NotationError
from mastermind.i18n import _
from mastermind.reading.lines import Line, at_line, plain_line
from mastermind.reading.table import header_of, line_of

_NESTED = (list, tuple, dict)


def listed_lines(board: Board, text: str) -> Iterator[Line] | None:
    """Return the rows of a list in JSON or Python, or of one object on each line.

    Return None if `text` is neither.
    """
    text = re.sub(
        r"^(json|python)?\s*([a-z_]{4,} ?= ?(?=\[.?\s*[\[({]))?", "", text.strip().strip("`")
    )
    if not text.startswith(("[", "{")):
        return None
    whole = _value(text)
    if whole is None and text.startswith("{"):
        whole = _value(f"[{','.join(filter(str.strip, text.splitlines()))}]")
    items = _rows_in(board, whole)
    if items is None:
        return None
    return (_line(board, number, item) for number, item in enumerate(items, 1))


def _value(text: str) -> Any:
    for read in (json.loads, ast.literal_eval):
        with contextlib.suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return read(text)
    return None


def _rows_in(board: Board, value: Any) -> list[Any] | None:
    """Find the list of rows, which may lie in an export's game or in what `--json` printed."""
    if isinstance(value, dict):
        if header_of(board, list(map(str, value))) and "rows" not in value:
            return [value]
        inner = next((value[key] for key in ("rows", "games", "puzzles") if value.get(key)), None)
        return list(value.items()) if inner is None else _rows_in(board, inner)
    if not isinstance(value, list | tuple):
        return None
    if any(isinstance(item, dict) and "rows" in item for item in value):
        if len(value) > 1:
            raise NotationError(_("This holds several games; keep one game to a file."))
        return _rows_in(board, value[0])
    if value and isinstance(value[0], list) and header_of(board, list(map(str, value[0]))):
        heads, *rows = value
        return [
            dict(zip(map(str, heads), row, strict=False)) if isinstance(row, list) else row
            for row in rows
        ]
    are_rows = all(isinstance(item, _NESTED) or re.search("[= ]", str(item)) for item in value)
    return list(value) if are_rows else None


def _line(board: Board, number: int, item: Any) -> Line:
    with at_line(number, is_item=True):
        if isinstance(item, dict):
            if not (header := header_of(board, list(map(str, item)))):
                raise NotationError(_("A row needs guess with black and white, or with answer."))
            cells = ["" if value is None else _text(value) for value in item.values()]
            line = line_of(board, header, number, cells)
        elif not (isinstance(item, list | tuple) and item):
            line = plain_line(board, number, _text(item))
        elif isinstance(item[0], _NESTED) or len(item) <= 3:
            line = Line(number, _text(item[0]), [_text(item[1:])], False, len(item) > 1)
        else:
            line = plain_line(board, number, _text(item))
    return line._replace(in_cells=False, is_item=True)


def _text(value: Any, depth: int = 2) -> str:
    if isinstance(value, dict) and depth:
        return " ".join(f"{_text(count, 0)} {name}" for name, count in value.items())
    if isinstance(value, list | tuple) and depth:
        return ",".join(_text(each, depth - 1) for each in value)
    return "?" if value is None else "…" if isinstance(value, _NESTED) else str(value)
