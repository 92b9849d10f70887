"""Files of rows, as editors and spreadsheets save them. Nothing is dropped or guessed silently."""

from __future__ import annotations

import codecs
import contextlib
import csv
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from mastermind.codes import Board, Row, fold
from mastermind.errors import LimitError, MastermindError, NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import MAX_LINE, check_length, color_of, parse_code, peg_characters
from mastermind.reading.typed import (
    BLACK_WORDS,
    STRONG_SEPARATOR,
    WHITE_WORDS,
    ambiguous,
    check_row_count,
    parse_answer,
    split_row,
    unanswered,
)

MAX_BYTES = 1 << 20

_HEADINGS = {
    "guess": ("guess", "guesses", "proba"),
    "black": BLACK_WORDS,
    "white": WHITE_WORDS,
    "mark": ("mark", "marks", "answer", "feedback", "result", "response", "score"),
}
# What a spreadsheet puts in a cell that failed, such as #NAME? or ####, is no comment.
_COMMENT = re.compile(
    r'(?:^\s*"?|\s)#(?![A-Z/0]+[?!]|N/A|#{3,}"?(?:[,;\t]|$)).*|^\s*#+\s*$|^```\w*$'
)
_TWO_HEADINGS = re.compile(r"(?i)^(?=.*(?:guess|pr[oó]ba)).*\w\W+\w")
_NUMBERING = re.compile(r"^\s*[0-9]{1,3}[.)]\s+")


class _Line(NamedTuple):
    number: int
    guess: str
    answers: list[str]
    """Each column that gives the answer; none if the guess stands alone."""
    in_cells: bool
    is_explicit: bool = False
    """Whether an empty answer is surely meant, as after "=" or in a log of numbered rows."""


def read_rows(board: Board, data: bytes, warn: Callable[[str], object] | None = None) -> list[Row]:
    """The rows in a text, CSV or TSV file.

    Given `warn`, it puts back leading zeros that a spreadsheet dropped, and tells of each.

    >>> len(read_rows(Board(), b"My game\\nGuess;Black;White\\n1122;1;0\\n1344;0;1\\n"))
    2
    """
    if len(data) > MAX_BYTES:
        raise LimitError(_("A file of rows holds at most 1 MB."))
    lines = []
    for line in _lines(board, re.split(r"\r\n|\r|\n", _decode(data))):
        lines.append(line)
        with _at_line(line.number):
            check_row_count(len(lines))
    uses_marks = any(re.search("[+-]", answer) for line in lines for answer in line.answers)
    uses_counts = any(re.search(r"\d", answer) for line in lines for answer in line.answers)
    kept_a_zero = any(line.guess.startswith("0") and len(line.guess) > 1 for line in lines)
    rows = []
    for line in lines:
        with _at_line(line.number):
            guess = _with_zeros(board, line, None if kept_a_zero else warn)
            code = parse_code(board, guess)
            # Nothing is the mark for no match; but among counts, or last, it may be an omission.
            if not any(line.answers) and not line.is_explicit:
                among_counts = uses_counts and not uses_marks
                if among_counts or (not line.answers and (line is lines[-1] or not uses_marks)):
                    raise unanswered(board.format(code))
            answers = {parse_answer(board, answer) for answer in line.answers or [""]}
            if len(answers) > 1:
                raise ambiguous(guess, *map(quoted, line.answers))
            rows.append(Row(code, answers.pop()))
    return rows


