"""Files of rows, as editors and spreadsheets save them."""

import json

import chardet

from mastermind import Board, LimitError, NotationError, Row
from mastermind.i18n import _
from mastermind.reading.row_text import Warn, rows_in_text

MAX_BYTES = 1 << 20
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250 cp1252"


def read_rows(board: Board, data: bytes, warn: Warn | None = None) -> list[Row]:
    """The rows in a text, CSV or TSV file.

    >>> len(read_rows(Board(), b"My game\\nGuess;Black;White\\n1122;1;0\\n1344;0;1\\n"))
    2
    """
    if len(data) > MAX_BYTES:
        raise LimitError(_("A file of rows holds at most 1 MB."))
    return rows_in_text(board, _decode(board, data), warn)


def _decode(board: Board, data: bytes) -> str:
    # Only an encoding that has the board's symbols can have written its rows.
    encodings = _ENCODINGS.split()
    able = [e for e in encodings if board.symbols.encode(e, "ignore").decode(e) == board.symbols]
    found = chardet.detect(data, include_encodings=able, no_match_encoding=able[-1])["encoding"]
    # chardet takes digits in UTF-16 without a BOM, or before DOS's Ctrl-Z, for binary data.
    text = data.decode(found or json.detect_encoding(data), "replace")
    if "\0" in text:
        raise NotationError(_("This is not a text file: save the rows as text or CSV."))
    return text
