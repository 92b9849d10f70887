"""The board that some rows need, where the one in hand refuses them."""

import contextlib
import re
from collections.abc import Iterator
from itertools import chain, islice
from string import ascii_uppercase

from mastermind.answering import WAYS
from mastermind.codes import MAX_PEGS, Board, make_board, symbols_of
from mastermind.errors import MastermindError
from mastermind.notation import MAX_ROWS_READ, are_pegs, peg_characters
from mastermind.reading.row_text import read_text, ways_to_split
from mastermind.symbols import DIGITS, EMPTY, fold

_LONGEST = 20_000  # The text is read dozens of times.


def board_for(board: Board, text: str) -> Board | None:
    """Find a board that can read `text` and differs little from `board`, or return None."""
    if len(text) > _LONGEST:
        return None
    for shaped in _shapes(board, text):
        for way in dict.fromkeys([board.answers, *WAYS.values()]):
            for other in dict.fromkeys([shaped, shaped.replace(repeats_in_guesses=True)]):
                with contextlib.suppress(MastermindError):
                    if not read_text(other.replace(answers=way), text).notes:
                        return other.replace(answers=way)
    return None


def _shapes(board: Board, text: str) -> Iterator[Board]:
    for pegs in dict.fromkeys([board.pegs, *range(2, MAX_PEGS + 1)]):
        # To find where the guesses end, it is enough to know whether their colours have names.
        for stand_in in Board(pegs, 10), Board(pegs, symbols="first,second"):
            for index in range(2):
                with contextlib.suppress(MastermindError, IndexError):
                    lines = islice(ways_to_split(stand_in, text)[index], MAX_ROWS_READ)
                    yield _shape(board, pegs, [line.guess for line in lines])


def _shape(board: Board, pegs: int, guesses: list[str]) -> Board:
    used = " ".join(guesses).replace("?", " ")
    symbols = symbols_of(board)
    if not all(are_pegs(board, used.replace(EMPTY, " "))):
        symbols = _symbols(board, pegs, guesses)
    options = {key: getattr(board, key) for key in ("repeats_in_guesses", "leading_zero")}
    repeats = board.repeats or pegs > len(symbols.split(",") if "," in symbols else symbols)
    return make_board(pegs, None, repeats, board.blanks or EMPTY in used, symbols, **options)


def _symbols(board: Board, pegs: int, guesses: list[str]) -> str:
    """Digits or the alphabet as far as they go; else just the letters or names that are there."""
    names = [re.findall(r"[^\W\d_]{2,}", fold(guess)) for guess in guesses]
    if all(len(some) == pegs for some in names):
        known = [fold(name) for name in board.names if name != EMPTY]
        return ",".join(dict.fromkeys(chain(known, *names)))
    fewest = board.colors - board.blanks
    used = "".join(dict.fromkeys(peg_characters(fold("".join(guesses)).upper())))
    used = used.replace("?", "").replace(EMPTY, "")
    for order in DIGITS, ascii_uppercase[: len(DIGITS)]:
        if set(used) <= set(order):
            return order[: max([fewest, *(order.index(symbol) + 1 for symbol in used)])]
    return used if not re.search(r"\d", used) else ""
