"""An answer, in any form that people write it. What could mean two things is refused with both.

    answer  = marks? counts | marks       +-- 1 black 2 white
    counts  = pair | digits | number      1,2    12    1
            | (number what)+              1A2B    two right, both misplaced
            | (what number)+              +1 -2    bulls: 1, cows: 2
            | peg+                        BWW    Pico Fermi

The words, which words.py lists, are first turned into one letter each for their kind.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from mastermind.answering import EXACT, PLACES
from mastermind.codes import Answer, Board
from mastermind.errors import MastermindError, NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import ambiguous, answer_in_pegs, check_answer, check_length
from mastermind.reading import words

_WHAT = {
    "black": "R?(B|I?R?P|IR|PR)R?",
    "white": "R?(W|I?XP|IX|PX|~I?R?P|~IR)R?",
    "right": "R",
    "wrong": "X|~R",
}
_PAIR = re.compile(r"([0-9]{1,3}|\?)(?:\s*[,;/|]\s*|\s+|[-:])([0-9]{1,3}|\?)")
_ALL = -1


class _Token(NamedTuple):
    kind: str
    number: int | None = 0
    """For the kind #. It is None where it is not known."""


_LEXICON = [
    (r"[0-9]{1,3}(?![0-9])|\?", _Token("#")),
    # A sign is counted only by a number that it touches.
    (r"\+(?=[0-9])|(?<=[0-9])\+", _Token("B")),
    (r"-(?=[0-9])|(?<=[0-9])-(?![a-z])", _Token("W")),
    (words.pattern(" ".join(re.findall(r"\S*_\S*", words.KINDS["R"]))), _Token("R")),
    (words.pattern(words.KINDS["^"]), _Token("^")),
    (r"w(?=\s+(?!peg|and)[a-z]{3,}(?:ym|ej|ych|im|ich)\b|\s+zl)", _Token("I")),  # Polish for "in".
    *((words.pattern(some), _Token(kind)) for kind, some in words.KINDS.items()),
    *((words.pattern(some), _Token("#", count)) for count, some in enumerate(words.NUMBERS)),
    (words.pattern(words.ALL), _Token("#", _ALL)),
    (words.pattern(words.FILLERS) + r"""|[\s,;:=/|&()\[\]{}'"]|(?<![0-9])[.!]|\.$""", _Token("")),
    (r"(?<=[a-z])-(?=[a-z])| [-–—] ", _Token("")),
    (".", _Token("?")),
]
_TOKENS = re.compile("|".join(f"({pattern})" for pattern, _token in _LEXICON), re.DOTALL)
_USUAL = words.pattern(f"{words.BLACK_PEGS} {words.WHITE_PEGS} b peg pegs and none")
_PLACE_MARK = re.compile(
    "|".join(f"({words.pattern(some)})" for some in words.PLACE_MARKS.values())
)

_Counts = tuple[Any, Any]
"""Blacks and whites; each may be None."""


def parse_answer(board: Board, text: str) -> Any:
    """Read an answer: `+-` in any order, `1,1`, `1b1w`, `1A1B`, `BW`, or a sentence.

    >>> parse_answer(Board(), "three right, but only one in place")
    Answer(blacks=1, whites=2)
    """
    check_length(text)
    text = text.strip()
    plain = words.plain(text).replace("−", "-").strip("()[]'\" ")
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
    try:
        parse_answer(board, text)
    except MastermindError:
        return False
    return True


def is_free_text(board: Board, text: str) -> bool:
    """Whether an answer is other than marks or plain counts, and so is worth reading back."""
    plain = words.plain(text).strip("()[]'\" ")
    if board.answers == PLACES:
        return bool(plain.strip("gy-"))
    rest = re.sub(rf"[0-9]+\s*(?:{_USUAL})|pegs?|and|none|[\s,;]", "", plain)
    return bool(rest.strip("+-−")) and not (
        _PAIR.fullmatch(plain) or len(plain) == 1 > plain.isalpha()
    )


