"""The game's vocabulary: boards, codes and rows."""

import itertools
import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from operator import index
from random import Random
from typing import Any, NamedTuple, Self

from mastermind import pictures
from mastermind.answering import OPEN, STANDARD, Answering, as_way
from mastermind.answering import Answer as Answer
from mastermind.answering import Code as Code
from mastermind.answering import score as score
from mastermind.errors import (
    IllegalError,
    as_pair,
    check_type,
    quoted,
    text_is_no_code,
    whole_number,
    wrong_type,
)
from mastermind.i18n import _, ngettext
from mastermind.symbols import DIGITS, EMPTY, fold

MAX_PEGS = 10
MAX_COLORS = 10
_PUNCTUATION = EMPTY + ",-=:;+#>→|\"'."
_LONGEST_NAME = 20


class Row(NamedTuple):
    """A guess with the answer that it got."""

    guess: Code
    answer: Any
    """An `Answer`, unless the board has another way of answering."""

    @property
    def wins(self) -> bool:
        """Whether every peg got a black. For other ways of answering, compare with `board.win`."""
        return bool(STANDARD.read(self.answer)[0] == len(self.guess))

    def fits(self, code: Code) -> bool:
        """Return whether `code`, as the secret, would have given these blacks and whites.

        `Board.fits` does the same for any way of answering.
        """
        return score(code, self.guess) == STANDARD.read(self.answer)


def is_vague(row: Row) -> bool:
    """Return whether `row` has an open hole, or a count that is not known."""
    counts = row.answer if isinstance(row.answer, tuple) else [row.answer]
    return OPEN in row.guess or None in counts


class _BoardFields(NamedTuple):
    pegs: int
    colors: int
    repeats: bool
    symbols: str


