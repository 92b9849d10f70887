"""Rows under a header, as in a CSV or TSV file."""

import csv
import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from mastermind.answering import EXACT
from mastermind.codes import Board
from mastermind.errors import NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import MAX_LINE, ambiguous, parse_guess
from mastermind.reading import words
from mastermind.reading.lines import Line, at_line, is_blank, resembles_row, without_comment
from mastermind.reading.typed import is_code
from mastermind.symbols import plain

_HEADINGS = {
    "guess": words.GUESS_HEADINGS,
    "black": words.BLACK_PEGS,
    "white": words.WHITE_PEGS,
    "mark": words.ANSWER_HEADINGS,
}
_MORE_HEADINGS = {
    "guess": f"{words.GUESS_HEADINGS} {words.OTHER_GUESS_HEADINGS}",
    "black": f"{words.BLACK_PEGS} {words.BLACK_HEADINGS}",
    "white": f"{words.WHITE_PEGS} {words.WHITE_HEADINGS}",
    "mark": f"{words.ANSWER_HEADINGS} {words.OTHER_ANSWER_HEADINGS}",
}


class Header(NamedTuple):
    """A table's delimiter, the column of each role such as "guess", and all columns' names."""

    delimiter: str
    columns: dict[str, int]
    names: list[str]


def header_in(board: Board, text: str) -> Header | None:
    """Read a line as a table's header, with any usual delimiter. Return None if it is none."""
    if len(text) > MAX_LINE or not re.search("(?i)guess|pr[oó]ba", text):
        return None
    has_code = any(is_code(board, word) for word in re.findall(r"\w+", text))
    has_label = re.match(r"(?i)\W*(guess|pr[oó]ba)[^\w,;\t(]{0,3}\d", text)
    is_row = (
        has_label or resembles_row(board, text) or (has_code and re.search(r"\b\d\b|[=+]", text))
    )
    # A column may be called # or "Guess #", and a header may end in a comment.
    is_comment = is_blank(text) and not re.match(r'"?#"?[,;\t]', text)
    if is_row or is_comment:
        return None
    for line in (text, without_comment(text)):
        for delimiter in "\t;,| ":
            cells = next(csv.reader([line.strip(" ")], delimiter=delimiter, skipinitialspace=True))
            if header := header_of(board, cells, delimiter):
                return header
    return None


def header_of(board: Board, cells: list[str], delimiter: str = ",") -> Header | None:
    """Return the header that `cells` make, or None unless they name a guess and its answer."""
    names = [re.sub(r"\(.*\)|[^\w#]|_|(?<=.)pegs?", "", plain(cell)) for cell in cells]
    more = _MORE_HEADINGS
    if board.answers == EXACT:
        more = more | {"mark": f"{more['mark']} {more['black']} b right matches"}
    columns = _columns(names, _HEADINGS)
    if not columns and not any(map(str.isdecimal, names)):  # These words occur in answers too.
        columns = _columns(names, more)
    return Header(delimiter, columns, names) if columns else None


def _columns(names: list[str], headings: dict[str, str]) -> dict[str, int] | None:
    columns = {}
    for role, some in headings.items():
        if best := [names.index(word) for word in some.split() if word in names]:
            columns[role] = best[0]
    if "b" in names and not {"black", "white"} <= columns.keys():
        columns["white" if "black" in columns else "black"] = names.index("b")
    counts = {"black", "white"} <= columns.keys()
    if counts and names[columns.get("mark", 0)] not in ("mark", "marks"):
        columns.pop("mark", None)  # Beside the counts, a "result" is something else.
    return columns if "guess" in columns and (counts or "mark" in columns) else None


