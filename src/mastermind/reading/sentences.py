"""Counts of pegs that are given with words, letters or signs.

    counts = (number what)+       1A2B     two right, both misplaced
           | (what number)+       +1 -2    bulls: 1, cows: 2
           | peg+                 BWW      Pico Fermi
           | number               2

Each word is first turned into the letter of its kind, as words.py lists them.
"""

import re
from collections.abc import Iterator
from typing import Any

from mastermind.reading import words

Counts = tuple[Any, Any]
"""Blacks and whites; each is None if it is not known."""

_WHAT = {
    "black": "R?(B|I?R?P|IR|PR)R?",
    "white": "R?(W|I?XP|IX|PX|~I?R?P|~IR)R?",
    "right": "R",
    "wrong": "X|~R",
}
_ALL, _REST = -1, -2
# Each pattern with its kind, or with the number that it stands for. The first that matches counts.
_LEXICON: list[tuple[str, str | int]] = [
    (r"[0-9]{1,3}(?![0-9])|\?", "#"),
    (r"\+(?=[0-9])|(?<=[0-9])\+", "B"),  # A sign is counted only by a number that it touches.
    (r"-(?=[0-9])|(?<=[0-9])-(?![a-z])", "W"),
    (r"(?<![0-9])(?<![0-9] )an?(?=\s+[a-z]{3})", 1),
    (r"^out$", 0),  # As in baseball.
    (r"all\s+(?=two|three|four|five|[0-9])", ""),
    *((words.pattern(some), kind) for kind, some in (*words.PHRASES.items(), *words.KINDS.items())),
    *((words.pattern(some), number) for number, some in enumerate(words.NUMBERS)),
    (words.pattern(words.ALL), _ALL),
    (words.pattern(words.REST), _REST),
    (r"[,;|/]|(?<![0-9])[.!](?=\s)| [-–—] ", ","),
    (words.pattern(words.FILLERS) + r"""|[\s:=&()\[\]{}'"]|(?<=[a-z])-(?=[a-z])|[.!]$""", ""),
    (".", "?"),
]
_TOKEN = re.compile("|".join(f"({pattern})" for pattern, _meaning in _LEXICON), re.DOTALL)


def counts_in(text: str, pegs: int) -> Iterator[Counts]:
    """Yield every way to read `text`, which is in the form that `symbols.plain` gives."""
    kinds, numbers = _tokens(text)
    if re.fullmatch("[BW][BW,]*", kinds) and not re.search(r"\b[ash]\b", text):
        yield kinds.count("B"), kinds.count("W")
    elif kinds == "#" and numbers[0] not in (_ALL, _REST):
        yield from [(None, None)] if numbers == [None] else _meanings({"right": numbers[0]}, pegs)
    elif told := _clauses(kinds, numbers, pegs):
        refers_back = re.search(r"\^#|#\^", kinds) or {_ALL, _REST} & {*numbers[1:]}
        yield from _meanings(told, pegs, bool(refers_back))


def _tokens(text: str) -> tuple[str, list[int | None]]:
    """A letter for each word, with # for a number; and those numbers."""
    if pegs := re.fullmatch("([bcrw]+|[●○]+)[._·]*", text):  # Dots stand for empty holes.
        text = " ".join(pegs[1])
    kinds, numbers = "", list[int | None]()
    for found in _TOKEN.finditer(text):
        meaning = _LEXICON[(found.lastindex or 0) - 1][1]
        if meaning == "#":
            numbers.append(None if found[0] == "?" else int(found[0]))
        elif isinstance(meaning, int):
            numbers.append(meaning)
        kinds += "#" if isinstance(meaning, int) else meaning
    is_white = re.search("(?<![a-z'])([ash]|strikes?)(?![a-z])", text)
    is_either = re.fullmatch("[1-9] ?b", text)
    return kinds.replace("b", "W" if is_white else "R" if is_either else "B"), numbers


def _clauses(kinds: str, numbers: list[int | None], pegs: int) -> dict[str, Any] | None:
    """What each number counts."""
    first, *middle, last = kinds.replace("^", "").split("#") if numbers else ("?", "?")
    if first and last:
        return None
    told: dict[str, Any] = {}
    for number, part in zip(numbers, [first, *middle] if first else [*middle, last], strict=True):
        is_cut_off = part.endswith(",") if first else part.startswith(",")
        # Polish denies twice: "nic nie jest poprawne".
        part = part.replace(",", "").removeprefix("~" if number == 0 else "")
        what = next((name for name, form in _WHAT.items() if re.fullmatch(form, part)), None)
        if what is None or what in told or is_cut_off:
            return None
        whole, named = told.get("right", pegs), [told.get("black", 0), told.get("white", 0)]
        if number == _REST and told and None not in told.values():
            number = pegs - told.get("right", sum(named)) if what == "wrong" else whole - sum(named)
        told[what] = whole if number == _ALL else number
        if (told[what] or 0) < 0:
            return None
    return told


def _meanings(told: dict[str, Any], pegs: int, refers_back: bool = False) -> Iterator[Counts]:
    blacks, whites, right, wrong = (told.get(what, 0) for what in _WHAT)
    named = told.keys() & {"black", "white"}
    if named == told.keys():
        yield blacks, whites
        return
    if None in told.values() or (told.keys() >= {"right", "wrong"} and right + wrong != pegs):
        return
    rest = (right if "right" in told else pegs - wrong) - blacks - whites
    unnamed = [rest] if rest >= 0 else []
    # Beside a count of one kind, "right" may name the other kind, and "wrong" a wrong place.
    if named and not refers_back and ("right" in told or ("black" in named and rest > 0)):
        unnamed.append(told.get("right", wrong))
    for count in unnamed:
        if "black" not in named:
            yield count, whites
        if "white" not in named:
            yield blacks, count
    if len(named) == 2 and rest == 0:
        yield blacks, whites