def names_pegs(text: str) -> bool:
    """Whether `text` has a usual word for answer pegs in it, or for none."""
    known = f"{words.BLACK_PEGS} {words.WHITE_PEGS} none nothing nic".split()
    return any(word in known for word in re.findall(r"[a-z]{3,}", words.plain(text)))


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
    text = re.sub(r"\b[gyx_]+\b", lambda found: " ".join(found[0]), text).replace("_", "-")
    found = [[*words.PLACE_MARKS][(mark.lastindex or 0) - 1] for mark in _PLACE_MARK.finditer(text)]
    if not _PLACE_MARK.sub("", text).strip(" \t,;|'\"") and len(found) == board.pegs:
        yield "".join(found)


def _counts(board: Board, text: str) -> Iterator[_Counts]:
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
        yield _number(pair[1]), _number(pair[2])
    elif re.fullmatch("[0-9]{2}", text):
        yield from [(int(text[0]), int(text[1]))] * (board.answers != EXACT)
        yield from [(int(text), 0)] * (int(text) == board.pegs or board.answers == EXACT)
    else:
        yield from _from_tokens(board, [*_tokens(text)])


def _number(text: str) -> int | None:
    return None if text == "?" else int(text)


def _tokens(text: str) -> Iterator[_Token]:
    text = re.sub(r"^[bcrw]+$", lambda pegs: " ".join(pegs[0]), text)
    b_is_white = re.search("(?<![a-z'])([ash]|strikes?)(?![a-z])", text)
    for found in _TOKENS.finditer(text):
        index = (found.lastindex or 0) - 1
        token = _Token("#", _number(found[0])) if index == 0 else _LEXICON[index][1]
        if token.kind == "b":
            token = _Token("W" if b_is_white else "R" if re.fullmatch(r"\d+\s*b", text) else "B")
        if token.kind:
            yield token


def _from_tokens(board: Board, tokens: list[_Token]) -> Iterator[_Counts]:
    kinds = "".join(token.kind for token in tokens)
    numbers = [token.number for token in tokens if token.kind == "#"]
    refers_back = "^#" in kinds or _ALL in numbers[1:]
    parts = kinds.replace("^", "").split("#")
    if re.fullmatch("[BW]+", kinds):
        yield kinds.count("B"), kinds.count("W")
    elif numbers == [None] and kinds == "#":
        yield None, None
    elif numbers and not (parts[0] and parts[-1]):
        told: dict[str, Any] = {}
        for count, part in zip(numbers, parts[:-1] if parts[0] else parts[1:], strict=True):
            if count == 0 and part.startswith("~"):
                part = part[1:]  # Polish denies twice: "nic nie jest poprawne".
            part = "R" if kinds == "#" and count != _ALL else part
            what = next((name for name, form in _WHAT.items() if re.fullmatch(form, part)), None)
            if what is None or what in told:
                return
            told[what] = told.get("right", board.pegs) if count == _ALL else count
        yield from _meanings(board, told, refers_back)


def _meanings(board: Board, told: dict[str, Any], refers_back: bool) -> Iterator[_Counts]:
    """ "Right" may be said of all that is in the code, or only of the pegs that are not named."""
    blacks, whites, right, wrong = (told.get(what, 0) for what in _WHAT)
    named = told.keys() & {"black", "white"}
    if named == told.keys():
        yield blacks, whites
        return
    if None in told.values() or (told.keys() >= {"right", "wrong"} and right + wrong != board.pegs):
        return
    total = right if "right" in told else board.pegs - wrong
    rest = total - blacks - whites
    # Beside the pegs that are named, "right" can be the other kind, and "wrong" a wrong place.
    other = right if "right" in told else wrong * ("black" in named and rest > 0)
    for count in [rest] * (rest >= 0) + [other] * bool(other and named and not refers_back):
        if "black" not in named:
            yield count, whites
        if "white" not in named:
            yield blacks, count
    if len(named) == 2 and rest == 0:
        yield blacks, whites
