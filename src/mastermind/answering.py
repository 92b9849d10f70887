"""The ways in which a game can answer a guess. A board has one, and everything else asks it."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from operator import eq
from typing import Any, ClassVar, Literal, NamedTuple

from mastermind.errors import (
    IllegalError,
    as_pair,
    quoted,
    text_is_no_code,
    whole_number,
    wrong_type,
)
from mastermind.i18n import _

Code = tuple[int, ...]
"""A row of pegs. Each is a colour, counted from 0."""

OPEN = 255
"""In a guess: a hole that was left open, and matches nothing."""

PINS, PLACE_MARKS = "+- ", "GY-"


class Answer(NamedTuple):
    """Blacks are pegs of the right colour in the right place; whites are in the wrong place."""

    blacks: int
    whites: int

    @property
    def mark(self) -> str:
        """The answer as text: a + for each black, and then a - for each white."""
        return "+" * self.blacks + "-" * self.whites


def score(secret: Sequence[Hashable], guess: Sequence[Hashable]) -> Answer:
    """Return the true answer to `guess`. Both arguments are codes, or both are strings.

    >>> score("1234", "1134")
    Answer(blacks=3, whites=0)
    """
    if not (hasattr(secret, "__len__") and hasattr(guess, "__len__")):
        raise wrong_type((secret, guess), _("a pair of codes"))
    if len(secret) != len(guess):
        raise IllegalError(_("The secret and the guess differ in length."))
    one, other = next(iter(secret), None), next(iter(guess), None)
    if isinstance(one, str) != isinstance(other, str) and None not in (one, other):
        raise text_is_no_code()
    unmatched = list(secret)
    for color in guess:
        if color in unmatched:
            unmatched.remove(color)
    blacks = int(sum(map(eq, secret, guess)))
    return Answer(blacks, len(secret) - len(unmatched) - blacks)


class Tally(NamedTuple):
    """Exactly `total` of some claims about the secret are true.

    About "places", a claim is a place and the colour in it. About "counts", it is a colour and a
    number of pegs that this colour has more than.
    """

    about: Literal["places", "counts"]
    claims: tuple[tuple[int, int], ...]
    total: int


class Answering(ABC):
    """A way of answering guesses. A subclass needs only `score`.

    Its answers must be hashable and sortable.
    """

    name: ClassVar[str] = "custom"

    @abstractmethod
    def score(self, secret: Code, guess: Code) -> Any:
        """Return the true answer to `guess` when the secret is `secret`."""

    def win(self, code: Code) -> Any:
        """Return the answer that `code` gets when it is the secret."""
        return self.score(code, code)

    def possible(self, pegs: int) -> list[Any] | None:
        """List every answer on a board of `pegs` pegs, or return None if they are not known.

        The list may hold some answers that no guess gets.
        """
        return None

    def read(self, value: Any) -> Any:
        """Convert a plain value, such as one from JSON, to an answer of this way."""
        return value

    def write(self, answer: Any) -> str:
        """Return `answer` as short text, the way that a player would type it."""
        return str(answer)

    def agrees(self, given: Any, truth: Any) -> bool:
        """Return whether the `given` answer allows the true one.

        The two need not be equal, as a part of the given answer may be unknown.
        """
        return bool(given == truth)

    def tallies(self, guess: Code, answer: Any) -> list[list[Tally]] | None:
        """Return what `answer` says about the secret, as cases that exclude each other.

        A code fits if it meets all the tallies of one case. This lets codes be counted and reasoned
        about without scoring each. None means that the way has no such description.
        """
        return None

    @property
    def is_built_in(self) -> bool:
        """Whether this is one of the ways in `WAYS`, which the solver's kernel knows."""
        return WAYS.get(self.name) == self

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        return repr(self.name) if self.is_built_in else f"{type(self).__name__}()"


class _Standard(Answering):
    """Blacks and whites. Either count may be None, for one that is not known."""

    name = "standard"

    def score(self, secret: Code, guess: Code) -> Answer:
        return score(secret, guess)

    def possible(self, pegs: int) -> list[Any]:
        """All blacks but for one white cannot occur: that peg would have no other place."""
        return [answer for answer in _pairs(pegs) if answer != (pegs - 1, 1)]

    def read(self, value: Any) -> Answer:
        counts = as_pair(value, _("a pair of blacks and whites"))
        known: list[Any] = [count if count is None else whole_number(count) for count in counts]
        return Answer(*known)

    def write(self, answer: Any) -> str:
        if None in answer:
            return ",".join("?" if count is None else str(count) for count in answer)
        return Answer(*answer).mark

    def agrees(self, given: Any, truth: Any) -> bool:
        return given[0] in (truth[0], None) and given[1] in (truth[1], None)

    def tallies(self, guess: Code, answer: Any) -> list[list[Tally]]:
        blacks, whites = answer
        if whites is None:
            return EXACT.tallies(guess, blacks)
        counts = self._counted(guess)
        return [
            [Tally("places", _pegs(guess), each), Tally("counts", counts, each + whites)]
            for each in (range(len(guess) + 1 - whites) if blacks is None else [blacks])
        ]

    def _counted(self, guess: Code) -> tuple[tuple[int, int], ...]:
        return tuple((color, guess[:place].count(color)) for place, color in _pegs(guess))


