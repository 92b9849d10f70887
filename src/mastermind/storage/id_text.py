"""How every ID is written. IDs must mean the same for ever, so nothing here may change.

An ID is a number that holds some fields, and 20 check bits that are a hash of it. The number is
masked with a hash of the check bits, so that no part of the ID shows the secret or the rules.

The first field is the version: 0 for a game, and 1 for anything else, whose kind follows.
"""

import hashlib
import re
from collections.abc import Iterable

from mastermind.codes import Board, Code, as_code, fold, make_board
from mastermind.errors import IllegalError, NotationError, quoted
from mastermind.i18n import _
from mastermind.notation import check_length, peg_characters

Field = tuple[int, int]
"""A value, and how many values it has room for."""

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U.
_CHECK_BITS = 20
_BOARD_RADIXES = (9, 9, 2, 2)


def hashed(text: str, bits: int) -> int:
    return int.from_bytes(hashlib.sha256(f"mastermind {text}".encode()).digest()) % (1 << bits)


def board_fields(board: Board) -> Iterable[Field]:
    shape = (board.pegs - 2, board.colors - board.blanks - 2, board.repeats, board.blanks)
    return zip(shape, _BOARD_RADIXES, strict=True)


def write_id(fields: Iterable[Field]) -> str:
    number, room = 0, 1
    for value, radix in fields:
        number += value * room
        room *= radix
    bits = -(-(room - 1).bit_length() // 5) * 5
    check = hashed(f"check {number}", _CHECK_BITS)
    whole = (number ^ hashed(f"mask {check}", bits)) << _CHECK_BITS | check
    text = "".join(_ALPHABET[whole >> shift & 31] for shift in range(0, bits + _CHECK_BITS, 5))
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


class IdReader:
    """Gives the fields of an ID in turn."""

    def __init__(self, text: str) -> None:
        self._text = text = re.split("--id|#id=", text)[-1]  # A link or a summary may be pasted.
        check_length(text)
        plain = "".join(peg_characters(fold(text))).upper().translate(str.maketrans("OIL", "011"))
        if len(plain) < 8 or not set(plain) <= set(_ALPHABET):
            raise self.mistyped()
        whole = sum(_ALPHABET.index(char) << 5 * place for place, char in enumerate(plain))
        masked, check = divmod(whole, 1 << _CHECK_BITS)
        self._number = masked ^ hashed(f"mask {check}", 5 * len(plain) - _CHECK_BITS)
        if check != hashed(f"check {self._number}", _CHECK_BITS):
            raise self.mistyped()
        self._plain, self.version = plain, self.take(2)

    def take(self, radix: int) -> int:
        self._number, value = divmod(self._number, radix)
        return value

    def take_board(self) -> Board:
        pegs, colors, repeats, blanks = map(self.take, _BOARD_RADIXES)
        return make_board(pegs + 2, colors + 2, bool(repeats), bool(blanks))

    def take_code(self, board: Board) -> Code:
        return as_code(board, [self.take(board.colors) for _place in range(board.pegs)])

    def check_is(self, written_again: str) -> None:
        """The check bits do not cover the length."""
        if written_again.replace("-", "") != self._plain:
            raise self.mistyped()

    def mistyped(self) -> NotationError:
        message = _("{} is not a game ID: check it for a typing mistake.")
        return NotationError(message.format(quoted(self._text)))


def too_new() -> IllegalError:
    return IllegalError(_("This game ID needs a newer version of Mastermind."))
