"""The game's vocabulary: boards, codes, answers and how a guess is scored."""

from __future__ import annotations

import itertools
import math
import unicodedata
from collections.abc import Hashable, Iterable, Iterator, Sequence
from operator import eq
from random import Random
from typing import NamedTuple, Self

from mastermind.errors import IllegalError, quoted
from mastermind.i18n import _, ngettext

Code = tuple[int, ...]
"""A row of pegs. Each is a colour, counted from 0."""

DIGITS = "1234567890"
EMPTY = "_"
MAX_PEGS = 10
MAX_COLORS = 10
_PUNCTUATION = EMPTY + ",-=:;+#>→|\"'."


class Answer(NamedTuple):
    """Blacks are pegs of the right colour in the right place; whites are in the wrong place."""

    blacks: int
    whites: int

    @property
    def mark(self) -> str:
        return "+" * self.blacks + "-" * self.whites


class Row(NamedTuple):
    """A guess with the answer that it got."""

    guess: Code
    answer: Answer

    @property
    def wins(self) -> bool:
        return self.answer[0] == len(self.guess)

    def fits(self, code: Code) -> bool:
        """Whether `code`, as the secret, would have given this answer."""
        return score(code, self.guess) == self.answer


def as_row(pair: tuple[Sequence[int], tuple[int, int]]) -> Row:
    """A `Row` from any guess and answer, such as plain tuples or lists."""
    guess, answer = pair
    return Row(tuple(guess), Answer(*answer))


def score(secret: Sequence[Hashable], guess: Sequence[Hashable]) -> Answer:
    """The true answer to `guess`. It takes codes, or strings as they are typed.

    >>> score("1234", "1134")
    Answer(blacks=3, whites=0)
    """
    if len(secret) != len(guess):
        raise IllegalError(_("The secret and the guess differ in length."))
    unmatched = list(secret)
    for color in guess:
        if color in unmatched:
            unmatched.remove(color)
    blacks = sum(map(eq, secret, guess))
    return Answer(blacks, len(secret) - len(unmatched) - blacks)


def fold(text: str) -> str:
    """`text` without the differences that typing ignores: letter case and full-width forms."""
    return unicodedata.normalize("NFKC", text).lower()


class _BoardFields(NamedTuple):
    pegs: int
    colors: int
    repeats: bool
    symbols: str


class Board(_BoardFields):
    """Which codes exist, and the symbols that they are written in.

    If the symbols end in "_", that last colour is the blank: a hole that is left empty.
    """

    __slots__ = ()

    def __new__(
        cls, pegs: int = 4, colors: int | None = None, repeats: bool = True, symbols: str = ""
    ) -> Self:
        if colors is None:
            colors = len(symbols) or 6
        if not 2 <= pegs <= MAX_PEGS:
            raise IllegalError(_("A board has 2 to 10 pegs, not {}.").format(pegs))
        painted = colors - symbols.endswith(EMPTY)
        if not 2 <= painted <= MAX_COLORS:
            raise IllegalError(_("A board has 2 to 10 colours, not {}.").format(painted))
        if not repeats and colors < pegs:
            message = _("Without repeats, {0} pegs need at least {0} colours, not {1}.")
            raise IllegalError(message.format(pegs, colors))
        symbols = symbols or DIGITS[:colors]
        _check_symbols(symbols, colors)
        return super().__new__(cls, pegs, colors, repeats, symbols)

    @property
    def blanks(self) -> bool:
        return self.symbols.endswith(EMPTY)

    @property
    def size(self) -> int:
        """How many codes there are."""
        return int(self.colors**self.pegs) if self.repeats else math.perm(self.colors, self.pegs)

    @property
    def win(self) -> Answer:
        return Answer(self.pegs, 0)

    def wrong_answers(self) -> list[Answer]:
        """Every answer but the win. With one peg out of place, it would have nowhere else to go."""
        pegs = self.pegs
        answers = (Answer(b, w) for b in range(pegs) for w in range(pegs + 1 - b))
        return [answer for answer in answers if answer != (pegs - 1, 1)]

    def codes(self) -> Iterator[Code]:
        """Every code, in symbol order."""
        if self.repeats:
            return itertools.product(range(self.colors), repeat=self.pegs)
        return itertools.permutations(range(self.colors), self.pegs)

    def random_code(self, rng: Random) -> Code:
        if self.repeats:
            return tuple(rng.randrange(self.colors) for _place in range(self.pegs))
        return tuple(rng.sample(range(self.colors), self.pegs))

    def format(self, code: Iterable[int]) -> str:
        return "".join(self.symbols[color] for color in code)

    def check(self, code: Code) -> None:
        """Raise `IllegalError` unless `code` is one of this board's codes."""
        if code and isinstance(code[0], str):
            raise IllegalError(_("A code is a tuple of numbers: read text with parse_code."))
        if len(code) != self.pegs:
            reason = _("Too short") if len(code) < self.pegs else _("Too long")
            message = ngettext(
                "{reason}: a code has {pegs} peg, and this has {given}.",
                "{reason}: a code has {pegs} pegs, and this has {given}.",
                self.pegs,
            )
            raise IllegalError(message.format(reason=reason, pegs=self.pegs, given=len(code)))
        for color in code:
            if not isinstance(color, int) or not 0 <= color < self.colors:
                message = _("A code holds numbers from 0 to {}, not {!r}.")
                raise IllegalError(message.format(self.colors - 1, color))
            if not self.repeats and code.count(color) > 1:
                message = _("This board allows no repeats, and {} is used more than once.")
                raise IllegalError(message.format(self.symbols[color]))


def make_board(
    pegs: int, colors: int | None, repeats: bool, blanks: bool, symbols: str = ""
) -> Board:
    """A board as players describe it, with the blank not counted among the colours."""
    symbols = Board(pegs, colors, True, symbols).symbols
    return Board(pegs, None, repeats, symbols.removesuffix(EMPTY) + EMPTY if blanks else symbols)


def _check_symbols(symbols: str, colors: int) -> None:
    if len(symbols) != colors:
        message = _("The number of symbols ({}) is not the number of colours ({}).")
        raise IllegalError(message.format(len(symbols), colors))
    symbols = symbols.removesuffix(EMPTY)
    folded = [fold(symbol) for symbol in symbols]
    for symbol, plain in zip(symbols, folded, strict=True):
        category = unicodedata.category(symbol)
        if len(plain) != 1 or plain in _PUNCTUATION or category[0] in "CMZ" or category == "Pd":
            raise IllegalError(_("{} cannot be the symbol of a colour.").format(quoted(symbol)))
        if folded.count(plain) > 1:
            raise IllegalError(_("The symbol {} is given twice.").format(quoted(symbol)))
