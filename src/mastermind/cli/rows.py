"""The rows that a command is given: as arguments, in a file, or through a pipe."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator, Sequence

from mastermind.app.text.options import options_for
from mastermind.codes import Board
from mastermind.errors import MastermindError, printable, quoted
from mastermind.i18n import _
from mastermind.reading.answers import is_free_text
from mastermind.reading.lines import at_line
from mastermind.reading.proposal import board_for
from mastermind.reading.row_file import MAX_BYTES, text_of
from mastermind.reading.row_text import Reading, read_text
from mastermind.reading.typed import check_row_count, parse_row, split_row
from mastermind.storage.files import read_bytes
from mastermind.terminal.streams import warn


def given_rows(board: Board, path: str | None, texts: Sequence[str]) -> Reading:
    """Read the rows in the file at `path`, if there is one, and then those in `texts`."""
    rows, notes, is_free = Reading([]) if path is None else rows_in_file(board, path)
    if path is not None and not rows:
        warn(no_rows(path))
    check_row_count(len(rows) + len(texts))
    with _naming_options(board, "\n".join(texts)):
        for text in texts:
            with at_line(len(rows) + 1, is_item=True):
                rows.append(parse_row(board, text))
            is_free |= is_free_text(board, split_row(board, text)[1] or "")
    return Reading(rows, notes, is_free)


def rows_in_file(board: Board, path: str, start: bytes = b"") -> Reading:
    """Read a file of rows, and print the notes on how it was read.

    `start` is the bytes that were already taken from it.
    """
    text = text_of(board, start + read_bytes(path, MAX_BYTES + 1))
    with _naming_options(board, text):
        reading = read_text(board, text)
    warn(*reading.notes)
    return reading


def piped_rows(board: Board) -> Reading:
    """Read rows from the standard input, or none if nothing arrives within a second.

    A script may pass on a pipe that nobody writes to, and must not hang for that.
    """
    if (start := _first_byte(seconds=1)) is None:
        warn(_("No rows came from the input; --file - would wait for them."))
    return rows_in_file(board, "-", start) if start else Reading([])


def no_rows(path: str) -> str:
    """Return the sentence which says that the file at `path` holds no rows."""
    return _("There are no rows in {}.").format(quoted(path, 200))


@contextlib.contextmanager
def _naming_options(board: Board, text: str) -> Iterator[None]:
    try:
        yield
    except MastermindError as error:
        if not (options := options_for(board, board_for(board, text) or board)):
            raise
        message = _("{} The rows can be read with {}.")
        raise MastermindError(message.format(error, printable(options))) from None


def _first_byte(seconds: float) -> bytes | None:
    """The input's first byte, or none at its end; None if neither comes in time."""
    arrived: list[bytes] = []

    def read() -> None:
        with contextlib.suppress(OSError):
            arrived.append(os.read(sys.stdin.fileno(), 1))

    reader = threading.Thread(target=read, daemon=True)  # Windows cannot `select` a pipe.
    reader.start()
    reader.join(seconds)
    return arrived[0] if arrived else None
