"""What a player passes on about a game."""

from mastermind.app.play.points import is_earned
from mastermind.app.review.review import review_game
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Record

_SQUARES = {"best": "🟩", "good": "🟦", "inaccuracy": "🟨", "mistake": "🟧", "blunder": "🟥"}
_UNJUDGED = "⬜"


def summary(record: Record, site: str = "") -> str:
    """Return a game's result and its ID, which takes as long as a review.

    So as not to tell whether the computer cheats, a code broken reads like a cheat proved, and a
    lucky accusation like a loss.
    """
    game, way_in = record.game, wording.way_in(game_id(record.game), site)
    if not record.is_over:
        return way_in
    review = review_game(record)
    if record.is_practice:
        result = _("Practice, which does not count")
    elif is_earned(game.outcome and game.outcome.value, record.proved):
        result = wording.score_line(review.points or 0, review.skill or 0)
    else:
        result = _("Not solved")
    if record.assisted and not record.is_practice:
        result = _("{}, with help").format(result)
    title = f"Mastermind {record.day}".strip() + f" ({wording.board_in_words(game.board)})"
    squares = "".join(_SQUARES.get(row.label or "", _UNJUDGED) for row in review.rows)
    return "\n".join(filter(None, [title, result, squares, way_in]))
