"""The game's vocabulary: boards, codes, answers and how a guess is scored."""

import itertools
import math
import unicodedata
from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from operator import eq, index
from random import Random
from typing import Any, NamedTuple, Self

from mastermind.errors import IllegalError, check_type, quoted, wrong_type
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


def score(secret: Sequence[Hashable], guess: Sequence[Hashable]) -> Answer:
    """The true answer to `guess`. It takes codes, or strings as they are typed.

    >>> score("1234", "1134")
    Answer(blacks=3, whites=0)
    """
    if not (hasattr(secret, "__len__") and hasattr(guess, "__len__")):
        raise wrong_type((secret, guess), _("a pair of codes"))
    if len(secret) != len(guess):
        raise IllegalError(_("The secret and the guess differ in length."))
    one, other = next(iter(secret), None), next(iter(guess), None)
    if isinstance(one, str) != isinstance(other, str) and None not in (one, other):
        raise _text_is_no_code()
    unmatched = list(secret)
    for color in guess:
        if color in unmatched:
            unmatched.remove(color)
    blacks = int(sum(map(eq, secret, guess)))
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
        if not isinstance(symbols, str) or repeats not in (True, False, None):
            raise IllegalError(_("A board takes True or False for repeats, and text for symbols."))
        pegs = whole_number(pegs)
        colors = (len(symbols) or 6) if colors is None else whole_number(colors)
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
        return super().__new__(cls, pegs, colors, bool(repeats), symbols)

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
        return "".join(self.symbols[color] for color in _colors(self, code))

    def check(self, code: Code) -> None:
        """Raise `IllegalError` unless `code` is one of this board's codes."""
        as_code(self, code)


def whole_number(value: Any) -> int:
    """A plain `int` from any integer, such as NumPy's."""
    try:
        return index(value)
    except TypeError:
        raise wrong_type(value, _("a whole number")) from None


def _text_is_no_code() -> IllegalError:
    return IllegalError(_("A code is a tuple of numbers: read text with parse_code."))


def _colors(board: Board, pegs: Any) -> Iterator[int]:
    check_type(pegs, Iterable, _("a code"))
    for color in pegs:
        if isinstance(color, str):
            raise _text_is_no_code()
        if not 0 <= whole_number(color) < board.colors:
            message = _("A code holds numbers from 0 to {}, not {}.")
            raise IllegalError(message.format(board.colors - 1, color))
        yield index(color)


def as_code(board: Board, pegs: Iterable[int]) -> Code:
    """One of the board's codes from any row of integers, or `IllegalError`."""
    code = tuple(_colors(board, pegs))
    if len(code) != board.pegs:
        reason = _("Too short") if len(code) < board.pegs else _("Too long")
        message = ngettext(
            "{reason}: a code has {pegs} peg, and this has {given}.",
            "{reason}: a code has {pegs} pegs, and this has {given}.",
            board.pegs,
        )
        raise IllegalError(message.format(reason=reason, pegs=board.pegs, given=len(code)))
    if not board.repeats and len(set(code)) < len(code):
        message = _("This board allows no repeats, and {} is used more than once.")
        raise IllegalError(message.format(board.symbols[max(code, key=code.count)]))
    return code


def _pair(value: Any, wanted: str) -> Collection[Any]:
    if isinstance(value, str) or not isinstance(value, Collection) or len(value) != 2:
        raise wrong_type(value, wanted)
    return value


def as_answer(pair: object) -> Answer:
    return Answer(*map(whole_number, _pair(pair, _("a pair of blacks and whites"))))


def as_rows(board: Board, rows: Iterable[object]) -> tuple[Row, ...]:
    """`Row`s from any guesses with their answers, such as plain tuples or lists."""
    check_type(board, Board, _("a Board"))
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise wrong_type(rows, _("a list of rows"))
    pairs = (_pair(row, _("a pair of a code and its answer")) for row in rows)
    return tuple(Row(as_code(board, guess), as_answer(answer)) for guess, answer in pairs)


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