def table_lines(board: Board, header: Header, texts: Iterator[tuple[int, str]]) -> Iterator[Line]:
    """Yield the rows among the numbered lines below `header`."""
    turns_are_plain = False
    for number, text in texts:
        with at_line(number):
            if again := header_in(board, text):
                if again != header:
                    raise NotationError(_("This header differs from the one above it."))
                continue
            if header.delimiter == " ":
                text = without_comment(text).strip()
            if is_blank(text) and _is_comment(board, header, text, turns_are_plain):
                continue
            turns_are_plain |= bool(re.match(r"\d+[,;\t]", text))
            # A quoted cell may go on in later lines, which the reader then takes from `texts`.
            record = chain([text], (line for _number, line in texts))
            reader = csv.reader(
                record, delimiter=header.delimiter, skipinitialspace=True, strict=True
            )
            try:
                cells = next(reader)
            except csv.Error:
                raise NotationError(_("A quotation mark is not closed, or is misplaced.")) from None
            if any(cell.strip() for cell in cells):
                yield line_of(board, header, number, cells)


def _is_comment(board: Board, header: Header, text: str, turns_are_plain: bool) -> bool:
    """A line that starts with # may be a row whose first cell is "#2 was a gamble"."""
    if text.startswith('"#') and text.count('"') % 2:
        return False
    cells = text.split(header.delimiter)[header.columns["guess"] :]
    if header.columns["guess"] == 0 or len(cells) < 2:
        return True
    if re.match(r'"#|#\d{1,3}' + ("(?= )" if turns_are_plain else r"(?![\d./-])"), text):
        return False
    if is_code(board, cells[0]) and not re.search("[a-z]{3}", cells[1]):
        raise ambiguous(text, _("a row"), _("a comment"))
    return True


def line_of(board: Board, header: Header, number: int, cells: list[str]) -> Line:
    """Pick the guess and the answer from a row's `cells`, and refuse cells that are misplaced."""
    width, columns = len(header.names), header.columns
    if header.names.count(header.names[columns["guess"]]) > 1:
        raise NotationError(_("The header names two columns of guesses; keep one game to a file."))
    cells = [cell[:1] + without_comment(f"x{cell[1 : MAX_LINE + 1]}")[1:] for cell in cells]
    cells = [
        re.sub(r"""^(?:'|="(?=.*"$))|(?:"|(?<=[0-9])\.0+)$""", "", cell.strip()) for cell in cells
    ]
    if header.delimiter == "|":  # Markdown may stress a cell.
        cells = [re.sub(r"^(`|\*\*)(.+)\1$", r"\2", cell) for cell in cells]
    extra = [cell for cell in cells[width:] if cell]
    if extra and columns.get("mark") == width - 1:
        cells[width - 1 :] = [",".join([cells[width - 1], *extra])]  # Such as 1,1.
    elif extra:
        raise NotationError(_("There are more cells than the header has."))
    cell = {role: cells[n] if n < len(cells) else "" for role, n in columns.items()}
    is_unanswered = not any(text for role, text in cell.items() if role != "guess")
    for place, (name, text) in enumerate(zip(header.names, cells, strict=False)):
        # A lone dash also stands for "no note".
        is_mark = text and not text.strip("+-") and (text != "-" or len(cells) < width)
        is_shifted = text and not name and len(cells) < width and place < max(columns.values())
        if place and ((is_mark and is_unanswered) or is_shifted):
            raise NotationError(_("{} does not stand under its heading.").format(quoted(text)))
    answers = [cell["mark"]] if "mark" in cell else []
    after = "".join(cells[columns.get("mark", 0) + 1 :][:1])
    if answers == ["0"] and after.isdecimal() and board.answers != EXACT:
        raise ambiguous(f"0{header.delimiter}{after}", quoted("0,0"), quoted(f"0,{after}"))
    if "black" in cell and "white" in cell:
        counts = (cell["black"], cell["white"])
        if all(counts):
            answers = [*filter(None, answers), ",".join(counts)]
        elif any(counts) or not any(answers):
            parse_guess(board, cell["guess"], open_holes=True)
            raise NotationError(_("An empty cell could mean 0 or a missing answer."))
    return Line(number, cell["guess"], answers, in_cells=True)
