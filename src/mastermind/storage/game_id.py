"""A game's ID, and the puzzle of a day.

IDs and daily puzzles must mean the same for ever, so nothing here may change, and nothing here uses
`random`, whose draws may differ between versions of Python.

An ID is a number that holds the whole set-up, and 20 check bits that are a hash of it. The number
is masked with a hash of the check bits, so that no part of the ID shows the secret or the rules.
"""

import hashlib
import re
from datetime import date

from mastermind.codes import Board, fold, make_board
from mastermind.errors import IllegalError, NotationError, quoted
from mastermind.game import SEEDS, Game
from mastermind.i18n import _
from mastermind.notation import check_length, peg_characters
from mastermind.rules import RULES

_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32: no I, L, O or U.
_CHECK_BITS = 20
_OPPONENTS = (
    ("honest", False),
    ("cheating", False),
    ("honest", True),
    ("cheating", True),
    ("one-lie", False),
    ("evasive", False),
)
_VERSION = 0
# How many values each field has room for: version, pegs, colours, repeats, blanks, rows, opponent
# and seed. The secret's pegs follow.
_RADIXES = (2, 9, 9, 2, 2, 30, 12, SEEDS)


def _hash(text: str, bits: int) -> int:
    return int.from_bytes(hashlib.sha256(f"mastermind {text}".encode()).digest()) % (1 << bits)


def game_id(game: Game) -> str:
    """The ID that starts this game again from its first row."""
    board = game.board
    secret = game.secret if game.rules.keeps_secret else next(board.codes())
    opponent = _OPPONENTS.index((game.rules.name, game.rules_hidden))
    shape = (board.pegs - 2, board.colors - board.blanks - 2, board.repeats, board.blanks)
    fields = (_VERSION, *shape, game.max_rows - 1, opponent, game.seed, *secret)
    number, room = 0, 1
    for value, radix in zip(fields, _RADIXES + (board.colors,) * board.pegs, strict=True):
        number += value * room
        room *= radix
    bits = -(-(room - 1).bit_length() // 5) * 5
    check = _hash(f"check {number}", _CHECK_BITS)
    whole = (number ^ _hash(f"mask {check}", bits)) << _CHECK_BITS | check
    text = "".join(_ALPHABET[whole >> shift & 31] for shift in range(0, bits + _CHECK_BITS, 5))
    return "-".join(text[start : start + 4] for start in range(0, len(text), 4))


def game_from_id(text: str) -> Game:
    text = re.split("--id|#id=", text)[-1]  # A link or a whole summary may be pasted.
    check_length(text)
    plain = "".join(peg_characters(fold(text))).upper().translate(str.maketrans("OIL", "011"))
    message = _("{} is not a game ID: check it for a typing mistake.").format(quoted(text))
    if not 8 <= len(plain) <= 20 or not set(plain) <= set(_ALPHABET):
        raise NotationError(message)
    whole = sum(_ALPHABET.index(char) << 5 * place for place, char in enumerate(plain))
    masked, check = divmod(whole, 1 << _CHECK_BITS)
    number = masked ^ _hash(f"mask {check}", 5 * len(plain) - _CHECK_BITS)
    if check != _hash(f"check {number}", _CHECK_BITS):
        raise NotationError(message)

    def take(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    version, pegs, colors, repeats, blanks, rows, opponent, seed = map(take, _RADIXES)
    if version != _VERSION or opponent >= len(_OPPONENTS):
        raise IllegalError(_("This game ID needs a newer version of Mastermind."))
    board = make_board(pegs + 2, colors + 2, bool(repeats), bool(blanks))
    secret = tuple(take(board.colors) for _place in range(board.pegs))
    board.check(secret)
    name, hidden = _OPPONENTS[opponent]
    game = Game(board, secret, RULES[name], rows + 1, hidden, seed)
    if game_id(game).replace("-", "") != plain:  # The check bits do not cover the length.
        raise NotationError(message)
    return game


def daily_game(day: date) -> Game:
    """The classic board, under rules that are drawn in secret."""
    secret = tuple(_hash(f"daily {day} peg {place}", 64) % 6 for place in range(4))
    rules = RULES["cheating" if _hash(f"daily {day} rules", 1) else "honest"]
    return Game(Board(4, 6), secret, rules, 12, True, _hash(f"daily {day} seed", 10))
