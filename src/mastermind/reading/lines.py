"""What one line of a file is: a row, a title, a comment or blank."""

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from mastermind import Board, MastermindError
from mastermind.i18n import _
from mastermind.notation import MAX_LINE, check_length
from mastermind.reading import answers, typed, words

# What a spreadsheet shows in a failed cell is no comment: #NAME?, #DZIEL/0!, #N/D, ###. Some forms
# are so much like words that they count only as a whole cell: #Name?, #NOM ?, #.
_FAILED = re.compile(r"#(?:[^\s\da-z][^\sa-z]*[?!]|[^\da-z]/\w|#+|NV|GETTING_DATA)")
_FAILED_CELL = re.compile(r"#(?:[^\s\da-z]\S* ?[?!]|[^\W\da-z]{5,})?")
_TURN = f"(?:{words.pattern(words.TURNS)})"
_ANSWER = f"(?:{words.pattern(words.ANSWER_HEADINGS)})"
_LABELS = (
    rf"{_TURN}(?:\s*#?[0-9]{{1,2}}(?:\s*[.):]|\s+[-–—]\s)|\s*[:=]|\s+#?[0-9]{{1,2}}\s)",  # Guess 1:
    rf"[0-9]{{1,2}}(?:st|nd|rd|th)\s+{_TURN}\s*:?",  # 1st guess:
    r"[0-9]{1,3}[.)]\s|[a-z]\)\s",  # 1. and a)
    r"(?:-|[•*](?= \w\w))\s+(?=[\[(]|\w\w|\w \w)",  # A bullet.
)
_LABEL = re.compile(rf"(?i)^\s*(?:{'|'.join(_LABELS)})\s*")
_ANSWER_BELOW = re.compile(rf"(?im)^([ \t]*{_TURN}.{{,99}}?)\r?\n[ \t]*{_ANSWER} ?:(.*?)\r?$")
# A number that is set off just as the pegs after it are could be one more peg.
_ROW_NUMBER = re.compile(
    r"""[\s|"]*\[?\(?([0-9]{1,3})["\])]?(?:\s*[:|]|\s*([,;\s])(?!\s*\w\2))\s*(?=\S)"""
)


class Line(NamedTuple):
    """A row, still as text."""

    number: int
    guess: str
    answers: list[str]
    """Each column that gives the answer; none if the guess stands alone."""
    in_cells: bool
    is_explicit: bool = False
    """Whether an empty answer is surely meant, as after "="."""
    is_item: bool = False
    """Whether its number is its place in a list, and not that of a line."""


@contextlib.contextmanager
def at_line(number: int, is_item: bool = False) -> Iterator[None]:
    """Put "Line N", or "Row N" for a list's item, before the message of an error in the block."""
    try:
        yield
    except MastermindError as error:
        message = _("Row {}") + ": {}" if is_item else _("Line {}: {}")
        raise type(error)(message.format(number, error)) from None


def without_comment(text: str) -> str:
    """Return a line without its comment, which starts with # at its start or after a space.

    A code fence and the rule of a Markdown table count as comments too.
    """
    is_rule = not text.strip("|+:-= ") and re.search(r"-:? ?\| ?:?-|[-=]{3}\+[-=]{3}", text)
    if is_rule or re.fullmatch(r"\s*#+\s*|```\w*", text):
        return ""
    for start in re.finditer(r'^\s*"?(?=#)|\s(?=#)', text[: MAX_LINE + 1]):
        cell = re.split(r'[,;\t"]', text[start.end() :], maxsplit=1)[0].strip()
        is_cell = start[0] == "\t" or (start.start() == 0 and cell != text.strip())
        if not (_FAILED.fullmatch(cell) or (is_cell and _FAILED_CELL.fullmatch(cell))):
            return text[: start.start()]
    return text


def is_blank(text: str) -> bool:
    """Return whether a line holds nothing but spaces, empty cells and a comment."""
    return not without_comment(text).strip(' \t,;"\xa0')


def split_lines(text: str) -> list[str]:
    """Split `text` into lines, and join a line such as "Feedback: 1,0" to the guess above it.

    A blank line takes the place of the joined one, so that the lines keep their numbers.
    """
    return re.split(r"\r\n|\r|\n", _ANSWER_BELOW.sub(r"\1 =\2\n", text))


def without_row_numbers(texts: list[str]) -> list[str] | None:
    """Return the lines without their first numbers if those count up as rows do; else None."""
    starts = [_ROW_NUMBER.match(text) for text in texts if not is_blank(text)]
    numbers = [int(start[1]) for start in starts if start]
    first = numbers[0] if len(numbers) > 1 or numbers == [0] else 1
    if not numbers or numbers != [*range(first, first + len(starts))]:
        return None
    return [text if is_blank(text) else _ROW_NUMBER.sub("", text, count=1) for text in texts]


def plain_line(board: Board, number: int, text: str) -> Line:
    """Split a line that stands under no header into its guess and its answer."""
    text = without_comment(_LABEL.sub("", text))
    check_length(text)
    # A spreadsheet quotes cells, marks them as text with = or ', and may write 1 as 1.0.
    text = re.sub(r"""(?:^|(?<=[,;\t]))(?:=(?=")|')|\"""", "", text)
    text = re.sub(r"(?<=[0-9])\.0+(?=[,;\t]|$)", "", text)
    guess, answer = typed.split_row(
        board, text.replace("`", "") if "`" not in board.symbols else text
    )
    in_cells = text.lstrip()[len(guess) :].startswith((",", ";", "\t"))
    is_explicit = bool(typed.STRONG_SEPARATOR.search(text))
    return Line(number, guess, [] if answer is None else [answer], in_cells, is_explicit)


def resembles_row(board: Board, text: str) -> bool:
    """Return whether a line is meant as a row, even one with a slip, and so is no title."""
    text = without_comment(_LABEL.sub("", text))[:200]  # Further on, no row begins.
    for word in re.finditer(r"[^\s,;:=]+", text):
        rest = text[word.end() :].lstrip(" \t,;:=>→")
        has_count = re.search(r"\b\d\b", rest) and answers.names_pegs(rest)
        if rest and typed.is_code(board, word[0]) and (has_count or _is_plain_answer(board, rest)):
            return True
    try:
        line = plain_line(board, 0, text)
    except MastermindError:
        return typed.resembles_code(board, re.split(r"[\s-]", text.strip())[0])
    answer = "".join(line.answers)
    if answer and answers.is_answer(board, answer):
        return typed.resembles_code(board, line.guess)
    if re.fullmatch(r"(19|20)\d\d", line.guess):
        return line.is_explicit and not answer  # A year starts many a title.
    has_words = re.search(r"[a-z]{2}|\w{5}", answer) and not re.match(r"\d\b", answer)
    return typed.is_code(board, line.guess) and (answers.names_pegs(answer) or not has_words)


def _is_plain_answer(board: Board, text: str) -> bool:
    return answers.is_answer(board, text) and not answers.is_free_text(board, text)
