"""An answer, in any form that people write it. What could mean two things is refused with both.

answer = marks | marks? counts      +--    +-- 1 black 2 white
counts = pair | digits              1,2    12
       | words, for which see sentences.py
"""

import re
from collections.abc import Iterator
from typing import Any

from mastermind import symbols
from mastermind.answering import EXACT, PLACES
from mastermind.codes import Answer, Board
from mastermind.errors import MastermindError, NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import ambiguous, answer_in_pegs, check_answer, check_length
from mastermind.reading import words
from mastermind.reading.sentences import Counts, counts_in

_PAIR = re.compile(r"([0-9]{1,3}|\?)(?:\s*[,;/|]\s*|\s+|[-:])([0-9]{1,3}|\?)")
_USUAL = words.pattern(f"{words.BLACK_PEGS} {words.WHITE_PEGS} b")
_PLACE_MARK = re.compile(
    "|".join(f"({words.pattern(some)})" for some in words.PLACE_MARKS.values())
)


def parse_answer(board: Board, text: str) -> Any:
    """Read an answer: `+-` in any order, `1,1`, `1b1w`, `1A1B`, `BW`, or a sentence.

    >>> parse_answer(Board(), "three right, but only one in place")
    Answer(blacks=1, whites=2)
    """
    check_length(text)
    text = text.strip()
    plain = symbols.plain(text).replace("−", "-").strip("()[]'\" ")
    if board.answers == PLACES:
        readings: list[Any] = [*_place_marks(board, plain)]
    else:
        readings = [Answer(*counts) for counts in dict.fromkeys(_counts(board, plain))]
    if board.answers == EXACT:
        readings = [blacks for blacks, whites in readings if not whites]
    if not readings:
        raise NotationError(_("{} is not an answer: {}").format(quoted(text), _advice(board)))
    possible = [answer for answer in readings if _is_possible(board, answer)]
    if len(possible) > 1 or (len(readings) > 1 and re.search("[–—]", plain)):
        rivals = possible if len(possible) > 1 else readings
        raise ambiguous(text, *map(answer_in_pegs, rivals[:2]))
    check_answer(board, (possible or readings)[0])
    return possible[0]


def is_answer(board: Board, text: str) -> bool:
    """Return whether `text` can be read as exactly one answer on `board`."""
    try:
        parse_answer(board, text)
    except MastermindError:
        return False
    return True


def is_free_text(board: Board, text: str) -> bool:
    """Return whether an answer is other than marks or plain counts, and so is worth echoing."""
    plain = symbols.plain(text).strip("()[]'\" ")
    if board.answers == PLACES:
        return bool(plain.strip("gy-"))
    is_counted = _PAIR.fullmatch(plain) or re.fullmatch("[0-9]", plain)
    others = re.sub(rf"[0-9]+\s*(?:{_USUAL})|pegs?|and|none|[\s,;+−-]", "", plain)
    return bool(others and not is_counted)


def names_pegs(text: str) -> bool:
    """Return whether `text` has a usual word for answer pegs in it, or one for none."""
    known = f"{words.BLACK_PEGS} {words.WHITE_PEGS} none nothing nic".split()
    return any(word in known for word in re.findall(r"[a-z]{3,}", symbols.plain(text)))


def _advice(board: Board) -> str:
    if board.answers == PLACES:
        example = "GY".ljust(board.pegs, "-")
        return _("write G, Y or - for each place, like {}.").format(example)
    if board.answers == EXACT:
        return _("write the number of pegs in the right place.")
    return _("write one like +- or 1,1 or 1 black 1 white.")


def _is_possible(board: Board, answer: Any) -> bool:
    try:
        check_answer(board, answer)
    except MastermindError:
        return False
    return True


def _place_marks(board: Board, text: str) -> Iterator[str]:
    if re.fullmatch(f"0?|{words.pattern(words.NUMBERS[0])}", text):
        yield "-" * board.pegs
    text = re.sub(rf"^- (?=\S{{{board.pegs}}}$)", "", text)  # That dash only ends the guess.
    text = re.sub(r"\b[gyx_]+\b", lambda found: " ".join(found[0]), text).replace("_", "-")
    found = [[*words.PLACE_MARKS][(mark.lastindex or 0) - 1] for mark in _PLACE_MARK.finditer(text)]
    if not _PLACE_MARK.sub("", text).strip(" \t,;|'\"") and len(found) == board.pegs:
        yield "".join(found)


def _counts(board: Board, text: str) -> Iterator[Counts]:
    """Every way to read `text`."""
    if not text.strip("+-–— "):
        # Editors turn both "-" and "--" into a long dash.
        long_dashes = text.count("–") + text.count("—")
        yield from ((text.count("+"), text.count("-") + n * long_dashes) for n in (1, 2))
    elif marks := re.match(r"[-+–—]+ +(?=[^-+ ])|[-–—] +(?=[-+][0-9])", text):
        is_separator, said = marks[0].strip() in tuple("-–—"), [*_counts(board, marks[0])]
        readings = _counts(board, text[marks.end() :])
        yield from (counts for counts in readings if is_separator or counts in said)
    elif pair := _PAIR.fullmatch(text):
        blacks, whites = (None if count == "?" else int(count) for count in pair.groups())
        yield blacks, whites
    elif re.fullmatch("[0-9]{2}", text):
        if board.answers != EXACT:
            yield int(text[0]), int(text[1])
        if board.answers == EXACT or text == str(board.pegs):
            yield int(text), 0
    else:
        yield from counts_in(text, board.pegs)
