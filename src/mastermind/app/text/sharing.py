"""What a player can tell others about a finished game."""

from mastermind.app.text import wording
from mastermind.i18n import _, ngettext
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Record


def summary(record: Record) -> str:
    """Gives away neither the code nor the rules. Even the answers, or how a game was won or how
    early it was lost, would show whether the computer cheated."""
    game = record.game
    command = f"mastermind --id {game_id(game)}"
    if not game.outcome:
        return command
    used = len(game.rows)
    if game.outcome.won:
        won = ngettext("Won in {} row of {}", "Won in {} rows of {}", used)
        result = won.format(used, game.max_rows)
        squares = "🟩" * used + "⬜" * (game.max_rows - used)
    else:
        result, squares = _("Lost"), "🟥" * game.max_rows
    if record.assisted:
        result = _("{}, with help").format(result)
    title = f"Mastermind {record.day}".strip()
    return "\n".join([f"{title} ({wording.board_in_words(game.board)})", result, squares, command])
