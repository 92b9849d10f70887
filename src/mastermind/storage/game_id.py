"""A game's ID, and the puzzle of a day.

IDs and daily games must mean the same for ever, so nothing here may change, and nothing here uses
`random`, whose draws may differ between versions of Python.
"""

from datetime import date, timedelta

from mastermind.codes import Board
from mastermind.errors import IllegalError
from mastermind.game import SEEDS, Game
from mastermind.i18n import _
from mastermind.rules import RULES
from mastermind.storage.id_text import IdReader, hashed, opening_fields, too_new, write_id

_OPPONENTS = (
    ("honest", False),
    ("cheating", False),
    ("honest", True),
    ("cheating", True),
    ("one-lie", False),
    ("evasive", False),
)
_RADIXES = (30, 12, SEEDS)  # How many values the rows, the opponent and the seed have room for.


def game_id(game: Game) -> str:
    """Return the ID that starts this game again from its first row."""
    board = game.board
    secret = game.secret if game.rules.keeps_secret else next(board.codes())
    opponent = _OPPONENTS.index((game.rules.name, game.rules_hidden))
    setup = zip((game.max_rows - 1, opponent, game.seed), _RADIXES, strict=True)
    pegs = ((peg, board.colors) for peg in secret)
    return write_id([*opening_fields(board, is_puzzle=False), *setup, *pegs])


def game_from_id(text: str) -> Game:
    """Return the game that an ID starts, or raise `MastermindError`."""
    reader = IdReader(text)
    if reader.is_puzzle:
        raise IllegalError(_("That is the ID of a puzzle, and not of a game."))
    board = reader.take_board()
    rows, opponent, seed = map(reader.take, _RADIXES)
    if opponent >= len(_OPPONENTS):
        raise too_new()
    name, hidden = _OPPONENTS[opponent]
    game = Game(board, reader.take_code(board), RULES[name], rows + 1, hidden, seed)
    reader.check_is(game_id(game))
    return game


def daily_game(day: date) -> Game:
    """Return a day's game: the classic board, under rules that are drawn in secret."""
    secret = tuple(hashed(f"daily {day} peg {place}", 64) % 6 for place in range(4))
    rules = RULES["cheating" if hashed(f"daily {day} rules", 1) else "honest"]
    return Game(Board(4, 6), secret, rules, 12, True, _daily_seed(day))


def day_of(game: Game, today: date) -> date | None:
    """Return the day, from tomorrow to three years ago, whose puzzle is `game`, if there is one."""
    days = (today - timedelta(back) for back in range(-1, 3 * 366))
    return next((d for d in days if _daily_seed(d) == game.seed and daily_game(d) == game), None)


def _daily_seed(day: date) -> int:
    return hashed(f"daily {day} seed", 10)
