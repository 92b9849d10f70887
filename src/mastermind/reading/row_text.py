"""Many rows in one text, as it is pasted or saved.

Every line is a row, a header, a title above it, a comment or blank; or else the text is refused.
"""

import re
from collections.abc import Callable, Iterator

from mastermind import Board, NotationError, Row, parse_code
from mastermind.errors import quoted
from mastermind.i18n import _
from mastermind.reading.lines import Line, at_line, is_blank, plain_line, resembles_row
from mastermind.reading.table import header_in, table_lines
from mastermind.reading.typed import ambiguous, check_row_count, parse_answer, unanswered

Warn = Callable[[str], object]


def rows_in_text(board: Board, text: str, warn: Warn | None = None) -> list[Row]:
    """Given `warn`, it puts back leading zeros that a spreadsheet dropped, and tells of each."""
    text = re.sub("[\ufeff\u200b\x1a]", "", text)
    lines = []
    for line in _lines(board, re.split(r"\r\n|\r|\n", text)):
        lines.append(line)
        with at_line(line.number):
            check_row_count(len(lines))
    if text.strip() and not lines:
        raise NotationError(_("There is no row in this text: write one like 1122=+- on each line."))
    uses_marks = any(re.search("[+−-]", answer) for line in lines for answer in line.answers)
    kept_a_zero = any(line.guess.startswith("0") and len(line.guess) > 1 for line in lines)
    rows = []
    for line in lines:
        with at_line(line.number):
            guess = _with_zeros(board, line, None if kept_a_zero else warn)
            code = parse_code(board, guess)
            # Nothing is the mark for no match; but among counts, or last, it may be an omission.
            if not (any(line.answers) or line.is_explicit or (uses_marks and line != lines[-1])):
                raise unanswered(board.format(code))
            answers = {parse_answer(board, answer) for answer in line.answers or [""]}
            if len(answers) > 1:
                raise ambiguous(guess, *map(quoted, line.answers))
            rows.append(Row(code, answers.pop()))
    return rows


def _with_zeros(board: Board, line: Line, warn: Warn | None) -> str:
    guess = line.guess
    if not (guess.isdecimal() and len(guess) < board.pegs and "0" in board.symbols):
        return guess
    padded = guess.zfill(board.pegs)
    if not (warn and line.in_cells):
        raise ambiguous(
            guess, _("{} without its leading zero").format(padded), _("a guess that is too short")
        )
    message = _("Line {}: {} is read as {}, as spreadsheets drop leading zeros.")
    warn(message.format(line.number, guess, padded))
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
            if re.search(r"(?i)\bguess\b", text) and not re.search(r"[\d=+]", text):
                message = _("A header needs guess with black and white, or guess with mark.")
                raise NotationError(message)
            yield plain_line(board, number, text)
    if header:
        yield from table_lines(board, header, enumerate(texts[start + 1 :], start + 2))