class Board(_BoardFields):
    """Which codes exist, the symbols that they are written in, and how a guess is answered.

    If the symbols end in "_", that last colour is the blank: a hole that is left empty. Symbols
    with commas between them are the colours' `names`, and their keys are then digits.

    A board is a tuple of its first four arguments. The keyword options are attributes beside it.
    """

    answers: Answering = STANDARD
    repeats_in_guesses = False
    leading_zero = True
    names: tuple[str, ...] = ()

    def __new__(
        cls,
        pegs: int = 4,
        colors: int | None = None,
        repeats: bool = True,
        symbols: str = "",
        *,
        answers: Answering | str = "standard",
        repeats_in_guesses: bool = False,
        leading_zero: bool = True,
    ) -> Self:
        """Make a board, or raise `IllegalError` if the arguments describe none.

        `colors` defaults to the number of `symbols`, or to 6. `repeats` allows a colour more than
        once in a code; without it, `repeats_in_guesses` still allows that in a guess. `answers` is
        a way of answering or its name. Without `leading_zero`, no secret starts with the symbol 0.
        """
        if not isinstance(symbols, str) or repeats not in (True, False, None):
            raise IllegalError(_("A board takes True or False for repeats, and text for symbols."))
        symbols, names = _symbols_and_names(symbols)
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
        board = super().__new__(cls, pegs, colors, bool(repeats), symbols)
        options = {
            "answers": as_way(answers),
            "repeats_in_guesses": bool(repeats_in_guesses and not repeats),
            "leading_zero": bool(leading_zero or "0" not in symbols or names),
            "names": names,
        }
        vars(board).update((key, v) for key, v in options.items() if v != getattr(cls, key))
        return board

    @property
    def arguments(self) -> dict[str, Any]:
        """The keyword arguments with which `Board` constructs an equal board."""
        options = {key: value for key, value in vars(self).items() if key != "names"}
        return self._asdict() | {"symbols": ",".join(self.names) or self.symbols} | options

    def replace(self, **changes: Any) -> "Board":
        """Return a board like this one, with some of the constructor's arguments changed.

        New `symbols` bring their own number of colours, and digits follow a new number of `colors`.
        """
        kept = self.arguments
        if changes.get("symbols"):
            del kept["colors"]
        elif "colors" in changes and kept["symbols"] == DIGITS[: self.colors]:
            del kept["symbols"]
        return Board(**kept | changes)

    but = replace  # Programs may know it by this name.

    def _replace(self, **changes: Any) -> Self:
        board = super()._replace(**changes)
        vars(board).update(vars(self))
        return board

    def __eq__(self, other: object) -> bool:
        return tuple.__eq__(self, other) is True and vars(self) == getattr(other, "__dict__", {})

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = tuple.__hash__

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(name)

    def __repr__(self) -> str:
        return f"Board({', '.join(f'{key}={v!r}' for key, v in self.arguments.items())})"

    def _repr_html_(self) -> str:
        holes = pictures.line(pictures.holes(self.labels, self.pegs))
        colors = pictures.line(pictures.pegs(self.labels, range(self.colors)))
        return pictures.picture(repr(self), holes, pictures.DIVIDER, colors)

    @property
    def blanks(self) -> bool:
        """Whether the last colour is the blank, which stands for an empty hole."""
        return self.symbols.endswith(EMPTY)

    @property
    def is_standard(self) -> bool:
        """Whether the options for answers, guesses and a leading zero all have their defaults."""
        return self.answers == STANDARD and self.leading_zero and not self.repeats_in_guesses

    @property
    def size(self) -> int:
        """The number of codes that can be the secret."""
        size = self.colors**self.pegs if self.repeats else math.perm(self.colors, self.pegs)
        return int(size if self.leading_zero else size - size // self.colors)

    @property
    def guesses(self) -> "Board":
        """The board whose codes are the guesses that are allowed here."""
        return _guesses(self) if self.repeats_in_guesses or not self.leading_zero else self

    @property
    def win(self) -> Any:
        """The answer that a guess gets when it is the secret."""
        return self.answers.win((0,) * self.pegs if self.repeats else tuple(range(self.pegs)))

    def wrong_answers(self) -> list[Any]:
        """List the answers that a guess other than the secret can get."""
        answers, win = self.answers.possible(self.pegs), self.win
        if answers is None:
            pairs = itertools.product(self.codes(), self.guesses.codes())
            answers = sorted(set(itertools.starmap(self.score, pairs)))
        return [answer for answer in answers if answer != win]

    def score(self, secret: Code, guess: Code) -> Any:
        """Return the true answer to `guess`, in this board's way of answering."""
        return self.answers.score(secret, guess)

    def fits(self, row: Row, code: Code) -> bool:
        """Return whether `code`, as the secret, would have given the row's answer."""
        return self.answers.agrees(row.answer, self.answers.score(code, row.guess))

    def codes(self) -> Iterator[Code]:
        """Iterate over every code that can be the secret, in symbol order."""
        colors = range(self.colors)
        codes: Iterator[Code] = itertools.permutations(colors, self.pegs)
        if self.repeats:
            codes = itertools.product(colors, repeat=self.pegs)
        return codes if self.leading_zero else filter(self._allows_first_peg, codes)

    def random_code(self, rng: Random) -> Code:
        """Draw a secret with `rng`; every code of the board is equally likely."""
        if self.repeats:
            code = tuple(rng.randrange(self.colors) for _place in range(self.pegs))
        else:
            code = tuple(rng.sample(range(self.colors), self.pegs))
        return code if self._allows_first_peg(code) else self.random_code(rng)

    def _allows_first_peg(self, code: Code) -> bool:
        return self.leading_zero or self.symbols[code[0]] != "0"

    @property
    def labels(self) -> Sequence[str]:
        """What each colour is called: its name, or else its symbol."""
        return self.names or self.symbols

    def name(self, color: int) -> str:
        """Return the name or symbol of a colour, or "?" for an open hole."""
        return "?" if color == OPEN else self.labels[color]

    def format(self, code: Iterable[int]) -> str:
        """Return `code` as text: its symbols, or its colours' names with spaces between them."""
        return (" " if self.names else "").join(map(self.name, _colors(self, code, OPEN)))

    def check(self, code: Code) -> None:
        """Raise `IllegalError` unless `code` is one of this board's codes."""
        as_code(self, code)


@lru_cache(maxsize=8)
def _guesses(board: Board) -> Board:
    return board.replace(repeats=board.repeats or board.repeats_in_guesses, leading_zero=True)


def _colors(board: Board, pegs: Any, *others: int) -> Iterator[int]:
    check_type(pegs, Iterable, _("a code"))
    for color in pegs:
        if isinstance(color, str):
            raise text_is_no_code()
        if not 0 <= whole_number(color) < board.colors and color not in others:
            message = _("A code holds numbers from 0 to {}, not {}.")
            raise IllegalError(message.format(board.colors - 1, color))
        yield index(color)


def as_code(board: Board, pegs: Iterable[int], *others: int) -> Code:
    """Convert any integers to one of the board's codes, or raise `IllegalError`.

    With `OPEN` among `others`, it may have open holes.
    """
    code = tuple(_colors(board, pegs, *others))
    if len(code) != board.pegs:
        reason = _("Too short") if len(code) < board.pegs else _("Too long")
        message = ngettext(
            "{reason}: a code has {pegs} peg, and this has {given}.",
            "{reason}: a code has {pegs} pegs, and this has {given}.",
            board.pegs,
        )
        raise IllegalError(message.format(reason=reason, pegs=board.pegs, given=len(code)))
    colors = [color for color in code if color != OPEN]
    if not board.repeats and len(set(colors)) < len(colors):
        message = _("This board allows no repeats, and {} is used more than once.")
        raise IllegalError(message.format(board.name(max(colors, key=colors.count))))
    if not board._allows_first_peg(code):
        raise IllegalError(_("On this board the secret does not start with 0."))
    return code


def as_rows(board: Board, rows: Iterable[object]) -> tuple[Row, ...]:
    """Convert pairs of a guess and its answer, such as tuples or lists, to checked `Row`s."""
    check_type(board, Board, _("a Board"))
    if isinstance(rows, str) or not isinstance(rows, Iterable):
        raise wrong_type(rows, _("a list of rows"))
    pairs = (as_pair(row, _("a pair of a code and its answer")) for row in rows)
    return tuple(
        Row(as_code(board.guesses, guess, OPEN), board.answers.read(answer))
        for guess, answer in pairs
    )


def make_board(
    pegs: int, colors: int | None, repeats: bool, blanks: bool, symbols: str = "", **options: Any
) -> Board:
    """Return a board as players describe it, with the blank not counted among `colors`."""
    painted = Board(pegs, colors, True, symbols)
    symbols = painted.arguments["symbols"]
    if blanks and not painted.blanks:
        symbols += f",{EMPTY}" if painted.names else EMPTY
    return Board(pegs, None, repeats, symbols, **options)


def symbols_of(board: Board) -> str:
    """Return the board's symbols or names without the blank, as `make_board` takes them."""
    return (",".join(board.names) or board.symbols).removesuffix(EMPTY).removesuffix(",")


def _symbols_and_names(text: str) -> tuple[str, tuple[str, ...]]:
    names = tuple(name.strip() for name in text.split(","))
    if len(names) == 1 or all(len(name) == 1 for name in names):
        return "".join(names) if len(names) > 1 else text, ()
    colors = names[:-1] if names[-1] == EMPTY else names
    for name in colors:
        if not name.isalpha() or len(name) > _LONGEST_NAME:
            message = _("{} cannot be the name of a colour: use one word of up to 20 letters.")
            raise IllegalError(message.format(quoted(name)))
        if [fold(each) for each in colors].count(fold(name)) > 1:
            raise IllegalError(_("The symbol {} is given twice.").format(quoted(name)))
    return (DIGITS * len(colors))[: len(colors)] + EMPTY * (len(names) - len(colors)), names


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
