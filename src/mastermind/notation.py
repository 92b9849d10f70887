"""Codes as people type them, and the answers that a board can give."""

import unicodedata

from mastermind.codes import EMPTY, Answer, Board, Code, as_code, fold
from mastermind.errors import (
    IllegalError,
    LimitError,
    MastermindError,
    NotationError,
    check_type,
    quoted,
)
from mastermind.i18n import _, ngettext

MAX_LINE = 1000
"""The most characters that one typed line may hold."""


def check_length(text: str) -> None:
    if len(text) > MAX_LINE:
        raise LimitError(_("Too long: a line holds at most {} characters.").format(MAX_LINE))


def peg_characters(text: str) -> list[str]:
    """The characters of `text` that stand for pegs: all but spaces, commas and dashes."""
    return [char for char in text if not _separates_pegs(char)]


def _separates_pegs(char: str) -> bool:
    return char.isspace() or char in ",，、−\ufeff" or unicodedata.category(char) == "Pd"


def color_of(board: Board, char: str) -> int | None:
    """The colour that a typed character stands for, if any."""
    symbols = [fold(symbol) for symbol in board.symbols]
    return symbols.index(fold(char)) if fold(char) in symbols else None


def parse_color(board: Board, char: str) -> int:
    color = color_of(board, char)
    if color is None:
        message = _("{} is not a colour on this board: use {}.")
        raise NotationError(message.format(quoted(char), " ".join(board.symbols)))
    return color


def parse_code(board: Board, text: str) -> Code:
    """Read a guess or a secret.

    >>> parse_code(Board(), "1 1 2 6")
    (0, 0, 1, 5)
    """
    check_type(board, Board, _("a Board"))
    check_type(text, str, _("text"))
    check_length(text)
    pegs = []
    for place, char in enumerate(peg_characters(text), 1):
        if char == EMPTY and not board.blanks:
            raise NotationError(_("Hole {} is empty: fill every hole.").format(place))
        pegs.append(parse_color(board, char))
    if board.blanks and not pegs:
        message = _("Place a peg first; to leave every hole empty, type {}.")
        raise IllegalError(message.format(EMPTY * board.pegs))
    return as_code(board, pegs)


def parse_secret(board: Board, text: str) -> Code:
    """Read a code that is typed unseen, so that a refusal shows none of it."""
    try:
        return parse_code(board, text)
    except MastermindError:
        message = _("That is not a code of this board: it has {} pegs from {}, {}.")
        repeats = _("repeats allowed") if board.repeats else _("no repeats")
        raise NotationError(message.format(board.pegs, " ".join(board.symbols), repeats)) from None


def answer_in_pegs(answer: Answer) -> str:
    """Such as "1 black 2 white", which can be typed back in."""
    blacks, whites = answer
    parts = (ngettext("{} black", "{} black", blacks), ngettext("{} white", "{} white", whites))
    return " ".join(parts).format(blacks, whites)


def check_answer(board: Board, answer: Answer) -> None:
    if answer != board.win and answer not in board.wrong_answers():
        message = _("No guess can get {} on a board of {} pegs.")
        raise IllegalError(message.format(answer_in_pegs(answer), board.pegs))
