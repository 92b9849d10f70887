"""What a player passes on about a game."""

from mastermind.app.review.review import review_game
from mastermind.app.text import wording
from mastermind.i18n import _
from mastermind.storage.game_id import game_id
from mastermind.storage.record import Record


def summary(record: Record, site: str = "") -> str:
    """Gives away neither the code nor the rules, as the rows, the outcome or an answer would.

    It takes as long as a review.
    """
    game, way_in = record.game, wording.way_in(game_id(record.game), site)
    if not record.is_over:
        return way_in
    review = review_game(record)
    skill = review.skill or 0  # That no row was judged would be a clue as well.
    result = wording.score_line(review.points or 0, skill)
    if record.assisted:
        result = _("{}, with help").format(result)
    stars = ("★" * round(skill / 20)).ljust(5, "☆")
    title = f"Mastermind {record.day}".strip()
    return "\n".join([f"{title} ({wording.board_in_words(game.board)})", result, stars, way_in])