@contextlib.contextmanager
def _at_line(number: int) -> Iterator[None]:
    try:
        yield
    except MastermindError as error:
        raise type(error)(_("Line {}: {}").format(number, error)) from None


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data:
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252", "latin-1"]
    for encoding in encodings:
        with contextlib.suppress(UnicodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return re.sub("[\ufeff\u200b\x1a]", "", text)
    raise NotationError(_("This is not a text file: save the rows as text or CSV."))


def _with_zeros(board: Board, line: _Line, warn: Callable[[str], object] | None) -> str:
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


def _lines(board: Board, texts: list[str]) -> Iterator[_Line]:
    headers = enumerate(map(_header, texts))
    start, header = next((found for found in headers if found[1]), (len(texts), None))
    for number, text in enumerate(texts[:start], 1):
        text = _COMMENT.sub("", text)
        if text.strip(' \t,;"\xa0') and (not header or _looks_like_row(board, text)):
            with _at_line(number):
                yield _plain_line(board, number, text)
    if header:
        yield from _table(board, header, texts[start + 1 :], start + 1)


def _looks_like_row(board: Board, text: str) -> bool:
    """Whether a line above the header is more than a title, even if it has a slip in it."""
    with contextlib.suppress(MastermindError):
        line = _plain_line(board, 0, text)
        pegs = peg_characters(line.guess)
        if len(pegs) == board.pegs and any(color_of(board, peg) is not None for peg in pegs):
            return line.is_explicit or bool(
                any(line.answers) and parse_answer(board, *line.answers)
            )
    return False


def _plain_line(board: Board, number: int, text: str) -> _Line:
    check_length(text)
    if re.search(r"(?i)\bguess\b", text):
        raise NotationError(_("A header needs guess with black and white, or guess with mark."))
    unnumbered = _NUMBERING.sub("", text)
    plain = re.sub(r"""(?:^|(?<=[,;\t]))(?:=(?=")|')|\"""", "", unnumbered)
    plain = re.sub(r"(?<=[0-9])\.0+(?=[,;\t]|$)", "", plain)
    guess, answer = split_row(board, plain)
    in_cells = plain.lstrip()[len(guess) :].startswith((",", ";", "\t"))
    is_explicit = unnumbered != text or bool(STRONG_SEPARATOR.search(plain))
    return _Line(number, guess, [] if answer is None else [answer], in_cells, is_explicit)


class _Header(NamedTuple):
    delimiter: str
    columns: dict[str, int]
    width: int


def _header(text: str) -> _Header | None:
    if len(text) > MAX_LINE or not _TWO_HEADINGS.search(text):
        return None
    if _COMMENT.match(text) and not re.match(r'"?#"?[,;\t]', text):  # A column may be called #.
        return None
    for delimiter in "\t;,| ":
        cells = next(csv.reader([text.strip(" ")], delimiter=delimiter, skipinitialspace=True))
        names = [fold(cell).translate({ord("ł"): "l", ord("ó"): "o"}) for cell in cells]
        names = [re.sub(r"\(.*\)|[^\w#]|_|pegs?", "", name) for name in names]
        columns = {}
        for role, words in _HEADINGS.items():
            best = [names.index(word) for word in words if word in names]
            if best:
                columns[role] = best[0]
        if "b" in names and not {"black", "white"} <= columns.keys():
            columns["white" if "black" in columns else "black"] = names.index("b")
        counts = {"black", "white"} <= columns.keys()
        if counts and names[columns.get("mark", 0)] not in ("mark", "marks"):
            columns.pop("mark", None)  # Beside the counts, a "result" is something else.
        if "guess" in columns and (counts or "mark" in columns):
            return _Header(delimiter, columns, len(cells))
    return None


def _table(board: Board, header: _Header, texts: list[str], offset: int) -> Iterator[_Line]:
    for index, text in enumerate(texts):
        again = _header(text)
        if again and again != header:
            with _at_line(offset + index + 1):
                raise NotationError(_("This header differs from the one above it."))
        if again or _COMMENT.match(text):
            texts[index] = ""
    if header.delimiter == " ":
        texts = [_COMMENT.sub("", text).strip() for text in texts]
    reader = csv.reader(texts, delimiter=header.delimiter, skipinitialspace=True, strict=True)
    while True:
        number = offset + reader.line_num + 1
        with _at_line(number):
            try:
                cells = next(reader, None)
            except csv.Error:
                raise NotationError(_("A quotation mark is not closed, or is misplaced.")) from None
            if cells is None:
                return
            if any(cell.strip() for cell in cells):
                yield _table_line(board, header, number, cells)


def _table_line(board: Board, header: _Header, number: int, cells: list[str]) -> _Line:
    cells = [_COMMENT.sub("", cell[: MAX_LINE + 1]) if " #" in cell else cell for cell in cells]
    cells = [
        re.sub(r"""^(?:'|="(?=.*"$))|(?:"|(?<=[0-9])\.0+)$""", "", cell.strip()) for cell in cells
    ]
    extra = [cell for cell in cells[header.width :] if cell]
    if extra and header.columns.get("mark") == header.width - 1:
        cells[header.width - 1 :] = [",".join([cells[header.width - 1], *extra])]  # Such as 1,1.
    elif extra:
        raise NotationError(_("There are more cells than the header has."))
    cell = {role: cells[n] if n < len(cells) else "" for role, n in header.columns.items()}
    answers = [cell["mark"]] if "mark" in cell else []
    if answers == ["0"] and (after := "".join(cells[header.columns["mark"] + 1 :][:1])).isdecimal():
        raise ambiguous(f"0{header.delimiter}{after}", quoted("0,0"), quoted(f"0,{after}"))
    if "black" in cell and "white" in cell:
        counts = (cell["black"], cell["white"])
        if all(counts):
            answers = [*filter(None, answers), ",".join(counts)]
        elif any(counts) or not any(answers):
            parse_code(board, cell["guess"])
            raise NotationError(_("An empty cell could mean 0 or a missing answer."))
    return _Line(number, cell["guess"], answers, in_cells=True)