class _Loose(_Standard):
    """A white for every other peg whose colour is anywhere in the secret."""

    name = "loose"

    def score(self, secret: Code, guess: Code) -> Answer:
        blacks = EXACT.score(secret, guess)
        return Answer(blacks, sum(color in secret for color in guess) - blacks)

    def possible(self, pegs: int) -> list[Any]:
        return _pairs(pegs)

    def _counted(self, guess: Code) -> tuple[tuple[int, int], ...]:
        return tuple((color, 0) for _place, color in _pegs(guess))


class _Exact(Answering):
    """Only the number of blacks; None if it is not known."""

    name = "exact"

    def score(self, secret: Code, guess: Code) -> int:
        return sum(map(eq, secret, guess))

    def possible(self, pegs: int) -> list[Any]:
        return list(range(pegs + 1))

    def read(self, value: Any) -> int | None:
        return None if value is None else whole_number(value)

    def write(self, answer: Any) -> str:
        return "?" if answer is None else str(answer)

    def agrees(self, given: Any, truth: Any) -> bool:
        return given in (truth, None)

    def tallies(self, guess: Code, answer: Any) -> list[list[Tally]]:
        return [[] if answer is None else [Tally("places", _pegs(guess), answer)]]


class _Places(Answering):
    """A mark for each place: G is right, Y belongs elsewhere, and - is neither."""

    name = "places"

    def score(self, secret: Code, guess: Code) -> str:
        unmatched = [own for own, color in zip(secret, guess, strict=True) if own != color]
        marks = ""
        for own, color in zip(secret, guess, strict=True):
            marks += "G" if own == color else "Y" if color in unmatched else "-"
            if marks[-1] == "Y":
                unmatched.remove(color)
        return marks

    def possible(self, pegs: int) -> list[Any]:
        every = map("".join, itertools.product("-YG", repeat=pegs))
        return [marks for marks in every if marks.replace("G", "") != "Y"]

    def read(self, value: Any) -> str:
        if not isinstance(value, str) or value.strip("GY-"):
            raise wrong_type(value, _("a text of the marks G, Y and -"))
        return value

    def tallies(self, guess: Code, answer: Any) -> list[list[Tally]]:
        if len(answer) != len(guess):
            return []
        pegs = list(zip(guess, answer, strict=True))
        present, absent = [], []
        for color in dict.fromkeys(guess):
            marks = "".join(mark for own, mark in pegs if own == color)
            found = len(marks.replace("-", ""))
            if "-Y" in marks.replace("G", "") or (color == OPEN and found):
                return []  # Ys are given from the left.
            present += [(color, number) for number in range(found)]
            absent += [(color, found)] if "-" in marks and color != OPEN else []
        right = tuple(peg for peg in _pegs(guess) if answer[peg[0]] == "G")
        wrong = tuple(peg for peg in _pegs(guess) if peg not in right)
        places = [Tally("places", right, len(right)), Tally("places", wrong, 0)]
        counts = [Tally("counts", tuple(present), len(present)), Tally("counts", tuple(absent), 0)]
        return [places + counts]


def _pegs(guess: Iterable[int]) -> tuple[tuple[int, int], ...]:
    return tuple((place, color) for place, color in enumerate(guess) if color != OPEN)


def _pairs(pegs: int) -> list[Answer]:
    counts = range(pegs + 1)
    return [Answer(blacks, whites) for blacks in counts for whites in counts[: pegs + 1 - blacks]]


STANDARD, EXACT, PLACES, LOOSE = _Standard(), _Exact(), _Places(), _Loose()
WAYS: dict[str, Answering] = {way.name: way for way in (STANDARD, EXACT, PLACES, LOOSE)}


def pins(way: Answering, answer: Any) -> str:
    """Return a built-in way's answer pegs: + is a black, - a white, ? unknown, a space none."""
    if way == PLACES:
        return str(answer).translate(str.maketrans(PLACE_MARKS, PINS))
    counts = [answer] if way == EXACT else answer
    return "".join("?" if n is None else pin * n for n, pin in zip(counts, PINS, strict=False))


def as_way(way: Answering | str) -> Answering:
    """Return the way of answering with the given name; an `Answering` is returned as it is."""
    if isinstance(way, Answering):
        return way
    if not isinstance(way, str) or way not in WAYS:
        message = _("There is no way of answering called {}: choose from {}.")
        raise IllegalError(message.format(quoted(str(way)), ", ".join(WAYS)))
    return WAYS[way]
