"""Many rows in one text, as it is pasted or saved.

Every line is a row, a header, a title above it, a comment or blank; or else the text is refused.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from mastermind import Board, MastermindError, NotationError, Row
from mastermind.errors import quoted
from mastermind.i18n import _
from mastermind.notation import ambiguous, parse_guess
from mastermind.reading.answers import is_free_text, parse_answer
from mastermind.reading.lines import (
    Line,
    at_line,
    is_blank,
    plain_line,
    resembles_row,
    split_lines,
    without_row_numbers,
)
from mastermind.reading.lists import listed_lines
from mastermind.reading.table import header_in, table_lines
from mastermind.reading.typed import check_row_count, unanswered


class Reading(NamedTuple):
    """The rows that were read from a text, and what to tell the user about them."""

    rows: list[Row]
    notes: tuple[str, ...] = ()
    """A remark for each leading zero that a spreadsheet dropped, and that was put back."""
    is_free_text: bool = False
    """Whether the user should be shown how the rows were understood."""


def read_text(board: Board, text: str) -> Reading:
    """Read all rows in `text`, or raise an error that names the faulty line.

    Numbers at the start of the lines are taken for row numbers only if the lines cannot be read
    with them.
    """
    plain, *numbered = ways_to_split(board, text)
    try:
        return _read(board, text, plain)
    except MastermindError:
        if not numbered:
            raise
    return _read(board, text, numbered[0])._replace(is_free_text=True)


def ways_to_split(board: Board, text: str) -> list[Iterator[Line]]:
    """Split `text` into rows as it stands; and also without its row numbers, if it may have any."""
    text = re.sub("[\ufeff\u200b\x1a]", "", text)
    if listed := listed_lines(board, text):
        return [listed]
    texts = split_lines(text)
    return [_lines(board, each) for each in (texts, without_row_numbers(texts)) if each]


def _read(board: Board, text: str, found: Iterable[Line]) -> Reading:
    lines = []
    for line in found:
        lines.append(line)
        with at_line(line.number, line.is_item):
            check_row_count(len(lines))
    if text.strip("\ufeff\u200b\x1a").strip() and not lines:
        raise NotationError(_("There is no row in this text: write one like 1122=+- on each line."))
    said = [answer for line in lines for answer in line.answers]
    uses_marks = any(
        re.search("[+−-]", answer) and not answer.strip("+−- '\"()[]") for answer in said
    )
    kept_a_zero = any(line.guess.startswith("0") and len(line.guess) > 1 for line in lines)
    rows, notes = [], []
    for line in lines:
        with at_line(line.number, line.is_item):
            guess = _with_zeros(board, line, line.in_cells and not kept_a_zero)
            if guess != line.guess:
                message = _("Line {}: {} is read as {}, as spreadsheets drop leading zeros.")
                notes.append(message.format(line.number, line.guess, guess))
            code = parse_guess(board, guess, open_holes=True)
            # Nothing is the mark for no match; but among counts, or last, it may be an omission.
            if not (any(line.answers) or line.is_explicit or (uses_marks and line != lines[-1])):
                raise unanswered(board, code)
            answers = {parse_answer(board, answer) for answer in line.answers or [""]}
            if len(answers) > 1:
                raise ambiguous(guess, *map(quoted, line.answers))
            rows.append(Row(code, answers.pop()))
    return Reading(rows, tuple(notes), any(is_free_text(board, answer) for answer in said))


def _with_zeros(board: Board, line: Line, may_be_dropped: bool) -> str:
    guess = line.guess
    if not (guess.isdecimal() and len(guess) < board.pegs and "0" in board.symbols):
        return guess
    padded = guess.zfill(board.pegs)
    if not may_be_dropped:
        raise ambiguous(
            guess, _("{} without its leading zero").format(padded), _("a guess that is too short")
        )
    return padded


def _lines(board: Board, texts: list[str]) -> Iterator[Line]:
    start, header = len(texts), None
    for index, text in enumerate(texts):
        # Of two headers with no row between them, the first is a title such as "Guess the mark".
        if found := header_in(board, text):
            start, header = index, found
        elif header and not is_blank(text):
            break
    for number, text in enumerate(texts[:start], 1):
        if is_blank(text) or (header and not resembles_row(board, text)):
            continue
        with at_line(number):
            is_header = re.search(r"(?i)\bguess\b", text) and not re.search(r"[\d=+]", text)
            if is_header and not resembles_row(board, text):
                message = _("A header needs guess with black and white, or guess with mark.")
                raise NotationError(message)
            yield plain_line(board, number, text)
    if header:
        yield from table_lines(board, header, enumerate(texts[start + 1 :], start + 2))
